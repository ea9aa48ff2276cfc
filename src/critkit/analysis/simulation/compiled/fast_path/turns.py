"""Goes from turn to turn, for as long as nothing needs the interpreter.

The functions here return where the interpreter must take over, or else one of the three numbers below.
"""

from typing import Any

from critkit.analysis.simulation.compiled.fast_path import precomputed as T
from critkit.analysis.simulation.compiled.fast_path.areas import play_area
from critkit.analysis.simulation.compiled.fast_path.attacks import hand_over, has_table, land, roll_swing, tally
from critkit.analysis.simulation.compiled.fast_path.falls import is_plain_wound, play_fallen_turn
from critkit.analysis.simulation.compiled.fast_path.rounds import begin_next_round
from critkit.analysis.simulation.compiled.generator import A_SWING, A_TURN, KEY, SWINGS, advanced, jump, turn_key
from critkit.engine.machine import code as K
from critkit.engine.machine.actions import take_in_hand
from critkit.engine.machine.attacks import edge_between, use_up
from critkit.engine.machine.clock import elapse
from critkit.engine.machine.events import settle
from critkit.engine.machine.fighters import can_act
from critkit.engine.machine.reach import adjacent, approach
from critkit.engine.machine.source import Cells, places, rarely
from critkit.engine.machine.stack import focus
from critkit.engine.machine.swings import count_swing, later_bonus
from critkit.engine.machine.tactics import (
    MOST_ROUNDS,
    catch_foes,
    choose_by_tactics,
    choose_foe,
    gather_foes,
    gather_patients,
    is_over,
    special_attack,
)
from critkit.engine.machine.turns import end_turn, make_actor, next_actor, recharge, start_turn
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W

LOOK_AGAIN = 0  # something may have changed, or a turn is under way
NEXT_TURN = -1  # this one is over, and changed nothing that matters to the next
BY_PLAN = -2  # this turn is to go by its plan


def play_plain_turns(code: Cells, m: Cells, dice: Any, last_swing: int) -> int:
    """Does what the program `turn` would. Returns 0 once the fight is over."""
    while True:
        if m[R.DUE]:
            settled = code[K.SETTLE] + 1
            hook = settle(code, m, dice, settled)
            if hook != settled:
                return hook
        if is_over(m) or dice[SWINGS] >= last_swing:
            return 0
        program = _act(code, m, dice, m[R.ACTOR]) if m[R.ACTOR] else NEXT_TURN
        if program == NEXT_TURN:
            program = _turns(code, m, dice)
        if program:
            return program


def _turns(code: Cells, m: Cells, dice: Any) -> int:
    """Play on, from round to round. A turn that goes by its plan is not written in the registers."""
    while True:
        if m[R.PLACE] == m[R.IN_ORDER]:
            if m[R.ROUND] == MOST_ROUNDS:
                return LOOK_AGAIN
            begin_next_round(code, m, dice)
            if m[R.DUE]:
                return LOOK_AGAIN
        round_key = turn_key(dice, m[R.ROUND], 0)
        for place in places(m[R.ORDER] + m[R.PLACE], m[R.ORDER] + m[R.IN_ORDER], 1):
            fighter = m[place]
            key, result = advanced(round_key, fighter, A_TURN), BY_PLAN
            if not m[fighter + F.SIMPLY_SWINGS] or _may_bandage(m, fighter):
                m[R.PLACE] = place - m[R.ORDER]
                result = _begin_turn(code, m, dice, key, fighter)
            if result == BY_PLAN:
                result = _planned_swings(code, m, dice, key, fighter)
            if rarely(result != NEXT_TURN):
                m[R.PLACE] = place + 1 - m[R.ORDER]
                return result
        m[R.PLACE] = m[R.IN_ORDER]


def _may_bandage(m: Cells, fighter: int) -> bool:
    if not m[R.BLEEDERS]:
        return False
    foe = m[fighter + F.FOE]
    return not (foe and adjacent(m, fighter, foe) and can_act(m, foe))


