"""What the pages ask of a worker process. Rules travel as a `Rulebook`, and heavy libraries load only over there."""

from typing import TYPE_CHECKING

from critkit import api
from critkit.campaign.state import Rulebook, read_rulebook
from critkit.engine.play.real_dice import Decision
from critkit.engine.play.status import Status
from critkit.rules.fighters.sheet import Fighter

if TYPE_CHECKING:
    from critkit.analysis.exact.advice import Advice
    from critkit.analysis.exact.odds import Odds
    from critkit.exchange.exports import Exported


def odds(book: Rulebook, attacker: Fighter, target: Fighter) -> "Odds":
    return api.odds(attacker, target, rules=read_rulebook(book), effort="quick")


def advice(book: Rulebook, decision: Decision) -> "Advice":
    from critkit.analysis.exact.advice import advise

    return advise(read_rulebook(book), decision)


def export(book: Rulebook, to: str, paper: str) -> "Exported":
    return api.export(read_rulebook(book), to, paper=paper)


def injury_sheet(status: Status) -> bytes:
    from critkit.exchange.printing.injury_sheet import injury_sheet_pdf

    return injury_sheet_pdf(status)
