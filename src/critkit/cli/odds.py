"""`critkit odds`"""

import re
from collections import defaultdict
from fractions import Fraction
from typing import Annotated, Any

import typer

from critkit.analysis.chances import Chances, chances_of
from critkit.analysis.exact.odds import Odds
from critkit.cli import options as o
from critkit.cli.output import say, show_grid, show_json, show_paragraphs
from critkit.cli.requests import takes
from critkit.dice.likelihood import one_in, percent
from critkit.dice.notation import parse_dice
from critkit.errors import CritkitError, brief
from critkit.operations.odds import OddsRequest
from critkit.rules.documents.files import is_file
from critkit.rules.fighters.sheet import UNARMED
from critkit.rules.language.ranges import spell_span

HEADLINES = {
    "hit": "Hit",
    "critical": "Critical",
    "fumble": "Fumble",
    "target_drops": "Target drops",
    "target_dies": "Target dies",
    "attacker_dies": "Attacker dies",
}
OF_A_ROUTINE = HEADLINES | {
    "hit": "At least one hit",
    "critical": "At least one critical",
    "fumble": "At least one fumble",
}
OF_A_SAVE = {"hit": "Target fails the save"} | {field: name for field, name in HEADLINES.items() if "_" in field}
MOST_BARS = 30
MOST_SWEPT = 60
BAR = 40
WORTH_SHARPENING = 1e-6  # a smaller error hardly shows in what is printed


@takes(OddsRequest)
def odds(
    *,
    sweep: Annotated[str | None, typer.Option(metavar="ac=10..20", help="One line for each AC, or each bonus.")] = None,
    rows: Annotated[bool, typer.Option("--rows", help="List the chance of every table row.")] = False,
    seed: Annotated[int | None, typer.Option(hidden=True)] = None,  # so that one command line suits `attack` too
    json: o.Json = False,
    **fields: Any,
) -> None:
    """The exact odds of one swing, of a whole turn's swings, or of any dice.

    \b
    Examples:
      critkit odds fighter-5 ogre --rules dragon39 --rows
      critkit odds --bonus 4 --ac 15 --damage 1d6+3 --threat 18 --rules dnd3e
      critkit odds fighter-1 orc --rules pf2e --sweep ac=10..20
      critkit odds owlbear fighter-5 --rules dnd5e --routine
      critkit odds 4d6kh3
    """
    if fields["attacker"] and not fields["target"] and _is_dice(fields["attacker"]):
        return _show_dice(fields["attacker"], json)
    if sweep:
        what, values = _swept(sweep)
        fields |= {"rules": OddsRequest(**fields).system, "options": None}  # once for them all
        swept = {value: OddsRequest(**{**fields, what: value}).run() for value in values}
        return _show_sweep(what, swept, json)
    request = OddsRequest(**fields)
    found = request.run()
    if json:
        return show_json(found.to_dict())
    heading, headlines = _headings(request)
    say(f"{heading}, under {request.system.name}\n", bold=True)
    _show_swing(found, headlines, rows)
    if found.error > WORTH_SHARPENING and request.effort != "patient":
        show_paragraphs(["For sharper odds, add --effort patient. That can take a minute."], dim=True)


def _headings(request: OddsRequest) -> tuple[str, dict[str, str]]:
    attacker, target = request.pair
    at = f"by {attacker.name} at {target.name}"
    if request.routine:
        return f"One turn's swings {at} (AC {target.ac_as_typed})", OF_A_ROUTINE
    if request.weapon and (attack := (*attacker.attacks, UNARMED)[attacker.attack_named(request.weapon)[0]]).save:
        return f"One {attack.name} {at} (save: {attack.save})", OF_A_SAVE
    return f"One swing {at} (AC {target.ac_as_typed})", HEADLINES


def _is_dice(typed: str) -> bool:
    return not is_file(typed) and bool(re.match(r"(?i)[\s(+-]*[0-9]*(d[0-9%]|[-+*/ ]|$)", typed))


