"""Writes steps as instructions. Most are written straight from their declarations; those that hold others are here."""

from typing import Any

from critkit.dice.notation import LARGEST, MOST_SIDES
from critkit.dice.terms import Number, Operation, Term, dice_in
from critkit.engine.compiler.conditions import bits, parts_of, template
from critkit.engine.compiler.expressions import ExpressionCompiler
from critkit.engine.compiler.program import Label, Program
from critkit.engine.machine import code as K
from critkit.engine.machine import control, source
from critkit.engine.machine.interpreter import INSTRUCTIONS
from critkit.rules.checks.mistakes import may_be_passed_over, rolls_again
from critkit.rules.language import operations as O
from critkit.rules.language import steps as S
from critkit.rules.language.expressions import fold
from critkit.rules.language.ranges import ends
from critkit.rules.language.turns import measured
from critkit.rules.system import Rules
from critkit.state import condition as C
from critkit.state import registers as R
from critkit.state.facts import REGISTER_OF
from critkit.state.vocabulary import ABILITIES

GROUPS = {"foes": control.FOES, "allies": control.ALLIES, "caught": control.CAUGHT}


class Emitter:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._use(Program(rules))
        self.programs = {name: Label() for name in rules.programs}
        self.tables = {name: Label() for name in rules.tables}  # their cells
        self.row_bits = {name: _row_bits(table) for name, table in rules.tables.items()}

    def _use(self, program: Program) -> None:
        self.program, self.expressions, self.emit, self.here = (
            program,
            ExpressionCompiler(program),
            program.emit,
            program.here,
        )

    def _block(self, steps: S.Steps, ending: str = "go_back") -> int:
        start = self.here()
        self.steps(steps)
        self.emit(ending)
        return start

    def steps(self, steps: S.Steps) -> None:
        for step in steps:
            self.step(step)

    def step(self, step: S.Step) -> None:
        """By the method that is `_write_` and its name, if it has one."""
        getattr(self, f"_write_{S.instruction_of(type(step))}", self._declared)(step)

    def _declared(self, step: S.Step, *targets: Label) -> None:
        """The instruction with the step's name, each operand from the field with its name."""
        instruction = INSTRUCTIONS[S.instruction_of(type(step))]
        kinds = list(instruction.operands.items())[: len(instruction.operands) - len(targets)]
        self.emit(instruction.name, *(self._operand(step, getattr(step, name), kind) for name, kind in kinds), *targets)
        if isinstance(step, O.Decide):
            self.program.questions[step.name] = step.question

    def _operand(self, step: S.Step, value: Any, kind: str) -> int:
        program = self.program
        match kind:
            case "value":
                return self.expressions.operand(value, step.name_of_dice())
            case "text":
                return program.texts.number(value)
            case "roll name":
                return program.roll_name(value)
            case "pool":
                return program.pool(value)
            case "condition":
                return program.kinds.number(value)
            case "events":
                return bits(C.EVENT, value)
            case "damage type":
                return program.type_bit(value) if value else 0
            case "stat":
                return list(self.rules.stats).index(value)
            case "register":
                return R.RECORD.fields[value].cell
            case "owner":
                return REGISTER_OF[value]
            case "note":
                return int(getattr(source, value.upper()))
        return int(value)

    def _write_if(self, step: S.If) -> None:
        yes, no, done = Label(), Label(), Label()
        if not isinstance(step.test, S.Trial):
            self.expressions.branch(step.test, yes, no)
        elif passes := getattr(step.test, "passes", None):
            self._declared(step.test)
            self.expressions.branch(passes, yes, no)
        else:
            self._declared(step.test, yes, no)
        self.here(yes)
        self.steps(step.then)
        if step.otherwise:
            self.emit("jump", done)
        self.here(no)
        self.steps(step.otherwise)
        self.here(done)

    def _write_to(self, step: S.To) -> None:
        if self._is_idle(step):
            return
        again, found, done = Label(), Label(), Label()
        if step.who not in REGISTER_OF:
            self.emit("load", R.ZERO, R.SUBJECT)
        if step.who in GROUPS:
            self.emit("constant", R.SIZE)
            self.here(again)
            self.emit("next_subject", GROUPS[step.who], found, done)
        elif step.who in REGISTER_OF:
            self.emit("turn_to", REGISTER_OF[step.who], found, done)
        else:
            self.emit(f"turn_to_{step.who}", found, done)
        self.here(found)
        self.steps(step.then)
        if step.who in GROUPS:
            self.emit("jump", again)
        self.here(done)
        self.emit("set_register", R.SUBJECT, K.ON_STACK)

    def _is_idle(self, step: S.Step) -> bool:
        """Most moments have no triggers, so that there is nothing to call."""
        if isinstance(step, S.Call):
            return all(map(self._is_idle, self.rules.programs[step.program]))
        return isinstance(step, S.To) and step.who in REGISTER_OF and all(map(self._is_idle, step.then))

    def _write_call(self, step: S.Call) -> None:
        if not self._is_idle(step):
            self.emit("call", self.programs[step.program])

    def _write_shape(self, step: O.Shape) -> None:
        self.program.shapes.add(step.register)
        self._declared(step)

    def _write_checkpoint(self, step: O.Checkpoint) -> None:
        self.program.checkpoints[self.here()] = step.needed

    def _write_hit(self, step: S.Hit) -> None:
        back = Label()
        self.emit("begin_blow", back)
        self._block(step.then, "leave")
        self.here(back)

    def _write_free_attack(self, step: S.FreeAttack) -> None:
        back = Label()
        self.emit("begin_free_attack", back, self.expressions.operand(step.bonus))
        self._block(step.then, "leave")
        self.here(back)

    def _write_afflict(self, step: O.Afflict) -> None:
        parts, length = parts_of(step), _in_seconds(step.length, step.unit)
        is_rolled = self.expressions.operand(length, "duration") == K.ON_STACK
        for _ in parts[1:] if is_rolled else ():
            self.emit("duplicate")
        for part in parts:
            cells, rolled = template(self.program, part)
            cells[C.LEFT] = length.value if isinstance(length, Number) else 0
            for term in rolled.values():
                self.expressions.value(term, "points")
            from_the_stack = [*reversed(rolled), C.LEFT] if is_rolled else [*reversed(rolled)]
            self.emit("afflict", cells[C.KIND])
            self.program.write(*cells, len(from_the_stack), *from_the_stack)
        if any(name in ABILITIES for name, _ in step.modifiers):
            self.step(measured(self.rules.file, self.rules.reader))  # death and healing may hang on an ability

    def _write_roll_on(self, step: S.RollOn) -> None:
        table, cells, operand = self.rules.tables[step.table], self.tables[step.table], self.expressions.operand
        passed_over: Term = S.ZERO
        for row, bit in zip(table.rows, self.row_bits[step.table], strict=True):
            if bit and (test := S.ONE if step.again and rolls_again(row) else row.again_if) is not None:
                passed_over = _joined(passed_over, fold("if", test, Number(bit), S.ZERO))
        pool = self._pool_of(table.die if step.die is None else step.die)
        overflow = Number(K.NO_OVERFLOW) if step.overflow is None else step.overflow
        for _ in range(step.times):
            if step.result is not None:
                self.emit("take_row", cells, operand(step.result))
            elif table.deck:
                self.emit("draw_card", cells)
            else:
                operands = [operand(term) for term in (pool, step.bonus, overflow, passed_over)]
                self.steps(step.forget)
                self.emit("roll_on", cells, *operands)

    def _pool_of(self, die: Term) -> Term:
        """An expression for which dice to roll. One with no dice in it is a number of sides."""
        if isinstance(die, Operation) and die.sign == "if":
            return Operation("if", (die.parts[0], *map(self._pool_of, die.parts[1:])))
        if any(dice.number for dice in dice_in(die)):
            return Number(self.program.pool(die))
        return fold("min", fold("max", die, S.ONE), Number(MOST_SIDES))

    def _write_pick(self, step: S.Pick) -> None:
        cells, done = Label(), Label()
        self.emit("pick", cells)
        self.program.roll_name(step.table.name)
        for row, start in zip(step.table.rows, self._table_cells(step.table, cells), strict=True):
            self.here(start)
            self.emit("set_register", R.PART, self.program.texts.number(row.text))
            self.steps(row.steps)
            self.emit("jump", done)
        self.here(done)

    def _table_cells(self, table: S.Table, cells: Label) -> list[Label]:
        """Returns a label for each row's steps."""
        program, starts = self.program, [Label() for _ in table.rows]
        program.tables[self.here(cells)] = table
        if table.deck and table.deck not in program.decks:
            first = sum(map(len, program.decks.values()))
            program.decks[table.deck] = range(first, first + len(table.rows))
        bottom, top = ends((table.rows[0].low, table.rows[-1].high))
        deck = program.decks[table.deck].start + 1 if table.deck else 0
        program.write(program.pool(table.die), program.texts.number(table.name), len(table.rows), bottom, top, deck, 0)
        for row, start, bit in zip(table.rows, starts, _row_bits(table), strict=True):
            program.write(ends((row.low, row.high))[0], start, bit)
        return starts


def _row_bits(table: S.Table) -> list[int]:
    free = (1 << place for place in range(len(table.rows)))
    return [next(free) if may_be_passed_over(row) else 0 for row in table.rows]


def _joined(first: Term, more: Term) -> Term:
    if isinstance(first, Number) and isinstance(more, Number):
        return Number(first.value | more.value)
    return Operation("|", (first, more))


def _in_seconds(length: Term, unit: int) -> Term:
    if isinstance(length, Number):
        return Number(min(length.value * unit, LARGEST))
    return length if unit == 1 else Operation("*", (length, Number(unit)))
