"""A condition's cells, to and from plain words and numbers. `state.condition` says what each field stands for."""

from collections.abc import Callable, Container, Mapping
from typing import Any

from msgspec.structs import replace

from critkit.dice.terms import Number, Term
from critkit.engine.combatant import Condition
from critkit.engine.compiler.program import Program
from critkit.engine.machine.clock import keeps_age
from critkit.engine.machine.source import Cells
from critkit.rules.language.operations import Afflict, Spend
from critkit.rules.language.steps import Steps, declared, names, walk
from critkit.state import condition as C
from critkit.state.facts import REGISTER_OF
from critkit.state.vocabulary import CLOCKS, MODIFIERS, SAVES

Codec = tuple[Callable[[Any], int], Callable[[int], Any]]  # to a cell, and back
SAVES_OR_NONE = (*SAVES, "")


def bits(named: Mapping[str, int], chosen: Container[str]) -> int:
    return sum(bit for name, bit in named.items() if name in chosen)


def _set_of(named: Mapping[str, int]) -> Codec:
    return lambda chosen: bits(named, chosen), lambda cell: tuple(name for name, bit in named.items() if cell & bit)


def codecs(program: Program) -> dict[str, Codec]:
    """For all but weapons and fighters, which only a memory knows."""
    return {
        "text": (program.texts.number, program.texts.__getitem__),
        "condition": (program.kinds.number, program.kinds.__getitem__),
        "clock": (CLOCKS.index, CLOCKS.__getitem__),
        "save": (SAVES_OR_NONE.index, SAVES_OR_NONE.__getitem__),
        "flags": _set_of(C.FLAG),
        "events": _set_of(C.EVENT),
    }


def cells_of(program: Program, condition: Condition, known: Mapping[str, Codec]) -> Cells:
    cells = [0] * C.SIZE
    for field in C.RECORD.saved:
        value = getattr(condition, field.name)
        cells[field.cell] = known[field.names][0](value) if field.names else int(value)
    for name, value in condition.modifiers.items():
        cells[C.NUMBERS + MODIFIERS.index(name)] = value
    cells[C.HAS_NUMBERS] = sum(1 << MODIFIERS.index(name) for name in condition.modifiers)
    cells[C.HOOKS] = _hook_bits(program, condition)
    cells[C.IMPLIES] = _implied_flags(cells, has_save=bool(condition.save))
    return cells


def _implied_flags(cells: Cells, has_save: bool) -> int:
    clock, hooks, until, bleeds = (cells[cell] for cell in (C.CLOCK, C.HOOKS, C.UNTIL, C.BLEED))
    implied = {
        C.TICKS: clock not in (0, C.TIME) or has_save or cells[C.TURNS_OF] or (hooks | until) & C.ON_A_TURN,
        C.ELAPSES: clock == C.TIME or bleeds or keeps_age(cells, 0),
        C.NEEDS_TURNS: bleeds or hooks & (C.TURN | C.TURN_OVER | C.EXPIRY),
        C.COUNTS_ROLLS: clock == C.INITIATIVE_ROLLS,
        C.COUNTS_ATTACKS: clock == C.ATTACKS,
    }
    return sum(flag for flag, holds in implied.items() if holds)


def condition_in(cells: Cells, known: Mapping[str, Codec]) -> Condition:
    values: dict[str, Any] = {
        field.name: known[field.names][1](cells[field.cell]) if field.names else cells[field.cell]
        for field in C.RECORD.saved
    }
    values |= {name: bool(values[name]) for name in ("stacks", "injury", "counted")}
    numbers = zip(MODIFIERS, cells[C.NUMBERS :], strict=True)
    return Condition(**values, modifiers={name: value for name, value in numbers if value})


def _hook_bits(program: Program, condition: Condition) -> int:
    hooks = {} if condition.clock == "initiative rolls" else program.rules.hooks.get(condition.name, {})
    lasting = any(_can_outlast_the_round(hooks.get(event, ())) for event in ("turn", "turn over"))
    return bits(C.EVENT, [event for event, steps in hooks.items() if steps]) | (C.LASTING_TURNS if lasting else 0)


def _can_outlast_the_round(steps: Steps) -> bool:
    """Whether these do more than tell the GM something, cost actions or give a condition that soon passes."""
    for step in map(declared, walk(steps)):
        passing = isinstance(step, Afflict) and step.clock in ("rounds", "attacks") and not step.bleeds[0]
        if names(step.writes) and not passing and not isinstance(step, Spend):
            return True
    return False


def parts_of(step: Afflict) -> list[Afflict]:
    """An initiative penalty counts initiative rolls, not turns, so it runs as a condition of its own."""
    slow = tuple(pair for pair in step.modifiers if pair[0] == "initiative")
    last = tuple(flag for flag in step.flags if flag == "last")
    if step.clock != "rounds" or not (slow or last):
        return [step]
    order = replace(step, clock="initiative rolls", modifiers=slow, flags=last)
    rest = replace(
        step,
        modifiers=tuple(pair for pair in step.modifiers if pair not in slow),
        flags=tuple(flag for flag in step.flags if flag not in last),
    )
    return [rest, replace(order, bleeds=(0, 1))] if rest.modifiers or rest.flags or rest.bleeds[0] else [order]


def template(program: Program, step: Afflict) -> tuple[Cells, dict[int, Term]]:
    """The cells that are known beforehand, and the expressions for the others."""
    condition = Condition(
        name=step.name,
        clock=CLOCKS[CLOCKS.index(step.clock)],
        until=step.until,
        flags=step.flags,
        modifiers={name: 0 for name, _ in step.modifiers},
        bleeds=step.bleeds[0] * C.SPAN // step.bleeds[1],
        after=step.after,
        weapon=int(step.on_weapon),
        stacks=step.stacks,
        injury=step.injury,
        counted=step.counted,
        turns_of=step.turns_of,
        save=step.save,
    )
    cells = cells_of(
        program, condition, codecs(program) | {"weapon": (int, int), "fighter": (REGISTER_OF.__getitem__, str)}
    )
    terms = {C.NUMBERS + MODIFIERS.index(name): term for name, term in step.modifiers}
    rolled: dict[int, Term] = {}
    for cell, term in (terms | {C.LEVEL: step.level, C.DC: step.dc}).items():
        if isinstance(term, Number):
            cells[cell] = term.value
        else:
            rolled[cell] = term
    return cells, rolled
