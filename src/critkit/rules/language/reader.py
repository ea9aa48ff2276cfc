"""Reads steps, rows and routines from a rule file's tree."""

import re
from collections.abc import Iterable
from copy import copy
from typing import get_args

from critkit.dice.terms import Term
from critkit.errors import CritkitError, unknown
from critkit.rules.documents.tree import Fields, Items, Text, Tree, at, blaming, spelled, tree_of, where
from critkit.rules.documents.typed import choice, key_of, mapping, several, text, typed
from critkit.rules.language.clashes import is_from_a_game, key_meant
from critkit.rules.language.conditions import Conditions
from critkit.rules.language.effects import EFFECTS
from critkit.rules.language.expressions import Expressions, fold, read_dice
from critkit.rules.language.ranges import ends, read_span
from critkit.rules.language.reasons import explained
from critkit.rules.language.schema import RowFile
from critkit.rules.language.steps import ONE, Row, Step, Steps, Table, To, when
from critkit.rules.language.trials import TRIALS, tried
from critkit.state.vocabulary import PROSE, Who

FRAMING = ("to", "if", "unless", "else", "success", "failure")
STEP_WORDS = (*FRAMING, *TRIALS, *EFFECTS)
# Rule files older than these words may have a condition of the same name, which then keeps its meaning.
YIELDING = (
    *("miss", "cancel", "throw", "raise", "lower", "treat", "spend", "draw", "recharge", "regenerate", "temp_hp"),
    *("this_roll", "go_before_actor"),
)
BLANK = re.compile(r"\$([a-z_][a-z0-9_]*)")
MOST_STEPS = 50_000  # with every routine written out
MOST_WRITTEN_OUT = 200_000  # characters of routines, counting every use
DEEPEST = 30


def filled(tree: Tree, blanks: dict[str, Tree]) -> Tree:
    """The tree with each `$name` replaced. A blank that is a whole value can stand for a mapping or a list."""
    if isinstance(tree, dict):
        pairs = ((text(filled(key, blanks), "a name"), value) for key, value in tree.items())
        return at(
            where(tree), Fields((key, value if key_of(key) in PROSE else filled(value, blanks)) for key, value in pairs)
        )
    if isinstance(tree, list):
        return at(where(tree), Items(filled(part, blanks) for part in tree))
    if "$" not in tree:
        return tree

    def fill(blank: re.Match[str]) -> str:
        if blank[1] not in blanks:
            raise unknown("option or value of a routine", blank[1], blanks, where(tree))
        return text(blanks[blank[1]], blank[0])

    if tree[0] == "$" and tree[1:] in blanks:
        return blanks[tree[1:]]
    if len(whole := BLANK.sub(fill, tree)) > 10_000:
        raise CritkitError("this grows past 10,000 characters as its $blanks are filled in", where(tree))
    return at(where(tree), Text(whole))


def _as_step(tree: Tree) -> dict[str, Tree]:
    """A word alone is a step too: `stunned` is `stunned: yes`, and `none` does nothing."""
    if isinstance(tree, str) and tree:
        tree = tree_of({} if tree.lower() == "none" else {tree: "yes"}, where(tree))
    return mapping(tree, "a step")


