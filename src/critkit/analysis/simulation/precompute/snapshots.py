"""Lists the states that one of the party goes through once it has dropped, by having the machine play each.

That can be done only where the rules then look at nothing but its conditions and one die, as with death saves.
"""

from functools import cache

from critkit.analysis.simulation.compiled.fast_path import precomputed as T
from critkit.analysis.simulation.precompute.partial_evaluation import Evaluator
from critkit.dice.terms import Dice, Name, Number, Term, leaves
from critkit.engine.machine.derived import update_from_conditions
from critkit.engine.machine.fighters import has, slots
from critkit.engine.machine.interpreter import run
from critkit.engine.machine.reach import everyone
from critkit.engine.machine.source import Cells
from critkit.engine.machine.stack import focus
from critkit.engine.memory import Memory, NoDice
from critkit.rules.language import operations as O
from critkit.rules.language.steps import Call, If, Step, Steps, declared, walk
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R

OWN_FACTS = ("subject.has.", "subject.level.", "subject.down", "subject.dead", "subject.out")
OWN_STEPS = (If, O.Afflict, O.EndCondition, O.Dies, O.Heal, O.Treat)
MOST_SNAPSHOTS, MOST_SIDES = 40, 100


class AnotherDie(Exception):
    """More is rolled than the one die that begins a turn."""


class _OneDie(NoDice):
    """It has a face only for a condition of this kind, and not for the roll that may come as that ends."""

    def __init__(self, kind: int = 0, *faces: int) -> None:
        self.kind, self.faces = kind, list(faces)

    def ask(self, m: Cells, kind: int, name: int, pool: int, a: int, b: int) -> int:
        if not self.faces or m[m[R.CONDITION] + C.KIND] != self.kind or m[m[R.CONDITION] + C.ENDED]:
            raise AnotherDie
        return self.faces.pop()


def fill_in(memory: Memory, evaluator: Evaluator) -> None:
    m = memory.m
    if party := [one for one in everyone(m) if m[one + F.PARTY] and not m[one + F.UNAFFECTED_BY]]:
        first = _Snapshots(memory, evaluator, party).write()
        for fighter in party:
            m[fighter + F.FALLS_TO] = first


def _is_self_contained(steps: Steps, *more_facts: str) -> bool:
    """Whether they read and change nothing but the subject's own conditions and life."""
    terms = (term for step in walk(steps) for term in step.terms())
    facts = (leaf.name for term in terms for leaf in leaves(term) if isinstance(leaf, Name))
    return all(map(_is_own, walk(steps))) and all(fact.startswith(OWN_FACTS) or fact in more_facts for fact in facts)


def _is_own(step: Step) -> bool:
    if isinstance(step, O.Afflict):
        has_numbers = step.modifiers or step.bleeds[0] or step.on_weapon or step.save
        return not has_numbers and not step.turns_of and step.clock in ("", "rounds", "seconds")
    return isinstance(declared(step), OWN_STEPS)


