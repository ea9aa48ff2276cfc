"""What is particular to 3.5 stat blocks, and to those of Pathfinder's first edition, which play as 3.5."""

import re

from critkit.exchange.fighters.parts.areas import read_area
from critkit.exchange.fighters.parts.defences import CONDITIONS, read_defences, read_regeneration
from critkit.exchange.fighters.parts.draft import Draft
from critkit.exchange.fighters.parts.labels import tidy
from critkit.exchange.fighters.parts.stats import Stats
from critkit.exchange.fighters.parts.words import DAMAGE_TYPE, SIZE, outside_brackets
from critkit.exchange.notation import DICE

NO_CRITICALS = ("ooze", "elemental", "undead", "construct", "plant")  # in Pathfinder, only the first two
LIFELESS = ("poison", "sleep", "paralysed", "stunned")  # what each of those types is immune to
NAMES = rf"(?:{DAMAGE_TYPE}|{'|'.join(CONDITIONS)}|sleep|hold|disease|critical hits)(?: \d\d?)?\b"
LISTED = re.compile(rf"(?i)\b(immun|resist|vulnerab)\w+ to ({NAMES}(?:(?:,? and |, ){NAMES})*)")
KEYS = {"immun": "immunities", "resist": "resistances", "vulnerab": "weaknesses"}
REDUCTION = re.compile(
    r"(?i)\b(?:damage reduction|DR):? (\d\d?/(?:-|\+\d|(?:cold )?[a-z]+(?: (?:and|or) (?:cold )?[a-z]+)?))"
)
HEALING = re.compile(r"(?i)\b(?:regeneration|fast healing) (\d\d?)\b(?: \(([^()]{1,80})\))?")
SNEAK_ATTACK = re.compile(rf"(?i)\bsneak attack \(?\+({DICE})\)?")
BREATH = re.compile(r"(?i)\bbreath weapon(?: \((?:su|ex)\))?:? ?(?=(\([^()]{1,300}\)|.{1,300}?(?:DC \d+[^.]{0,60}|$)))")
HARMLESS = re.compile(
    r"(?i)vision|scent|sense|blindsight|telepathy|empathy|tongues|amphibious|hold breath|water breathing"
    r"|traits$|^[-\s]*$"
)
DESCRIBED = re.compile(r"(?m)^([A-Z][\w' -]{1,40}) \((?:Ex|Su|Sp)\)")
CLASS_LINES = re.compile(rf"(?m)(^XP [\d,]+\n)(?:[A-Z][\w ()/-]{{1,60}} \d\d?\n){{1,4}}(?=[LNC][GNE]? (?i:{SIZE}))")
OTHER_STATS = re.compile(
    r"\bBase Statistics\b(?s:.{1,600}?)(?=\n(?i:statistics)\b)"
    r"|\b(?:When|While|Without)\b[^.\n]{0,80}\b(?:stats|statistics) (?:change|are)\b.*"
    r"(?:(?<=:)(?:\n(?:AC|hp|Fort|Ref|Will|Melee|Ranged|Grp|Abilities|Str|Skills) .*)+)?"
)


def is_third(stats: Stats) -> bool:
    marked = {"fort", "bab", "full_attack"} & stats.keys() or "flat-footed" in stats.get("ac", "")
    return bool(marked) and "thac0" not in stats


def without_third_edition_asides(text: str) -> str:
    """Lines of classes could pass for a name, and the numbers in a rage or without a spell for the usual ones."""
    if "flat-footed" not in text:
        return text
    text = re.sub(r"(?<=[a-z])(?=CR \d)", " ", text)  # as a PDF pastes the heading
    return OTHER_STATS.sub("", CLASS_LINES.sub(r"\1", text))


def without_defences(draft: Draft, specials: str) -> str:
    """Reads `immunity to fire and cold` and its like, and returns the rest."""
    for kind, names in LISTED.findall(specials):
        read_defences(draft, KEYS[kind.lower()], names)
    return LISTED.sub("", specials)


def read_third(draft: Draft, block: str, stats: Stats) -> None:
    """What its labels do not give, once its attacks are read."""
    draft.sheet["game"] = "dnd3e"
    flat = tidy(block)
    specials = stats.get("special", "")
    if typed := re.search(rf"(?i)\b({'|'.join(NO_CRITICALS)}) traits", flat):
        draft.creature_type = draft.creature_type or typed[1].lower()
    if draft.creature_type in NO_CRITICALS:
        draft.add("immune", *LIFELESS)
    if draft.creature_type in NO_CRITICALS[: 2 if "CMD" in block else None] or "swarm traits" in flat.lower():
        draft.traits.append("crit-immune")
    specials = without_defences(draft, specials)
    if reduction := REDUCTION.search(re.sub(r"\([^()]*\b(?:gain|grant)[^()]*\)", "", flat)):  # not what it gives others
        draft.sheet["damage_reduction"] = reduction[1].lower()
    if healing := HEALING.search(flat):
        overcome = re.search(r"[^.:]*deals? (?:normal|lethal) damage|takes normal damage from [^.]*", flat)
        read_regeneration(draft, healing[1], healing[2] or (overcome[0] if overcome else ""))
    if sneak := SNEAK_ATTACK.search(specials):
        for attack in draft.attacks:
            attack["rider"] = "+".join(filter(None, [attack.get("rider"), sneak[1]]))
        draft.report("sneak attack is taken to apply to every hit")
    played = [REDUCTION, HEALING, SNEAK_ATTACK]
    if any(read_area(draft, "breath weapon", _in_full(text)) for text in reversed(BREATH.findall(flat))):
        played.append(re.compile(r"(?i)breath weapon(?: \([^()]*\))?"))
    for pattern in played:
        specials = pattern.sub("", specials)
    draft.left_out += [name for name in outside_brackets(specials, "[,;]") if not HARMLESS.search(name)]
    names = [attack["name"] for attack in draft.attacks]
    known = " ".join([stats.get("special", ""), healing[0] if healing else "", *names])
    described = [name for name in DESCRIBED.findall(block) if name.lower() not in known.lower()]
    draft.left_out += [name for name in described if not HARMLESS.search(name)]
    if re.search(r"(?i)\bspell-like abilities|\bspells (?:known|prepared)", flat):
        draft.left_out.append("spells")
    draft.left_out += re.findall(r"\bSR \d+", flat) + re.findall(r"\bAura ([a-z][^(;\n]{2,40}?) ?\(", block)
    draft.left_out += ["being incorporeal"] * bool(re.search(r"(?i)\bincorporeal(?: traits|[,;)])", flat))


def _in_full(breath: str) -> str:
    """Pathfinder leaves the usual unsaid: `(40-ft. cone, DC 19, 6d10 fire)`."""
    return (
        breath
        if "reflex" in breath.lower()
        else re.sub(r", (DC \d+)(?=[,)])", r", Reflex \1 half, every 1d4 rounds", breath)
    )
