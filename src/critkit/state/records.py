"""Declaring a record: each field gets the next cell, and the lifetime of the section that it is in."""

from functools import cached_property
from typing import Literal, NamedTuple

Lifetime = Literal[
    "sheet",  # never changes once the fighters are laid out
    "derived",  # worked out again from the sheet whenever conditions change
    "fight",
    "turn",  # cleared as a turn begins
    "outcome",  # what one attack did, for whoever asked for it
    "frame",  # one attack; a free attack or a stray blow has a frame of its own
    "roll",  # the part of the frame that only rules read, so that exact odds can forget it once they have
    "blow",  # the part of the frame that is cleared when a blow lands
]
CELLS_IN_A_LINE = 8


class Field(NamedTuple):
    name: str
    cell: int
    lifetime: Lifetime
    saved: bool = False  # a campaign keeps it from one action to the next
    fact: bool = False  # rules can read it by this name
    bits: tuple[str, ...] = ()  # facts that are each one bit of it
    reads: tuple[str, ...] = ()  # what it is worked out from: other fields, and conditions' flags and numbers
    source: str = ""  # the attribute of the sheet that fills it
    names: str = ""  # what its number stands for, where that is not a plain amount: a `weapon`, a `text` and so on
    needs: str = ""  # the moment at which it has a meaning, if not always


class Record:
    def __init__(self) -> None:
        self.fields: dict[str, Field] = {}
        self.lifetime: Lifetime = "fight"

    @property
    def size(self) -> int:
        return len(self.fields)

    def section(self, lifetime: Lifetime) -> int:
        """Start the fields that have this lifetime, and return their first cell."""
        self.lifetime = lifetime
        return self.size

    def pad(self) -> int:
        """Fill up a line of the processor's cache, since whole lines are quicker to reset. Returns the size."""
        while self.size % CELLS_IN_A_LINE:
            self.field(f"padding_{self.size}")
        return self.size

    def field(
        self,
        name: str,
        *,
        saved: bool = False,
        fact: bool = False,
        bits: tuple[str, ...] = (),
        reads: str = "",
        source: str = "",
        names: str = "",
        needs: str = "",
    ) -> int:
        """Declare a field, and return its cell. `reads` has commas between its names."""
        assert name not in self.fields
        read = tuple(filter(None, reads.split(", ")))
        self.fields[name] = Field(name, self.size, self.lifetime, saved, fact, bits, read, source, names, needs)
        return self.size - 1

    def array(self, pattern: str, names: tuple[str, ...], *, fact: bool = False, reads: str = "") -> int:
        """Declare a field for each name, and return the first cell. `{}` in `pattern` or `reads` is that name."""
        first = self.size
        for name in names:
            self.field(pattern.format(name), fact=fact, reads=reads.format(name))
        return first

    @cached_property
    def saved(self) -> list[Field]:
        return [field for field in self.fields.values() if field.saved]

    @cached_property
    def sourced(self) -> list[Field]:
        return [field for field in self.fields.values() if field.source]


def bit_of(names: tuple[str, ...]) -> dict[str, int]:
    return {name: 1 << place for place, name in enumerate(names)}
