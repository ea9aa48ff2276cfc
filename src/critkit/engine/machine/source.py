"""The machine's one door to the outside: the source of its dice and decisions, which also hears what happens."""

from typing import Protocol

Cells = list[int]

# What can be asked, and what `a` and `b` then mean.
(
    TOTAL,  # the sum of `a` rolls of the pool; `b` is who rolls, if that is not the subject
    NATURAL,  # twice the pool's total, plus 1 unless it adds up several dice and none shows its top face; `a` is the AC
    FACES,  # both dice of a roll with advantage or disadvantage: the first times FACE, plus the second; `a` is the AC
    AT_LEAST,  # a total, where all that matters is whether it reaches `a` (or for 0, all of it); `b` is the bonus
    AT_MOST,  # a total, where all that matters is whether it passes `a`; `b` is the reason, to show
    ROW,  # a total for table `a`, to which `b` will be added
    OTHER_ROW,  # a total for table `a` that misses the rows in bits `b`
    CARD,  # the number of a card of table `a` that is still in the deck; `b` of them are
    ONE_OF,  # a number below `a`
    LOT,  # a number below `a`, to break ties with the `b` drawn before it
    DECISION,  # 1 for yes; `a` is the default, and `b` the fighter who decides
    IN_THE_WAY,  # a fighter, or 0
    # Exact odds would rather weigh one sum than each way of making it, and say so in the code's header.
    ADDEND,  # 0 for now, in place of `b` times the sum of `a` rolls of the pool
    ADDENDS,  # the sum of those that have been put off
) = range(14)
FACE = 1 << 10
STRUCK_OUT = -(2**50)  # the GM's answer to a roll on a table that shall have no result

# What can be noted about the attack or its subject, and what `a` and `b` then mean.
(
    SWING,
    HIT,  # a: whether it did
    CONFIRMED,  # a: whether it was
    CRITICAL,
    FUMBLE,
    SAVING,  # a: kind of save; b: DC
    CHECKING,  # a: ability; b: DC
    PASSED,  # a: whether the save or check was; b: its goal
    RESULT,  # a: table; b: number
    RESULT_OVER,
    STOPPED,  # a: the text that says why a row's step cannot apply
    SHAPED,  # a step has changed the blow that is about to land
    DETAIL,  # a: table; b: number
    NO_FRIEND,
    NO_FREE_ATTACK,
    SHUFFLED,  # a: table
    BLOW,  # a: damage; b: the weapon's dice
    DEFENDED,  # a: damage of one type, before the target's defences; b: after
    REPORT,  # a: text; b: number
    INJURED,  # a: kind of condition
    UNAFFECTED,  # a: kind of condition
    ROUND,
    # In these, `a` is the fighter.
    LOSS,  # b: hp
    GAIN,  # b: hp
    TEMPORARY,  # b: the change in its temporary hp
    SLAIN,
    AFFLICTED,  # b: condition
    RECOVERED,  # b: condition
    ANSWERING,  # b: condition
    INITIATIVE,  # b: score
    TURN,
    DRAWS,  # b: weapon
    RECHARGED,  # b: weapon
    SWING_LOST,
    DEFENDING,  # b: the qualities of the damage that DEFENDED is about to tell of
    NO_REGENERATION,
) = range(36)
FIRST_ABOUT_A_FIGHTER = LOSS


def places(first: int, end: int, size: int) -> range:
    """Where each of a run of records begins."""
    return range(first, end, size)


def lowest_bit(bits: int) -> int:
    """Its place."""
    return (bits & -bits).bit_length() - 1


def rarely(condition: int) -> bool:
    """Tells the simulator's compiler which way to expect a test to go."""
    return bool(condition)


def skip_free_attack(code: Cells, m: Cells, dice: "Source", fighter: int, weapon: int, foe: int, bonus: int) -> bool:
    """The compiled simulator plays it here instead if it can, and then says so."""
    return False


class Source(Protocol):
    def ask(self, m: Cells, kind: int, name: int, pool: int, a: int, b: int) -> int: ...

    def choose(self, code: Cells, m: Cells) -> None:
        """Put the actor's next action in the registers of the choice; or leave them, to make the machine wait."""

    def note(self, m: Cells, what: int, a: int, b: int) -> None: ...


def ask(dice: Source, m: Cells, kind: int, name: int, pool: int, a: int, b: int) -> int:
    return dice.ask(m, kind, name, pool, a, b)


def choose(dice: Source, code: Cells, m: Cells) -> None:
    dice.choose(code, m)


def note(dice: Source, m: Cells, what: int, a: int, b: int) -> None:
    dice.note(m, what, a, b)
