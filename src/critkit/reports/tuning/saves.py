"""A save against a row, as each game would ask for it."""

from typing import NamedTuple

from critkit.engine.play.describing import save_name
from critkit.reports.tuning.edits import Written
from critkit.rules.fighters.old_saves import OLD_DC, OLD_SAVES
from critkit.rules.fighters.sheet import Fighter

CANCELS = "cancels this result."


class Save(NamedTuple):
    kind: str
    dc: int
    words: str
    step: Written

    @property
    def note(self) -> str:
        return f"Making {self.words} {CANCELS}"

    def chance_for(self, fighter: Fighter) -> float:
        return min(max((21 + fighter.save_bonus(self.kind) - self.dc) / 20, 0), 1)


def save_against(role: str, game: str, dc: int) -> Save:
    """A wound is withstood, and a fumble is dodged. The old school has no DCs, so there the roll has a modifier."""
    if game == "osr":
        kind, bonus = OLD_SAVES["death"], OLD_DC - dc
        words = f"a save vs death at {bonus:+}" if bonus else "a save vs death"
        return Save(kind, dc, words, {"save": {"type": kind, "dc": OLD_DC, "bonus": bonus}})
    withstood, dodged = ("con", "dex") if game == "dnd5e" else ("fortitude", "reflex")
    kind = dodged if role == "fumble" else withstood
    return Save(kind, dc, f"a DC {dc} {save_name(kind)} save", {"save": f"{kind} {dc}"})
