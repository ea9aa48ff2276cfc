"""The beginning and end of rounds and turns. The program `turn` strings these together."""

from critkit.engine.machine import code as K
from critkit.engine.machine import source as L
from critkit.engine.machine.clock import elapse
from critkit.engine.machine.derived import update_uses
from critkit.engine.machine.events import run_down, tell
from critkit.engine.machine.fighters import can_act, slots, weapons
from critkit.engine.machine.initiative import drop_from_round, place_before, put_in_order
from critkit.engine.machine.instructions import asking_instruction, instruction
from critkit.engine.machine.reach import everyone
from critkit.engine.machine.source import Cells, Source, ask, note
from critkit.engine.machine.stack import clear, focus
from critkit.engine.machine.summary import summarise
from critkit.engine.machine.swings import lose_swing, use_actions
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W

D6 = 6  # the pool of one plain die is its sides


@asking_instruction
def begin_round(code: Cells, m: Cells, dice: Source) -> None:
    m[R.ROUND] += 1
    note(dice, m, L.ROUND, 0, 0)
    for fighter in everyone(m):
        forget_last_round(m, fighter)
    put_in_order(code, m, dice)


def forget_last_round(m: Cells, fighter: int) -> None:
    m[fighter + F.STRUCK] = 0
    m[fighter + F.LAY_HELPLESS] = m[fighter + F.HELPLESS]


def make_actor(m: Cells, fighter: int) -> None:
    clear(m, R.TURN, R.OUTCOME)
    m[R.ACTOR] = fighter


def next_actor(m: Cells, dice: Source) -> int:
    fighter = m[m[R.ORDER] + m[R.PLACE]]
    m[R.PLACE] += 1
    make_actor(m, fighter)
    note(dice, m, L.TURN, fighter, 0)
    return fighter


@instruction
def begin_turn(code: Cells, m: Cells, dice: Source) -> None:
    fighter = next_actor(m, dice)
    focus(m, fighter)
    start_turn(code, m, dice, fighter)


def start_turn(code: Cells, m: Cells, dice: Source, fighter: int) -> None:
    if m[fighter + F.ACTIONS_OWED]:
        use_actions(code, m, m[fighter + F.ACTIONS_OWED])
        m[fighter + F.ACTIONS_OWED] = 0
        summarise(m, fighter)
    if m[fighter + F.TIMES_OTHERS]:
        _tick_for_others(m, fighter, True)
    if m[fighter + F.CONDITIONS] and not m[fighter + F.DEAD]:
        for condition in slots(m, fighter):
            if m[condition + C.TURNS_OF] and m[m[condition + C.TURNS_OF] + F.OUT]:  # whose turns may never come
                m[condition + C.TURNS_OF] = 0
            if not m[condition + C.TURNS_OF]:
                start_ticking(m, condition)
        if m[fighter + F.FLAGS] & C.ELAPSES:
            elapse(code, m, dice, fighter, code[K.ROUND_SECONDS], 0)


@instruction
def end_turn(code: Cells, m: Cells, dice: Source) -> None:
    """Swings that a condition costs are lost even where nobody tried to make them."""
    fighter = m[R.ACTOR]
    while m[fighter + F.FLAGS] & C.SWING_LOST and not m[R.DONE] and can_act(m, fighter):
        lose_swing(code, m, dice, fighter)
    m[R.ACTOR] = 0
    if m[fighter + F.TIMES_OTHERS]:
        _tick_for_others(m, fighter, False)
    for condition in slots(m, fighter):
        if not m[condition + C.TURNS_OF] and not m[fighter + F.DEAD]:
            finish_ticking(m, condition)


def start_ticking(m: Cells, condition: int) -> None:
    """A condition's rounds count the turns yet to begin, so one gained in mid-turn does not use that turn up."""
    if m[condition + C.CLOCK] == C.ROUNDS:
        m[condition + C.LEFT] = max(m[condition + C.LEFT] - 1, 0)
    tell(m, condition, C.TURN)


def finish_ticking(m: Cells, condition: int) -> None:
    if m[condition + C.CLOCK] == C.ROUNDS and m[condition + C.LEFT] == 0:
        run_down(m, condition, 0)
    tell(m, condition, C.TURN_OVER)


def _tick_for_others(m: Cells, fighter: int, starting: bool) -> None:
    m[fighter + F.TIMES_OTHERS] = 0
    for other in everyone(m):
        for condition in slots(m, other):
            if m[condition + C.TURNS_OF] == fighter:
                m[fighter + F.TIMES_OTHERS] = 1
                if starting:
                    start_ticking(m, condition)
                else:
                    finish_ticking(m, condition)
    summarise(m, fighter)


@asking_instruction
def recharge(m: Cells, dice: Source, subject: int) -> None:
    for weapon in weapons(m, subject):
        if m[weapon + W.UNCHARGED] and ask(dice, m, L.TOTAL, K.N_RECHARGE, D6, 1, 0) >= m[weapon + W.RECHARGE]:
            m[weapon + W.UNCHARGED] = 0
            update_uses(m, subject, weapon)
            note(dice, m, L.RECHARGED, subject, weapon)


@instruction
def go_before_actor(m: Cells, subject: int) -> None:
    """The subject's next turn comes just before the next of whoever is acting."""
    if m[R.ACTOR] and subject != m[R.ACTOR] and m[m[R.ACTOR] + F.INITIATIVE_KEY]:
        place_before(m, subject, m[R.ACTOR])
        drop_from_round(m, subject)
