"""A simulated figure with its 95% confidence interval."""

from math import floor, log10, sqrt
from statistics import NormalDist

from msgspec import Struct

Z = 1.959964


class Figure(Struct, frozen=True):
    value: float
    low: float
    high: float

    @property
    def error(self) -> float:
        return max(self.value - self.low, self.high - self.value)


def share(hits: float, tries: int) -> Figure:
    """Wilson's interval, which stays honest for things that are rare or were never seen."""
    if not tries:
        return Figure(0.0, 0.0, 1.0)
    value, spread = hits / tries, Z * Z / tries
    middle = (value + spread / 2) / (1 + spread)
    reach = sqrt(value * (1 - value) * spread + spread * spread / 4) / (1 + spread)
    return Figure(value, max(min(middle - reach, value), 0.0), min(max(middle + reach, value), 1.0))


def mean(total: int, total_of_squares: int, tries: int) -> Figure:
    if tries < 2:
        return Figure(total, total, total)
    value = total / tries
    reach = Z * sqrt((total_of_squares * tries - total * total) / (tries * tries * (tries - 1)))
    return Figure(value, value - reach, value + reach)


def spread(figure: Figure) -> str:
    """A simulated share, with its error. It has decimals enough to round neither to all or none."""
    if figure.value in (0, 1):
        return "every one" if figure.value else "none seen"
    decimals = max(-floor(log10(100 * min(figure.value, 1 - figure.value, figure.error or 1))), 0)
    return f"{figure.value * 100:.{decimals}f}% ±{figure.error * 100:.{decimals}f}"


def rate(total: float, total_of_squares: float, tries: int, z: float = Z) -> Figure:
    """The mean of something counted in each fight, or of its difference between two fights on the same dice.

    Such counts are nearly always 0, and the usual interval is then too narrow, or has no width at all. As in Wilson's,
    the variance is worked out as if a few more cases had been seen.
    """
    value = total / tries
    reach = z * sqrt(max(total_of_squares - total * value, 0) + z * z) / tries
    return Figure(value, value - reach, value + reach)


def z_for(claims: int) -> float:
    """How many standard errors make so many claims all hold, 19 times in 20 (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / claims)
