"""Reports as HTML, for a file of their own and for the Lab alike. The templates escape all that they are given."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from critkit.analysis.simulation.figures import Figure, spread
from critkit.dice.likelihood import percent
from critkit.reports import charts
from critkit.reports.answers import AS_WRITTEN, answers, party_grid, verdict_grid
from critkit.reports.cards import DUMMY_SWINGS, Card
from critkit.reports.charts import Bars, Curves
from critkit.reports.findings import party_findings, stock_findings, verdict_findings
from critkit.reports.verdict import Verdict
from critkit.reports.wording import grouped, per_hundred

_templates = Environment(
    loader=PackageLoader("critkit.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {"percent": percent, "grouped": grouped}
_templates.globals["charts"] = charts


def render(template: str, **values: Any) -> str:
    return _templates.get_template(template).render(values)


def page_html(title: str, body: str) -> str:
    return render("page.html", title=title, body=body)


def comparison_html(found: Any) -> str:
    verdict, cards = found.verdict, found.cards
    return render(
        "comparison.html",
        found=found,
        verdict=verdict_findings(verdict, found.game),
        verdict_grid=verdict_grid(verdict, found.game),
        verdict_bars=_verdict_bars(verdict),
        party=party_findings(verdict),
        party_grid=party_grid(verdict),
        stock=stock_findings(cards),
        curves=_curves(cards),
        bars=_stock_bars(cards),
        topics=groupby(answers(cards), lambda row: row.topic),
    )


def _with_bars(titled: Mapping[str, Mapping[str, Mapping[str, Figure]]]) -> dict[str, Bars]:
    return {title: bars for title, groups in titled.items() if (bars := Bars(groups)).groups}


def _verdict_bars(verdict: Verdict) -> dict[str, Bars]:
    def added(what: str) -> dict[str, dict[str, Figure]]:
        figures = {effect.name: getattr(effect.toll, what) for effect in verdict.effects}
        return {name: {per_hundred(figure, "+"): figure} for name, figure in figures.items()}

    return _with_bars(
        {"Deaths added in 100 fights": added("added_deaths"), "Maimings added in 100 fights": added("added_maimings")}
    )


def _curves(cards: list[Card]) -> dict[str, Curves]:
    if not cards:
        return {}
    careers = {card.name: card.careers for card in cards} | {AS_WRITTEN: cards[0].careers_without}
    ends = [career.curve[-1] for career in careers.values()]
    wanted = {
        ("alive", "Characters still alive"): any(end.alive.value < 1 for end in ends),
        ("whole", "Alive, and with no lasting injury"): any(end.whole != end.alive for end in ends),
    }
    return {
        title: Curves({name: [getattr(at, what) for at in one.curve] for name, one in careers.items()}, AS_WRITTEN)
        for (what, title), tells_something in wanted.items()
        if tells_something
    }


def _stock_bars(cards: list[Card]) -> dict[str, Bars]:
    def exact(chances: Mapping[str, float | None]) -> dict[str, Figure]:
        return {f"{percent(one)} {label}": Figure(one, one, one) for label, one in chances.items() if one}

    def dummy(card: Card) -> dict[str, Figure]:
        fates = {"hurt": card.dummy.hurt, "maimed": card.dummy.maimed, "dead": card.dummy.dead}
        return {f"{spread(figure)} {label}": figure for label, figure in fates.items()}

    return _with_bars(
        {
            f"A warrior after {DUMMY_SWINGS} swings at a straw dummy": {card.name: dummy(card) for card in cards},
            "One swing kills an unhurt fighter": {
                card.name: exact({f"at level {level}": chance for level, chance in card.one_blow.items()})
                for card in cards
            },
            "A fumble in one turn": {
                card.name: exact({"novice": card.novice_fumbles, "master": card.master_fumbles}) for card in cards
            },
        }
    )
