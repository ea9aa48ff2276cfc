"""The formulas of a dnd5e actor, such as `@scale.monk.die + @mod`, and the values that they can name."""

import re
from contextlib import suppress
from typing import Any

from critkit.dice.notation import parse_dice
from critkit.dice.terms import bounds
from critkit.errors import CritkitError, brief
from critkit.exchange.fighters.editions.fifth import proficiency
from critkit.exchange.fighters.parts.draft import Draft
from critkit.exchange.fighters.programs.fields import Record, at
from critkit.rules.documents.files import slug
from critkit.state.vocabulary import ABILITIES, ability_modifier

CALL = re.compile(r"(max|min|floor|(?<![a-z]))\(([-+*/\d,]{1,80})\)")
ARITHMETIC = re.compile(r"[-+]?\d+(?:[*/]\d+)*")
MOVED = {  # where version 6 of the system keeps a bonus, and where the others do
    r"rolls\.(attack|damage)\.([mr][ws]ak)\.bonus": r"bonuses.\2.\1",
    r"rolls\.ability\.save\.bonus": "bonuses.abilities.save",
    r"(abilities\.\w+)\.save\.roll\.bonus": r"\1.bonuses.save",
    r"attributes\.init\.roll\.bonus": "attributes.init.bonus",
}


def system_of(document: Record) -> Record:
    system = document.get("system") or document.get("data")
    return system if isinstance(system, dict) else {}


def advancements(item: Record, kind: str) -> list[Record]:
    steps = at(system_of(item), "advancement", [])
    return [step for step in (steps.values() if isinstance(steps, dict) else steps) if step.get("type") == kind]


def _identifier(item: Record) -> str:
    return str(at(system_of(item), "identifier") or slug(item["name"]))


class Actor:
    def __init__(self, draft: Draft, record: Record) -> None:
        self.draft, self.record, self.system = draft, record, system_of(record)
        self.items: list[Record] = at(record, "items", [])
        self.is_character = record["type"] == "character"
        self.classes = [item for item in self.items if item["type"] == "class"]
        self.levels = {_identifier(item): int(at(system_of(item), "levels", 1)) for item in self.classes}
        self.level = sum(self.levels.values())
        self.challenge = int(float(at(self.system, "details.cr", 0)))
        self.proficiency = proficiency(max(self.level, self.challenge))
        self.scores = {ability: int(at(self.system, f"abilities.{ability}.value", 10)) for ability in ABILITIES}
        self.modifiers = {ability: ability_modifier(score) for ability, score in self.scores.items()}
        self.known: dict[str, Any] = dict.fromkeys(("prof", "attributes.prof"), self.proficiency)
        self.known |= {"details.level": self.level, "details.cr": self.challenge} | self._scales()
        self.known |= {f"classes.{name}.levels": level for name, level in self.levels.items()}
        for ability, modifier in self.modifiers.items():
            own = {"mod": modifier, "value": self.scores[ability], "dc": 8 + self.proficiency + modifier}
            self.known |= {f"abilities.{ability}.{key}": number for key, number in own.items()}

    def _scales(self) -> dict[str, Any]:
        """The columns of a class's table, at the level reached."""
        values: dict[str, Any] = {}
        for item in self.items:
            level = self.levels.get(at(system_of(item), "classIdentifier") or _identifier(item), self.level)
            for step in advancements(item, "ScaleValue"):
                rows = sorted((int(start), row) for start, row in at(step, "configuration.scale", {}).items())
                row = {key: value for start, row in rows if start <= level for key, value in row.items() if value}
                column = at(step, "configuration.identifier") or slug(step.get("title") or step.get("name", ""))
                path = f"scale.{_identifier(item)}.{column}"
                values |= {f"{path}.{key}": value for key, value in row.items()}
                if faces := row.get("faces") or row.get("die"):
                    values |= {path: f"{row.get('number') or row.get('n', 1)}d{faces}", f"{path}.die": f"d{faces}"}
                elif row:
                    values[path] = row.get("value")
        return values

    def bonus(self, path: str, moved_to: str) -> str:
        return f"{at(self.system, path, '')}+{at(self.system, moved_to, '')}"

    def spellcasting(self, own: Record) -> str:
        """The ability that a spell or a feature is cast with."""
        by_class = {_identifier(item): at(system_of(item), "spellcasting.ability") for item in self.classes}
        source = at(own, "sourceClass") or at(own, "sourceItem", "").removeprefix("class:")
        choices = [own.get("ability"), by_class.get(source), at(self.system, "attributes.spellcasting")]
        return next(filter(None, [*choices, *by_class.values()]), "int")

    def formula(self, text: Any, modifier: int = 0) -> str:
        """With `@mod` and its like filled in, and its numbers added up."""
        known = self.known | {"mod": modifier}
        text = re.sub(r"@([\w.]+(?:-[a-z][\w.]*)*)", lambda name: str(known.get(name[1], name[0])), str(text)[:500])
        text = re.sub(r"\[[^][]*\]|\s", "", text)
        with suppress(CritkitError):
            while call := CALL.search(text):
                values = [bounds(parse_dice(argument))[0] for argument in call[2].split(",")]
                text = f"{text[: call.start()]}{min(values) if call[1] == 'min' else max(values)}{text[call.end() :]}"
        terms = re.findall(r"[-+]?(?:\([^()]*\)|[^-+])+", text.replace("--", "+"))
        others = "".join(term if term[0] in "+-" else f"+{term}" for term in terms if not ARITHMETIC.fullmatch(term))
        total = sum(bounds(parse_dice(term))[0] for term in terms if ARITHMETIC.fullmatch(term))
        return (f"{others}{total:+}" if total or not others else others).removeprefix("+")

    def number(self, text: Any, what: str, modifier: int = 0) -> int:
        """A bonus to `what`. Dice, and whatever else cannot be worked out, are reported."""
        found = re.fullmatch(r"(.*?)((?:^|[-+])\d+)?", self.formula(text, modifier))
        if found and found[1]:
            self.draft.leave_out(f"part of its {what}", f"{brief(found[1])} is no plain number")
        return int(found[2] or 0) if found else 0
