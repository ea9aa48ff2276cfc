"""Reads a flattened rule file into `Rules`, gathering every mistake rather than stopping at the first."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from critkit.dice.terms import Dice, Number, Term, bounds
from critkit.errors import CritkitError
from critkit.rules.checks.ineffective import ineffective_steps
from critkit.rules.checks.mistakes import MOST_ROWS, check_rules, check_table, may_be_passed_over
from critkit.rules.documents.tree import Fields, Tree, blaming, spelled, tree_of, where
from critkit.rules.documents.typed import TRUTH, choice, key_of, text, typed, whole
from critkit.rules.fighters.shorthand import MOST_TRAITS, traits_of
from critkit.rules.inheritance.games import options_of
from critkit.rules.language.clashes import games_key
from critkit.rules.language.conditions import Conditions
from critkit.rules.language.decks import OTHER, rows_for, table_name, types_in
from critkit.rules.language.expressions import YIELDING as NEWER_FACTS
from critkit.rules.language.expressions import Expressions, named, read_dice
from critkit.rules.language.procedure import attack_programs, read_hits
from critkit.rules.language.reader import STEP_WORDS, YIELDING, StepReader, filled, in_order
from critkit.rules.language.schema import Option, RowFile, RuleFile, TableFile
from critkit.rules.language.steps import Steps, Table
from critkit.rules.language.turns import costs_of, measured, most_swings, turn_programs
from critkit.rules.system import Rules, Setting
from critkit.state.vocabulary import EVENTS, PROSE, SECONDS

MOST_MISTAKES = 20
MOST_OPTION_VALUES = 100  # in all: `rules check` reads the rules once for each
LONGEST_VALUE = 100
MOST_MECHANICS = 200_000  # characters
BLANKABLE: tuple[str, ...] = (
    "to_hit",
    "criticals",
    "fumbles",
    "helpless",
    "rounds",
    "health",
    "triggers",
    "conditions",
    "tables",
)
BLANKABLE += ("turns", "saves", "actions")


class Mistakes(list[CritkitError]):
    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except CritkitError as mistake:
            self.append(mistake)
            if len(self) >= MOST_MISTAKES:
                self.refuse()

    def refuse(self) -> None:
        if lines := list(dict.fromkeys(map(str, self)))[:MOST_MISTAKES]:
            raise self[0] if len(lines) == 1 else CritkitError("\n".join(lines))


def build(name: str, own: Fields, source: Fields) -> Rules:
    """`own` is the rule's source, and `source` the same as it is played, on its game."""
    options = typed(Fields(options=source.get("options", "")), RuleFile, "a rule file").options
    settings = {key_of(name): _setting(name, option) for name, option in options.items()}
    if sum(len(setting.values) for setting in settings.values()) > MOST_OPTION_VALUES:
        raise CritkitError(f"options can have at most {MOST_OPTION_VALUES} values in all", where(list(options)[-1]))
    blanks = {
        key: option.means.get(settings[key].value, tree_of(settings[key].value, where(option.default)))
        for key, option in zip(settings, options.values(), strict=True)
    }
    parts = Fields({part: filled(source[part], blanks) for part in BLANKABLE if part in source})
    if _mechanics(parts) > MOST_MECHANICS:
        raise CritkitError(
            f"the rules' steps have more than {MOST_MECHANICS:,} characters in all", where(source) or name
        )
    file = typed(Fields(source | parts), RuleFile, "a rule file")

    attack_dice = _attack_dice(file.to_hit.dice)
    expressions = _expressions(file, settings, attack_dice)
    round_seconds = _seconds(expressions, file.rounds.length, "a round's length", "hour")
    conditions = Conditions(file.conditions, expressions, round_seconds)
    decks = {title: types_in(table.cards) for title, table in file.tables.items()}
    reader = StepReader(expressions, conditions, decks, file.routines, blanks)
    reader.multiplies = file.damage.multiplies
    read_hits(file, reader)
    if not isinstance(fixed_order := reader.term(file.rounds.fixed_order), Number):
        raise CritkitError("fixed_order can depend only on options", where(file.rounds.fixed_order))

    mistakes = Mistakes()
    tables: dict[str, Table] = {}
    hooks = {}
    for title, table in file.tables.items():
        with mistakes.noted():
            tables |= {each.name: each for each in _tables(title, table, reader, mistakes)}
    for condition in file.conditions:
        with mistakes.noted():
            hooks[str(condition)] = _hooks(condition, reader)
    with mistakes.noted():
        programs = attack_programs(file, reader) | turn_programs(file, reader)
    mistakes.refuse()
    terms = {
        "can_finish": reader.term(file.helpless.when),
        "dead_at": reader.term(file.health.dead_at),
        "heals_per_day": measured(file, reader).heals_per_day,
        "later_swings": reader.term(file.turns.later_swings),
    }
    rules = Rules(
        id=name,
        source=own,
        file=file,
        options=settings,
        reader=reader,
        tables=tables,
        programs=programs,
        hooks=hooks,
        terms=terms,
        attack_dice=attack_dice,
        keeps_lower=bool(file.to_hit.roll_under) or _low_rolls_hit(reader.hits, attack_dice),
        initiative_die=read_dice(file.rounds.initiative),
        fixed_order=bool(fixed_order.value),
        round_seconds=round_seconds,
        night_seconds=_seconds(expressions, file.health.night, "a night", "day"),
        costs=costs_of(file),
        most_swings=most_swings(file, reader),
        stats={key_of(stat): usual for stat, usual in file.stats.items()},
    )
    mistakes += check_rules(rules) or ineffective_steps(rules)
    mistakes.refuse()
    return rules


