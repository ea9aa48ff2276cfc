"""Lists the dice of a weapon's blows, by having the machine roll each with a source that only notes what it asks."""

from collections.abc import Iterator, Sequence

from critkit.analysis.simulation.compiled.fast_path import precomputed as T
from critkit.engine.machine import code as K
from critkit.engine.machine import source as L
from critkit.engine.machine.damage import ends_a_sum, roll_part
from critkit.engine.machine.interpreter import run
from critkit.engine.machine.reach import others
from critkit.engine.machine.source import Cells
from critkit.engine.machine.stack import listed, new_frame
from critkit.engine.memory import Memory, NoDice
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W


class NotASum(Exception):
    """The damage is more than a sum of dice, such as the better of two rolls."""


class _Addends(NoDice):
    def __init__(self) -> None:
        self.asked: list[tuple[int, int, int]] = []  # each pool, how often it is thrown, and its weight

    def ask(self, m: Cells, kind: int, name: int, pool: int, a: int, b: int) -> int:
        if kind != L.ADDEND:
            raise NotASum
        self.asked.append((pool, a, b))
        return 0


class Blows:
    """It works on copies of the code and the memory, so all the steps that shape a blow must be compiled by now."""

    def __init__(self, memory: Memory) -> None:
        self.memory, self.code, self.m = memory, memory.code[:], memory.m[:]
        self.code[K.SUMS_DICE] = 1

    def fill_in(self, fighter: int, weapon: int, shapes: Sequence[int]) -> None:
        """`shapes` has the place of the steps that give each shape, the ordinary one first."""
        m, program = self.memory.m, self.memory.program
        qualities = m[weapon + W.TYPES] | self.code[K.MAGICAL]  # it may be enchanted in mid-fight
        meets_defences = any(m[foe + F.DEFENDED_TYPES] & qualities for foe in others(m, fighter))
        places = []
        for shape in shapes:
            for rider_used, defended in ((False, False), (False, True), (True, False), (True, True)):
                is_needed = meets_defences >= defended and m[weapon + W.RIDER_ONCE] >= rider_used
                cells = self._blow(fighter, weapon, shape, defended, rider_used) if is_needed else []
                places.append(program.here() if cells else 0)
                program.write(*cells)
        m[weapon + W.BLOWS] = program.here()
        program.write(*places)
        m[weapon + W.PLAIN_DICE], m[weapon + W.ELABORATE] = T.ANY_DIE, T.HITS
        shaped = T.SHAPED if m[weapon + W.DC] else T.SHAPED | T.HALVED
        match [] if meets_defences else self._blow(fighter, weapon, shapes[0], False, False):
            case [0, pool, 1, 0, 1, 0, T.LAST] if pool:
                m[weapon + W.PLAIN_DICE], m[weapon + W.ELABORATE] = pool, shaped
            case [0, pool, 1, 0, 1, 0, 0, other, 1, 0, 0, 0, T.LAST] if pool and other:  # a rider may not be multiplied
                m[weapon + W.PLAIN_DICE], m[weapon + W.ELABORATE] = pool, shaped | T.MULTIPLIED
                m[weapon + W.OTHER_DICE] = other

    def _blow(self, fighter: int, weapon: int, shape: int, defended: bool, rider_used: bool) -> list[int]:
        """Nothing, if it cannot be listed."""
        code, m = self.code, self.m
        new_frame(m, fighter, weapon, m[R.NOBODY])
        m[R.ACTOR], m[R.RIDER_USED] = fighter, rider_used
        run(code, m, NoDice(), shape)
        parts = m[weapon + (W.TYPED_PARTS if defended else W.PARTS)]
        terms: list[list[int]] = []
        try:
            for part in listed(code, parts, K.PART_SIZE):
                terms += self._terms(weapon, part)
                if ends_a_sum(code, parts, part, defended):
                    terms[-1][T.TYPE], terms[-1][T.ENDS] = code[part + K.TYPE] if defended else 0, T.A_SUM
        except NotASum:
            return []
        terms[-1][T.ENDS] = T.LAST
        kept = [term for term in terms if any(term)]
        return [m[R.HALF], *(cell for term in kept for cell in term)]

    def _terms(self, weapon: int, part: int) -> Iterator[list[int]]:
        flats = []
        for bonus in (0, 1):
            self.m[weapon + W.DAMAGE], dice = bonus, _Addends()
            flats.append(roll_part(self.code, self.m, dice, part)[0])
        pool, throws, weight = dice.asked[0] if dice.asked else (0, 1, 0)
        if self.m[weapon + W.DC]:  # an area's dice are thrown once, however many times they count
            throws, weight = 1, throws * weight
        for _ in range(throws - 1):
            yield [pool, weight, 0, 0, 0, 0]
        yield [pool, weight, flats[0], flats[1] - flats[0], 0, 0]
