"""Limits on the work that one question may take. They are counts, so the answer is the same on any computer."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from critkit.errors import TooLarge


class Effort(NamedTuple):
    """How hard to try at an attack's odds. A second is about 10,000 paths, or 5 million multiplications of work."""

    exact_paths: int  # beyond either of these two, the rarest chains of results may be cut short
    exact_work: int
    paths: int  # beyond either of these two, the odds are sharpened no further
    work: int


EFFORTS = {
    "quick": Effort(2_000, 1_000_000, 5_000, 1_000_000),
    "usual": Effort(60_000, 6_000_000, 80_000, 8_000_000),
    "patient": Effort(140_000, 20_000_000, 200_000, 50_000_000),
}
QUICK, USUAL = EFFORTS["quick"], EFFORTS["usual"]


class Budget:
    def __init__(self, most: int, what: str) -> None:
        self.most, self.what, self.spent = most, what, 0

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self.most:
            raise TooLarge(f"there are too many {self.what} to count them all")

    @contextmanager
    def at_most(self, more: int) -> Iterator[None]:
        """So that a hopeless count is given up early."""
        whole, self.most = self.most, min(self.spent + more, self.most)
        try:
            yield
        finally:
            self.most = whole
