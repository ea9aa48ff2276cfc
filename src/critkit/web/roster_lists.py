"""The roster as a page lists it: each fighter's name in the roster, and its title."""

from functools import lru_cache
from pathlib import Path

from critkit.errors import CritkitError
from critkit.rules.documents.files import slug
from critkit.rules.documents.tree import read_tree
from critkit.rules.fighters.roster import saved_fighters
from critkit.rules.fighters.sheet import read_fighter
from critkit.rules.fighters.shipped import starter_names

MOST_REMEMBERED = 20_000  # a page lists them all at each redrawing, and a whole bestiary can be brought in


def in_words(name: str) -> str:
    return name.replace("-", " ").capitalize()


def roster_titles(game: str) -> list[tuple[str, str]]:
    return list(({name: in_words(name) for name in starter_names(game)} | saved_titles()).items())


def saved_titles() -> dict[str, str]:
    """Each as its sheet spells it."""
    paths = sorted(saved_fighters().glob("*.yaml"), key=lambda path: path.stem)
    return {path.stem: _title(path, path.stat().st_mtime_ns) for path in paths if path.is_file()}


@lru_cache(maxsize=MOST_REMEMBERED)
def _title(path: Path, changed: int) -> str:
    try:
        name = read_fighter(read_tree(path)).name
    except CritkitError:  # it is explained when that fighter is chosen
        return in_words(path.stem)
    return name if slug(name) == path.stem else f"{name} ({path.stem})"
