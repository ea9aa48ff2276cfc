"""`critkit tune`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from critkit.cli import options as o
from critkit.cli.output import say, show_json, show_paragraphs, warn
from critkit.cli.reporting import RULE_FILE, check_suffix, show_findings, show_table
from critkit.cli.requests import takes
from critkit.cli.watching import watched
from critkit.errors import CritkitError
from critkit.operations.fights import TuneRequest
from critkit.rules.documents.writing import check_output, write_output

if TYPE_CHECKING:
    from critkit.reports.tuning.results import Tuning

GOALS = "--deaths 50%, --deaths '1 in 50', --no-maiming or --fair-fumbles"


@takes(TuneRequest)
def tune(
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write the tuned rule to this file.")] = None,
    save: Annotated[str | None, typer.Option(metavar="NAME", help="Keep the tuned rule as a house rule.")] = None,
    pick: Annotated[int, typer.Option(metavar="N", min=1, help="Which of the proposed changes to write.")] = 1,
    *,
    overwrite: Annotated[bool, typer.Option("--force", "--overwrite", help="Replace any file there.")] = False,
    json: o.Json = False,
    **fields: Any,
) -> None:
    """{about}

    \b
    Examples:
      critkit tune level-5 --rules dragon39
      critkit tune ambush.yaml --rules house.yaml --deaths 50% -o gentler.yaml
      critkit tune level-5 --rules dragon39 --game osr --no-maiming --save whole
    """
    if (output or save) and not TuneRequest(**fields).goal:
        raise CritkitError(f"say what the new rule should do, with {GOALS}")
    if output:
        instead = "the tuned rule is a file such as gentler.yaml, which `critkit export` can then print"
        check_suffix(output, RULE_FILE, instead)
        check_output([output], overwrite)
    with watched("Tuning") as hooks:
        found = TuneRequest(**fields, **hooks).run()
    if json:
        show_json(found.to_dict())
    else:
        _show(found, is_kept=bool(output or save))
    if output:
        write_output({output: found.proposal(pick).yaml().encode()}, overwrite)
        warn(f"Wrote {output}")
    if save:
        from critkit.exchange.saving import save_house_rule

        path = save_house_rule(found.proposal(pick).rule | {"name": save}, save, overwrite)
        warn(f"Saved. Play it with --rules {path.stem}")


def _show(found: "Tuning", is_kept: bool) -> None:
    show_findings(found)
    show_table(found.worst_rows())
    for number, proposal in enumerate([one for one in found.proposals if one.changes], 1):
        say(f"\n{number}. {proposal.title}" if proposal.meets_goal else f"\nNearest: {proposal.title}", fg="cyan")
        show_table(proposal.figures())
        show_table(proposal.differences())
    say()
    show_paragraphs([*found.caveats, found.method], dim=True)
    if not found.goal:
        say(f"\nTo have it changed, add a goal: {GOALS}.")
    elif found.outcome == "met" and not is_kept:
        say(f"\nTo keep one, add --seed {found.seed} --pick N, and --save NAME or -o FILE.")


def register(app: typer.Typer) -> None:
    app.command()(tune)
