"""Beginning a round on the fast path, on the same dice as the machine's own `begin_round`."""

from typing import Any

from critkit.analysis.simulation.compiled.generator import A_DRAW, A_TURN, SIDES, advanced, below, bits_at, turn_key
from critkit.engine.machine import code as K
from critkit.engine.machine.initiative import FEW, FIGHTER_MASK, ROLLED, count_the_rolls, sort
from critkit.engine.machine.reach import everyone
from critkit.engine.machine.source import Cells, places, rarely
from critkit.engine.machine.summary import A_POINT, FIGHTER_BITS
from critkit.engine.machine.turns import begin_round, forget_last_round
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R

LEAST_KEY = 1 - 2**63


def begin_next_round(code: Cells, m: Cells, dice: Any) -> None:
    """It has no branch on who is still up: those who are passed over are sorted too, to the end."""
    if code[K.FIXED_ORDER]:
        flags = _as_listed(m)
    elif code[K.INITIATIVE] != K.BY_SIDE and code[K.INITIATIVE_POOL] & SIDES:
        flags = _as_kept(code, m, dice) if code[K.INITIATIVE] == K.ONCE else _by_one_die(code, m, dice, False)
    else:
        begin_round(code, m, dice)
        return
    if rarely(code[K.FIXED_ORDER] and flags & C.LAST):
        begin_round(code, m, dice)
        return
    m[R.ROUND] += 1
    m[R.PLACE] = 0
    if rarely(flags & C.COUNTS_ROLLS):
        count_the_rolls(m)


def _as_listed(m: Cells) -> int:
    """Returns everyone's flags together."""
    order, count, flags = m[R.ORDER], 0, 0
    for fighter in everyone(m):
        forget_last_round(m, fighter)
        m[order + count] = fighter
        count, flags = count + 1 - m[fighter + F.PASSED_OVER], flags | m[fighter + F.FLAGS]
    m[R.IN_ORDER] = count
    return flags


def _as_kept(code: Cells, m: Cells, dice: Any) -> int:
    """Where initiative is rolled once, the last round's order usually stands. Returns everyone's flags together."""
    before, stands, flags = -LEAST_KEY, m[R.IN_ORDER] == m[R.COUNT], 0
    for place in places(m[R.ORDER], m[R.ORDER] + m[R.IN_ORDER], 1):
        fighter = m[place]
        forget_last_round(m, fighter)
        key = _key(m, fighter, m[fighter + F.INITIATIVE_KEY] - ROLLED)
        stands &= (key < before) & (m[fighter + F.PASSED_OVER] == 0)
        before, flags = key, flags | m[fighter + F.FLAGS]
    return flags if stands else _by_one_die(code, m, dice, True)


def _key(m: Cells, fighter: int, rolled: int) -> int:
    return (rolled << FIGHTER_BITS) + m[fighter + F.RANK]


def _by_one_die(code: Cells, m: Cells, dice: Any, is_kept: bool) -> int:
    """Returns everyone's flags together."""
    order, end, passed_over, flags = m[R.ORDER], m[R.ORDER], 0, 0
    round_key, scores = turn_key(dice, -m[R.ROUND] - 1, 0), (code[K.INITIATIVE_POOL] & SIDES) * A_POINT
    for place in range(FEW):
        m[order + place] = LEAST_KEY
    for fighter in everyone(m):
        forget_last_round(m, fighter)
        if is_kept and m[R.ROUND]:
            rolled = m[fighter + F.INITIATIVE_KEY] - ROLLED
        else:
            rolled = below(bits_at(advanced(round_key, fighter, A_TURN), 1, A_DRAW), scores)
            if is_kept and not m[fighter + F.PASSED_OVER]:
                m[fighter + F.INITIATIVE_KEY] = ROLLED + A_POINT + rolled
        m[end] = _key(m, fighter, rolled)
        end, passed_over, flags = end + 1, passed_over + m[fighter + F.PASSED_OVER], flags | m[fighter + F.FLAGS]
    m[R.IN_ORDER] = end - order - passed_over
    if FEW // 2 < end - order <= FEW:
        _sort_few(m, order)
    else:
        sort(m, order, end - order)
    return flags


def _sort_few(m: Cells, first: int) -> None:
    """As `sort`, for just FEW keys. Batcher's odd-even network keeps them all in registers."""
    _order_pairs(m, first, 0b01010101, 1)
    _order_pairs(m, first, 0b00110011, 2)
    _order_pairs(m, first, 0b00100010, 1)
    _order_pairs(m, first, 0b00001111, 4)
    _order_pairs(m, first, 0b00001100, 2)
    _order_pairs(m, first, 0b00101010, 1)
    for place in range(FEW):
        m[first + place] &= FIGHTER_MASK


def _order_pairs(m: Cells, first: int, which: int, apart: int) -> None:
    """Each place among the bits of `which`, with the one so far after it."""
    for place in range(FEW):
        if which >> place & 1:
            one, other = first + place, first + place + apart
            m[one], m[other] = max(m[one], m[other]), min(m[one], m[other])