def _low_rolls_hit(hits: Term, attack_dice: Dice) -> bool:
    """Whether `always_hits` and `always_misses` make this a roll-under game, for a middling fighter."""

    def hits_on(natural: int) -> bool:
        known = {"natural": natural, "total": natural, "margin": natural - (lowest + highest) // 2}
        return named(hits, lambda name: Number(known.get(name, (lowest + highest) // 2))) == Number(1)

    lowest, highest = bounds(attack_dice)
    try:
        return hits_on(lowest) and not hits_on(highest)
    except CritkitError:  # such as dividing by zero
        return False


def _mechanics(tree: Tree) -> int:
    """The size of what has to be read as expressions, which is slow beside reading prose."""
    if isinstance(tree, dict):
        prose = (*PROSE, "name", "roll")
        return sum(_mechanics(value) for name, value in tree.items() if name not in prose or isinstance(value, dict))
    return sum(map(_mechanics, tree)) if isinstance(tree, list) else len(tree)


def _setting(name: Tree, option: Option) -> Setting:
    what = f"option {name}"
    if not option.values and option.default == "":
        raise CritkitError(f"{what} needs 'values' or a 'default'", where(name))
    for value in option.means:
        choice(value, option.values, f"value of {what}")
    if any(len(spelled(value)) > LONGEST_VALUE for value in (*option.values, *option.means.values())):
        raise CritkitError(
            f"a value of {what}, or what it means, can be at most {LONGEST_VALUE} characters", where(name)
        )
    chosen = option.default or option.values[0]
    values = option.values or (("yes", "no") if text(chosen, what).lower() in TRUTH else ())
    if not values:
        return Setting(option.text, (), str(whole(chosen, what)))
    if set(values) == {"yes", "no"} and text(chosen, what).lower() in TRUTH:
        chosen = "yes" if TRUTH[chosen.lower()] else "no"
    return Setting(option.text, values, choice(chosen, values, f"value of {what}"))


def _attack_dice(tree: Tree) -> Dice:
    dice = read_dice(tree)
    if (
        not isinstance(dice, Dice)
        or dice.explode
        or dice.limits
        or (dice.reroll and dice.kept > 1)
        or dice.number > 4
        or dice.sides > 100
    ):
        raise CritkitError(
            "the attack dice must be up to four plain dice, or one with a reroll, such as d20, d20ro1, 2d10 or 3d20km",
            where(tree),
        )
    return dice


def _expressions(file: RuleFile, settings: dict[str, Setting], attack_dice: Term) -> Expressions:
    fighter, weapon = traits_of((*file.traits.fighter, "crit-immune")), traits_of(file.traits.weapon)
    if max(len(fighter), len(weapon)) > MOST_TRAITS:
        raise CritkitError(f"rules can have at most {MOST_TRAITS} traits of a kind")
    options = {name: (setting.value, setting.values) for name, setting in settings.items()}
    conditions = {key_of(name): name for name in file.conditions}
    always, roll_under = {"magical", "agile"}, bool(file.to_hit.roll_under)
    games_options = {key_of(name): options[games_key(name, options)] for name in options_of(file.game)}
    games_conditions = {key: conditions[games_key(key, conditions)] for key in conditions.keys() - NEWER_FACTS}
    of_the_game = Expressions(games_options, {"crit_immune"}, always, games_conditions, (), attack_dice, roll_under)
    stats = map(key_of, file.stats)
    return Expressions(options, fighter, weapon | always, conditions, stats, attack_dice, roll_under, of_the_game)


def _seconds(expressions: Expressions, tree: Tree, what: str, longest: str) -> int:
    clock, length, unit = expressions.duration(tree)
    if clock != "seconds" or not isinstance(length, Number) or length.value * unit > SECONDS[longest]:
        raise CritkitError(f"{what} must be a fixed time of at most 1 {longest}", where(tree))
    return length.value * unit


def _tables(name: Tree, file: TableFile, reader: StepReader, mistakes: Mistakes) -> Iterator[Table]:
    """A deck is a table for each type of damage."""
    if not file.cards:
        yield _table(name, file, reader, mistakes)
        return
    if file.rows or file.die:
        raise CritkitError(f"'{name}' has 'cards', so it takes no 'die' or 'rows'", where(name))
    for kind in (OTHER, *reader.tables[name]):
        rows = rows_for(file.cards, kind)
        title = file.title and table_name(file.title, kind)
        as_table = replace(file, die=tree_of(f"d{len(rows)}", where(name)), rows=rows, title=title)
        table = _table(tree_of(table_name(name, kind), where(name)), as_table, reader, mistakes)
        if any(map(may_be_passed_over, table.rows)):
            raise CritkitError(f"a card cannot roll again; '{name}' is a deck", where(name))
        yield replace(table, deck=str(name))


def _table(name: Tree, file: TableFile, reader: StepReader, mistakes: Mistakes) -> Table:
    if not file.die or not file.rows:
        raise CritkitError(f"table '{name}' needs 'die' and 'rows'", where(name))
    if len(file.rows) > MOST_ROWS:
        raise CritkitError(f"table '{name}' can have at most {MOST_ROWS:,} rows", where(name))
    rows = []
    reader.table = str(name)
    for tree in file.rows:
        with mistakes.noted():
            row = reader.read_row(tree)
            rows.append(replace(row, reconstructed=row.reconstructed or file.reconstructed))
    reader.table = ""
    table = Table(
        str(name), read_dice(file.die), in_order(rows), file.title, file.rulings, file.reconstructed, where(file.die)
    )
    if len(rows) == len(file.rows):
        with blaming(file.die):
            mistakes += check_table(table)
    return table


def _hooks(condition: Tree, reader: StepReader) -> dict[str, Steps]:
    if key_of(condition) in {*STEP_WORDS, *RowFile.__struct_fields__, "this"} - {*YIELDING}:
        raise CritkitError(f"'{condition}' is a word of the rules, so it cannot name a condition", where(condition))
    fields, _ = reader.conditions.definitions[condition]
    reader.conditions.give(str(condition), "yes")  # checks the definition even where no step uses it
    return {choice(event, EVENTS, "event"): reader.steps(steps) for event, steps in fields.on.items()}
