"""`critkit rules list`, `show`, `check` and `schema`"""

from collections.abc import Iterable
from typing import Annotated

import typer

from critkit.cli import options as o
from critkit.cli.output import say, show_grid, show_json, show_paragraphs
from critkit.dice.terms import spell
from critkit.engine.play.describing import count
from critkit.errors import CritkitError
from critkit.exchange.mechanics.remedies import remedies
from critkit.rules.checks.mistakes import remarks
from critkit.rules.documents.files import slug
from critkit.rules.features.triggers import feature_names, read_feature
from critkit.rules.json_schema import fighter_schema, rule_schema
from critkit.rules.language.ranges import spell_span
from critkit.rules.language.steps import Row, Table
from critkit.rules.loading import KINDS, game_named, kind_of, load_rules, rule_names
from critkit.rules.system import Rules

rules_app = typer.Typer(no_args_is_help=True, help="List, read and check rule systems and house rules.")


@rules_app.command("list")
def list_rules(game: o.GameOption = None, json: o.Json = False) -> None:
    """List the shipped rules, your saved house rules, and the features that a fighter can have."""
    game = game and game_named(game)
    listed = [_entry(name, game) for name in rule_names()]
    features = [{"id": name, "about": read_feature(name).text} for name in feature_names()]
    if json:
        return show_json({"rules": listed, "features": features})
    for kind, title in KINDS.items():
        if rows := [(each["id"], each["name"], each["about"]) for each in listed if each["kind"] == kind]:
            show_grid(("Rules", "Name", "What it is like"), rows, title=title)
            say()
    title = "Features: list them under `features` on a fighter's sheet"
    show_grid(("Feature", "What it does"), [(each["id"], each["about"]) for each in features], title=title)
    say("\nJoin rules with +, and put them on a game: --rules max-plus-roll+lingering-injuries --game pf2e")


def _entry(name: str, game: str | None) -> dict[str, str]:
    entry = {"id": name, "kind": kind_of(name)}
    try:
        rules = load_rules(name, game=game)
    except CritkitError as error:
        return entry | {"name": "(cannot be read)", "about": str(error), "credit": "", "game": ""}
    return entry | {"name": rules.name, "about": rules.file.about, "credit": rules.credit, "game": rules.game}


@rules_app.command()
def show(
    rules: o.RulesArgument,
    option: o.Settings = None,
    game: o.GameOption = None,
    source: Annotated[bool, typer.Option("--source", help="Print it as one rule file, to copy from.")] = False,
    compiled: Annotated[bool, typer.Option("--compiled", help="Print the program that critkit makes of it.")] = False,
    json: o.Json = False,
) -> None:
    """Print a system: its credit, procedure, rulings, options and tables.

    \b
    Examples:
      critkit rules show dragon39
      critkit rules show max-plus-roll+lingering-injuries --game pf2e
      critkit rules show lorenvale --source > mine.yaml
    """
    system = o.chosen_rules(rules, option, game)
    if compiled:
        return show_json({"listing": _listing(system)}) if json else say(_listing(system))
    if json:
        return show_json(system.to_dict() | {"injuries": remedies(system)})
    if source:
        import yaml

        return say(
            yaml.safe_dump(system.to_source(), sort_keys=False, default_flow_style=None, allow_unicode=True, width=120)
        )
    say(system.name, bold=True, underline=True)
    show_paragraphs([system.credit, system.file.about, system.played_on])
    for title, part in system.procedure.items():
        say(f"\n{title}", bold=True)
        show_paragraphs([part.text])
        _rulings(part.rulings)
    say()
    options = [
        (name, each.value, ", ".join(each.values) or "a number", each.text) for name, each in system.options.items()
    ]
    show_grid(("Option", "Now", "Values", "Meaning"), options)
    for number, table in enumerate(system.tables.values(), 1):
        _show_table(number, table)
    if injuries := remedies(system):
        say()
        show_grid(("Injury", "How long it lasts"), [(each.injury, each.lasts) for each in injuries], title="Injuries")
    say("\nRulings: our decisions, not the author's", bold=True)
    _rulings(system.file.rulings)


def _listing(system: Rules) -> str:
    from critkit.engine.compiler.compiling import compiled
    from critkit.engine.compiler.listing import listing

    return listing(compiled(system).program)


def _rulings(rulings: Iterable[str]) -> None:
    show_paragraphs(rulings, "Ruling: ", dim=True)


def _row_text(row: Row, table: Table) -> str:
    text = f"{row.text} (reconstructed)" if row.reconstructed and not table.reconstructed else row.text
    return f"{text}\nRuling: {row.ruling}" if row.ruling else text


def _show_table(number: int, table: Table) -> None:
    say()
    title = f"{'Deck' if table.deck else 'Table'} {number}: {table.name}"
    if table.title and slug(table.title) != slug(table.name):
        title += f" — {table.title}"
    if table.reconstructed:
        title += " (reconstructed)"
    rows = [(spell_span(row.low, row.high), _row_text(row, table)) for row in table.rows]
    show_grid(("Card" if table.deck else spell(table.die), "Result"), rows, numbers=(0,), title=title)
    _rulings(table.rulings)


@rules_app.command()
def check(rules: o.RulesArgument, option: o.Settings = None, game: o.GameOption = None, json: o.Json = False) -> None:
    """Look for gaps, overlaps, unknown names and endless loops, under each value of each option.

    \b
    Example:
      critkit rules check house.yaml
    """
    system = o.chosen_rules(rules, option, game)
    for name, setting in system.options.items():
        for value in set(setting.values) - {setting.value}:
            try:
                load_rules(system, {name: value})
            except CritkitError as error:
                raise CritkitError(f"{error} (with --option {name}={value})") from None
    if json:
        return show_json({"ok": True, "problems": [], "remarks": remarks(system)})
    tables = [table for table in system.tables.values() if not table.deck]
    counts = [count(len(tables), "table"), count(sum(len(table.rows) for table in tables), "row")]
    if system.decks:
        counts += [count(len(system.decks), "deck"), count(sum(system.decks.values()), "card")]
    say(f"{system.name} is sound: {', '.join(counts)}.", fg="green")
    show_paragraphs(remarks(system), "Note: ")


@rules_app.command()
def schema(
    fighter: Annotated[bool, typer.Option("--fighter", help="For fighter files instead.")] = False, json: o.Json = True
) -> None:
    """Print the JSON Schema of rule files, for an editor to check and complete them."""
    show_json(fighter_schema() if fighter else rule_schema())


def register(app: typer.Typer) -> None:
    app.add_typer(rules_app, name="rules")
