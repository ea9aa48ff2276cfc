"""What a GM can ask of a rule."""

import re

from msgspec import Struct

from critkit.analysis.simulation.figures import Figure
from critkit.engine.play.describing import listed
from critkit.errors import CritkitError, brief

NUMBER = r"([0-9]{1,9}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})"
WORDS = {"half": "50%", "a quarter": "25%", "quarter": "25%", "none": "0"}
SHARES = {0: "no", 0.25: "a quarter of the", 0.5: "half the"}


class Goal(Struct, frozen=True):
    share: float | None = None  # of the deaths that the rule adds to the game, to keep
    most_deaths: float | None = None  # in a fight, the game's own included
    no_maiming: bool = False
    fair_fumbles: bool = False

    def __bool__(self) -> bool:
        return self != Goal()

    def rules_out(self, deaths: Figure) -> bool:
        """Whether they are clearly above its limit. Against a limit of none, one death is clear enough."""
        limit = self.most_deaths
        return limit is not None and (deaths.low > limit or limit == 0 < deaths.value)

    def allows(self, deaths: Figure) -> bool:
        """Whether they are clearly within its limit. Against a limit of none, to have seen none must do."""
        return self.most_deaths is None or deaths.high <= self.most_deaths or self.most_deaths == 0 == deaths.value

    def __str__(self) -> str:
        parts = []
        if self.share is not None:
            parts.append(f"{SHARES.get(self.share, f'{100 * self.share:g}% of the')} added deaths")
        if self.most_deaths is not None:
            parts.append(_limit_in_words(self.most_deaths))
        if self.no_maiming:
            parts.append("no maiming")
        if self.fair_fumbles:
            parts.append("a master who fumbles no more than a novice")
        return listed(parts, "and")


def _limit_in_words(deaths: float) -> str:
    if not deaths:
        return "no deaths"
    if deaths >= 1:
        return f"at most {'one death' if deaths == 1 else f'{deaths:.3g} deaths'} in a fight"
    return f"at most one death in {f'{1 / deaths:,.1f}'.removesuffix('.0')} fights"


def read_goal(deaths: str | None, no_maiming: bool, fair_fumbles: bool) -> Goal:
    """`deaths` is a share of those that the rule adds, such as 50%, or a limit on all, such as 1 in 50."""
    typed = "" if deaths is None else str(deaths).strip().lower().replace(",", "")
    typed, share, most = WORDS.get(typed, re.sub(r"^one\b", "1", typed)), None, None
    if found := re.fullmatch(rf"{NUMBER} ?%", typed):
        share = float(found[1]) / 100
        if share > 1:
            raise CritkitError(f"deaths is the share of them to keep, from 0% to 100%, not {brief(typed)}")
    elif (found := re.fullmatch(rf"{NUMBER} ?(?:in|/|per) ?{NUMBER}(?: fights)?", typed)) and float(found[2]):
        most = float(found[1]) / float(found[2])
    elif typed == "0":
        most = 0.0
    elif typed:
        raise CritkitError(
            f"deaths is a share of those that the rule adds, such as 50%, or a limit, such as '1 in 50' (fights), "
            f"not {brief(typed)}"
        )
    return Goal(share, most, no_maiming, fair_fumbles)
