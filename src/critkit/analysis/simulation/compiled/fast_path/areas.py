"""Area attacks that do nothing but wound, played from their weapons' tables of outcomes."""

from typing import Any

from critkit.analysis.simulation.compiled.fast_path import precomputed as T
from critkit.analysis.simulation.compiled.fast_path.attacks import (
    hand_over,
    listed_blow,
    other_total,
    own_total,
    plain_damage,
    tally,
)
from critkit.analysis.simulation.compiled.fast_path.falls import is_plain_wound, take_plain_wound
from critkit.analysis.simulation.compiled.generator import A_SWING, DICE, DRAWN, DRAWN_FOR_DAMAGE, KEY, advanced, jump
from critkit.engine.machine.attacks import use_up
from critkit.engine.machine.reach import approach, others
from critkit.engine.machine.saves import save
from critkit.engine.machine.source import Cells, rarely
from critkit.engine.machine.swings import count_swing
from critkit.engine.machine.turns import make_actor
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W

UNNAMED = 0  # for a roll that no GM sees


def play_area(code: Cells, m: Cells, dice: Any, fighter: int, weapon: int, aimed: int) -> int:
    """Returns where the interpreter must take it up, or 0."""
    key = advanced(dice[KEY], 1, A_SWING)
    jump(dice, key, 0, 0)
    m[aimed + F.CAUGHT] = 1
    draws = _strike_the_caught(code, m, dice, key, fighter, weapon)
    if rarely(draws < 0):
        if not m[R.ACTOR]:
            make_actor(m, fighter)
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
    total, pools, most_draws = own_total(m, dice, key, weapon), 1, 0
    if m[weapon + W.OTHER_DICE]:
        total, pools = total + other_total(m, dice, key, weapon), 2
    for foe in others(m, fighter):
        if not m[foe + F.CAUGHT]:
            continue
        if rarely(m[foe + F.EXCEPTIONAL]):
            return -1
        drawn, rolls = dice[DRAWN], dice[DICE]
        save(code, m, dice, foe, UNNAMED, m[weapon + W.SAVE], m[weapon + W.DC], 0)
        entry = code[m[weapon + W.OUTCOMES] + T.ENTRIES + m[R.DEGREE] - T.WORST_DEGREE]
        if entry & m[weapon + W.ELABORATE] or m[weapon + W.WEAKENED]:
            damage, draws = listed_blow(code, m, dice, key, weapon, foe, entry, 0)
        else:
            damage, draws = plain_damage(code, entry, total, int(entry & T.HALVED != 0)), pools * (entry & T.HITS)
        if not rarely(damage >= m[foe + F.HP] or damage > m[foe + F.PLAIN_WOUND]):
            m[foe + F.HP] -= damage
        elif is_plain_wound(m, foe, damage):
            take_plain_wound(code, m, dice, foe, damage)
        else:
            dice[DRAWN], dice[DICE] = drawn, rolls
            return -1
        m[foe + F.STRUCK] |= entry & T.HITS
        m[foe + F.CAUGHT], most_draws = 0, max(most_draws, draws)
    return most_draws
