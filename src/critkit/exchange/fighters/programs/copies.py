"""5etools' `_copy`: a monster written as changes to another in the same file."""

import re
from contextlib import suppress
from typing import Any

from critkit.exchange.fighters.programs.fields import Record, at, listed, words

UNAPPLIED = "_unapplied"  # the key under which a copy lists the changes that were not made
HARMLESS = ("addSenses", "addSkills", "maxSize", "addSpells", "replaceSpells", "removeSpells")
LONGEST_CHAIN = 5
SECTIONS = ("trait", "action", "bonus", "reaction", "legendary", "mythic")  # what a change to `*` means
PLAIN_PATTERN = re.compile(r"(?:\\b|\\\W|[^][\\(){}*+?|])+")  # no choice or repeat in it, so it is quick to find
TAG = re.compile(r"(\{@[^{}]*\})")
LONGEST_NEW = 500  # characters, in place of each match
LONGEST_TEXT = 10_000  # that rewording may grow to, as one change after another could double it each time


def with_copies_filled(records: list[Record]) -> list[Record]:
    """One whose original is missing, or whose changes make no sense, stays as it is."""
    records = list(records)
    for _ in range(LONGEST_CHAIN if any("_copy" in record for record in records) else 0):
        whole = {_key(record): record for record in records if "_copy" not in record}
        for place, record in enumerate(records):
            if isinstance(record.get("_copy"), dict) and (original := whole.get(_key(record["_copy"]))):
                with suppress(AttributeError, LookupError, TypeError, ValueError):
                    records[place] = _filled(record, original)
    return records


def _key(record: Record) -> tuple[str, str]:
    return words(record.get("name")).lower(), words(record.get("source")).lower()


def _filled(record: Record, original: Record) -> Record:
    filled = original | record
    copy = filled.pop("_copy")
    unapplied = [f"the template {words(each)}" for each in listed(copy.get("_templates") or copy.get("_trait"))]
    for field, changes in at(copy, "_mod", {}).items():
        for change in listed(changes):
            if change == "remove":
                filled.pop(field, None)
            elif change["mode"] == "replaceTxt" and PLAIN_PATTERN.fullmatch(change["replace"]):
                for section in filled.keys() & (SECTIONS if field == "*" else [field]):
                    filled[section] = _reworded(filled[section], change)
            elif (changed := _changed(listed(filled.get(field)), change)) is not None:
                filled[field] = changed
            elif change["mode"] not in HARMLESS:
                unapplied.append(f"its change {change['mode']} to {words(original)}")
    return filled | {UNAPPLIED: [*listed(original.get(UNAPPLIED)), *unapplied]}


def _reworded(part: Any, change: Record) -> Any:
    """As in 5etools, names and `{@hit 5}` tags stay as they are unless the change asks for them."""
    if isinstance(part, list):
        return [_reworded(each, change) for each in part]
    if isinstance(part, dict):
        keys = change.get("props") or ("entries", "entry", "items")
        return {key: _reworded(value, change) if key in keys else value for key, value in part.items()}
    if not isinstance(part, str):
        return part
    stretches = [part] if change.get("tagInsensitive") else TAG.split(part)
    stretches[::2] = [_replaced(plain, change) for plain in stretches[::2]]
    if len(text := "".join(stretches)) > max(len(part), LONGEST_TEXT):
        raise ValueError(change["with"])
    return text


def _replaced(text: str, change: Record) -> str:
    flags = re.IGNORECASE if "i" in change.get("flags", "") else 0
    return re.sub(change["replace"], lambda _: str(change["with"])[:LONGEST_NEW], text, flags=flags)


def _changed(entries: list[Any], change: Record) -> list[Any] | None:
    mode, items, names = change["mode"], listed(change.get("items")), [words(entry) for entry in entries]
    if mode in ("appendArr", "appendIfNotExistsArr", "prependArr", "insertArr"):
        place = 0 if mode == "prependArr" else int(change.get("index", len(entries)))
        return entries[:place] + items + entries[place:]
    if mode == "removeArr":
        gone = [words(name) for name in listed(change.get("names")) + items]
        return [entry for entry in entries if words(entry) not in gone]
    if mode in ("replaceArr", "replaceOrAppendArr") and isinstance(change["replace"], str):
        place = [*names, words(change["replace"])].index(words(change["replace"]))
        return entries[:place] + items + entries[place + 1 :]
    return None
