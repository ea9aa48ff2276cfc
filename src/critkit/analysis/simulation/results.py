"""A party against monsters, many times over; and careers, where the same party fights again and again."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from msgspec import Struct, to_builtins

from critkit.analysis.chances import caveats, most_hp
from critkit.analysis.simulation.batches import Tally, play_out
from critkit.analysis.simulation.compiled import generator, job
from critkit.analysis.simulation.figures import Figure, mean, share
from critkit.analysis.simulation.plan import Plan
from critkit.engine.combatant import Combatant, enlist
from critkit.rules.fighters.roster import Sides, party_of
from critkit.rules.system import Rules

__all__ = ["Careers", "Plan", "Simulation", "milestones", "simulate", "simulate_careers", "simulate_combatants"]

LIGHTER = (3 / 4, 1 / 2)  # the parts of an encounter's foes that a career's other fights have


class Fate(Struct, frozen=True):
    """How one fighter stands when a fight ends. Injuries are counted among the living."""

    name: str
    side: str
    dead: Figure
    down: Figure  # or dead
    hurt: Figure  # in any way at all
    injured: Figure
    maimed: Figure  # has an injury that neither time nor rest will mend
    injuries: dict[str, Figure]


class Simulation(Struct, frozen=True):
    fights: int
    attacks: int
    seconds: float
    wins: dict[str, int]
    draws: int
    win_rates: dict[str, Figure]
    rounds: Figure
    fighters: list[Fate]
    criticals: int
    fumbles: int
    rolls: int  # of dice, apart from initiative and hit points
    seed: int
    complete: bool  # or stopped early
    party: str
    caveats: list[str]

    def to_dict(self) -> dict[str, Any]:
        simulation: dict[str, Any] = to_builtins(self)
        return simulation


class Milestone(Struct, frozen=True):
    """The party's first members, after so many fights and the rest that follows."""

    fights: int
    alive: Figure
    whole: Figure  # alive, with no lasting injury
    ever_maimed: Figure


class Careers(Struct, frozen=True):
    careers: int
    attacks: int
    seconds: float
    curve: list[Milestone]  # after each fight
    injuries: dict[str, Figure]  # borne by the living at the end
    fighters: list[Fate]  # at the end
    seed: int
    complete: bool
    caveats: list[str]

    def to_dict(self) -> dict[str, Any]:
        careers: dict[str, Any] = to_builtins(self)
        return careers


def muster(sides: Sides) -> list[Combatant]:
    party = party_of(list(sides))
    return [enlist(one, side, side == party, most_hp(one)) for side, fighters in sides.items() for one in fighters]


def simulate(rules: Rules, sides: Sides, plan: Plan) -> Simulation:
    return simulate_combatants(rules, muster(sides), plan)


def simulate_combatants(rules: Rules, combatants: Sequence[Combatant], plan: Plan) -> Simulation:
    return simulation_of(rules, play_out(rules, combatants, plan), plan.fights)


def simulation_of(rules: Rules, tally: Tally, wanted: int) -> Simulation:
    totals, counts, combatants = tally.totals, tally.counts, tally.memory.combatants[:-1]
    sides = list(dict.fromkeys(combatant.side for combatant in combatants))
    wins = dict(zip(sides, totals[job.WINS :], strict=False))
    return Simulation(
        fights=tally.done,
        attacks=counts[generator.SWINGS],
        seconds=tally.seconds,
        wins=wins,
        draws=totals[job.DRAWS],
        win_rates={side: share(won, tally.done) for side, won in wins.items()},
        rounds=mean(totals[job.ROUNDS], totals[job.ROUNDS_SQUARED], tally.done),
        fighters=[_fate(tally, place) for place in range(len(combatants))],
        criticals=counts[generator.CRITICALS],
        fumbles=counts[generator.FUMBLES],
        rolls=counts[generator.DICE],
        seed=tally.seed,
        complete=tally.done >= wanted,
        party=next((combatant.side for combatant in combatants if combatant.party), sides[0]),
        caveats=caveats(rules, (one.fighter for one in combatants)),
    )


def _fate(tally: Tally, place: int) -> Fate:
    record, combatant = tally.records[place].tolist(), tally.memory.combatants[place]
    figures = (share(record[cell], tally.done) for cell in range(job.DEAD, job.MAIMED + 1))
    dead, down, hurt, injured, maimed = figures
    return Fate(combatant.name, combatant.side, dead, down, hurt, injured, maimed, _injuries(tally, record))


def _injuries(tally: Tally, record: list[float]) -> dict[str, Figure]:
    counts = sorted(zip(record[job.OF_KIND :], tally.memory.program.kinds, strict=True), reverse=True)
    return {name: share(count, tally.done) for count, name in counts if count}


def _foes(sides: Sides) -> Sides:
    return {side: fighters for side, fighters in sides.items() if side != party_of(list(sides))}


def _lighter(foes: Sides, part: float) -> Sides:
    """Only this part of each side turns up, and the toughest stay away."""
    return {side: sorted(fighters, key=most_hp)[: ceil(len(fighters) * part)] for side, fighters in foes.items()}


def simulate_careers(rules: Rules, sides: Sides, plan: Plan, mix: Sequence[Sides] = ()) -> Careers:
    """Each fight is against the foes of `sides` or of one of `mix`; with no mix, against all or part of the first.

    One party's members share their luck, so each career counts as one try, not several: the intervals err wide.
    """
    combatants = muster(sides)
    encounters = [0] * len(combatants)
    others = [_foes(each) for each in mix] or [_lighter(_foes(sides), part) for part in LIGHTER]
    for number, foes in enumerate(others, 1):
        for side, fighters in foes.items():
            combatants += [enlist(one, f"{side} of encounter {number}", False, most_hp(one)) for one in fighters]
            encounters += [number] * len(fighters)
    tally = play_out(rules, combatants, plan, encounters)
    party = [place for place, combatant in enumerate(combatants) if combatant.party]
    records, done = (tally.curve / len(party)).tolist(), tally.done
    curve = [
        Milestone(
            number,
            share(done - record[job.DEAD], done),
            share(max(done - record[job.DEAD] - record[job.INJURED], 0), done),
            share(record[job.EVER_MAIMED], done),
        )
        for number, record in enumerate(records, 1)
    ]
    return Careers(
        careers=done,
        attacks=tally.counts[generator.SWINGS],
        seconds=tally.seconds,
        curve=curve,
        injuries=_injuries(tally, tally.records[party].mean(axis=0).tolist()),
        fighters=[_fate(tally, place) for place in party],
        seed=tally.seed,
        complete=done == plan.fights,
        caveats=caveats(rules, (one.fighter for one in combatants)),
    )


def milestones(career: int) -> list[int]:
    """The numbers of fights at which a career is worth reporting."""
    return [*(fights for fights in (10, 50, 100) if fights < career), career]
