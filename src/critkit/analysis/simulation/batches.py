"""Plays fights in batches, on several threads once compiled, so that there can be progress and a way to stop."""

import os
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from critkit.analysis.chances import checked_choices
from critkit.analysis.exact.advice import policy
from critkit.analysis.policies import Policy
from critkit.analysis.simulation import compiling
from critkit.analysis.simulation.compiled import fights, generator, job
from critkit.analysis.simulation.plan import MOST_FIGHTS, Plan
from critkit.analysis.simulation.setup import Setup
from critkit.engine.combatant import Combatant
from critkit.engine.limits import with_room
from critkit.engine.memory import Memory
from critkit.errors import CritkitError, TooLarge
from critkit.rules.features.triggers import for_fighters
from critkit.rules.system import Rules

Array = NDArray[np.int64]
Found = TypeVar("Found")
USUAL_ROOM = 32  # for conditions
LEDGER_CELLS = 2**17  # of each thread
MOST_POLICIES = 200
BATCH_SECONDS = 0.03
WORTH_COMPILING = 4.0  # seconds that a process would otherwise spend on playing uncompiled
LINE = 16  # cells in a line of the processor's cache, at most


class Tally(Struct, frozen=True):
    memory: Memory
    done: int
    seconds: float
    seed: int
    counts: list[int]  # the generator's
    totals: list[int]  # job.DRAWS and on
    curve: Array  # [fight of the career, job.DEAD and on], summed over the party
    records: Array  # [fighter, job.DEAD and on]


