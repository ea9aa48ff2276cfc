"""Beginning an attack, and rolling to hit."""

from critkit.engine.machine import code as K
from critkit.engine.machine import source as L
from critkit.engine.machine.derived import update_from_conditions, update_uses
from critkit.engine.machine.events import run_down
from critkit.engine.machine.fighters import can_attack, first_usable, slots
from critkit.engine.machine.instructions import Address, RollName, Value, asking_instruction, instruction
from critkit.engine.machine.reach import adjacent, approach
from critkit.engine.machine.source import Cells, Source, ask, note, skip_free_attack
from critkit.engine.machine.stack import new_frame, save_frame
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W


@instruction
def begin_attack(m: Cells, dice: Source) -> None:
    """The frame holds who attacks whom with what, and any modifier and edge that this one swing has."""
    attacker, weapon, target = m[R.ATTACKER], m[R.WEAPON], m[R.TARGET]
    note(dice, m, L.SWING, 0, 0)
    m[R.BONUS] += m[weapon + W.BONUS]
    m[R.EDGE] |= edge_between(m, attacker, target)
    approach(m, attacker, weapon, target)
    use_up(m, attacker, weapon)
    for condition in slots(m, attacker):
        if m[condition + C.CLOCK] == C.ATTACKS:
            run_down(m, condition, 1)
            update_from_conditions(m, attacker)


def edge_between(m: Cells, attacker: int, target: int) -> int:
    better = m[attacker + F.FLAGS] & C.ADVANTAGE or m[target + F.FLAGS] & C.EXPOSED
    return (K.ADVANTAGE if better else 0) | (K.DISADVANTAGE if m[attacker + F.FLAGS] & C.DISADVANTAGE else 0)


def use_up(m: Cells, fighter: int, weapon: int) -> None:
    if m[weapon + W.USES] > 0 or m[weapon + W.RECHARGE]:
        m[fighter + F.DIRTY] |= F.ITS_WEAPONS
        if m[weapon + W.USES] > 0:
            m[weapon + W.USES] -= 1
        m[weapon + W.UNCHARGED] = int(m[weapon + W.RECHARGE] != 0)
        if m[weapon + W.USES] == 0 or m[weapon + W.UNCHARGED]:
            update_uses(m, fighter, weapon)


@instruction
def begin_free_attack(
    code: Cells, m: Cells, dice: Source, subject: int, onward: int, back: Address, bonus: Value
) -> Address:
    """The subject swings at the attacker, or at the target if the subject is the attacker."""
    victim = m[R.TARGET] if subject == m[R.ATTACKER] else m[R.ATTACKER]
    if m[R.FREE] or not adjacent(m, subject, victim) or not can_attack(m, subject):
        note(dice, m, L.NO_FREE_ATTACK, 0, 0)
        return back
    weapon = m[subject + F.WIELDING]
    if m[weapon + W.KIND] & W.RANGED or m[weapon + W.DC]:
        weapon = first_usable(m, subject, W.RANGED)
    if skip_free_attack(code, m, dice, subject, weapon, victim, bonus):
        return back
    in_trigger = m[R.IN_TRIGGER]
    save_frame(m, back)
    new_frame(m, subject, weapon, victim)
    m[R.FREE], m[R.IN_TRIGGER], m[R.BONUS] = 1, in_trigger, bonus
    return onward


@instruction
def change_roll(m: Cells, edge: int, bonus: Value, reroll: Value, damage: Value) -> None:
    m[R.EXTRA] += damage
    m[R.EDGE] |= edge
    m[R.BONUS] += bonus
    m[R.REROLL] = max(m[R.REROLL], reroll)


@asking_instruction
def attack_roll(code: Cells, m: Cells, dice: Source, name: RollName, goal: Value) -> None:
    _roll_to_hit(code, m, dice, name, goal, R.NATURAL)


@asking_instruction
def confirm(code: Cells, m: Cells, dice: Source, name: RollName, goal: Value) -> None:
    _roll_to_hit(code, m, dice, name, goal, R.CONFIRM_ROLL)


def _roll_to_hit(code: Cells, m: Cells, dice: Source, name: int, goal: int, first: int) -> None:
    """`goal` is the AC, or the number to roll under. The facts of the roll go in four registers, from `first`."""
    rolled = _natural(code, m, dice, name, goal)
    natural = rolled >> 1
    total = natural if code[K.ROLL_UNDER] else natural + m[R.BONUS]
    m[first] = natural
    m[first + R.TOP_DIE - R.NATURAL] = rolled & 1
    m[first + R.TOTAL - R.NATURAL] = total
    m[first + R.MARGIN - R.NATURAL] = goal - total if code[K.ROLL_UNDER] else total - goal


def _natural(code: Cells, m: Cells, dice: Source, name: int, goal: int) -> int:
    """With advantage or disadvantage, a reroll is of one die only, and the other still counts."""
    plain, pool = code[K.ATTACK_POOLS], code[K.ATTACK_POOLS + m[R.EDGE]]
    if not m[R.REROLL] or pool == plain:
        rolled = ask(dice, m, L.NATURAL, name, pool, goal, 0)
        return ask(dice, m, L.NATURAL, name, pool, goal, 0) if rolled >> 1 <= m[R.REROLL] else rolled
    faces = ask(dice, m, L.FACES, name, pool, goal, 0)
    low, high = min(faces // L.FACE, faces % L.FACE), max(faces // L.FACE, faces % L.FACE)
    if low <= m[R.REROLL]:
        low = ask(dice, m, L.NATURAL, name, plain, goal, 0) >> 1
    keeps_higher = (m[R.EDGE] == K.ADVANTAGE) != (code[K.KEEPS_LOWER] != 0)
    return 2 * (max(low, high) if keeps_higher else min(low, high)) + 1


@instruction
def score_hit(m: Cells) -> None:
    m[R.HIT] = m[R.PENDING] = 1


@instruction
def miss(m: Cells, dice: Source) -> None:
    """After all."""
    m[R.HIT] = m[R.PENDING] = 0
    note(dice, m, L.HIT, 0, 0)


@instruction
def critical(m: Cells, dice: Source) -> None:
    m[R.CRITICAL] = 1
    m[R.OUT_CRITICAL] |= int(m[R.TARGET] == m[R.AIMED])
    note(dice, m, L.CRITICAL, 0, 0)


@instruction
def fumble(m: Cells, dice: Source) -> None:
    m[R.FUMBLE] = 1
    m[R.OUT_FUMBLE] |= int(m[R.AIMED] != 0)
    note(dice, m, L.FUMBLE, 0, 0)
