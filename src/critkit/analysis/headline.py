"""The few odds that a printed sheet has room for."""

from critkit.analysis.chances import text_caveats
from critkit.analysis.exact.budget import QUICK
from critkit.analysis.exact.odds import nearly_exact
from critkit.analysis.swing import swing_odds
from critkit.errors import TooLarge
from critkit.exchange.exports import Headline, Swing
from critkit.rules.fighters.sheet import Fighter, read_fighter
from critkit.rules.system import Rules

NEEDS = (6, 11, 16)
BONUS, DAMAGE, HP = 4, "1d8+2", 60  # hit points enough that a death is nearly always the rules' own doing
GEAR = ["helm", "shield"]
ASSUMES = (
    f"Exact, for a party member with a sword (+{BONUS}, {DAMAGE}), alone with a like foe of AC "
    f"{', '.join(str(needs + BONUS) for needs in NEEDS[:-1])} or {NEEDS[-1] + BONUS}. "
    f"Each has {HP} hp, a helm and shield, scores of 10, and +0 saves and BAB. Later deaths are not counted."
)


def headline_odds(rules: Rules) -> Headline | None:
    """For an easy, an even and a hard swing; nothing where the rules are too tangled to work out exactly."""
    try:
        every = [
            swing_odds(rules, _fighter("Attacker", needs), _fighter("Target", needs), effort=QUICK) for needs in NEEDS
        ]
    except TooLarge:
        return None
    swings = tuple(
        Swing(needs, odds.hit, odds.critical, odds.fumble, odds.mean_damage, odds.target_dies, odds.attacker_dies)
        for needs, odds in zip(NEEDS, every, strict=True)
    )
    said = [ASSUMES]
    if any(odds.reconstructed for odds in every):
        said.append("The figures rest in part on reconstructed rows.")
    if error := max(odds.error for odds in every):
        said.append(nearly_exact(error))
    said += text_caveats(rules)
    return Headline(" ".join(said), swings)


def _fighter(name: str, needs: int) -> Fighter:
    sword = {"name": "sword", "bonus": BONUS, "damage": DAMAGE, "kind": "edged"}
    return read_fighter({"name": name, "hp": HP, "ac": needs + BONUS, "gear": GEAR, "attacks": [sword]})
