"""The simulator's dice source: a fast generator that answers the machine, and counts instead of a trace.

Everything lives in one array of whole numbers, so that a thread needs only its own copy of it. Compiled or not, it
gives the same dice.
"""

from collections.abc import Mapping
from typing import Any

from critkit.analysis.chances import naturals
from critkit.analysis.policies import Policy, situation
from critkit.analysis.simulation.compiled.job import ENTRIES, ENTRY_SIZE, FUMBLED
from critkit.analysis.simulation.compiled.primitives import high_half, signed, unsigned
from critkit.dice.distribution import Weights, distribution
from critkit.dice.terms import Dice
from critkit.engine.compiler.program import Program
from critkit.engine.machine import code as K
from critkit.engine.machine import source as L
from critkit.engine.machine.source import Cells
from critkit.engine.machine.tables import row_at
from critkit.engine.machine.tactics import choose_by_tactics
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W

DRAWN, DRAWN_FOR_DAMAGE, KEY, FIGHT_KEY = range(4)
SWINGS, CRITICALS, FUMBLES, DICE, DECISIONS, POLICIES, CODE, LINE, POOLS = range(4, 13)
NO, YES, BEST = range(1, 4)  # a decision's answer; 0 leaves it to the rules
COLUMN = K.START  # in its copy of a table, where a row has its column of the ledger in place of its steps
LOW_HALF, SIDES = 2**32 - 1, (1 << K.SIDES_BITS) - 1

# Each round has draws of its own, as has each turn in it, each swing in that, and the swing's damage. So where two
# rules are played on one seed, a die that only one of them rolls does not shift the dice that follow. A draw's key is
# the fight's, plus so many of each of these steps: odd numbers with no pattern in common, from the digits of pi.
A_ROUND, A_TURN, A_SWING = 0x243F6A8885A308D3, 0x13198A2E03707345, 0x452821E638D01377
A_DRAW, A_DAMAGE_DRAW = 0xA4093822299F31D1, 0xBE5466CF34E90C6D
GOLDEN, MIX, MIX_AGAIN = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
WYRAND = 0x8BB84B93962EACC9


def _scramble(number: int) -> int:
    """SplitMix64 (Steele, Lea and Flood, 2014), which sets neighbouring numbers far apart."""
    bits = unsigned(number)
    bits = unsigned((bits ^ bits >> 30) * MIX)
    bits = unsigned((bits ^ bits >> 27) * MIX_AGAIN)
    return bits ^ bits >> 31


def reseed(dice: Any, seed: int, fight: int) -> None:
    """Each fight's dice depend on the seed and its number alone, so not on which thread plays it."""
    dice[FIGHT_KEY] = _scramble(_scramble(seed) + unsigned(fight) * GOLDEN)
    jump(dice, dice[FIGHT_KEY], 0, 0)


def jump(dice: Any, key: int, draws: int, damage_draws: int) -> None:
    """To the draws of a round, a turn or a swing, of which so many have been made."""
    dice[KEY], dice[DRAWN], dice[DRAWN_FOR_DAMAGE] = key, draws, damage_draws


def advanced(key: int, steps: int, step: int) -> int:
    return unsigned(unsigned(key) + unsigned(steps) * unsigned(step))


def turn_key(dice: Any, round: int, fighter: int) -> int:
    """With 0 for the fighter, the key of the round itself; and with the round negated, of its initiative."""
    return advanced(advanced(dice[FIGHT_KEY], round, A_ROUND), fighter, A_TURN)


def bits_at(key: int, draw: int, step: int) -> int:
    """Wang Yi's wyrand. Its state is a counter, so that any draw can be had without those before it."""
    counter = advanced(key, draw, step)
    other = counter ^ unsigned(WYRAND)
    return high_half(counter, other) ^ unsigned(counter * other)


def _bits(dice: Any, stream: int) -> int:
    dice[stream] += 1
    return bits_at(dice[KEY], dice[stream], unsigned(A_DRAW) if stream == DRAWN else unsigned(A_DAMAGE_DRAW))


def below(bits: int, count: int) -> int:
    return signed(high_half(bits, unsigned(count)))


def sample(dice: Any, bits: int, pool: int, natural: bool) -> int:
    """Beyond one plain die, Walker's alias method: the high bits pick a column, and the low bits one of its totals."""
    sides = pool & SIDES
    if sides:
        return 2 * below(bits, sides) + 3 if natural else below(bits, sides) + 1
    entry = POOLS + 4 * (pool >> K.SIDES_BITS) + (2 if natural else 0)
    column = dice[entry] + 3 * below(bits, dice[entry + 1])
    total: int = dice[column + 1 + int(signed(bits & unsigned(LOW_HALF)) >= dice[column])]
    return total


