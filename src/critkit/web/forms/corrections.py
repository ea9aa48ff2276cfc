"""Carries what a GM corrected in the workshop over to a new reading of her paste."""

from difflib import SequenceMatcher
from typing import Any

from critkit.web.forms.drafts import Corrected, Draft, TypedRow, TypedTable, typed_table

ALIKE = 0.7  # a row with this much of its old words, on its old roll, is that row with a slip mended
Correction = tuple[TypedRow, TypedRow | None]  # as it was read, and as she left it; None if she removed it


def carry_over(earlier: Draft, draft: Draft) -> int:
    """Returns how many corrections fit no row. Those are set aside, in case a later paste has their rows again."""
    was, now = earlier.opened(), draft.opened()
    draft.described = {
        field: text for field, text in earlier.described.items() if text != earlier.source.get(field, "")
    }
    draft.options, draft.seen = earlier.options, list(earlier.seen)
    for section in ("conditions", "triggers"):
        added: dict[str, Any] = earlier.source.get(section, {})
        draft.define({section: {name: part for name, part in added.items() if name in earlier.defined}})
    fresh = {name: typed_table(now, name) for name in draft.own_tables}
    made = [Corrected(name, typed_table(was, name), table) for name, table in earlier.tables.items()]
    for corrected in (*earlier.set_aside, *made):
        if home := _home_of(corrected, fresh):
            draft.tables[home] = fresh[home]
        left = _put_on(fresh[home], corrected) if home else corrected
        if _count(left):
            draft.set_aside.append(left)
    return sum(map(_count, draft.set_aside))


def _home_of(corrected: Corrected, tables: dict[str, TypedTable]) -> str:
    """The table of that name, or else the one with most of its rows, if any has."""
    if corrected.name in tables:
        return corrected.name
    shared = {name: _shared(table, corrected.read) for name, table in tables.items()}
    return max(shared, key=shared.__getitem__) if any(shared.values()) else ""


def _put_on(table: TypedTable, corrected: Corrected) -> Corrected:
    """Returns the corrections that fit none of its rows."""
    corrections, added_rows = _corrections(corrected.read, corrected.typed)
    if table.die == corrected.read.die:
        table.die = corrected.typed.die
    left = Corrected(corrected.name, TypedTable("", []), TypedTable("", []))
    for before, after in corrections:
        if row := _fitting(before, after, table):
            _apply(before, after, row, table)
        elif after:
            left.read.rows.append(before)
            left.typed.rows.append(after)
    table.rows += added_rows
    return left


def _count(corrected: Corrected) -> int:
    corrections, added_rows = _corrections(corrected.read, corrected.typed)
    return len(corrections) + len(added_rows)


def _shared(one: TypedTable, other: TypedTable) -> int:
    return len({row.text for row in one.rows} & {row.text for row in other.rows})


def _corrections(read: TypedTable, typed: TypedTable) -> tuple[list[Correction], list[TypedRow]]:
    """The rows that she changed or removed, and those that she added."""
    as_read, as_typed = set(map(repr, read.rows)), set(map(repr, typed.rows))
    changed = [row for row in typed.rows if repr(row) not in as_read]
    corrections: list[Correction] = []
    for before in read.rows:
        if repr(before) not in as_typed:
            after = next((row for row in changed if row.text == before.text), None)
            after = after or next((row for row in changed if row.roll == before.roll), None)
            if after:
                changed.remove(after)
            corrections.append((before, after))
    return corrections, changed


def _fitting(before: TypedRow, after: TypedRow | None, table: TypedTable) -> TypedRow | None:
    """Her effects do not fit new words that are read otherwise, as with 4d6 for 1d6."""
    same_words = [row for row in table.rows if row.text == before.text]
    same_roll = [row for row in table.rows if row.roll == before.roll]
    mended = [row for row in same_roll if SequenceMatcher(None, row.text, before.text).ratio() >= ALIKE]
    if after and after.effects != before.effects:
        mended = [row for row in mended if row.played == before.played]
    return next(iter([row for row in same_words if row in same_roll] or same_words or mended), None)


def _apply(before: TypedRow, after: TypedRow | None, row: TypedRow, table: TypedTable) -> None:
    """Only what she changed is put over the new row, so the rest follows the paste, as does a roll that it moves."""
    if after is None:
        table.rows.remove(row)
        return
    for field in TypedRow.__struct_fields__:
        is_outdated = field == "roll" and row.roll != before.roll
        if getattr(after, field) != getattr(before, field) and not is_outdated:
            setattr(row, field, getattr(after, field))
