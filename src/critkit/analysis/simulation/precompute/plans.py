"""Lists the swings of each fighter's undisturbed turn, by taking the machine through one."""

from critkit.engine.machine.actions import take_in_hand
from critkit.engine.machine.fighters import can_wield, weapons
from critkit.engine.machine.reach import everyone
from critkit.engine.machine.source import Cells
from critkit.engine.machine.swings import count_swing, later_bonus, next_weapon
from critkit.engine.machine.turns import make_actor
from critkit.engine.memory import Memory
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W


def fill_in(memory: Memory) -> None:
    m, scratch = memory.m, memory.m[:]
    for fighter in everyone(m):
        for weapon in weapons(m, fighter):  # a plan is for when nothing is wrong with any of them
            scratch[weapon + W.USABLE] = 1
            is_area = m[weapon + W.DC] and m[weapon + W.OUTCOMES]
            m[weapon + W.WHOLE_TURN] = int(is_area and m[weapon + W.SWINGS] == 1 and not m[weapon + W.QUICK])
        for held in weapons(m, fighter) if m[fighter + F.WEIGHS] or not m[fighter + F.ON_TURN] else ():
            if swings := can_wield(scratch, held) and _swings(memory.code, scratch, fighter, held):
                m[held + W.PLAN], m[held + W.OPENS_WITH] = memory.program.here(), swings[0][0]
                memory.program.write(*(cell for swing in swings for cell in swing), 0)


def _swings(code: Cells, m: Cells, fighter: int, held: int) -> list[tuple[int, int]]:
    """Each one's weapon and later bonus. There are none if the turn could change more than its foe's hit points."""
    make_actor(m, fighter)
    m[fighter + F.WIELDING] = held
    swings = []
    while not m[R.DONE] and (weapon := next_weapon(code, m, fighter)):
        if not m[weapon + W.OUTCOMES] or m[weapon + W.DC] or m[weapon + W.SPECIAL]:
            return []
        swings.append((weapon, later_bonus(code, m, fighter, weapon)))
        count_swing(code, m, fighter, weapon)
        take_in_hand(m, fighter, weapon)
    may_use_up_a_rider = any(m[weapon + W.RIDER_ONCE] for weapon, _ in swings[:-1])
    are_alike = len({not m[weapon + W.KIND] & W.RANGED for weapon, _ in swings}) == 1
    return swings if are_alike and not (swings[0][1] or may_use_up_a_rider or m[fighter + F.WIELDING] != held) else []
