"""The rules, the game and the two fighters that a page's form has chosen."""

from collections.abc import Mapping

from critkit.rules.fighters.roster import roster_fighter, roster_names
from critkit.rules.fighters.sheet import Fighter
from critkit.rules.inheritance.games import game_title
from critkit.rules.loading import RulesLike, load_rules
from critkit.rules.system import Rules
from critkit.state.vocabulary import GAMES
from critkit.web.forms.posted import Form
from critkit.web.roster_lists import roster_titles

USUAL_PAIR = {"attacker": "fighter-5", "target": "ogre"}


def game_choices() -> list[tuple[str, str]]:
    return [(game, game_title(game)) for game in GAMES]


def rules_as_set(rules: RulesLike, game: str, options: Mapping[str, str]) -> Rules:
    """A form may still hold the options of the game or rules that were chosen a moment ago. Those are passed over."""
    chosen = load_rules(rules, game=game or None, paths=False)
    return load_rules(chosen, {name: value for name, value in options.items() if name in chosen.options})


def pair_named(form: Form, rules: Rules, usual: Mapping[str, str] = USUAL_PAIR) -> dict[str, str]:
    """The attacker and the target. The usual one stands in for one from the roster of a game that was just left."""
    named = {role: form.text(role) or name for role, name in usual.items()}
    if not _has_changed(form, rules):
        return named
    roster = roster_names(game=rules.game)
    return {role: name if name in roster else usual[role] for role, name in named.items()}


def _shown(form: Form, rules: Rules) -> str:
    return f"{rules.id}/{form.text('game')}"


def _has_changed(form: Form, rules: Rules) -> bool:
    """Whether the form's fields were drawn for other rules or another game."""
    return form.text("shown") not in ("", _shown(form, rules))


def pair_in(form: Form, rules: Rules, usual: Mapping[str, str] = USUAL_PAIR) -> tuple[Fighter, Fighter]:
    attacker, target = (roster_fighter(name, game=rules.game) for name in pair_named(form, rules, usual).values())
    return attacker, target


def choices_for(form: Form, rules: Rules, usual: Mapping[str, str] = USUAL_PAIR) -> dict[str, object]:
    """What the macros of `choosing.html` are drawn from. Only new rules or a new game redraw the fields."""
    return {
        "rules": rules,
        "game": form.text("game") and rules.game,
        "games": game_choices(),
        "roster": roster_titles(rules.game),
        "pair": pair_named(form, rules, usual),
        "shown": _shown(form, rules),
        "changed": _has_changed(form, rules),
    }
