"""Saving throws and checks."""

from critkit.engine.machine import code as K
from critkit.engine.machine import source as L
from critkit.engine.machine.instructions import Pool, RollName, Text, Value, asking_instruction
from critkit.engine.machine.source import Cells, Source, ask, note
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state.vocabulary import ABILITY_OF_SAVE, SAVES

DODGING = sum(1 << SAVES.index(kind) for kind in ("reflex", "str", "dex"))  # as bits
FIRST_WITH_NO_BONUS = SAVES.index("item")
A_DEGREE = 10
# For each kind of save, the flags that give it disadvantage.
HINDERED_BY = tuple(
    C.SAVE_DISADVANTAGE | C.FLAG.get(f"{ABILITY_OF_SAVE.get(kind)} save disadvantage", 0) for kind in SAVES
)


@asking_instruction
def save(
    code: Cells, m: Cells, dice: Source, subject: int, name: RollName, kind: Value, dc: Value, bonus: Value
) -> bool:
    note(dice, m, L.SAVING, kind, dc)
    pool = code[K.SAVE_POOLS]
    if kind < FIRST_WITH_NO_BONUS:
        bonus += m[subject + F.FORTITUDE + kind]
        pool = _pool(code, m[subject + F.FLAGS], C.SAVE_ADVANTAGE, HINDERED_BY[kind])
    if m[subject + F.FLAGS] & C.NO_DODGING and DODGING >> kind & 1 and not _would_free(m, kind):
        degree = -1
    elif code[K.NATURAL_SAVE] == K.ONE_DEGREE:
        degree = _degree(code, ask(dice, m, L.AT_LEAST, name, pool, 0, bonus), bonus - dc)
    else:
        needed = max(dc - bonus, 1)
        if code[K.NATURAL_SAVE] == K.DECIDES:
            needed = min(max(needed, code[K.LOWEST] + 1), code[K.HIGHEST])
        degree = 1 if ask(dice, m, L.AT_LEAST, name, pool, needed, bonus) >= needed else -1
    m[R.DEGREE] = degree
    note(dice, m, L.PASSED, int(degree > 0), dc)
    return degree > 0


@asking_instruction
def ability_check(
    code: Cells, m: Cells, dice: Source, subject: int, name: RollName, ability: int, dc: Value, bonus: Value
) -> bool:
    """No natural roll decides a check."""
    note(dice, m, L.CHECKING, ability, dc)
    bonus += m[subject + F.SUMS + C.SKILLS]
    hindered_by = C.CHECK_DISADVANTAGE | C.STR_CHECK_DISADVANTAGE << ability
    pool, needed = _pool(code, m[subject + F.FLAGS], C.CHECK_ADVANTAGE, hindered_by), max(dc - bonus, 1)
    passed = ask(dice, m, L.AT_LEAST, name, pool, needed, bonus) >= needed
    note(dice, m, L.PASSED, int(passed), dc)
    return passed


def _would_free(m: Cells, kind: int) -> bool:
    """Whether the condition in hand both fails such saves and is ended by one, and so could never end."""
    held = m[R.CONDITION]
    return held != 0 and m[held + C.DC] != 0 and m[held + C.SAVE] == kind and m[held + C.FLAGS] & C.NO_DODGING != 0


def _pool(code: Cells, flags: int, helped_by: int, hindered_by: int) -> int:
    edge = (K.ADVANTAGE if flags & helped_by else 0) | (K.DISADVANTAGE if flags & hindered_by else 0)
    return code[K.SAVE_POOLS + edge]


def _degree(code: Cells, natural: int, advantage: int) -> int:
    """2 and 1 are a critical and a plain success; -1 and -2 a plain and a critical failure."""
    margin = natural + advantage
    steps = int(margin > -A_DEGREE) + int(margin >= 0) + int(margin >= A_DEGREE)
    steps = min(max(steps + int(natural == code[K.HIGHEST]) - int(natural == code[K.LOWEST]), 0), 3)
    return steps - 1 if steps >= 2 else steps - 2


@asking_instruction
def under(m: Cells, dice: Source, name: RollName, pool: Pool, at_most: Value, why: Text) -> bool:
    if at_most <= 0:
        return False
    passed = ask(dice, m, L.AT_MOST, name, pool, at_most, why) <= at_most
    note(dice, m, L.PASSED, int(passed), at_most)
    return passed
