"""Attacks that do nothing but hit or miss, played from their weapons' tables of outcomes.

This is the measured hot path, and so multiplies by 0 or 1 where a branch would often be guessed wrong.
"""

from typing import Any

from critkit.analysis.simulation.compiled.fast_path import precomputed as T
from critkit.analysis.simulation.compiled.fast_path.falls import is_plain_wound, take_plain_wound
from critkit.analysis.simulation.compiled.generator import (
    A_DAMAGE_DRAW,
    A_DRAW,
    A_SWING,
    CRITICALS,
    DICE,
    KEY,
    SIDES,
    SWINGS,
    advanced,
    below,
    bits_at,
    jump,
    sample,
)
from critkit.analysis.simulation.compiled.primitives import unsigned
from critkit.dice.notation import LARGEST
from critkit.engine.machine import code as K
from critkit.engine.machine.actions import take_swing
from critkit.engine.machine.attacks import attack_roll, begin_attack, edge_between, use_up
from critkit.engine.machine.damage import lessened
from critkit.engine.machine.defences import is_defended
from critkit.engine.machine.fighters import ac_against
from critkit.engine.machine.reach import is_friend
from critkit.engine.machine.source import Cells, rarely
from critkit.engine.machine.stack import new_frame
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W

UNPLAYABLE = LARGEST + 1  # in place of the damage of what is not plain; no plain wound is as large


def roll_swing(
    code: Cells, m: Cells, dice: Any, key: int, weapon: int, foe: int, pool: int, bonus: int, rider_used: int
) -> tuple[int, int, int]:
    """The entry for the dice of the swing with this key, its damage, and how many draws that took."""
    entry = _outcome(code, m, dice, key, weapon, foe, pool, bonus)
    if rarely(entry & m[weapon + W.ELABORATE] | m[weapon + W.WEAKENED] | m[weapon + W.OTHER_DICE] | rider_used):
        if entry & m[weapon + W.ELABORATE] | m[weapon + W.WEAKENED] | rider_used:
            damage, draws = listed_blow(code, m, dice, key, weapon, foe, entry, rider_used)
            return entry, damage, draws
        total = own_total(m, dice, key, weapon) + other_total(m, dice, key, weapon)
        return entry, plain_damage(code, entry, total, 0), 2 * (entry & T.HITS)
    return entry, plain_damage(code, entry, own_total(m, dice, key, weapon), 0), entry & T.HITS


def own_total(m: Cells, dice: Any, key: int, weapon: int) -> int:
    return sample(dice, bits_at(key, 1, A_DAMAGE_DRAW), m[weapon + W.PLAIN_DICE], False) + m[weapon + W.DAMAGE]


def other_total(m: Cells, dice: Any, key: int, weapon: int) -> int:
    return sample(dice, bits_at(key, 2, A_DAMAGE_DRAW), m[weapon + W.OTHER_DICE], False)


def plain_damage(code: Cells, entry: int, total: int, half: int) -> int:
    return max(total * (entry >> T.TIMES & T.BYTE) >> half, code[K.LEAST_DAMAGE]) * (entry & T.HITS)


def _outcome(code: Cells, m: Cells, dice: Any, key: int, weapon: int, foe: int, pool: int, bonus: int) -> int:
    table = m[weapon + W.OUTCOMES]
    line = bonus + m[weapon + W.BONUS] - ac_against(m, foe, weapon) - code[table + T.LEAST_DIFFERENCE]
    if rarely(unsigned(line) >= unsigned(code[table + T.LINES])):  # beyond either end
        return T.NOT_PLAIN
    line *= code[table + T.LINE_SIZE]
    entry = code[table + T.ENTRIES + line + _natural(dice, key, 1, pool)]
    if rarely(entry & T.CONFIRMS):
        return code[(entry >> T.PLACE) + line + _natural(dice, key, 2, pool)]
    sides = code[table + T.CHECK_SIDES]
    if sides and rarely(below(bits_at(key, 2, A_DRAW), sides) < entry >> T.LIMIT & T.BYTE):
        return entry | T.NOT_PLAIN
    return entry


def _natural(dice: Any, key: int, draw: int, pool: int) -> int:
    bits = bits_at(key, draw, A_DRAW)
    return sample(dice, bits, pool, False) if pool & SIDES else sample(dice, bits, pool, True) >> 1


