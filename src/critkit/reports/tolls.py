"""What a rule costs a party in a fight, and how much of that it adds to the game."""

from math import hypot

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from critkit.analysis.simulation.compiled import job
from critkit.analysis.simulation.figures import Figure, Z, rate, share
from critkit.analysis.simulation.ledger import DEATHS, DEATHS_FIGHTING, MAIMINGS, WINS, Costs, Ledger
from critkit.errors import CritkitError

MOST_FIGHTS = 10_000_000  # each has a line in memory
WHAT_COUNTS = (
    "A death counts once the party's wounds have run their course. It includes whoever is left lying on a lost field, "
    "and whoever dies of a wound that rest and the party's own cures cannot mend in time. A maiming is an injury that "
    "they never mend."
)


class Toll(Struct, frozen=True):
    """Each is for one fight. The added ones are beyond those of the game as written, on the same dice."""

    deaths: Figure
    deaths_fighting: Figure  # of those, the ones before the fight was over
    maimings: Figure
    wins: Figure
    added_deaths: Figure
    added_maimings: Figure


class Member(Struct, frozen=True):
    """One of the party, in one fight."""

    name: str
    fumbles: Figure
    dies: Figure
    maimed: Figure


def check_fights(fights: int) -> None:
    if not 1 <= fights <= MOST_FIGHTS:
        raise CritkitError(f"rules can be weighed over 1 to {MOST_FIGHTS:,} fights, not {fights:,}")


def rate_of(counts: NDArray[np.integer], tries: int | None = None, z: float = Z) -> Figure:
    """With `tries`, the fights that are not listed count 0."""
    numbers = counts.astype(np.int64)
    return rate(int(numbers.sum()), int(numbers @ numbers), tries or len(numbers), z)


def excess(costs: Costs, others: Costs, what: int = DEATHS, z: float = Z) -> Figure:
    """Fight by fight, over those that both have played."""
    fights = min(len(costs), len(others))
    return rate_of(costs[:fights, what] - others[:fights, what], z=z)


def _not_below_zero(figure: Figure) -> Figure:
    return Figure(figure.value, max(figure.low, 0.0), figure.high)


def toll_of(costs: Costs, baseline: Costs) -> Toll:
    costs = costs[: len(baseline)]
    deaths, fighting, maimings = (
        _not_below_zero(rate_of(costs[:, what])) for what in (DEATHS, DEATHS_FIGHTING, MAIMINGS)
    )
    wins = share(int(costs[:, WINS].sum()), len(costs))
    return Toll(deaths, fighting, maimings, wins, excess(costs, baseline), excess(costs, baseline, MAIMINGS))


def _sum(one: Figure, other: Figure) -> Figure:
    """Of two figures from different fights."""
    value, error = one.value + other.value, hypot(one.error, other.error)
    return Figure(value, value - error, value + error)


def toll_after(toll: Toll, baseline: Toll, after: Costs, *, before: Costs, usual: Costs) -> Toll:
    """The toll of a changed rule, from new fights that were also played without the change, and in the game as written.

    Most of those fights go alike, so a difference between two of them is known far better than a toll. Each figure
    is worked out from whichever the changed rule is nearer to: the rule as it was, or the game.
    """

    def both(what: int, old: Figure, old_added: Figure, of_the_game: Figure) -> tuple[Figure, Figure]:
        change, beyond = excess(after, before, what), excess(after, usual, what)
        if change.error < beyond.error:
            in_all, added = _sum(old, change), _sum(old_added, change)
        else:
            in_all, added = _sum(of_the_game, beyond), beyond
        return (in_all if in_all.low > 0 else _not_below_zero(rate_of(after[:, what]))), added

    deaths, added_deaths = both(DEATHS, toll.deaths, toll.added_deaths, baseline.deaths)
    maimings, added_maimings = both(MAIMINGS, toll.maimings, toll.added_maimings, baseline.maimings)
    counted = toll_of(after, after)
    return Toll(deaths, counted.deaths_fighting, maimings, counted.wins, added_deaths, added_maimings)


def members_of(ledger: Ledger) -> list[Member]:
    fights, combatants = len(ledger.costs), ledger.batches.setup.memory.combatants
    return [
        Member(
            combatants[place].name,
            _not_below_zero(rate(sums[job.FUMBLED], squares[job.FUMBLED], fights)),
            share(sums[job.DIED], fights),
            share(sums[job.LEFT_MAIMED], fights),
        )
        for place, sums, squares in zip(
            ledger.party, ledger.members.tolist(), ledger.member_squares.tolist(), strict=True
        )
    ]
