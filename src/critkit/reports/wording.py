"""Figures in a GM's words, with no more digits than they can bear."""

import re
from collections import Counter
from math import floor, log10

from critkit.analysis.simulation.figures import Figure
from critkit.engine.play.describing import listed
from critkit.rules.fighters.roster import Sides, party_of

MOST_DECIMALS = 3


def per_hundred(figure: Figure, sign: str = "") -> str:
    """Of something counted in each fight. With `sign="+"` it is a change."""
    error = max(100 * figure.error, 10**-MOST_DECIMALS)
    decimals = min(max(-floor(log10(error / 2)), 0), MOST_DECIMALS)
    return f"{100 * figure.value:{sign}z.{decimals}f} ±{error:.{decimals}f}"


def counted(figure: Figure) -> str:
    """What was seen too seldom for a rate has only a limit."""
    if not figure.value:
        return "none seen"
    return per_hundred(figure) if figure.low > 0 else f"under {float(f'{100 * figure.high:.2g}'):g}"


def in_hundred(figure: Figure, things: str) -> str:
    """Its size, whichever its sign: "1.4 deaths in 100 fights (±0.2)"."""
    value, error = per_hundred(figure).removeprefix("-").split()
    return f"{value} {things} in 100 fights ({error})"


def whole_percent(share: float) -> str:
    """Never rounded to all or none."""
    return "under 1%" if 0 < share < 0.01 else "over 99%" if 0.99 < share < 1 else f"{share:.0%}"


def how_many(figure: Figure) -> str:
    """A share of characters: "1 in N" where that is easier to picture."""
    if figure.value > 0.1:
        return whole_percent(figure.value)
    return f"about 1 in {float(f'{1 / figure.value:.2g}'):,.0f}"


def names_by_side(sides: Sides) -> tuple[list[str], list[str]]:
    """The party's, and all of its foes'."""
    party = party_of(list(sides))
    foes = [fighter.name for side, fighters in sides.items() if side != party for fighter in fighters]
    return [fighter.name for fighter in sides[party]], foes


def grouped(names: list[str]) -> str:
    """Orc 1 and Orc 2 are "2 x Orc"."""
    kinds = Counter(re.sub(r" \d+$", "", name) for name in names)
    return listed([f"{many} x {kind}" if many > 1 else kind for kind, many in kinds.items()], "and")
