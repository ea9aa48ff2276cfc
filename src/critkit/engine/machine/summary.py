"""A few cells that sum a fighter's state up, for questions that are asked of it at every turn."""

from critkit.engine.machine.source import Cells
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import weapon as W

# A key in the order of turns holds a score, then a lot, then the fighter itself.
FIGHTER_BITS, LOT_BITS = 16, 20
A_POINT, BEST_SCORE = 1 << LOT_BITS, 2**20
GOES_LAST = 8 * BEST_SCORE * A_POINT


def summarise(m: Cells, fighter: int) -> None:
    """A simulation passes over those who are out for good, unless something can still befall them."""
    out, flags = m[fighter + F.OUT], m[fighter + F.FLAGS]
    passed_over = m[fighter + F.DEAD] | out & m[fighter + F.SKIPPABLE] & int(flags & (C.NEEDS_TURNS | C.DEATHLESS) == 0)
    behind = (GOES_LAST if flags & C.LAST else 0) + passed_over * 2 * GOES_LAST
    m[fighter + F.PASSED_OVER], m[fighter + F.SNAPSHOT] = passed_over, 0
    m[fighter + F.RANK] = ((m[fighter + F.INITIATIVE] * A_POINT - behind) << FIGHTER_BITS) + fighter
    either = out | m[fighter + F.KINDS] & m[fighter + F.HEEDED]
    hampered = either | flags & C.HAMPERING | m[fighter + F.TIMES_OTHERS] | m[fighter + F.ACTIONS_OWED]
    held = m[fighter + F.WIELDING]
    first = m[held + W.OPENS_WITH]
    opens_with = first if not hampered and m[held + W.USABLE] and m[first + W.USABLE] else 0
    m[fighter + F.OPENS_WITH] = opens_with
    m[fighter + F.SIMPLY_SWINGS] = 0 if m[fighter + F.WEIGHS] | flags & C.ELAPSES else opens_with
    m[fighter + F.EXCEPTIONAL] = either | flags & C.LAID_OPEN | m[fighter + F.TEMP_HP] | max(m[fighter + F.DEAD_AT], 0)


def wield(m: Cells, fighter: int, weapon: int) -> None:
    if m[fighter + F.WIELDING] != weapon:
        m[fighter + F.WIELDING] = weapon
        summarise(m, fighter)