def _begin_turn(code: Cells, m: Cells, dice: Any, key: int, fighter: int) -> int:
    """For one who may not simply swing."""
    if m[fighter + F.OPENS_WITH] and not _may_bandage(m, fighter):
        jump(dice, key, 0, 0)
        if m[fighter + F.FLAGS] & C.ELAPSES:
            elapse(code, m, dice, fighter, code[K.ROUND_SECONDS], 0)
            if rarely(m[R.DUE] | m[R.STANDING_CHANGED]):
                make_actor(m, fighter)
                return _after_start(code, m, dice, fighter)
        return _weigh_options(code, m, dice, fighter) if m[fighter + F.WEIGHS] else BY_PLAN
    if m[fighter + F.SNAPSHOT] and play_fallen_turn(code, m, dice, key, fighter):
        return NEXT_TURN
    timed = m[fighter + F.FLAGS] & (C.TICKS | C.ELAPSES) | m[fighter + F.TIMES_OTHERS] | m[fighter + F.ACTIONS_OWED]
    if not timed | m[fighter + F.ON_TURN] and not can_act(m, fighter):
        return NEXT_TURN
    next_actor(m, dice)
    if timed:
        start_turn(code, m, dice, fighter)
    return _after_start(code, m, dice, fighter)


def _after_start(code: Cells, m: Cells, dice: Any, fighter: int) -> int:
    if m[fighter + F.ON_TURN] and not m[fighter + F.DEAD]:
        focus(m, fighter)
        return m[fighter + F.ON_TURN]
    if can_act(m, fighter) or m[R.DUE] | m[R.STANDING_CHANGED]:
        return LOOK_AGAIN
    return _end_turn(code, m, dice, fighter)


def _end_turn(code: Cells, m: Cells, dice: Any, fighter: int) -> int:
    if m[fighter + F.FLAGS] & C.TICKS | m[fighter + F.TIMES_OTHERS]:
        end_turn(code, m, dice)
    m[R.ACTOR] = m[R.ACTION] = 0
    return LOOK_AGAIN if m[R.DUE] | m[R.STANDING_CHANGED] else NEXT_TURN


def _weigh_options(code: Cells, m: Cells, dice: Any, fighter: int) -> int:
    """Of what tactics may prefer to the plan, only an area attack is played here."""
    if m[fighter + F.ON_TURN]:
        recharge(m, dice, fighter)
    if gather_patients(m, fighter):
        make_actor(m, fighter)
        return LOOK_AGAIN
    foes = gather_foes(m, fighter)
    weapon = special_attack(m, fighter, foes, True, True) if m[fighter + F.FIRST_SPECIAL] else 0
    if not weapon:
        return BY_PLAN
    if rarely(not m[weapon + W.WHOLE_TURN]):
        make_actor(m, fighter)
        return LOOK_AGAIN
    most = m[weapon + W.TARGETS]
    aimed = catch_foes(m, dice, foes, most) if most > 1 else choose_foe(m, dice, fighter)
    program = play_area(code, m, dice, fighter, weapon, aimed)
    if rarely(not program and m[R.DUE]):
        make_actor(m, fighter)
        count_swing(code, m, fighter, weapon)
    return program if rarely(program | m[R.DUE]) else _after_last_swing(m, fighter)


def _after_last_swing(m: Cells, fighter: int) -> int:
    """Whoever it has dropped, the fight goes on while it has a foe."""
    if m[R.STANDING_CHANGED] and not gather_foes(m, fighter):
        return LOOK_AGAIN
    m[R.STANDING_CHANGED] = 0
    return NEXT_TURN