class StepReader:
    def __init__(
        self,
        expressions: Expressions,
        conditions: Conditions,
        tables: dict[str, tuple[str, ...]],
        routines: dict[str, Tree],
        options: dict[str, Tree],
    ) -> None:
        self.expressions, self.conditions, self.tables, self.routines = expressions, conditions, tables, routines
        self.blanks = options  # and, inside a routine, the values given to it
        self.table = ""  # the table whose row is being read
        self.hits: Term = ONE
        self.goal: Term = ONE
        self.multiplies: str | None = None
        self.doing: list[str] = []
        self.depth = self.count = self.written_out = 0
        self.places: dict[int, tuple[Step, str]] = {}  # by id; holding the step keeps its id from being used again

    def fork(self, stats: Iterable[str] = ()) -> "StepReader":
        """To read more steps in the same words, and perhaps with more `stats`."""
        twin = copy(self)
        twin.doing, twin.count, twin.written_out, twin.places = [], 0, 0, {}
        twin.expressions = self.expressions.with_stats(stats)
        twin.conditions = copy(self.conditions)
        twin.conditions.expressions = twin.expressions
        return twin

    def term(self, tree: Tree) -> Term:
        return self.expressions.read(tree)

    def placed(self, steps: Steps, tree: Tree) -> Steps:
        """Remember which line these steps came from, unless a line within it has claimed them."""
        for step in steps:
            self.places.setdefault(id(step), (step, where(tree)))
        return steps

    def steps(self, tree: Tree) -> Steps:
        self.depth += 1
        try:
            if self.depth > DEEPEST:
                raise CritkitError(f"steps are nested more than {DEEPEST} deep", where(tree))
            return tuple(step for part in several(tree) for step in self._step(_as_step(part)))
        finally:
            self.depth -= 1

    def _step(self, tree: dict[str, Tree]) -> Steps:
        """`to` comes first, then `if` or `unless`, then the other fields in the order written."""
        self.count += len(tree)
        if self.count > MOST_STEPS:
            raise CritkitError(f"the rules have more than {MOST_STEPS:,} steps, counting routines in full", where(tree))
        frame = {key_of(word): value for word, value in tree.items() if key_of(word) in FRAMING}
        self._check_frame(tree, frame)
        body: list[Step] = []
        for word, value in tree.items():
            with blaming(word):
                body += self.placed(self._word(word, value, frame), word)
        test: Term = self.term(frame["if"]) if "if" in frame else ONE
        if "unless" in frame:
            test = fold("and", test, fold("not", self.term(frame["unless"])))
        steps = self.placed(when(test, tuple(body), self.steps(frame.get("else", ""))), tree)
        return (To(steps, choice(frame["to"], get_args(Who), "subject")),) if "to" in frame else steps

    def _check_frame(self, tree: dict[str, Tree], frame: dict[str, Tree]) -> None:
        trials = [word for word in tree if key_of(word) in TRIALS]
        outcomes = "success" in frame or "failure" in frame
        if len(trials) > 1:
            raise CritkitError(f"one step cannot hold both '{trials[0]}' and '{trials[1]}'; use a list", where(tree))
        misspelt = any(key_of(word) not in (*STEP_WORDS, *self.conditions.names) for word in tree)
        if misspelt:
            return  # the better message comes when that word is read
        if outcomes != bool(trials):
            needs = f"'{trials[0]}' needs" if trials else f"only {', '.join(TRIALS)} can have"
            raise CritkitError(f"{needs} 'success' or 'failure' beside it", where(tree))
        if "else" in frame and "if" not in frame and "unless" not in frame:
            raise CritkitError("'else' needs 'if' or 'unless' beside it", where(tree))

    def _word(self, word: str, value: Tree, frame: dict[str, Tree]) -> Steps:
        key = key_of(word)
        if key in FRAMING:
            return ()
        if key in TRIALS:
            trial = TRIALS[key](self, value)
            return (tried(trial, self.steps(frame.get("success", "")), self.steps(frame.get("failure", ""))),)
        if key in self.conditions.names and not (key in EFFECTS and is_from_a_game(word)):
            return self.conditions.give(self.conditions.name(word), value)
        if key in EFFECTS:
            return EFFECTS[key](self, value)
        if key in RowFile.__struct_fields__:
            raise CritkitError(f"'{word}' belongs to a row of a table, and cannot be one of the steps", where(word))
        known = [*STEP_WORDS, *self.conditions.definitions, *RowFile.__struct_fields__]
        mistake = unknown("effect or condition", word, known)
        hint = " (put quotes round a text that has a comma in it)" if value == "" else ""
        raise CritkitError(mistake.cause + hint, where(word))

    def routine(self, tree: Tree) -> Steps:
        given = {key_of(name): value for name, value in tree.items()} if isinstance(tree, dict) else {"routine": tree}
        name = given.pop("routine", "")
        if is_from_a_game(name):
            name = key_meant(name, set(map(key_of, self.routines)))
        name = choice(name, self.routines, "routine")
        if name in self.doing:
            raise CritkitError(f"endless loop of routines: {' → '.join([*self.doing, name])}", where(tree))
        self._charge(name, where(tree))
        outer = self.blanks
        self.blanks = outer | given
        self.doing.append(name)
        try:
            body = filled(self.routines[name], self.blanks)
            self._charge(body, where(tree))
            return self.steps(body)
        finally:
            self.blanks = outer
            self.doing.pop()

    def _charge(self, tree: Tree, place: str) -> None:
        """Routines that call routines multiply, so count each one's size before reading it."""
        self.written_out += 1 + len(tree)
        if self.written_out > MOST_WRITTEN_OUT:
            raise CritkitError(f"routines multiply to more than {MOST_WRITTEN_OUT:,} characters, written out", place)
        for part in (*tree, *tree.values()) if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
            self._charge(part, place)

    def read_row(self, tree: Tree) -> Row:
        own, effects = at(where(tree), Fields()), at(where(tree), Fields())
        for word, value in mapping(tree, "a row").items():
            (own if key_of(word) in RowFile.__struct_fields__ else effects)[word] = value
        steps = self.placed(explained(self.steps(effects)), tree)
        row = typed(own, RowFile, "a row")
        again_if = self.term(row.again_if) if row.again_if else None
        words = row.text or spelled(effects)
        low, high = read_span(row.roll)
        return Row(low, high, words, steps, again_if, row.reconstructed, row.ruling, where(tree), row.only_text)

    def read_table(self, name: str, die: Tree, rows: tuple[Tree, ...], place: str) -> Table:
        return Table(name, read_dice(die), in_order([self.read_row(row) for row in rows]), where=place)


def in_order(rows: list[Row]) -> tuple[Row, ...]:
    return tuple(sorted(rows, key=lambda row: ends((row.low, row.high))))