def answer(dice: Any, m: Any, kind: int, name: int, pool: int, a: int, b: int) -> int:
    if kind == L.ONE_OF:
        return below(_bits(dice, DRAWN), a)
    if kind == L.LOT:  # the fraction that an initiative roll of one die left over; or after several, the next draw
        sides = dice[dice[CODE] + K.INITIATIVE_POOL] & SIDES
        return below(bits_at(dice[KEY], dice[DRAWN] + int(not sides), A_DRAW), max(sides, 1) * a) % a
    if kind == L.DECISION:
        return _decide(dice, m, name, a)
    if kind == L.IN_THE_WAY:
        return 0
    if name == K.N_INITIATIVE and dice[dice[CODE] + K.INITIATIVE] != K.BY_SIDE:
        jump(dice, turn_key(dice, -m[R.ROUND], b), 0, 0)
    if name != K.N_INITIATIVE and name != K.N_HP:
        dice[DICE] += a if kind == L.TOTAL else 1
    stream = DRAWN_FOR_DAMAGE if name == K.N_DAMAGE or name == K.N_RIDER else DRAWN
    if kind == L.FACES:
        one_die = dice[dice[CODE] + K.ATTACK_POOLS]
        return _roll(dice, stream, one_die) * L.FACE + _roll(dice, stream, one_die)
    total = sample(dice, _bits(dice, stream), pool, kind == L.NATURAL)
    if kind == L.TOTAL:
        for _ in range(a - 1):
            total += _roll(dice, stream, pool)
    while kind == L.OTHER_ROW and dice[row_at(dice, dice[CODE] + a, total) + K.BIT] & b:
        total = _roll(dice, stream, pool)
    while kind == L.CARD and m[m[R.CARDS] + dice[dice[CODE] + a + K.DECK] + total - 2]:
        total = _roll(dice, stream, pool)
    return total


def _roll(dice: Any, stream: int, pool: int) -> int:
    return sample(dice, _bits(dice, stream), pool, False)


def _decide(dice: Any, m: Any, name: int, default: int) -> int:
    chosen = dice[dice[DECISIONS] + name]
    if chosen != BEST:
        return default if chosen == 0 else int(chosen == YES)
    attacker, target = m[R.ATTACKER], m[R.TARGET]
    policy = dice[dice[POLICIES] + m[attacker + F.INDEX] * (m[R.COUNT] + 1) + m[target + F.INDEX]]
    if not policy:
        return default
    rows, columns = dice[policy], dice[policy + 1]
    row, column = min(max(m[attacker + F.HP], 0), rows - 1), min(max(m[target + F.HP], 0), columns - 1)
    best: int = dice[policy + 2 + (situation(m) * rows + row) * columns + column]
    return best


def choose(dice: Any, code: Any, m: Any) -> None:
    choose_by_tactics(code, m, dice)


def count(dice: Any, m: Any, what: int, a: int, b: int) -> None:
    if what == L.SWING:
        dice[SWINGS] += int(not m[m[R.WEAPON] + W.CURE])
        jump(dice, advanced(dice[KEY], 1, A_SWING), 0, 0)
    elif what == L.CRITICAL:
        dice[CRITICALS] += 1
    elif what == L.FUMBLE:
        dice[FUMBLES] += 1
        if dice[LINE]:
            dice[entry_of(dice, m, m[R.ATTACKER]) + FUMBLED] += 1
    elif what == L.RESULT and dice[LINE]:
        dice[dice[LINE] + dice[row_at(dice, dice[CODE] + a, b) + COLUMN]] += 1
    elif what == L.TURN or what == L.ROUND:
        jump(dice, turn_key(dice, m[R.ROUND], a), 0, 0)


def entry_of(dice: Any, m: Any, fighter: int) -> int:
    """Its place in the ledger's line for the fight under way."""
    entry: int = dice[LINE] + ENTRIES + m[fighter + F.INDEX] * ENTRY_SIZE
    return entry


class Generator(list[int]):
    """The array as a dice source, for the machine run as plain Python."""

    ask, choose, note = answer, choose, count


def lay_out(
    program: Program, fighters: int, choices: Mapping[str, str], policies: Mapping[tuple[int, int], Policy]
) -> Cells:
    cells = [0] * (POOLS + 4 * len(program.pools))
    attack_pools = program.code[K.ATTACK_POOLS : K.ATTACK_POOLS + 3]
    for pool, term in enumerate(program.pools):
        if program.pool(term) != pool << K.SIDES_BITS:
            continue
        is_attack = isinstance(term, Dice) and program.pool(term) in attack_pools
        for which, weights in enumerate([distribution(term), naturals(term) if is_attack else {}], 2 * pool):
            cells[POOLS + 2 * which : POOLS + 2 * which + 2] = len(cells), len(weights)
            cells += _alias_table(weights)
    cells[DECISIONS] = len(cells)
    cells += [{"no": NO, "yes": YES, "best": BEST}.get(choices.get(text, ""), 0) for text in program.texts]
    cells[POLICIES] = index = len(cells)
    cells += [0] * (fighters + 1) ** 2
    cells[CODE] = len(cells)  # a copy, for the rows of tables
    cells += program.code
    placed: dict[int, int] = {}  # like fighters share one policy
    for (attacker, target), policy in policies.items():
        if id(policy) not in placed:
            placed[id(policy)] = len(cells)
            cells += [*policy.shape[1:], *map(int, policy.ravel().tolist())]
        cells[index + attacker * (fighters + 1) + target] = placed[id(policy)]
    return cells


def _alias_table(weights: Weights) -> list[int]:
    """For each column: the threshold, out of 2**32, its own total, and the total that fills the rest of it."""
    full = sum(weights.values())
    heights = {total: ways * len(weights) for total, ways in weights.items()}
    short = [total for total, height in heights.items() if height < full]
    tall = [total for total, height in heights.items() if height >= full]
    table = []
    while short:
        total, filler = short.pop(), tall[-1]
        table += [(heights[total] << 32) // full, total, filler]
        heights[filler] -= full - heights[total]
        if heights[filler] < full:
            short.append(tall.pop())
    return table + [cell for total in tall for cell in (1 << 32, total, total)]