def _planned_swings(code: Cells, m: Cells, dice: Any, key: int, fighter: int) -> int:
    foe, weapon = m[fighter + F.FOE], m[fighter + F.OPENS_WITH]
    if not foe or m[foe + F.EXCEPTIONAL]:
        if not m[fighter + F.WEIGHS]:  # or else it has drawn from this turn's dice already
            jump(dice, key, 0, 0)
        foe = choose_foe(m, dice, fighter)
        if rarely(m[foe + F.EXCEPTIONAL]):
            make_actor(m, fighter)
            return LOOK_AGAIN
    approach(m, fighter, weapon, foe)
    bonus, swing = 0, m[m[fighter + F.WIELDING] + W.PLAN]
    while True:
        key = advanced(key, 1, A_SWING)
        entry, damage, draws = roll_swing(code, m, dice, key, weapon, foe, code[K.ATTACK_POOLS], bonus, 0)
        if rarely(damage >= m[foe + F.HP] or damage > m[foe + F.PLAIN_WOUND]):
            break
        m[foe + F.HP] -= damage
        tally(m, dice, foe, entry, draws)
        swing += T.SWING_SIZE
        if not code[swing]:
            return NEXT_TURN
        weapon, bonus = code[swing + T.WEAPON], code[swing + T.LATER_BONUS]
        if rarely(not m[weapon + W.USABLE]):
            _take_up_turn(code, m, fighter, swing)
            land(code, m, dice, key, foe, entry, 0, draws)
            return LOOK_AGAIN
    if not is_plain_wound(m, foe, damage):
        _take_up_turn(code, m, fighter, swing)
        return hand_over(code, m, dice, key, fighter, weapon, foe, entry)
    tally(m, dice, foe, entry, draws)
    land(code, m, dice, key, foe, entry, damage, draws)
    if code[swing + T.SWING_SIZE] or m[R.DUE]:
        _take_up_turn(code, m, fighter, swing + T.SWING_SIZE)
        m[R.RIDER_USED] = m[weapon + W.RIDER_ONCE]
        return LOOK_AGAIN
    return _after_last_swing(m, fighter)


def _take_up_turn(code: Cells, m: Cells, fighter: int, next_swing: int) -> None:
    """Leaves the machine as it would be after the swings of the plan before this one."""
    make_actor(m, fighter)
    for swing in places(m[m[fighter + F.WIELDING] + W.PLAN], next_swing, T.SWING_SIZE):
        count_swing(code, m, fighter, code[swing + T.WEAPON])
        take_in_hand(m, fighter, code[swing + T.WEAPON])


def _act(code: Cells, m: Cells, dice: Any, fighter: int) -> int:
    """The next action of a turn that does not go by a plan."""
    action = K.END_TURN
    if can_act(m, fighter) and not (m[R.DONE] and m[R.SWUNG]):
        choose_by_tactics(code, m, dice)
        action = m[R.ACTION]
    if action == K.END_TURN:
        return _end_turn(code, m, dice, fighter)
    weapon, foe = m[R.WITH], m[R.UPON]
    if (action != K.ATTACK and action != K.AREA) or not has_table(m, fighter, weapon, foe):
        return code[K.ACT]
    m[R.ACTION] = 0
    if action == K.AREA:
        return play_area(code, m, dice, fighter, weapon, foe)
    key, pool = advanced(dice[KEY], 1, A_SWING), code[K.ATTACK_POOLS + edge_between(m, fighter, foe)]
    bonus, rider_used = later_bonus(code, m, fighter, weapon), m[R.RIDER_USED] & m[weapon + W.RIDER_ONCE]
    entry, damage, draws = roll_swing(code, m, dice, key, weapon, foe, pool, bonus, rider_used)
    if not is_plain_wound(m, foe, damage):
        return hand_over(code, m, dice, key, fighter, weapon, foe, entry)
    approach(m, fighter, weapon, foe)
    count_swing(code, m, fighter, weapon)
    take_in_hand(m, fighter, weapon)
    use_up(m, fighter, weapon)
    m[R.RIDER_USED] |= m[weapon + W.RIDER_ONCE] & entry & T.HITS
    tally(m, dice, foe, entry, draws)
    land(code, m, dice, key, foe, entry, damage, draws)
    return LOOK_AGAIN