def _own_lines(cells: Sequence[int], more: int = 0) -> Array:
    """A copy that starts a line of the cache, which is quicker to reset, and shares none with another thread."""
    space = np.zeros(len(cells) + more + 2 * LINE, np.int64)
    own = space[-space.ctypes.data // 8 % LINE :][: len(cells) + more]
    own[: len(cells)] = cells
    return own


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_out(rules: Rules, combatants: Sequence[Combatant], plan: Plan, encounters: Sequence[int] = ()) -> Tally:
    plan = plan.seeded()

    def attempt(room: int) -> Tally:
        batches = Batches(rules, combatants, plan, room, encounters)
        batches.run(plan.fights, Workspace.play)
        return batches.tally()

    return with_room(attempt, USUAL_ROOM)


def _policies(
    rules: Rules, combatants: Sequence[Combatant], choices: Mapping[str, str]
) -> dict[tuple[int, int], Policy]:
    """For `best`: the better answer for each attacker and foe, as if the two were alone and unhindered."""
    names = [name for name, answer in choices.items() if answer == "best"]
    if not names:
        return {}
    if len(names) > 1:
        raise CritkitError("only one decision can be answered with 'best' in a simulation")
    known: dict[object, Policy | None] = {}
    policies = {}
    for i, one in enumerate(combatants):
        for j, other in enumerate(combatants):
            if one.side != other.side:
                key = tuple((each.party, repr(replace(each.fighter, name="alike"))) for each in (one, other))
                if key not in known:
                    if len(known) == MOST_POLICIES:
                        raise TooLarge(f"'best' can weigh at most {MOST_POLICIES} different pairings; choose yes or no")
                    known[key] = policy(rules, [one, other], names[0])
                if (found := known[key]) is not None:
                    policies[i, j] = found
    return policies


class Workspace:
    """One thread's copy of all that fights change: as lists, or as arrays for the compiled kernel."""

    def __init__(self, setup: Setup, kernel: Callable[..., None] | None, ledger_cells: int) -> None:
        self.setup, self.kernel, memory = setup, kernel, setup.memory
        self.code: Any
        self.dice: Any
        self.tally: Any
        parts = (memory.code, memory.m, memory.m, [0] * setup.tally_size)
        self.code, self.start, self.m, self.tally = map(_own_lines if kernel else list, parts)
        if kernel:
            self.dice = _own_lines(setup.dice, ledger_cells)
        else:
            self.dice = generator.Generator(setup.dice + [0] * ledger_cells)

    def play(self, first: int, last: int, ledger: int = 0) -> None:
        cells = self.setup.job[:]
        cells[job.FIRST], cells[job.LAST], cells[job.LEDGER] = first, last, ledger
        if self.kernel:
            self.kernel(self.code, self.start, self.m, self.dice, np.array(cells, np.int64), self.tally)
        else:
            fights.play(self.code, self.start, self.m, self.dice, cells, self.tally)  # type: ignore[arg-type]

    def lines(self, numbers: Array) -> Array:
        """Play the fights with these numbers, and return their lines of the ledger, which the next call overwrites."""
        first, size = len(self.setup.dice), self.setup.job[job.LINE_SIZE]
        ledger = slice(first, first + len(numbers) * size)
        self.dice[ledger] = 0 if self.kernel else [0] * len(numbers) * size
        self.dice[first + job.NUMBER : ledger.stop : size] = numbers if self.kernel else numbers.tolist()
        self.play(0, len(numbers), first)
        return np.asarray(self.dice[ledger], np.int64).reshape(-1, size)


class Batches:
    """Shares fights out. Until the simulator is compiled they are played uncompiled, which gives the same numbers."""

    uncompiled_seconds = 0.0  # in this process so far

    def __init__(
        self,
        rules: Rules,
        combatants: Sequence[Combatant],
        plan: Plan,
        room: int,
        encounters: Sequence[int] = (),
        with_ledger: bool = False,
    ) -> None:
        self.plan, self.seed = plan, plan.seeded().seed or 0
        choices = checked_choices(for_fighters(rules, (one.fighter for one in combatants)), plan.choices)
        policies = _policies(rules, combatants, choices)
        self.setup = Setup(rules, combatants, plan, self.seed, choices, policies, room, encounters)
        line_size = self.setup.job[job.LINE_SIZE]
        self.largest = max(LEDGER_CELLS // line_size, 1) if with_ledger else MOST_FIGHTS
        self.ledger_cells = self.largest * line_size if with_ledger else 0
        self.done, self.seconds = 0, 0.0
        self.workspaces: list[Workspace] = []
        self._idle: deque[Workspace] = deque()  # the compiled ones that no thread is using

    def run(self, count: int, task: Callable[[Workspace, int, int], Found]) -> list[Found]:
        """Has `task` do the numbers below `count`, a stretch at a time; or only the first of them, after a stop."""
        found: list[Found] = []
        done = 0 if compiling.is_ready() else self._run_uncompiled(count, task, found)
        if self._goes_on(done, count):
            done = self._run_compiled(done, count, task, found)
        self.done += done
        return found

    def tally(self) -> Tally:
        """Of all the fights so far."""
        cells, sums = self.setup.job, np.sum([each.tally for each in self.workspaces], axis=0)
        counts = [sum(int(each.dice[cell]) for each in self.workspaces) for cell in range(generator.DECISIONS)]
        curve = sums[cells[job.CURVE] : cells[job.RECORDS]].reshape(-1, job.OF_KIND)
        records = sums[cells[job.RECORDS] :].reshape(-1, cells[job.RECORD_SIZE])
        totals = sums[: cells[job.PLACES]].tolist()
        return Tally(self.setup.memory, self.done, self.seconds, self.seed, counts, totals, curve, records)

    def _goes_on(self, done: int, count: int) -> bool:
        return done < count and not (done and self.plan.is_stopped())

    def _run_uncompiled(self, count: int, task: Callable[[Workspace, int, int], Found], found: list[Found]) -> int:
        """Returns how many were done by the time that the compiler, if the job is worth starting it, had finished."""
        if not self.workspaces:
            self.workspaces.append(Workspace(self.setup, None, self.ledger_cells))
        done, size, seconds = 0, 1, 0.0
        while self._goes_on(done, count) and not compiling.has_finished():
            began, last = time.perf_counter(), min(done + min(size, self.largest), count)
            found.append(task(self.workspaces[0], done, last))
            spent = time.perf_counter() - began
            done, seconds, size = last, seconds + spent, size * (2 if spent < BATCH_SECONDS else 1)
            Batches.uncompiled_seconds += spent
            if self.plan.progress:
                self.plan.progress(done, count)
            left = seconds / done * (count - done)
            if seconds > BATCH_SECONDS and Batches.uncompiled_seconds + left > WORTH_COMPILING:
                compiling.start(self.plan.tell)
        self.seconds += seconds
        return done

    def _run_compiled(
        self, done: int, count: int, task: Callable[[Workspace, int, int], Found], found: list[Found]
    ) -> int:
        from critkit.analysis.simulation.compiled.kernel import kernel

        plan, play = self.plan, kernel(self.plan.tell)

        def batch(first: int, last: int) -> tuple[Found, float]:
            """What the task found, and the seconds that each fight took."""
            try:
                workspace = self._idle.pop()
            except IndexError:
                self.workspaces.append(workspace := Workspace(self.setup, play, self.ledger_cells))
            began = time.perf_counter()
            result = task(workspace, first, last)
            self._idle.append(workspace)
            return result, (time.perf_counter() - began) / (last - first)

        workers = plan.workers or cores()
        began, handed, size = time.perf_counter(), done, 1
        waiting: deque[tuple[Future[tuple[Found, float]], int]] = deque()
        with ThreadPoolExecutor(workers) as threads:
            while True:
                while len(waiting) < 2 * workers and self._goes_on(handed, count):
                    left = count - handed
                    # Batches shrink towards the end, so that the threads finish together.
                    last = handed + min(size, left // (2 * workers) + min(size, 64), left)
                    waiting.append((threads.submit(batch, handed, last), last))
                    handed = last
                if not waiting:
                    break
                future, done = waiting.popleft()
                result, each = future.result()
                found.append(result)
                size = max(min(int(BATCH_SECONDS / max(each, 1e-9)), 20 * size, self.largest), 1)
                if plan.progress:
                    plan.progress(done, count)
        self.seconds += time.perf_counter() - began
        return done
