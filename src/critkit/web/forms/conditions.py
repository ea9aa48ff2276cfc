"""The workshop's small form for giving a row a condition: one that the rules have, or a new one."""

from typing import Any

from critkit.errors import CritkitError
from critkit.rules.documents.typed import key_of
from critkit.web.forms.drafts import Draft
from critkit.web.forms.posted import Form

NUMBERS = ("to_hit", "ac", "saves", "damage")
MOST = 100
FOR_GOOD = ("permanent", "permanently", "for good", "for ever", "forever")
CURES_OF_INJURIES = ("magic", "full hp", "night", "regeneration")


def condition_in(form: Form, draft: Draft) -> dict[str, Any]:
    """The step that gives it. A new one is defined in the draft."""
    if not (name := " ".join(form.text("condition").lower().split())):
        raise CritkitError("give the condition a name, such as winded")
    fields: dict[str, Any] = {field: form.text(f"condition.{field}") for field in ("for", "until", "speed")}
    fields |= {field: form.getlist(f"condition.{field}") for field in ("stops", "gives")}
    for field in NUMBERS:
        if form.text(f"condition.{field}"):
            fields[field] = form.number(f"condition.{field}", -MOST, MOST)
    fields = _marked_if_lasting({field: value for field, value in fields.items() if value})
    if key_of(name) in map(key_of, draft.opened().conditions):
        return {name: fields or True}
    if not fields.keys() & {"for", "until"}:
        raise CritkitError(f"say how long {name} lasts, such as 1d4 rounds or permanent, or what ends it")
    draft.define({"conditions": {name: fields}})
    return {name: True}


def _marked_if_lasting(fields: dict[str, Any]) -> dict[str, Any]:
    """What time does not mend is an injury. Unmarked, it would be missing from the maimings and the injury sheets."""
    lasts, until = fields.get("for", "").lower(), fields.get("until")
    if lasts in FOR_GOOD:
        return fields | {"for": "permanent"} | ({"injury": True} if until in (None, *CURES_OF_INJURIES) else {})
    return fields | {"injury": True} if not lasts and until in CURES_OF_INJURIES else fields
