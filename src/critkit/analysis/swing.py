"""The exact odds of an attack, from two fighters' sheets."""

from collections.abc import Mapping

from critkit.analysis.chances import checked_choices, hp_chances, most_hp
from critkit.analysis.exact.budget import USUAL, Effort
from critkit.analysis.exact.odds import Odds, odds_of
from critkit.engine.matchup import Swing, circumstances, line_up
from critkit.errors import TooLarge
from critkit.rules.features.triggers import for_fighters
from critkit.rules.fighters.sheet import Fighter
from critkit.rules.system import Rules


def swing_odds(
    rules: Rules,
    attacker: Fighter,
    target: Fighter,
    weapon: str | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    choices: Mapping[str, str] | None = None,
    adjacent: bool = False,
    modifier: int = 0,
    routine: bool = False,
    effort: Effort = USUAL,
) -> Odds:
    """Of one swing, or of a whole turn's. Hit points given as dice are weighed over every total."""
    (first, second), _ = line_up(attacker, target, most_hp)
    place = attacker.attack_named(weapon)[0] if weapon else None
    swing = Swing(first, second, place, circumstances(rules, advantage, disadvantage, modifier), adjacent=adjacent)
    chosen = checked_choices(for_fighters(rules, (attacker, target)), choices)
    for name in [name for name, answer in chosen.items() if answer == "best"]:
        from critkit.analysis.exact.advice import best_answer  # which loads numpy

        chosen[name] = best_answer(rules, swing, name)
    try:
        return odds_of(rules, swing, chosen, [hp_chances(attacker), hp_chances(target)], routine, effort)
    except TooLarge as reason:
        if not routine:
            raise
        advice = "ask for one swing, or for a duel or a simulation, which play whole turns"
        raise TooLarge(f"over a whole turn {reason}; {advice}") from None
