"""`critkit compare`"""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from critkit.cli import options as o
from critkit.cli.output import say, show_json, show_paragraphs, warn
from critkit.cli.reporting import WEB_PAGE, check_suffix, show_findings, show_table
from critkit.cli.requests import takes
from critkit.cli.watching import watched
from critkit.operations.fights import CompareRequest
from critkit.rules.documents.writing import check_output, write_output

if TYPE_CHECKING:
    from critkit.reports.comparison import Comparison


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
        check_suffix(output, WEB_PAGE, "the report is a web page, such as report.html; a browser can print it")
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
