"""What the reader of one word needs from the reader of the whole file."""

from typing import Protocol

from critkit.dice.terms import Term
from critkit.rules.documents.tree import Tree
from critkit.rules.language.conditions import Conditions
from critkit.rules.language.expressions import Expressions
from critkit.rules.language.steps import Steps, Table


class Scope(Protocol):
    expressions: Expressions
    conditions: Conditions
    tables: dict[str, tuple[str, ...]]  # each with the types of damage that it has entries for, if it is a deck
    table: str  # the one whose row is being read
    hits: Term  # whether an attack roll does
    goal: Term  # what it is made against
    multiplies: str | None  # what every multiplier of `damage` covers, if each does not say for itself

    def term(self, tree: Tree) -> Term: ...

    def steps(self, tree: Tree) -> Steps: ...

    def routine(self, tree: Tree) -> Steps: ...

    def read_table(self, name: str, die: Tree, rows: tuple[Tree, ...], place: str) -> Table: ...
