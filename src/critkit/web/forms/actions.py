"""A form's fields as a campaign action. The field `do` names it, and most other fields are the action's own."""

from collections.abc import Callable
from typing import Any, get_args

import msgspec

from critkit.campaign import actions as A
from critkit.campaign.handlers.editing import with_thac0
from critkit.campaign.recruiting import with_encounter
from critkit.campaign.view import View
from critkit.errors import CritkitError, brief, unknown
from critkit.rules.fighters.roster import MOST_FIGHTERS, roster_fighter
from critkit.rules.loading import load_rules
from critkit.web.forms.posted import Form
from critkit.web.forms.sheets import fingerprint, sheet_in

ACTIONS = {kind.__name__: kind for kind in get_args(A.Action)}


def _add(form: Form, game: str) -> dict[str, Any]:
    sheet = roster_fighter(form["roster"], game=game) if "roster" in form else with_thac0(sheet_in(form))
    named = msgspec.structs.replace(sheet, name=form.text("called") or sheet.name)
    return {"fighter": named, "count": form.number("count", 1, MOST_FIGHTERS, 1)}


def _edit(form: Form) -> dict[str, Any]:
    changes = form.under("changes")
    changes |= {f"uses.{place}": left for place, left in form.under("changes.uses").items()}
    changes.pop("uses", None)
    return {"changes": changes, "sheet": sheet_in(form) if "sheet.name" in form else None}


def _change_rules(form: Form) -> dict[str, Any]:
    rulebook = A.ChangeRules.to(load_rules(form["rules"], paths=False)).rulebook if "rules" in form else None
    return {"rulebook": rulebook, "options": form.under("option")}


def _condition(form: Form) -> dict[str, Any]:
    return {"condition": form.number("place", 0, 10_000)} if "place" in form else {}


def _save(form: Form) -> str:
    if form.text("dc") and not form.text("save"):
        raise CritkitError("choose the save that goes with that DC")
    return f"{form.text('save')} {form.text('dc')}".strip()


def _initiative(form: Form) -> dict[str, Any]:
    given = zip(form.getlist("group"), form.getlist("score"), strict=False)
    return {"scores": {group: score.strip() for group, score in given if score.strip()}}


# What cannot be taken from a field of the same name.
GATHERED: dict[type, Callable[[Form], dict[str, Any]]] = {
    A.Edit: _edit,
    A.ChangeRules: _change_rules,
    A.Damage: lambda form: {"save": _save(form), "half": "negates" not in form},
    A.Save: lambda form: {"save": _save(form)},
    A.Initiative: _initiative,
    A.Heal: lambda form: {"hp": form.text("amount")},
    A.Treat: _condition,
    A.EndCondition: _condition,
    A.ChangeCondition: lambda form: _condition(form) | {"details": form.under("details")},
    A.Afflict: lambda form: {"details": form.under("details")},
}


def action_in(form: Form, game: str) -> A.Action:
    if not (kind := ACTIONS.get(form.text("do"))):
        raise unknown("action", form.text("do"), ACTIONS)
    fields: dict[str, Any] = {name: form.text(name) for name in kind.__struct_fields__ if form.text(name)}
    for role in fields.keys() & {"who", "whom"}:
        if len(names := list(dict.fromkeys(form.getlist(role)))) > 1:
            fields[role] = names
    fields |= GATHERED[kind](form) if kind in GATHERED else {}
    if kind is A.Add:
        fields |= _add(form, game)
    if kind in (A.Attack, A.Finish) and "whom" not in fields:
        raise CritkitError("choose a target first")
    if kind is A.Rest and not fields:
        raise CritkitError("say how long the rest is")
    if kind in (A.Damage, A.Heal) and not form.text("amount"):
        raise CritkitError("say how many hit points, as a number or dice")
    if kind is A.Damage and "magic" in form:
        raise CritkitError("“Heal by magic” is ticked: press Heal, or untick it to deal damage")
    try:
        action: A.Action = msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        raise CritkitError(f"that form is not filled in right: {error}") from None
    return with_encounter(action, game, paths=False) if isinstance(action, A.StartFight) else action


def check_still_there(form: Form, view: View) -> None:
    """A dialog may have lain open for long. It means the very fighters that it names, as they were when it opened."""
    fighters = {fighter.name: fighter for fighter in view.fighters}
    for name in (name for role in ("who", "whom", "by") for name in form.getlist(role) if name):
        if name not in fighters:
            raise CritkitError(f"{brief(name)} has left the table or been renamed, so nothing was done")
    edited = fighters.get(form.text("who"))
    if edited and form.text("opened") and form.text("opened") != fingerprint(edited.sheet, edited.status.side):
        raise CritkitError(
            f"{edited.name}'s sheet has been changed since you opened it, so nothing was saved. "
            "Close this, and open the sheet again"
        )
