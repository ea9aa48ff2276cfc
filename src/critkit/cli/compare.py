"""`critkit compare`"""

from collections.abc import Collection
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from critkit.cli import options as o
from critkit.cli.output import say, show_grid, show_json, show_paragraphs, warn
from critkit.cli.requests import takes
from critkit.cli.watching import watched
from critkit.errors import CritkitError
from critkit.operations.fights import CompareRequest
from critkit.rules.documents.writing import check_output, write_output

if TYPE_CHECKING:
    from critkit.reports.answers import Grid
    from critkit.reports.comparison import Comparison
    from critkit.reports.tuning.results import Tuning

DOCUMENTS = (".pdf", ".docx", ".xlsx", ".csv", ".md", ".png")
TO_THE_WORKSHOP = "To give rows their effects, run `critkit serve`, choose the rule under Rules, and edit it."


@takes(CompareRequest)
def compare(
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write an HTML report with charts.")] = None,
    *,
    overwrite: Annotated[bool, typer.Option("--force", "--overwrite", help="Replace any file there.")] = False,
    json: o.Json = False,
    **fields: Any,
) -> None:
    """{about}

    \b
    Examples:
      critkit compare -o report.html
      critkit compare ambush.yaml --rules dnd5e --rules house.yaml
    """
    if output:
        refuse_suffixes(output, DOCUMENTS, "the report is a web page, such as report.html; a browser can print it")
        check_output([output], overwrite)
    with watched("Comparing") as hooks:
        found = CompareRequest(**fields, **hooks).run()
    if output:
        write_output({output: found.html().encode()}, overwrite)
    if json:
        show_json(found.to_dict())
    else:
        _show(found)
    if output:
        warn(f"Wrote {output}")


def refuse_suffixes(output: Path, suffixes: Collection[str], instead: str) -> None:
    """A file whose name promises another format would not open."""
    if output.suffix.lower() in suffixes:
        raise CritkitError(f"cannot write a {output.suffix} file: {instead}")


def show_findings(found: "Comparison | Tuning") -> None:
    advice = [TO_THE_WORKSHOP] if found.gaps else []
    show_paragraphs([*found.warnings, *advice, *found.findings[len(found.warnings) :]], "• ")


def show_table(grid: "Grid") -> None:
    if grid.rows:
        say()
        show_grid(grid.head, grid.rows, range(grid.labels, len(grid.head)), grid.title)


def _show(found: "Comparison") -> None:
    from critkit.reports.answers import Grid, party_grid, verdict_grid

    show_findings(found)
    show_table(verdict_grid(found.verdict, found.game))
    show_table(party_grid(found.verdict))
    for topic, answers in groupby(found.answers(), lambda answer: answer.topic):
        questions, cells = zip(*((answer.question, answer.answers) for answer in answers), strict=True)
        rows = list(zip([card.name for card in found.cards], *cells, strict=True))
        show_table(Grid(topic, ("Rule", *questions), rows))
    say()
    show_paragraphs([*found.caveats(), found.method], dim=True)


def register(app: typer.Typer) -> None:
    app.command()(compare)
