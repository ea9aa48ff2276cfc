"""A chance in words."""

from fractions import Fraction

LARGE = {10**6: "a million", 10**9: "a billion"}


def percent(chance: Fraction | float, least: float = 0.001) -> str:
    """To about three figures, and never 0% or 100% unless it is so."""
    value = 100 * float(chance)
    if chance > 0 and value < least:
        return f"<{least}%"
    if chance < 1 and value > 99.9:
        return ">99.9%"
    return f"{value:.{1 if value >= 10 else 2 if value >= 0.1 else 3}f}".rstrip("0").rstrip(".") + "%"


def at_most(chance: Fraction | float) -> str:
    """Rounded up to a round figure, and to one in a billion at the least."""
    digits = str(int(1 / max(chance, Fraction(1, 10**9))))
    tries = int(digits[0].ljust(len(digits), "0"))
    return f"one in {LARGE.get(tries) or (f'{tries // 10**6} million' if tries > 10**6 else f'{tries:,}')}"


def one_in(chance: Fraction | float, error: Fraction | float = 0) -> str:
    """The true chance may be up to `error` more. Where that could more than double it, only a limit is given."""
    if chance < error:
        return f"under 1{at_most(chance + error).removeprefix('one')}"
    if chance in (0, 1):
        return "always" if chance else "never"
    if chance < 1e-12:
        return "under 1 in a trillion"
    tries = 1 / float(chance)
    return f"1 in {float(f'{tries:.3g}'):,.0f}" if tries >= 9.95 else f"1 in {tries:.1f}".removesuffix(".0")
