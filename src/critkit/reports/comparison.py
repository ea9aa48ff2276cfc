"""Sets rules side by side on one party, in one game."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from critkit.analysis.chances import caveats
from critkit.analysis.simulation.batches import USUAL_ROOM
from critkit.analysis.simulation.ledger import Ledger
from critkit.analysis.simulation.results import Plan, muster, simulate_careers
from critkit.dice.likelihood import at_most
from critkit.engine.limits import with_room
from critkit.engine.play.describing import count
from critkit.errors import CritkitError
from critkit.reports import verdict as V
from critkit.reports.answers import Answer, answers
from critkit.reports.cards import Card, careers_in, report_card
from critkit.reports.findings import party_findings, stock_findings, verdict_findings
from critkit.reports.gaps import Gap, gaps_in, warnings_for
from critkit.reports.grounds import baseline_of, on_common_ground
from critkit.reports.tolls import WHAT_COUNTS, check_fights
from critkit.reports.wording import names_by_side
from critkit.rules.fighters.roster import Sides
from critkit.rules.inheritance.games import game_title
from critkit.rules.loading import PUBLISHED, load_rules
from critkit.rules.system import Rules

USUAL_SYSTEMS = (*PUBLISHED, "dnd3e")
USUAL_ENCOUNTER = "routine"
CAREER = 100
MOST_SYSTEMS = 12
STEPS = 100  # of progress; the verdict takes the first half


class Comparison(Struct, frozen=True):
    game: str  # or "" for the common ground
    game_name: str
    party: list[str]
    foes: list[str]
    gaps: list[Gap]
    warnings: list[str]  # the gaps in words, and any part of a rule that cannot happen
    verdict: V.Verdict
    cards: list[Card]
    findings: list[str]  # the warnings, then the verdict's, the party's and the stock questions'
    left_out: list[str]
    credits: list[str]
    method: str
    seed: int
    complete: bool

    def answers(self) -> list[Answer]:
        """The report card's questions, each with an answer in words for every system."""
        return answers(self.cards)

    def caveats(self) -> list[str]:
        return self.left_out

    def html(self) -> str:
        from critkit.reports.report import comparison_html, page_html  # Jinja loads only for a page

        return page_html("What these rules will do to your game", comparison_html(self))

    def to_dict(self) -> dict[str, Any]:
        comparison: dict[str, Any] = to_builtins(self, str_keys=True)
        return comparison | {"answers": to_builtins(self.answers())}


def on_one_game(systems: Sequence[Rules]) -> list[Rules]:
    """The first one's game, or else the common ground. Each gets an id and a name that no other has."""
    if not 1 <= len(systems) <= MOST_SYSTEMS:
        raise CritkitError(f"compare from 1 to {MOST_SYSTEMS} rule systems at a time")
    game, placed = systems[0].game, []
    for place, given in enumerate(systems):
        rules = load_rules(given, game=game) if game else on_common_ground(given)
        same_id = sum(other.id == given.id for other in systems[:place])
        same_name = sum(other.name == given.name for other in systems[:place])
        name = f"{given.name} #{same_name + 1}" if same_name else given.name
        rules = replace(rules, id=f"{given.id} #{same_id + 1}" if same_id else given.id)
        placed.append(replace(rules, file=replace(rules.file, name=name)))
    return placed


def compare(
    systems: Sequence[Rules],
    sides: Sides,
    plan: Plan,
    *,
    until_sharp: bool = False,
    mix: Sequence[Sides] = (),
    so_far: Callable[[Comparison], None] | None = None,
) -> Comparison:
    """The systems are all on one game. With `until_sharp`, `plan.fights` is only the most that it may take.

    `so_far` is shown the comparison each time that it grows. After `plan.stop`, the result holds what was finished.
    """
    check_fights(plan.fights)
    progress = plan.progress or (lambda done, out_of: None)
    plan = replace(plan.seeded(), career=plan.career or CAREER, progress=None)
    game, baseline, combatants = systems[0].game, baseline_of(systems[0]), muster(sides)
    gaps: list[Gap] = []
    warnings: list[str] = []
    for rules in systems:
        gaps += (own := gaps_in(rules))
        warnings += warnings_for(rules, own)
    party, foes = names_by_side(sides)
    left_out = [f"{rules.name}: {caveat}" for rules in systems for caveat in caveats(rules)]
    left_out += caveats(baseline, (one.fighter for one in combatants))[len(caveats(baseline)) :]

    def report(verdict: V.Verdict, cards: list[Card]) -> Comparison:
        findings = warnings + verdict_findings(verdict, game) + party_findings(verdict)
        found = Comparison(
            game=game,
            game_name=game_title(game),
            party=party,
            foes=foes,
            gaps=gaps,
            warnings=warnings,
            verdict=verdict,
            cards=cards[:],
            findings=findings + stock_findings(cards),
            left_out=left_out,
            credits=[f"{rules.name}: {rules.credit}" for rules in systems if rules.credit],
            method=_method(plan, verdict.fights, bool(mix), cards),
            seed=plan.seed or 0,
            complete=len(cards) == len(systems),
        )
        if so_far:
            so_far(found)
        return found

    def attempt(room: int) -> Comparison:
        usual = Ledger(baseline, combatants, replace(plan, choices={}), room)
        ledgers = [Ledger(rules, combatants, plan, room) for rules in systems]
        for verdict in V.sharpening(usual, ledgers, plan, until_sharp):
            found = report(verdict, [])
            wanted = min(verdict.fights * max(verdict.bluntness(), 1) ** 2, plan.fights) if until_sharp else plan.fights
            progress(round(STEPS / 2 * verdict.fights / wanted), STEPS)
        effort, cards = replace(plan, fights=verdict.fights), []
        careers = simulate_careers(baseline, sides, replace(effort, fights=careers_in(effort), choices={}), mix)
        for ledger in ledgers:
            card = None if plan.is_stopped() else report_card(ledger, usual, careers, sides, mix, effort)
            if card and not plan.is_stopped():
                cards.append(card)
                found = report(verdict, cards)
                progress(STEPS // 2 + STEPS // 2 * len(cards) // len(ledgers), STEPS)
        return found

    return with_room(attempt, USUAL_ROOM)


def _method(plan: Plan, fights: int, is_mixed: bool, cards: list[Card]) -> str:
    error = max((card.error for card in cards), default=0)
    foes = "these foes or those of another encounter" if is_mixed else "all, three quarters or half of these foes"
    healing = f", and a healer of level {plan.healer} cures everyone" if plan.healer else ""
    dead = "The dead are replaced" if plan.recruits else "The dead are not replaced"
    return (
        f"Each rule, and the game as written, fought this encounter {count(fights, 'time')} on the same dice "
        f"(seed {plan.seed}). {WHAT_COUNTS} Figures after ± are 95% intervals; one rule is called deadlier than "
        f"another only on a stricter test. A career is {count(plan.career, 'fight')} against {foes}, up to "
        f"{plan.fights_a_day} in a day. The party uses its own cures{healing}, and after each day of fighting rests "
        f"for as long as it needs, up to {count(plan.rest_days, 'day')}. {dead}. "
        f"The chances of one swing or turn are exact{f', to within {at_most(error)}' if error else ''}."
    )
