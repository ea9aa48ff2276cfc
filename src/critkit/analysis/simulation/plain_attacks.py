"""Attacks that do nothing but hit or miss, played from their weapons' tables of outcomes.

This is the measured hot path, and so multiplies by 0 or 1 where a branch would often be guessed wrong.
"""

from typing import Any

from critkit.analysis.simulation import precomputed as T
from critkit.analysis.simulation.falls import is_plain_wound, take_plain_wound
from critkit.analysis.simulation.generator import (
    A_DAMAGE_DRAW,
    A_DRAW,
    A_SWING,
    CRITICALS,
    DICE,
    DRAWN,
    DRAWN_FOR_DAMAGE,
    KEY,
    SIDES,
    SWINGS,
    advanced,
    below,
    bits_at,
    jump,
    sample,
)
from critkit.analysis.simulation.primitives import unsigned
from critkit.dice.notation import LARGEST
from critkit.engine.machine import code as K
from critkit.engine.machine.actions import take_swing
from critkit.engine.machine.attacks import attack_roll, begin_attack, use_up
from critkit.engine.machine.damage import lessened
from critkit.engine.machine.defences import is_defended
from critkit.engine.machine.fighters import ac_against
from critkit.engine.machine.reach import approach, others
from critkit.engine.machine.saves import save
from critkit.engine.machine.source import Cells, rarely
from critkit.engine.machine.stack import new_frame
from critkit.engine.machine.swings import count_swing
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W

UNPLAYABLE = LARGEST + 1  # in place of the damage of what is not plain; no plain wound is as large
UNNAMED = 0  # for a roll that no GM sees


def roll_swing(
    code: Cells, m: Cells, dice: Any, key: int, weapon: int, foe: int, pool: int, bonus: int, rider_used: int
) -> tuple[int, int, int]:
    """The entry for the dice of the swing with this key, its damage, and how many draws that took."""
    entry = _outcome(code, m, dice, key, weapon, foe, pool, bonus)
    if rarely(entry & m[weapon + W.ELABORATE] or m[weapon + W.WEAKENED]):
        damage, draws = _listed_blow(code, m, dice, key, weapon, foe, entry, rider_used)
        return entry, damage, draws
    total = sample(dice, bits_at(key, 1, A_DAMAGE_DRAW), m[weapon + W.PLAIN_DICE], False) + m[weapon + W.DAMAGE]
    hits = entry & T.HITS
    return entry, max(total * (entry >> T.TIMES & T.BYTE), code[K.LEAST_DAMAGE] * hits), hits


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


def _listed_blow(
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


def hand_over(code: Cells, m: Cells, dice: Any, key: int, fighter: int, weapon: int, foe: int, entry: int) -> int:
    """Begins the attack with this key again, in the machine. Returns where the interpreter takes it up."""
    dice[KEY] = advanced(key, -1, A_SWING)
    new_frame(m, fighter, weapon, foe)
    take_swing(code, m)
    begin_attack(m, dice)
    if not m[weapon + W.DC]:
        attack_roll(code, m, dice, K.N_ATTACK, ac_against(m, foe, weapon))
    return entry >> T.PLACE or code[m[weapon + W.OUTCOMES] + T.ONWARD]


def play_area(code: Cells, m: Cells, dice: Any, fighter: int, weapon: int, aimed: int) -> int:
    """Returns where the interpreter must take it up, or 0."""
    key = advanced(dice[KEY], 1, A_SWING)
    jump(dice, key, 0, 0)
    m[aimed + F.CAUGHT] = 1
    draws = _strike_the_caught(code, m, dice, key, fighter, weapon)
    if draws < 0:
        saves = dice[DRAWN]
        program = hand_over(code, m, dice, key, fighter, weapon, aimed, 0)
        dice[DRAWN], m[R.IN_AREA] = saves, 1
        return program
    dice[DRAWN_FOR_DAMAGE] = draws
    tally(m, dice, aimed, 0, draws)
    approach(m, fighter, weapon, aimed)
    count_swing(code, m, fighter, weapon)
    use_up(m, fighter, weapon)
    return 0


def _strike_the_caught(code: Cells, m: Cells, dice: Any, key: int, fighter: int, weapon: int) -> int:
    """Returns how many draws the damage took; or -1 at one for whom it is not plain, who stays caught with the rest."""
    unusual = most_draws = 0
    for foe in others(m, fighter):
        unusual |= m[foe + F.CAUGHT] * m[foe + F.EXCEPTIONAL]
    if unusual:
        return -1
    for foe in others(m, fighter):
        if m[foe + F.CAUGHT]:
            drawn, rolls = dice[DRAWN], dice[DICE]
            save(code, m, dice, foe, UNNAMED, m[weapon + W.SAVE], m[weapon + W.DC], 0)
            entry = code[m[weapon + W.OUTCOMES] + T.ENTRIES + m[R.DEGREE] - T.WORST_DEGREE]
            if entry:
                damage, draws = _listed_blow(code, m, dice, key, weapon, foe, entry, 0)
                if not is_plain_wound(m, foe, damage):
                    dice[DRAWN], dice[DICE] = drawn, rolls
                    return -1
                m[foe + F.STRUCK], most_draws = 1, max(most_draws, draws)
                take_plain_wound(code, m, dice, foe, damage)
            m[foe + F.CAUGHT] = 0
    return most_draws
