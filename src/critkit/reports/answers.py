"""The tables of a comparison, in plain words."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from critkit.analysis.simulation.figures import spread
from critkit.analysis.simulation.results import milestones
from critkit.dice.likelihood import percent
from critkit.engine.play.describing import count
from critkit.reports.cards import DUMMY_SWINGS, FOES, LEVELS, TOO_LARGE, Card
from critkit.reports.clumsiness import MASTER_ATTACKS
from critkit.reports.tolls import Toll
from critkit.reports.verdict import Verdict
from critkit.reports.wording import counted, per_hundred

AS_WRITTEN = "The game as written"
TOLL_HEAD = ("Deaths added", "Deaths in all", "Maimings", "Wins")


class Answer(Struct, frozen=True):
    topic: str
    question: str
    answers: list[str]  # one for each card


def _exact(chance: float | None) -> str:
    return TOO_LARGE if chance is None else percent(chance)


def _extra_rolls(card: Card) -> float:
    now, before = (fight.rolls / max(fight.attacks, 1) for fight in (card.fight, card.fight_without))
    return round(now - before, 2) + 0.0


def answers(cards: list[Card]) -> list[Answer]:
    rows: list[Answer] = []
    if not cards:
        return rows

    def ask(topic: str, question: str, answer: Callable[[Card], str]) -> None:
        rows.append(Answer(topic, question, [answer(card) for card in cards]))

    def after(fights: int, what: str) -> Callable[[Card], str]:
        return lambda card: spread(getattr(card.careers.curve[fights - 1], what))

    def one_blow(level: int) -> Callable[[Card], str]:
        return lambda card: card.one_blow_in_words(level)

    def length(card: Card) -> str:
        rounds, before = card.fight.rounds, card.fight_without.rounds.value
        return f"{rounds.value:.2f} ±{max(rounds.error, 0.01):.2f} ({(rounds.value - before) / (before or 1):+z.0%})"

    topic = "At the table"
    ask(topic, "Rounds in a fight", length)
    ask(topic, "Extra rolls per attack", lambda card: f"about {_extra_rolls(card):+.2f}")
    stops = milestones(len(cards[0].careers.curve))
    topic = "Characters, over a career"
    for fights in stops:
        ask(topic, f"Alive after {count(fights, 'fight')}", after(fights, "alive"))
    usually = f"Alive after {stops[-1]} in the game as written"
    ask(topic, usually, lambda card: spread(card.careers_without.curve[-1].alive))
    for fights in stops:
        ask(topic, f"Alive and whole after {fights}", after(fights, "whole"))
    ask(topic, f"Ever maimed by {stops[-1]}", after(stops[-1], "ever_maimed"))
    topic = f"The straw dummy: a first-level warrior, after {DUMMY_SWINGS} swings"
    ask(topic, "Hurt", lambda card: spread(card.dummy.hurt))
    ask(topic, "Maimed", lambda card: spread(card.dummy.maimed))
    ask(topic, "Dead", lambda card: spread(card.dummy.dead))
    topic = "A fumble in one turn, against an orc"
    ask(topic, "A novice, 1 attack", lambda card: _exact(card.novice_fumbles))
    ask(topic, f"A master, {MASTER_ATTACKS} attacks", lambda card: _exact(card.master_fumbles))
    topic = "One swing kills an unhurt fighter"
    for level in LEVELS:
        ask(topic, f"Level {level}, by {FOES[level].replace('-', ' ')}", one_blow(level))
    topic = "Criticals by the party's first fighter"
    ask(
        topic,
        "Weaker than the best ordinary hit",
        lambda card: "no criticals" if card.weak_critical is None else percent(card.weak_critical),
    )
    return rows


class Grid(NamedTuple):
    """A table of words, for the terminal and for a page alike. Its first columns name things; the rest are figures."""

    title: str
    head: tuple[str, ...]
    rows: list[tuple[str, ...]]
    labels: int = 1


def toll_cells(toll: Toll, is_baseline: bool = False) -> tuple[str, ...]:
    added = "" if is_baseline else per_hundred(toll.added_deaths, "+")
    return added, counted(toll.deaths), counted(toll.maimings), spread(toll.wins)


def verdict_grid(verdict: Verdict, game: str) -> Grid:
    """Where the game itself is among the rules, it has one line, the baseline's."""
    rows = [(effect.name, *toll_cells(effect.toll)) for effect in verdict.ranked() if effect.id != game]
    label = next((f"{effect.name}, as written" for effect in verdict.effects if effect.id == game), AS_WRITTEN)
    rows.append((label, *toll_cells(verdict.baseline, is_baseline=True)))
    return Grid("The party, in 100 fights", ("Rule", *TOLL_HEAD), rows)


def party_grid(verdict: Verdict) -> Grid:
    rows: list[tuple[str, ...]] = [
        ("" if place else effect.name, member.name, *map(counted, (member.fumbles, member.maimed, member.dies)))
        for effect in verdict.ranked()
        for place, member in enumerate(effect.members)
    ]
    return Grid("Each character, in 100 fights", ("Rule", "Character", "Fumbles", "Is maimed", "Dies"), rows, 2)
