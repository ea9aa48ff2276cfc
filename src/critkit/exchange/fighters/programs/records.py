"""Finds the fighters in JSON or YAML, and tells which program's each one is."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import fields

from critkit.errors import CritkitError
from critkit.exchange.fighters.parts.draft import UNNAMED, Draft, FoundFighters, gather, refuse_too_many
from critkit.exchange.fighters.programs import bestiaries, essentials, foundry, pathbuilder, statblocks
from critkit.exchange.fighters.programs.copies import with_copies_filled
from critkit.exchange.fighters.programs.fields import Record, first_of, folded, with_types, words
from critkit.rules.documents.typed import SYNONYMS, key_of
from critkit.rules.fighters.sheet import Fighter, read_fighter

Reader = Callable[[Draft, Record], None]
FORMATS: dict[str, tuple[Callable[[Record], bool], Reader]] = {  # the first that knows a record reads it
    "a Foundry actor": (foundry.is_actor, foundry.read_actor),
    "a Pathbuilder character": (pathbuilder.is_character, pathbuilder.read_character),
    "an Old-School Essentials monster": (essentials.is_monster, essentials.read_monster),
    "a Pathfinder 2e statblock": (statblocks.is_pathfinder_layout, statblocks.read_pathfinder_layout),
    "a Pathfinder 1e statblock": (statblocks.is_first_edition_layout, statblocks.read_first_edition_layout),
    "a layout that is read": (statblocks.is_other_layout, statblocks.refuse_layout),
    "a 5e monster": (bestiaries.is_monster, bestiaries.read_monster),
    "a statblock": (statblocks.is_reference, statblocks.read_reference),
}
OWN_FIELDS = {field.encode_name for field in fields(Fighter)}
FOREIGN_FIELDS = "actions action armorclass challenge challengerating cr layout abilitymods attributes strength str"
ROW_FIELDS = {"roll", "range", "min", "low"}
DEEPEST = 4


def fighters_in_records(documents: list[Any]) -> FoundFighters | None:
    if any(isinstance(document, dict) and "sides" in document for document in documents):
        raise CritkitError("an encounter needs no importing: give it to simulate, compare or play add")
    records = list(_records(documents, 0))
    refuse_too_many(len(records))
    if not records:
        return None
    if all(_is_own(record) or not _format_of(record) for record in records):
        return FoundFighters([read_fighter(_with_numbers(record)) for record in records], [])
    return gather(map(_draft, with_copies_filled(records)))


def _records(part: Any, depth: int) -> Iterator[Record]:
    """Under any keys. What has a name in a list of fighters is one too, so that its faults are reported."""
    parts = [_unquoted(inner) for inner in (part.values() if isinstance(part, dict) else part)]
    listing = isinstance(part, list) and depth > 0 and any(map(_is_fighter, parts))
    for inner in parts:
        if _is_fighter(inner) or (listing and "name" in folded(inner) and "results" not in inner):
            yield inner
        elif isinstance(inner, dict | list) and depth < DEEPEST:
            yield from _records(inner, depth + 1)


def _unquoted(value: Any) -> Any:
    """Improved Initiative's backup holds each creature as JSON inside a string."""
    if isinstance(value, str) and value.startswith('{"'):
        with suppress(RecursionError, ValueError):
            return json.loads(value)
    return value


def _is_fighter(part: Any) -> bool:
    """A row of a table of wounds can have a name, an AC and hit points too."""
    return isinstance(part, dict) and not ROW_FIELDS & part.keys() and bool(_format_of(part) or _is_own(part))


def _format_of(record: Record) -> str:
    return next((name for name, (knows, _) in FORMATS.items() if knows(record)), "")


def _is_own(record: Record) -> bool:
    """It may have a slip or two among its fields, which reading it will name."""
    keys = {SYNONYMS.get(key_of(key), key_of(key)) for key in record}
    complete = {"name", "hp"} <= keys and {"ac", "ac_descending"} & keys
    if not complete or first_of(folded(record), FOREIGN_FIELDS) is not None:
        return False
    return len(keys - OWN_FIELDS) <= 2 and not isinstance(record.get("stats"), list)


def _with_numbers(record: Record) -> Record:
    """`hp: {average: 20, formula: 3d8+6}` is 20. The record is changed in place, as it knows its lines."""
    for key, value in record.items():
        if key.lower() in ("hp", "ac") and isinstance(value, dict | list):
            record[key] = (
                words(value[:1] if isinstance(value, list) else value) or folded(value).get("formula") or value
            )
    return record


def _draft(record: Record) -> Draft:
    name = words(first_of(folded(record), "name monster creature")) or UNNAMED
    what = _format_of(record) or "a 5e monster"
    draft = Draft(name)
    try:
        FORMATS[what][1](draft, with_types(record))
    except CritkitError as error:
        draft.refusal = error.cause
    except (AttributeError, LookupError, OverflowError, RecursionError, TypeError, ValueError) as error:
        fault = f"{error} is missing" if isinstance(error, KeyError) else "a field holds the wrong kind of value"
        draft.refusal = f"it is not laid out as {what}: {fault}"
    return draft
