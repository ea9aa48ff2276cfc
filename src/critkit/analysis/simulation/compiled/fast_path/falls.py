"""Dropping, and the turns of the fallen, played from the snapshots that `snapshots.py` has listed."""

from typing import Any

from critkit.analysis.simulation.compiled.fast_path import precomputed as T
from critkit.analysis.simulation.compiled.generator import A_DRAW, DICE, below, bits_at
from critkit.engine.machine.derived import update_standing
from critkit.engine.machine.fighters import slots
from critkit.engine.machine.health import take_damage
from critkit.engine.machine.source import Cells, rarely
from critkit.engine.machine.stack import clear, copy
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R


def is_plain_wound(m: Cells, foe: int, damage: int) -> bool:
    """Whether it would set nothing off, or only what a snapshot shows."""
    if damage < m[foe + F.HP] + m[foe + F.TEMP_HP]:
        return damage <= m[foe + F.PLAIN_WOUND]
    return damage <= m[foe + F.PLAIN_DROP] if not m[foe + F.FALLS_TO] else _falls(m, foe, damage)


def _falls(m: Cells, foe: int, damage: int) -> bool:
    return m[foe + F.DEAD_AT] < m[foe + F.HP] + m[foe + F.TEMP_HP] - damage <= 0 and not m[foe + F.CONDITIONS]


def take_plain_wound(code: Cells, m: Cells, dice: Any, foe: int, damage: int) -> None:
    snapshot = m[foe + F.FALLS_TO] if damage >= m[foe + F.HP] + m[foe + F.TEMP_HP] else 0
    if rarely(snapshot):
        _restore(code, m, foe, snapshot)
        m[foe + F.OUT] = m[R.STANDING_CHANGED] = 1  # out already, since the rules have answered this loss
    take_damage(code, m, dice, foe, damage)
    m[foe + F.SNAPSHOT] = snapshot


def play_fallen_turn(code: Cells, m: Cells, dice: Any, key: int, fighter: int) -> bool:
    """Returns whether it could."""
    snapshot, m[fighter + F.SNAPSHOT] = m[fighter + F.SNAPSHOT], 0
    after = code[snapshot + T.NEXT + below(bits_at(key, 1, A_DRAW), code[snapshot + T.SIDES])]
    if not after or m[fighter + F.ON_TURN] | m[fighter + F.TIMES_OTHERS] | m[fighter + F.ACTIONS_OWED]:
        return False
    dice[DICE] += 1
    _restore(code, m, fighter, after)
    update_standing(m, fighter)
    m[fighter + F.SNAPSHOT] = after
    return True


def _restore(code: Cells, m: Cells, fighter: int, snapshot: int) -> None:
    m[fighter + F.SLAIN], m[fighter + F.CONDITIONS] = code[snapshot + T.SLAIN], code[snapshot + T.CONDITIONS]
    m[fighter + F.FLAGS], m[fighter + F.KINDS] = code[snapshot + T.FLAGS], code[snapshot + T.KINDS]
    listed = snapshot + T.NEXT + max(code[snapshot + T.SIDES], 1)
    for condition in slots(m, fighter):
        if rarely(m[condition + C.HAS_NUMBERS]):  # left by whatever was there before; a snapshot's have none
            clear(m, condition + C.NUMBERS, condition + C.SIZE)
        copy(code, code[listed], m, condition, C.NUMBERS)
        m[condition + C.BEARER], listed = fighter, listed + 1
