"""Time passing for one fighter: timed conditions, and bleeding netted against natural healing."""

from critkit.engine.machine import source as L
from critkit.engine.machine.derived import update_standing
from critkit.engine.machine.events import run_down, tell
from critkit.engine.machine.fighters import in_force, most_hp, slots
from critkit.engine.machine.health import heal, hit_points
from critkit.engine.machine.source import Cells, Source, note
from critkit.state import condition as C
from critkit.state import fighter as F


def net_rate(m: Cells, fighter: int, healing: int) -> int:
    """Hit points gained in a C.SPAN."""
    rate = healing * (C.SPAN // C.A_DAY)
    for condition in slots(m, fighter):
        if m[condition + C.BLEED] and in_force(m, fighter, condition):
            rate -= m[condition + C.BLEED]
    return rate


def keeps_age(m: Cells, condition: int) -> bool:
    return m[condition + C.INJURY] | m[condition + C.HOOKS] & C.READS_AGE | m[condition + C.UNTIL] & C.DAY != 0


def elapse(code: Cells, m: Cells, dice: Source, fighter: int, seconds: int, healing: int) -> None:
    """`healing` is hp a day. Nothing may be due to change within `seconds`, except by part of a round."""
    rate = net_rate(m, fighter, healing)
    if rate < 0 or (rate > 0 and m[fighter + F.HP] < most_hp(m, fighter)):
        carried = m[fighter + F.CARRY] + rate * seconds
        change = carried // C.SPAN if carried >= 0 else -(-carried // C.SPAN)
        m[fighter + F.CARRY] = carried - change * C.SPAN
        if change < 0:
            m[fighter + F.HP] = hit_points(code, m, fighter) + change
            update_standing(m, fighter)
            note(dice, m, L.LOSS, fighter, -change)
        heal(code, m, dice, fighter, change)
        if rate > 0 and m[fighter + F.HP] == most_hp(m, fighter):
            m[fighter + F.CARRY] = 0
    for condition in slots(m, fighter):
        if m[condition + C.CLOCK] == C.TIME:
            run_down(m, condition, seconds)
        if keeps_age(m, condition):
            m[condition + C.AGE] += seconds
            if m[condition + C.AGE] % C.A_DAY < seconds:  # it has just passed a whole day
                tell(m, condition, C.DAY)
