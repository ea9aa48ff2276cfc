"""What `compare` and `tune` have in common: showing a report, and naming its file."""

from pathlib import Path
from typing import TYPE_CHECKING

from critkit.cli.output import say, show_grid, show_paragraphs
from critkit.errors import CritkitError

if TYPE_CHECKING:
    from critkit.reports.answers import Grid
    from critkit.reports.comparison import Comparison
    from critkit.reports.tuning.results import Tuning

WEB_PAGE, RULE_FILE = (".html", ".htm"), (".yaml", ".yml")
FORMATS = (*WEB_PAGE, *RULE_FILE, ".pdf", ".docx", ".xlsx", ".csv", ".json", ".md", ".png")
TO_THE_WORKSHOP = "To give rows their effects, run `critkit serve`, choose the rule under Rules, and edit it."


def check_suffix(output: Path, own: tuple[str, ...], instead: str) -> None:
    """A file whose name promises another format would not open."""
    if output.suffix.lower() in {*FORMATS} - {*own}:
        raise CritkitError(f"cannot write a {output.suffix} file: {instead}")


def show_findings(found: "Comparison | Tuning") -> None:
    advice = [TO_THE_WORKSHOP] if found.gaps else []
    show_paragraphs([*found.warnings, *advice, *found.findings[len(found.warnings) :]], "• ")


def show_table(grid: "Grid") -> None:
    if grid.rows:
        say()
        show_grid(grid.head, grid.rows, range(grid.labels, len(grid.head)), grid.title)
