"""A head or a wing with an AC and hit points of its own belongs to the creature before it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from critkit.exchange.fighters.editions.entries import SECTION
from critkit.exchange.fighters.parts.labels import DEFENCES, stats_in
from critkit.exchange.fighters.parts.markup import without_markup
from critkit.exchange.notation import DICE
from critkit.rules.fighters.sheet import Fighter

PART = (
    r"(?:(?:left|right|front|fore|hind|rear|back|upper|lower|middle|main|each) ?){0,2}"
    r"(?:head|neck|torso|body|arm|hand|leg|wing|tail|tentacle|eye|eyestalk|claw|horn|shell|core)s?(?: \(?\d\)?)?"
)
ROW = re.compile(rf"(?im)^({PART})[ :(]{{1,3}}(?:AC |HP )?\d+[ ,;]{{1,3}}(?:AC |HP )?\d+\b")
HEADING = re.compile(r"(?im)^(?:\w+ )?(?:parts|hit locations|weak points):?$")
PART_STATS = {"name", "ac", "hp", *DEFENCES}


class Block(NamedTuple):
    name: str
    text: str
    parts: list[str]


def with_parts_joined(blocks: Iterable[tuple[str, str]]) -> list[Block]:
    """Actions that follow a part are the creature's own."""
    whole: list[Block] = []
    for name, text in blocks:
        end = section.start() if (section := SECTION.search(text)) else len(text)
        if whole and _is_part(name, text[:end], whole[-1]):
            owner = whole.pop()
            whole.append(Block(owner.name, f"{owner.text}\n{text[end:]}", [*owner.parts, name]))
        else:
            whole.append(Block(name, text, [part for part in ROW.findall(text) if part != name]))
    return whole


def are_body_parts(rows: list[Fighter], text: str) -> bool:
    """Whether a table that was read as fighters only lists some creature's parts."""
    named = any(_names_a_part(row.name) for row in rows) or HEADING.search(without_markup(text))
    return bool(named) and not any(row.attacks for row in rows)


def _names_a_part(name: str) -> bool:
    return bool(re.fullmatch(PART, name, re.IGNORECASE))


def _is_part(name: str, text: str, before: Block) -> bool:
    """A creature may be called Claw, but then it moves or attacks."""
    if not _names_a_part(name) and not HEADING.search(before.text):
        return False
    return stats_in(text.removeprefix(name)).keys() <= PART_STATS and not re.search(DICE, text)
