"""The starter encounters, each told by who is in it."""

import re
from collections import Counter

from critkit.rules.fighters.roster import encounter_names, load_encounter
from critkit.web.roster_lists import in_words


def starters(side: str, game: str = "") -> list[tuple[str, str]]:
    """Each one's name, and a title such as "Routine: 4 x Gnoll"."""
    titled = []
    for name in encounter_names(game=game):
        kinds = Counter(
            re.sub(r" \d+$", "", fighter.name) for fighter in load_encounter(name, paths=False, game=game)[side]
        )
        who = ", ".join(f"{many} x {kind}" if many > 1 else kind for kind, many in kinds.items())
        titled.append((name, f"{in_words(name)}: {who}"))
    return titled
