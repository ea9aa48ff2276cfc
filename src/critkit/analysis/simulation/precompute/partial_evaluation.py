"""Folds a simulation's rules with some facts taken as known, to see what is left of them."""

from collections.abc import Iterator, Mapping
from functools import partial

from critkit.dice.notation import LARGEST
from critkit.dice.terms import Name, Number, Term
from critkit.engine.compiler.folding import Folder, constants, folded_term
from critkit.engine.machine.fighters import kind_bit
from critkit.engine.memory import Memory
from critkit.rules.language import operations as O
from critkit.rules.language.steps import Step, Steps, To, declared
from critkit.state.facts import split

NO_CONDITIONS = "no conditions"  # among the known facts, it says that nobody has those that the rules ask about


class Evaluator:
    def __init__(self, memory: Memory) -> None:
        self.memory, self.holders = memory, memory.holders()
        self.heeded = 0  # the `kind_bit` of each condition that has been taken to be absent

    def folded(self, steps: Steps, holders: Mapping[str, list[int]], known: Mapping[str, int]) -> Steps:
        """With the facts of the sheets too, and every call written out."""
        meaning = constants(self.memory.program, self.memory.m, {**self.holders, **holders}, known)
        return Folder(self.memory.rules.programs, meaning, most_inlined=LARGEST).steps(steps)

    def for_attack(self, fighter: int, weapon: int, steps: Steps) -> Steps:
        holders = {"attacker": [fighter], "weapon": [weapon], "target": list(self.holders["attacker"])}
        return self.folded(steps, holders, {"accident": 0})

    def given(self, steps: Steps, known: Mapping[str, int]) -> Steps:
        return Folder(self.memory.rules.programs, partial(self._lookup, known)).steps(steps)

    def term(self, term: Term, known: Mapping[str, int]) -> Term:
        return folded_term(term, partial(self._lookup, known))

    def taken(self, waiting: list[Step], known: Mapping[str, int]) -> Iterator[Step]:
        """The steps that are taken, one by one. Meanwhile the caller may add to them, and change what is known."""
        while waiting:
            step = waiting.pop(0)
            if isinstance(step, To) and step.who in ("attacker", "target"):
                within = list(step.then)
                if first := next(self.taken(within, known), None):
                    yield To((first, *within), step.who)
                continue
            if not isinstance(declared(step), O.AttackRoll):  # whose test is of a new roll
                step = step.with_terms(lambda term: self.term(term, known))
            if (simpler := step.simplified()) != (step,):
                waiting[:0] = simpler
            elif not step.branches() or self.given((step,), known):
                yield step

    def _lookup(self, known: Mapping[str, int], name: str) -> Term:
        who, fact = split(name)
        family, _, kind = fact.partition(".")
        if NO_CONDITIONS in known and who != "weapon" and family in ("has", "level") and kind:
            self.heeded |= kind_bit(self.memory.program.kinds.number(kind))
            return Number(0)
        return Number(known[name]) if name in known else Name(name)
