"""A fighter's sheet as the fields of a form, named `sheet.hp`, `sheet.attacks.0.damage` and so on."""

import hashlib
import json
import sys
from typing import Any

import msgspec

from critkit.errors import CritkitError
from critkit.rules.documents.dumping import as_typed
from critkit.rules.documents.tree import parse_tree, plain, tree_of
from critkit.rules.documents.typed import whole
from critkit.rules.fighters.sheet import MOST_ATTACKS, Fighter, read_fighter
from critkit.web.forms.posted import Form

# Each of these is one box: words with commas between, or anything that a fighter file could hold, in brackets.
LISTS = (
    *("traits", "properties", "immune", "resistant", "vulnerable"),
    *("stopped_by", "features", "routine", "left_out"),
)
MAPPINGS = ("stats", "then")


def fingerprint(sheet: Fighter, side: str) -> str:
    """Stands for all that the form shows, to tell whether any of it has changed meanwhile."""
    return hashlib.sha256(msgspec.json.encode((sheet, side))).hexdigest()[:16]


def boxes_of(sheet: Fighter) -> dict[str, Any]:
    """What each box of the form holds, as `typed_sheet` would give it back."""
    fields = _as_text(sheet.to_dict())
    attacks = []
    for attack in sheet.attacks:
        boxes = _as_text(attack.given()) | {"name": attack.name, "kind": attack.kind}
        if attack.later_bonuses:
            boxes["bonus"] = "/".join(f"{bonus:+}" for bonus in (sheet.bonus_with(attack), *attack.later_bonuses))
        attacks.append(boxes)
    return fields | {"attacks": attacks, "regeneration": _as_text(fields.get("regeneration", {}))}


def _as_text(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {name: _one_line(fields[name]) for name in (*LISTS, *MAPPINGS) if name in fields}


def _one_line(value: Any) -> str:
    value = plain(tree_of(value))
    if isinstance(value, str):
        return value
    if isinstance(value, list) and all(isinstance(word, str) and not set(word) & set(",[{\n") for word in value):
        return ", ".join(value)
    line = as_typed(value, sys.maxsize).strip()
    return json.dumps(value, ensure_ascii=False) if "\n" in line else line


def typed_sheet(form: Form) -> dict[str, Any]:
    """As it was typed, sound or not. An attack that is left blank is no attack."""
    slots = (form.under(f"sheet.attacks.{place}") for place in range(MOST_ATTACKS + 1))
    attacks = [attack for attack in slots if attack.keys() - {"kind"}]
    return form.under("sheet") | {"gear": form.getlist("sheet.gear"), "attacks": attacks}


def sheet_in(form: Form) -> Fighter:
    typed = typed_sheet(form)
    armour = [whole(typed[box], "AC") for box in ("ac", "ac_descending") if box in typed]
    if not armour or (len(armour) == 2 and sum(armour) != 20):
        raise CritkitError("fill in either AC or Descending AC, and leave the other empty")
    return read_fighter(_read(typed) | {"attacks": [_read(attack) for attack in typed["attacks"]]})


def _read(boxes: dict[str, Any]) -> dict[str, Any]:
    return {name: _read(held) if isinstance(held, dict) else _read_box(name, held) for name, held in boxes.items()}


def _read_box(name: str, text: Any) -> Any:
    if name == "note":
        return text.replace("\r\n", "\n")
    if name not in (*LISTS, *MAPPINGS):
        return text
    if text.startswith(("[", "{")):
        return parse_tree(text, name)
    if name in (*MAPPINGS, "resistant", "vulnerable") and ":" in text:
        return parse_tree(f"{{{text}}}", name)
    if name in MAPPINGS and "," not in text:
        return text
    return [word.strip() for word in text.split(",") if word.strip()]
