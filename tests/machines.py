"""The machine run as plain Python, on the simulator's dice, with nothing folded and no fast path."""

from math import sqrt

import numpy as np
from msgspec.structs import replace

from critkit.analysis.simulation.compiled import generator, job
from critkit.analysis.simulation.compiled.kernel import kernel
from critkit.analysis.simulation.plan import Plan
from critkit.analysis.simulation.setup import Setup
from critkit.engine.machine import code as K
from critkit.engine.machine.interpreter import run
from critkit.engine.machine.summary import summarise
from critkit.engine.machine.tactics import is_over
from critkit.engine.memory import Memory
from critkit.state import fighter as F

SEED, ROOM = 7, 200


class Checked(list):
    """Cells that refuse what a bare pointer would let through."""

    def __getitem__(self, place):
        assert isinstance(place, slice) or place >= 0
        return super().__getitem__(place)

    def __setitem__(self, place, value):
        assert place >= 0 and abs(value) < 2**63
        super().__setitem__(place, value)


def ageless(combatant, rules):
    """The simulator keeps the age only of conditions that have hooks to read it."""
    conditions = (one if rules.hooks.get(one.name) else replace(one, age=0) for one in combatant.conditions)
    return replace(combatant, conditions=tuple(conditions))


class BothWays:
    def __init__(self, rules, combatants, skipping=True):
        self.setup = Setup(rules, combatants, Plan(), SEED, {}, {}, ROOM)
        self.memory = Memory(rules, combatants, room=ROOM, unattended=True)
        for fighter in self.memory.fighters:
            skippable = self.setup.memory.m[fighter + F.SKIPPABLE] if skipping else 0
            for m in (self.memory.m, self.setup.memory.m):
                m[fighter + F.SKIPPABLE] = skippable
                summarise(m, fighter)
        self.rules, self.everyone = rules, range(len(combatants))

    def compiled(self, fight):
        """The combatants as the simulator leaves them."""
        setup, cells = self.setup, self.setup.job[:]
        cells[job.FIRST], cells[job.LAST] = fight, fight + 1
        parts = (setup.memory.code, setup.memory.m, setup.memory.m, setup.dice, cells, [0] * setup.tally_size)
        arrays = [np.array(part, np.int64) for part in parts]
        kernel()(*arrays)
        return [ageless(setup.memory.combatant(arrays[2].tolist(), who), self.rules) for who in self.everyone]

    def plain(self, fight, source=generator.Generator):
        code, m = Checked(self.memory.code), Checked(self.memory.m)
        dice = source(generator.lay_out(self.memory.program, len(self.everyone), {}, {}))
        generator.reseed(dice, SEED, fight * job.LONGEST_CAREER)
        while not is_over(m):
            run(code, m, dice, code[K.TURN])
        return [ageless(self.memory.combatant(m, who), self.rules) for who in self.everyone]


def close(seen, chance, tries):
    """Within 4.5 standard errors, and a few counts for rare things."""
    return abs(seen - chance) <= 4.5 * sqrt(chance * (1 - chance) / tries) + 2 / tries * (0 < chance < 1)
