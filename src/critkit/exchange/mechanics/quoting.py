"""What the finders of quotes and questions share."""

import re
from collections.abc import Iterator

from critkit.exchange.mechanics.phrases import Phrase, Reading

Quotes = Iterator[tuple[list[Phrase], Reading]]  # some words, and how they are to be read
QUOTABLE = re.compile(r"[\w '’/%+−–-]{3,100}")
QUOTABLE_RULE = re.compile(r"[\w '’/%&+−–—.,:;()-]{3,240}")
PERSONS = ("you", "target", "victim", "character", "he")
LOOSE = ("word", "subject", "colour", "doubt", "effect")


def trimmed(phrases: list[Phrase]) -> list[Phrase]:
    places = [at for at, each in enumerate(phrases) if each.kind != "link"]
    return phrases[places[0] : places[-1] + 1] if places else []
