"""The odds of a swing and of a duel."""

from dataclasses import KW_ONLY
from typing import TYPE_CHECKING, Annotated

from critkit.operations import fields as f
from critkit.operations.fields import About, UnderRules, request
from critkit.operations.swing import Swing
from critkit.rules.documents.typed import choice

if TYPE_CHECKING:
    from critkit.analysis.duel import Duel
    from critkit.analysis.exact.odds import Odds


@request(kw_only=True)
class OddsRequest(Swing):
    """The exact odds of one swing, or of a whole turn's, as fractions."""

    routine: Annotated[bool, About("All the swings of one turn, rather than the first alone.")] = False
    effort: Annotated[str, About("How long to work on a very large question: quick, usual or patient.", "HOW")] = (
        "usual"
    )

    def run(self) -> "Odds":
        from critkit.analysis.exact.budget import EFFORTS
        from critkit.analysis.swing import swing_odds

        return swing_odds(
            self.system,
            *self.pair,
            self.weapon,
            self.advantage,
            self.disadvantage,
            self.choose,
            self.adjacent,
            self.modifier,
            self.routine,
            EFFORTS[choice(self.effort, EFFORTS, "effort")],
        )


@request()
class DuelRequest(UnderRules):
    """The chance that each of two fighters wins: exact where it can be, and otherwise simulated."""

    first: f.OneFighter
    second: f.OneFighter
    _: KW_ONLY
    choose: f.Choose = None
    seed: f.Seed = None
    tell: f.Tell = None

    def run(self) -> "Duel":
        from critkit.analysis.duel import duel_odds

        first, second = self.fighter(self.first), self.fighter(self.second)
        return duel_odds(self.system, first, second, self.choose, self.seed, self.tell)
