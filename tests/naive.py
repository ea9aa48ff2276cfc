"""Exact odds the slow way: the rules uncut, nothing pruned, and every hit point and total of damage in a state."""

from unittest.mock import patch

from critkit.analysis.exact import odds, swings
from critkit.analysis.exact.budget import Effort
from critkit.analysis.exact.enumeration import Enumerator, Hp
from critkit.analysis.exact.narrowing import Narrowed
from critkit.analysis.exact.pruning import Pruner
from critkit.analysis.swing import swing_odds

WHOLE = Effort(*[10**12] * 4)  # nothing is cut short


class Uncut(Narrowed):
    def __init__(self, question):
        super().__init__(question)
        self.rules, self.names_read = question.rules, {"struck"}
        self.read, self.originals = {(0, "max_hp"), (1, "max_hp")}, {name: name for name in question.rules.tables}


class CountingHitPoints(swings.Swings):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.hp = [Hp.COUNTED] * 2


def each_total_in_turn(enumerator, m):
    options, enumerator.addends = enumerator.options.sum_of(tuple(enumerator.addends)), []
    return enumerator._fork_over(options)


def naive_odds(*arguments, **options):
    """It finds no injuries, since it is the cutting that marks them."""
    with (
        patch.object(swings, "narrowed_to", Uncut),
        patch.object(odds, "Swings", CountingHitPoints),
        patch.object(Enumerator, "_damage_total", each_total_in_turn),
        patch.object(Pruner, "prune", lambda *_: None),
    ):
        return swing_odds(*arguments, **options, effort=WHOLE)
