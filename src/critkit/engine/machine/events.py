"""Telling conditions of events, and ending them.

An event only marks the conditions that care. They answer, one by one, at the next `settle`.
"""

from critkit.engine.machine import code as K
from critkit.engine.machine import source as L
from critkit.engine.machine.derived import mark_due, update_from_one
from critkit.engine.machine.fighters import slots
from critkit.engine.machine.instructions import Address, Events, instruction
from critkit.engine.machine.source import Cells, Source, lowest_bit, note, places
from critkit.engine.machine.stack import clear, copy, focus, save_frame
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W

MOST_ANSWERS = 10_000  # to one action; more means that hooks are feeding each other


class EndlessHooks(Exception):
    pass


def end(m: Cells, dice: Source, fighter: int, condition: int) -> None:
    if not m[condition + C.ENDED]:
        m[condition + C.ENDED], m[condition + C.DUE] = 1, 0
        mark_due(m, fighter)
        weapon, held = m[condition + C.WEAPON], m[fighter + F.WIELDING]
        if m[condition + C.FLAGS] & C.NO_WEAPON and (held == m[fighter + F.UNARMED] or not m[held + W.USABLE]):
            m[fighter + F.WIELDING] = weapon
        update_from_one(m, fighter, condition)
        note(dice, m, L.RECOVERED, fighter, condition)


def tell(m: Cells, condition: int, events: int) -> None:
    due = events & (m[condition + C.UNTIL] | m[condition + C.HOOKS] | C.EXPIRY)
    if events & C.TURN_OVER and m[condition + C.DC]:
        due |= C.ENDING_SAVE
    if due and not m[condition + C.ENDED]:
        m[condition + C.DUE] |= due
        mark_due(m, m[condition + C.BEARER])


def tell_all(m: Cells, fighter: int, events: int) -> None:
    for condition in slots(m, fighter):
        tell(m, condition, events)


def run_down(m: Cells, condition: int, amount: int) -> None:
    m[condition + C.LEFT] = max(m[condition + C.LEFT] - amount, 0)
    if m[condition + C.LEFT] == 0:
        tell(m, condition, C.EXPIRY)


@instruction
def treat(m: Cells, subject: int, events: Events) -> None:
    """The condition in hand, if it is the subject's; or else all of them."""
    first = m[subject + F.SLOTS]
    if first <= m[R.CONDITION] < first + m[subject + F.CONDITIONS] * C.SIZE:
        tell(m, m[R.CONDITION], events)
    else:
        tell_all(m, subject, events)


@instruction
def settle(code: Cells, m: Cells, dice: Source, onward: int) -> Address:
    """Deal with events until one has steps to run. Those come back to this instruction, until all is settled."""
    if not m[R.DUE]:
        return onward
    for fighter in places(m[R.FIRST_DUE], m[R.DUE] + 1, F.SIZE):
        for condition in slots(m, fighter):
            start = _next_hook(code, m, dice, fighter, condition)
            if start:
                _begin_answer(m, fighter, onward - 1)
                m[R.CONDITION] = condition
                note(dice, m, L.ANSWERING, fighter, condition)
                return start
        if m[fighter + F.LOSS_DUE]:
            _begin_answer(m, fighter, onward - 1)
            m[R.LOSSES], m[fighter + F.LOSS_DUE] = m[fighter + F.LOSS_DUE], 0
            return code[K.LOSS]
    for fighter in places(m[R.FIRST_DUE], m[R.DUE] + 1, F.SIZE):
        _remove_ended(m, fighter)
    m[R.DUE] = m[R.FIRST_DUE] = m[R.ANSWERED] = 0
    return onward


def _next_hook(code: Cells, m: Cells, dice: Source, fighter: int, condition: int) -> int:
    while m[condition + C.DUE]:
        place = lowest_bit(m[condition + C.DUE])
        event = 1 << place
        m[condition + C.DUE] ^= event
        if event & (C.TURN | C.TURN_OVER | C.ENDING_SAVE) and m[fighter + F.DEAD]:  # this very turn has killed it
            continue
        if event == C.ENDING_SAVE:
            return code[K.SAVE_ENDS]
        if event & (m[condition + C.UNTIL] | C.EXPIRY):
            end(m, dice, fighter, condition)
        if event & m[condition + C.HOOKS]:
            return code[code[K.HOOKS] + m[condition + C.KIND] * C.EVENT_COUNT + place]
    return 0


def _begin_answer(m: Cells, fighter: int, back: int) -> None:
    m[R.ANSWERED] += 1
    if m[R.ANSWERED] > MOST_ANSWERS:
        raise EndlessHooks
    save_frame(m, back)
    focus(m, fighter)


def _remove_ended(m: Cells, fighter: int) -> None:
    """Close the gaps that ended conditions leave. This waits until no hook is holding one."""
    free = m[fighter + F.SLOTS]
    for condition in slots(m, fighter):
        if m[condition + C.ENDED]:
            m[fighter + F.CONDITIONS] -= 1
            clear(m, condition, condition + C.SIZE)
            continue
        if free != condition:
            copy(m, condition, m, free, C.SIZE)
            clear(m, condition, condition + C.SIZE)
        free += C.SIZE
