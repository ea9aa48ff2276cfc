"""What happens to a party after a fight. Like the machine, this is plain Python for numba to compile."""

from typing import Any

from critkit.analysis.simulation.compiled.job import HEALER, REST
from critkit.engine.machine import code as K
from critkit.engine.machine import source as L
from critkit.engine.machine.actions import select
from critkit.engine.machine.derived import update_standing
from critkit.engine.machine.fighters import can_act, most_hp, slots, weapons
from critkit.engine.machine.interpreter import run
from critkit.engine.machine.reach import everyone
from critkit.engine.machine.rest import cure, give_treatment, rest
from critkit.engine.machine.source import Cells, note
from critkit.engine.machine.tactics import DRAW
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W

AN_HOUR = 3600  # between two fights of one day
MOST_CURES = 50  # at one sitting, since a cure may have no limit of its own
MOST_DAYS_TENDED = 30
UNHURT, SCRATCHED, BADLY_HURT, INJURED, DOWN, MORTALLY_HURT = range(6)  # how much someone needs a cure


def recover(code: Cells, m: Cells, dice: Any, job: Cells, more_today: bool) -> bool:
    """Returns whether the day is over. Even with `more_today`, it is for a party that is worn down."""
    _leave_the_field(code, m, dice, job)
    _use_cures(code, m, dice, BADLY_HURT)
    if more_today and _is_fit_to_go_on(m):
        _rest_all(code, m, dice, min(AN_HOUR, job[REST]))
        return False
    left, days = job[REST], 0
    while True:
        _use_cures(code, m, dice, SCRATCHED)
        is_tended = days < MOST_DAYS_TENDED and _neediest(m, SCRATCHED) != 0 and _has_healer(m)
        seconds = min(left, C.A_DAY) if is_tended else left
        _rest_all(code, m, dice, seconds)
        left, days = left - seconds, days + 1
        if not left:
            _use_cures(code, m, dice, INJURED)  # with what the last night has given back
            return True


def is_maiming(m: Cells, condition: int) -> bool:
    """An injury that neither time nor rest will mend."""
    mends = m[condition + C.CLOCK] | m[condition + C.UNTIL] & (C.FULL_HP | C.LULL | C.NIGHT)
    return m[condition + C.INJURY] != 0 and mends == 0


def remove(m: Cells, fighter: int) -> None:
    """As dead, but not as a loss that the rules answer."""
    m[fighter + F.SLAIN] = m[fighter + F.OUT] = 1
    update_standing(m, fighter)


def party_stands(m: Cells) -> bool:
    stands = False
    for fighter in everyone(m):
        stands |= m[fighter + F.PARTY] != 0 and not m[fighter + F.OUT]
    return stands


def _is_living_member(m: Cells, fighter: int) -> bool:
    return m[fighter + F.PARTY] != 0 and not m[fighter + F.DEAD]


def _leave_the_field(code: Cells, m: Cells, dice: Any, job: Cells) -> None:
    """Wounds are bound and gear is mended. If the party was beaten, those left lying die."""
    held_the_field = m[R.WINNER] == DRAW or party_stands(m)
    m[R.ACTOR] = m[R.ROUND] = 0
    note(dice, m, L.TURN, 1, 0)  # what follows has dice of its own, however long the fight was
    for fighter in everyone(m):
        if _is_living_member(m, fighter):
            if not held_the_field and m[fighter + F.DOWN]:
                remove(m, fighter)
                continue
            give_treatment(code, m, dice, fighter, C.FIGHT_OVER | C.BANDAGE | C.REPAIR)
            if job[HEALER] and not m[fighter + F.DEAD]:
                m[R.HEALER_LEVEL] = job[HEALER]
                cure(code, m, dice, fighter, 2 * m[fighter + F.MAX_HP] - m[fighter + F.HP], C.MAGIC)


def _rest_all(code: Cells, m: Cells, dice: Any, seconds: int) -> None:
    for fighter in everyone(m):
        if _is_living_member(m, fighter):
            rest(code, m, dice, fighter, seconds)


def _is_fit_to_go_on(m: Cells) -> bool:
    """Nobody is dead, badly hurt or out of a spell, and it has 3/4 of its hit points and over half of its uses."""
    hp = full_hp = uses = most_uses = 0
    for fighter in everyone(m):
        if m[fighter + F.PARTY]:
            if m[fighter + F.DEAD] or _need(m, fighter) >= BADLY_HURT:
                return False
            hp, full_hp = hp + m[fighter + F.HP], full_hp + most_hp(m, fighter)
            for weapon in weapons(m, fighter):
                if m[weapon + W.OWN_USES] > 0:
                    uses, most_uses = uses + m[weapon + W.USES], most_uses + m[weapon + W.OWN_USES]
                    if not m[weapon + W.USES] and not m[weapon + W.CURE]:
                        return False
    return 4 * hp >= 3 * full_hp and (2 * uses > most_uses or not most_uses)


def _has_healer(m: Cells) -> bool:
    found = False
    for fighter in everyone(m):
        found |= _is_living_member(m, fighter) and m[fighter + F.CURES] != 0
    return found


def _use_cures(code: Cells, m: Cells, dice: Any, least_need: int) -> None:
    """The party's own healers spend what they have left, each cure on whoever needs it most."""
    for healer in everyone(m):
        if not _is_living_member(m, healer) or not m[healer + F.CURES]:
            continue
        for weapon in weapons(m, healer):
            for _ in range(MOST_CURES if m[weapon + W.CURE] else 0):
                patient = _neediest(m, least_need) if m[weapon + W.USABLE] and can_act(m, healer) else 0
                if not patient:
                    break
                m[R.HEALER_LEVEL] = max(m[healer + F.HIT_DICE], 1)
                select(m, K.CURE, healer, weapon, patient)
                run(code, m, dice, code[K.ACT])


def _neediest(m: Cells, least_need: int) -> int:
    """Or 0, if nobody's need is as great as this."""
    patient = 0
    for fighter in everyone(m):
        need = _need(m, fighter) if _is_living_member(m, fighter) else UNHURT
        if need >= least_need:
            patient, least_need = fighter, need + 1
    return patient


def _need(m: Cells, fighter: int) -> int:
    hp, most = m[fighter + F.HP], most_hp(m, fighter)
    need = DOWN if hp <= 0 else BADLY_HURT if 2 * hp <= most else SCRATCHED if hp < most else UNHURT
    for condition in slots(m, fighter):
        curable = m[condition + C.UNTIL] & (C.MAGIC | (C.FULL_HP if hp < most else 0))
        if curable and m[condition + C.INJURY]:
            need = max(need, MORTALLY_HURT if m[condition + C.HOOKS] & C.EXPIRY else INJURED)
    return need