def _swept(sweep: str) -> tuple[str, range]:
    found = re.fullmatch(r"(ac|bonus)(?:=([-+]?[0-9]{1,4})(?:\.\.|-|:)([-+]?[0-9]{1,4}))?", sweep.strip().lower())
    if not found:
        raise CritkitError(f"--sweep is like ac=10..20 or bonus=0..10, not {brief(sweep)}")
    low, high = sorted(map(int, found.groups()[1:])) if found[2] else (10, 25) if found[1] == "ac" else (0, 15)
    if high - low >= MOST_SWEPT:
        raise CritkitError(f"--sweep can cover at most {MOST_SWEPT} values")
    return found[1], range(low, high + 1)


def _chance(name: str, chance: Fraction, error: Fraction) -> str:
    return f"{percent(chance):>8}  {one_in(chance, error) if chance <= 0.5 else '':<{22 if error else 16}} {name}"


def _show_swing(found: Odds, headlines: dict[str, str], every_row: bool) -> None:
    for field, name in headlines.items():
        say(_chance(name, getattr(found, field), found.error))
    say(f"\nDamage: {float(found.mean_damage):,.3f} on average", bold=True)
    _histogram(found.damage)
    if found.injuries:
        say("\nLasting injuries", bold=True)
    for injury in found.injuries:
        say(_chance(f"{injury.who}: {injury.name}", injury.chance, found.error))
    possible = [row for row in found.rows if row.chance]
    shown = possible if every_row else sorted(possible, key=lambda row: -row.chance)[:8]
    if len(shown) < len(possible):
        say(f"\nTable rows (the likeliest of {len(possible)}; --rows lists all)", bold=True)
    elif shown:
        say("\nTable rows", bold=True)
    for row in shown:
        remark = " (reconstructed)" if row.reconstructed else ""
        say(_chance(f"{row.table} {spell_span(row.low, row.high)}: {row.text}{remark}", row.chance, found.error))
    show_paragraphs(found.caveats, dim=True)


def _histogram(chances: Chances) -> None:
    """No damage at all has a bar of its own, which does not set the scale. The far tails join the end bars."""
    apart = chances[0] if min(chances) == 0 and len(chances) > 1 else Fraction(0)
    totals = [total for total in chances if total or not apart]
    likeliest = max(chances[total] for total in totals)
    seen = [total for total in totals if chances[total] * 10_000 >= likeliest]
    width = (seen[-1] - seen[0]) // MOST_BARS + 1
    bins: dict[int, list[int]] = defaultdict(list)
    for total in totals:
        bins[(min(max(total, seen[0]), seen[-1]) - seen[0]) // width].append(total)
    bars = {spell_span(own[0], own[-1]): sum((chances[total] for total in own), Fraction(0)) for own in bins.values()}
    tallest = max(bars.values())
    if apart:
        bars = {"0": apart} | bars
    for span, chance in bars.items():
        length = round(BAR * chance / tallest)
        bar = "█" * BAR + "…" if length > BAR else "█" * length or "▏"
        say(f"{span:>11} {percent(chance):>8}  {bar}")


def _show_dice(expression: str, json: bool) -> None:
    chances = chances_of(parse_dice(expression))
    mean = sum(total * chance for total, chance in chances.items())
    if json:
        return show_json({"mean": mean, "distribution": {str(total): chance for total, chance in chances.items()}})
    say(f"{expression}: {float(mean):,.3f} on average", bold=True)
    _histogram(chances)


def _show_sweep(what: str, swept: dict[int, Odds], json: bool) -> None:
    if json:
        return show_json({"sweep": [{what: value, **found.to_dict()} for value, found in swept.items()]})
    lines = [
        (str(value), *(percent(getattr(found, field)) for field in HEADLINES), f"{float(found.mean_damage):.2f}")
        for value, found in swept.items()
    ]
    show_grid(
        ("AC" if what == "ac" else "Bonus", *HEADLINES.values(), "Mean damage"),
        lines,
        numbers=range(len(HEADLINES) + 2),
    )
    show_paragraphs(max(swept.values(), key=lambda found: found.error).caveats, dim=True)


def register(app: typer.Typer) -> None:
    app.command()(odds)