class _Snapshots:
    """It plays the first of the party, in copies of the memory. The snapshots serve them all."""

    def __init__(self, memory: Memory, evaluator: Evaluator, party: list[int]) -> None:
        self.memory, self.evaluator, self.party, self.fighter = memory, evaluator, party, party[0]
        self.sides = 0  # of the die that begins a turn, if a condition has one rolled
        self.rolling_kind = 0  # that condition
        self.after_the_die: Steps = ()
        self.places: dict[tuple[int, ...], int] = {}  # of each snapshot in the code
        self.waiting: list[tuple[Cells, int]] = []  # those whose turns have yet to be played, with their places
        self.condition = cache(memory.program.written)  # they share most of these, and so fit the processor's cache

    def write(self) -> int:
        """Returns the place of the first, or 0 if the rules do not allow of any."""
        memory = self.memory
        drop = self._folded((Call("wounded"), Call("loss")), {"dropped": 1, "subject.down": 1})
        if not drop or not _is_self_contained(drop) or not self._has_self_contained_hooks(drop, set()):
            return 0
        dropping = memory.compiler.entry((O.LoseHp(Name("subject.hp")),))
        turn = memory.compiler.entry((O.BeginTurn(), O.Settle(), O.EndTurn()))
        first = self._play(self._unhurt(), dropping, _OneDie())
        alike = self._faces_that_no_test_tells_apart()
        while self.waiting:
            m, place = self.waiting.pop(0)
            for faces in alike:
                after = self._play(m[:], turn, _OneDie(self.rolling_kind, faces[0]))
                for face in faces:
                    memory.code[place + T.NEXT + face - 1] = after
        return first

    def _folded(self, steps: Steps, known: dict[str, int]) -> Steps:
        return self.evaluator.folded(steps, {"subject": self.party}, known)

    def _has_self_contained_hooks(self, steps: Steps, seen: set[str]) -> bool:
        """Of every condition that these steps can lead to."""
        given = {step.name for step in walk(steps) if isinstance(step, O.Afflict)} - seen
        seen |= given
        for name in sorted(given):
            for event, hook in self.memory.rules.hooks.get(name, {}).items():
                match self._folded(hook, {}):
                    case [O.SetRegister("rolled", Dice(1, sides, plain=True)), *rest] if (
                        event == "turn" and not self.sides and sides <= MOST_SIDES
                    ):
                        self.sides, self.rolling_kind = sides, self.memory.program.kinds.number(name)
                        hook = self.after_the_die = tuple(rest)
                    case hook if event == "turn" and hook:
                        return False
                if not _is_self_contained(hook, "rolled") or not self._has_self_contained_hooks(hook, seen):
                    return False
        return True

    def _faces_that_no_test_tells_apart(self) -> list[list[int]]:
        terms = [term for step in walk(self.after_the_die) for term in step.terms() if not isinstance(term, Number)]
        alike: dict[tuple[Term, ...], list[int]] = {}
        for face in range(1, self.sides + 1):
            alike.setdefault(tuple(self.evaluator.term(term, {"rolled": face}) for term in terms), []).append(face)
        return list(alike.values())

    def _unhurt(self) -> Cells:
        m, fighter = self.memory.m[:], self.fighter
        m[fighter + F.HP], m[fighter + F.DEAD_AT] = 1, -1
        m[fighter + F.CONDITIONS] = m[fighter + F.TEMP_HP] = m[fighter + F.SLAIN] = 0
        m[fighter + F.ACTIONS_OWED] = m[fighter + F.TIMES_OTHERS] = 0
        update_from_conditions(m, fighter)
        focus(m, fighter)
        return m

    def _play(self, m: Cells, start: int, dice: _OneDie) -> int:
        """Returns the place of the snapshot that this leads to, or 0 if it is for the interpreter."""
        fighter = self.fighter
        m[m[R.ORDER]], m[R.PLACE] = fighter, 0
        try:
            run(self.memory.code, m, dice, start)
        except AnotherDie:
            return 0
        is_plain = m[fighter + F.HP] == 0 and not m[fighter + F.ALTERED] and not dice.faces
        return self._place_of(m) if is_plain else 0

    def _place_of(self, m: Cells) -> int:
        program, fighter = self.memory.program, self.fighter
        header = [m[fighter + cell] for cell in (F.SLAIN, F.CONDITIONS, F.FLAGS, F.KINDS)]
        conditions = [self.condition(*m[condition : condition + C.SIZE]) for condition in slots(m, fighter)]
        cells = *header, *conditions
        if cells not in self.places and len(self.places) < MOST_SNAPSHOTS:
            place = self.places[cells] = program.here()
            program.write(*header, self.sides, *[0] * max(self.sides, 1), *conditions)
            if has(m, fighter, self.rolling_kind) and not m[fighter + F.DEAD]:
                self.waiting.append((m, place))
        return self.places.get(cells, 0)
