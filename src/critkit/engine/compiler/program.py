"""Compiled rules: the numbers that the machine runs, and the things that those numbers stand for."""

from collections.abc import Hashable, Iterable, Sequence
from copy import copy
from typing import Generic, TypeVar

from critkit.dice.terms import Dice, Number, Term
from critkit.engine.machine import code as K
from critkit.engine.machine.interpreter import INSTRUCTIONS
from critkit.errors import CritkitError
from critkit.rules.fighters.defences import MAGICAL
from critkit.rules.fighters.shorthand import traits_of
from critkit.rules.language.steps import Table
from critkit.rules.system import Rules
from critkit.state.records import bit_of

Thing = TypeVar("Thing", bound=Hashable)
MOST_TYPES = 62  # the machine keeps them as the bits of one number


class Catalogue(list[Thing], Generic[Thing]):
    """Gives each distinct thing a number."""

    def __init__(self, things: Iterable[Thing]) -> None:
        super().__init__(things)
        self.numbers = {thing: number for number, thing in enumerate(self)}

    def number(self, thing: Thing) -> int:
        if thing not in self.numbers:
            self.numbers[thing] = len(self)
            self.append(thing)
        return self.numbers[thing]


class Label:
    """A place in the code that may not be known yet."""

    place = 0


class Program:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.code = [0] * K.HEADER.size
        self.starts: list[int] = []  # of the instructions
        self.titles: dict[int, str] = {}  # of the programs, hooks and rows, by their place
        self.checkpoints: dict[int, frozenset[tuple[int, str]]] = {}  # by their place
        self.pools: Catalogue[Term] = Catalogue([Number(0)])  # pool 0 means no dice
        self.texts = Catalogue(K.ROLL_NAMES)
        self.roll_names = set(K.ROLL_NAMES) - {"", "lot", "foe"}
        self.kinds = Catalogue(["", *rules.conditions])
        self.damage_types = Catalogue(["", MAGICAL])
        self.tables: dict[int, Table] = {}  # by their place in the code
        self.decks: dict[str, range] = {}  # the places of each one's cards among all the cards
        self.questions: dict[str, str] = {}
        self.shapes: set[str] = set()  # the ways in which the rules can change a blow
        traits = rules.file.traits
        self.fighter_traits = bit_of(tuple(sorted(traits_of((*traits.fighter, "crit-immune")))))
        self.weapon_traits = bit_of(tuple(sorted(traits_of((*traits.weapon, "agile", MAGICAL)))))
        self._labels: list[tuple[int, Label]] = []

    def copy(self) -> "Program":
        """One that can be added to, leaving this as it is."""
        twin = copy(self)
        for name, part in vars(self).items():
            if isinstance(part, list | dict | set):
                setattr(twin, name, type(part)(part))
        return twin

    def pool(self, dice: Term) -> int:
        """The number that the machine knows some dice by. For one plain die its low bits are the sides, for speed."""
        sides = dice.sides if isinstance(dice, Dice) and dice.number == 1 and dice.plain else 0
        return self.pools.number(dice) << K.SIDES_BITS | sides

    def dice_of(self, pool: int) -> Term:
        """A number of sides alone is a pool too, so that the machine can work one out."""
        if 0 < pool < 1 << K.SIDES_BITS:
            return Dice(1, pool, text=f"d{pool}")
        return self.pools[pool >> K.SIDES_BITS]

    def roll_name(self, name: str) -> int:
        self.roll_names.add(name)
        return self.texts.number(name)

    def type_bit(self, name: str) -> int:
        """For a type of damage, or a quality of weapons that a defence asks about."""
        if self.damage_types.number(name) >= MOST_TYPES:
            raise CritkitError(f"one fight can have at most {MOST_TYPES - 2} types of damage and ways past a defence")
        return 1 << self.damage_types.number(name)

    def emit(self, name: str, *operands: int | Label) -> None:
        instruction = INSTRUCTIONS[name]
        assert len(operands) == len(instruction.operands), name
        self.starts.append(len(self.code))
        self.write(instruction.number, *operands)

    def write(self, *cells: int | Label) -> None:
        for cell in cells:
            if isinstance(cell, Label):
                self._labels.append((len(self.code), cell))
                cell = 0
            self.code.append(cell)

    def written(self, *cells: int) -> int:
        """Writes them, and returns where they start."""
        self.write(*cells)
        return self.here() - len(cells)

    def write_list(self, items: Sequence[Sequence[int]]) -> int:
        """Returns its place, or 0 if it is empty."""
        if not items:
            return 0
        place = self.here()
        self.code += [len(items), *(cell for item in items for cell in item)]
        return place

    def here(self, label: Label | None = None) -> int:
        if label:
            label.place = len(self.code)
        return len(self.code)

    def link(self) -> None:
        for place, label in self._labels:
            self.code[place] = label.place
        self._labels.clear()