def listed_blow(
    code: Cells, m: Cells, dice: Any, key: int, weapon: int, foe: int, entry: int, rider_used: int
) -> tuple[int, int]:
    """Its damage, and how many draws that took."""
    if entry & T.INTERPRETED:
        return UNPLAYABLE, 0
    if not entry & T.HITS:
        return 0, 0
    which = (entry >> T.SHAPE & T.BYTE) * T.BLOWS_OF_A_SHAPE + int(is_defended(code, m, weapon, foe)) + 2 * rider_used
    blow = code[m[weapon + W.BLOWS] + which]
    if not blow:
        return UNPLAYABLE, 0
    term = blow + 1
    damage = total = draws = 0
    while True:
        total += code[term + T.FLAT] + code[term + T.BONUS_TIMES] * m[weapon + W.DAMAGE]
        if code[term + T.POOL]:
            draws += 1
            rolled = sample(dice, bits_at(key, draws, A_DAMAGE_DRAW), code[term + T.POOL], False)
            total += rolled * code[term + T.WEIGHT]
        if code[term + T.ENDS]:
            damage += lessened(code, m, dice, weapon, foe, total, code[term + T.TYPE], code[blow])
            if code[term + T.ENDS] == T.LAST:
                return min(damage, LARGEST), draws
            total = 0
        term += T.TERM_SIZE


def tally(m: Cells, dice: Any, foe: int, entry: int, draws: int) -> None:
    """All that a swing changes but hit points."""
    dice[DICE] += (entry >> T.ROLLS & T.TWO_BITS) + draws
    dice[SWINGS] += 1
    dice[CRITICALS] += int(entry & T.CRITICAL != 0)
    m[foe + F.STRUCK] |= entry & T.HITS


def land(code: Cells, m: Cells, dice: Any, key: int, foe: int, entry: int, damage: int, draws: int) -> None:
    """Whatever follows in this turn goes on from the swing's dice."""
    jump(dice, key, entry >> T.ROLLS & T.TWO_BITS, draws)
    take_plain_wound(code, m, dice, foe, damage)


def has_table(m: Cells, fighter: int, weapon: int, foe: int) -> bool:
    """Whether the weapon has a table of outcomes, and it holds between these two."""
    heeded = (m[fighter + F.KINDS] | m[foe + F.KINDS]) & m[fighter + F.HEEDED]
    unusual = heeded | m[foe + F.OUT] | m[foe + F.HELPLESS] | m[fighter + F.FLAGS] & C.COUNTS_ATTACKS
    return not unusual and m[weapon + W.OUTCOMES] != 0


def play_free_attack(code: Cells, m: Cells, dice: Any, fighter: int, weapon: int, foe: int, bonus: int) -> bool:
    """Returns whether it could. A fall is left to the interpreter, since the steps that follow may look at it."""
    if not has_table(m, fighter, weapon, foe) or m[weapon + W.DC] | m[weapon + W.RIDER_ONCE] | m[R.NO_RESISTANCE]:
        return False
    key, pool = advanced(dice[KEY], 1, A_SWING), code[K.ATTACK_POOLS + edge_between(m, fighter, foe)]
    entry, damage, draws = roll_swing(code, m, dice, key, weapon, foe, pool, bonus, 0)
    falls = m[foe + F.FALLS_TO] and damage >= m[foe + F.HP]
    if rarely(falls or is_friend(m, fighter, foe) or not is_plain_wound(m, foe, damage)):
        return False
    use_up(m, fighter, weapon)
    tally(m, dice, foe, entry, draws)
    land(code, m, dice, key, foe, entry, damage, draws)
    return True


def hand_over(code: Cells, m: Cells, dice: Any, key: int, fighter: int, weapon: int, foe: int, entry: int) -> int:
    """Begins the attack with this key again, in the machine. Returns where the interpreter takes it up."""
    dice[KEY] = advanced(key, -1, A_SWING)
    new_frame(m, fighter, weapon, foe)
    take_swing(code, m)
    begin_attack(m, dice)
    if not m[weapon + W.DC]:
        attack_roll(code, m, dice, K.N_ATTACK, ac_against(m, foe, weapon))
    return entry >> T.PLACE or code[m[weapon + W.OUTCOMES] + T.ONWARD]
