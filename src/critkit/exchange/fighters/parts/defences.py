"""Immunities, resistances and vulnerabilities, as every game lists them."""

import re

from critkit.exchange.fighters.parts.draft import Draft
from critkit.exchange.fighters.parts.words import DAMAGE_TYPE, outside_brackets
from critkit.rules.fighters.defences import PHYSICAL, type_named

FIELDS = {"immunities": "immune", "conditions": "immune", "resistances": "resistant", "weaknesses": "vulnerable"}
NOUNS = {"immune": "immunity", "resistant": "resistance", "vulnerable": "vulnerability"}
CONDITIONS = {  # as the older games name them
    "paralysis": "paralysed",
    "stunning": "stunned",
    "petrification": "petrified",
    "fear": "frightened",
    "charm": "charmed",
    "blindness": "blinded",
}
METALS = r"silver|adamantine|cold iron"
KNOWN = re.compile(rf"{DAMAGE_TYPE}|{METALS}|physical|all")
ITEM = re.compile(r"([a-z][a-z-]*(?: [a-z-]+)?)(?: (\d{1,3}))?(?: \((?:except ([a-z, -]+))?(;?[^()]*)\))?")
MUNDANE = re.compile(r"non-? ?magic")
ONLY_SOME = re.compile(r"^one of|^choose|^nonmagical .*\(from|only\)$")  # said of a whole list
QUALIFIED = re.compile(r"\b(?:while|when|if|unless|against|from|in|by)\b")


def read_defences(draft: Draft, key: str, text: str) -> None:
    """`key` is one of FIELDS. `cold; bludgeoning, piercing, and slashing from nonmagical attacks`, or `fire 5`."""
    field = FIELDS[key]
    for part in outside_brackets(re.sub(r"(?<=\w) damage\b|vulnerab\w+ to ", "", text.lower()), ";"):
        unbracketed = re.sub(r"\([^()]*\)", "", part)
        if ONLY_SOME.search(part):
            draft.left_out.append(f"{NOUNS[field]} to {part}")
        elif MUNDANE.search(unbracketed) and not re.search(r"\b(?:while|when|if)\b|\(", part):
            _read_mundane(draft, field, part)
        elif QUALIFIED.search(unbracketed):
            draft.left_out.append(f"{NOUNS[field]} to {part}")
        else:
            for item in outside_brackets(part, r",? and |, ?"):
                _read_item(draft, field, item)


def _read_mundane(draft: Draft, field: str, part: str) -> None:
    types = re.findall(rf"\b(?:{DAMAGE_TYPE})\b", part)
    physical = [name for name in PHYSICAL if name in types]
    metals = " or ".join(re.findall(METALS, part))
    draft.add(field, *(type_named(name) for name in types if name not in physical))
    for name in physical if 0 < len(physical) < len(PHYSICAL) else [""]:
        draft.add(field, f"nonmagical {name}".strip() + (f" except {metals}" if metals else ""))
    if field == "immune":
        draft.traits.append("unharmed-by-mundane")


def _read_item(draft: Draft, field: str, item: str) -> None:
    """An immunity that no game knows is kept by name, as a house rule may know it."""
    found = ITEM.fullmatch(item)
    if item in ("none", "-", "nil"):
        return
    if item in ("weapon", "weapons"):  # a swarm's, to weapon damage
        draft.add(field, "physical")
    elif item == "critical hits" and field == "immune":
        draft.traits.append("crit-immune")
    elif found and (field == "immune" or KNOWN.fullmatch(found[1])) and (found[3] or not found[4]):
        unless = re.sub(r",? or |, ", " or ", found[3] or "")
        name = CONDITIONS.get(found[1]) or type_named(found[1])
        draft.add(field, " ".join(filter(None, [name, found[2], unless and f"except {unless}"])))
        if found[4]:
            draft.left_out.append(found[4].strip("; "))
    else:
        draft.left_out.append(f"{NOUNS[field]} to {item}")


def read_regeneration(draft: Draft, hp: str, stopped_by: str) -> None:
    """`stopped_by` is any text that names the types of damage, or the metals."""
    stoppers = re.findall(rf"\b(?:{DAMAGE_TYPE}|{METALS})", stopped_by.lower())
    if not stoppers and re.match(r"(?i)(?:only|while|when|in|on|under\w*)\b", stopped_by):  # only there, or only then
        return draft.left_out.append(f"healing {stopped_by}")
    draft.sheet["regeneration"] = {"hp": hp, "stopped_by": list(dict.fromkeys(map(type_named, stoppers)))}
