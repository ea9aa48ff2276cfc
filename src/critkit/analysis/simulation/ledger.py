"""What each single fight cost the party, so that rules can be set against each other fight by fight, on the same dice.

A death is counted once the party's wounds have run their course: it includes whoever was left lying on a lost field,
and whoever dies of a wound that neither rest nor the party's own cures mend in time.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from critkit.analysis.simulation.batches import Array, Batches, Workspace
from critkit.analysis.simulation.compiled import job
from critkit.analysis.simulation.plan import Plan
from critkit.analysis.simulation.setup import RowKey
from critkit.engine.combatant import Combatant
from critkit.rules.system import Rules

Costs = NDArray[np.int16]  # [fight, one of the following]
DEATHS, DEATHS_FIGHTING, MAIMINGS, WINS = range(4)


class Page(NamedTuple):
    costs: Costs
    members: Array  # [member of the party, job.FUMBLED and on]: the sums
    member_squares: Array
    draws: tuple[Array, Array]  # for each row that came up in a fight: the fight's number, and the row's column


class Ledger:
    """Its fights are numbered from 0. Two ledgers with one seed play each number on the same dice."""

    def __init__(
        self, rules: Rules, combatants: Sequence[Combatant], plan: Plan, room: int, with_rows: bool = False
    ) -> None:
        self.rules, self.with_rows = rules, with_rows
        self.batches = Batches(rules, combatants, replace(plan, career=0), room, with_ledger=True)
        self.party = [place for place, combatant in enumerate(combatants) if combatant.party]
        self.costs: Costs = np.zeros((0, WINS + 1), np.int16)
        self.members = np.zeros((len(self.party), job.ENTRY_SIZE), np.int64)
        self.member_squares = self.members.copy()
        self._draws: list[tuple[Array, Array]] = []
        self._by_row: dict[RowKey, Array] = {}

    def play_up_to(self, fights: int) -> None:
        first = len(self.costs)
        pages = self.batches.run(
            fights - first, lambda workspace, low, high: self._page(workspace, np.arange(first + low, first + high))
        )
        self.costs = np.concatenate([self.costs, *(page.costs for page in pages)])
        self.members += sum(page.members for page in pages)
        self.member_squares += sum(page.member_squares for page in pages)
        self._draws += [page.draws for page in pages]
        self._by_row = {}

    def costs_of(self, numbers: Array) -> Costs:
        """Of other fights than its own, which it does not keep."""
        found = self.batches.run(
            len(numbers), lambda workspace, low, high: self._costs(workspace.lines(numbers[low:high]))
        )
        return np.concatenate([self.costs[:0], *found])

    def fights_by_row(self) -> dict[RowKey, Array]:
        """The numbers of the fights in which each row came up, in order."""
        if not self._by_row:
            numbers, columns = map(np.concatenate, zip(*self._draws, strict=True))
            rows = self.batches.setup.row_starts
            ends = np.cumsum(np.bincount(columns, minlength=len(rows)))
            self._by_row = dict(zip(rows, np.split(numbers[np.argsort(columns, kind="stable")], ends), strict=False))
        return self._by_row

    def costs_without(self, fights: Mapping[RowKey, Array]) -> dict[RowKey, Costs]:
        """Play these fights again on the same dice, each as if its row had no steps. A stop leaves some out."""
        setup, rows = self.batches.setup, list(fights)
        if not rows:
            return {}
        numbers = np.concatenate(list(fights.values()))
        bounds = np.cumsum([0, *map(len, fights.values())])

        def replay(workspace: Workspace, low: int, high: int) -> Costs:
            costs = []
            for place in range(np.searchsorted(bounds, low, "right") - 1, np.searchsorted(bounds, high)):
                cell = setup.row_starts[rows[place]]
                workspace.code[cell] = setup.no_steps
                lines = workspace.lines(numbers[max(low, bounds[place]) : min(high, bounds[place + 1])])
                workspace.code[cell] = setup.memory.code[cell]
                costs.append(self._costs(lines))
            return np.concatenate(costs)

        costs = np.concatenate(self.batches.run(len(numbers), replay))
        return dict(zip(rows, np.split(costs, bounds[1:]), strict=False))

    def _entries(self, lines: Array) -> Array:
        entries = lines[:, job.ENTRIES : self.batches.setup.first_row_column]
        return entries.reshape(len(lines), -1, job.ENTRY_SIZE)[:, self.party]

    def _costs(self, lines: Array) -> Costs:
        party = self._entries(lines).sum(axis=1)
        columns = [party[:, job.DIED], party[:, job.DIED_FIGHTING], party[:, job.LEFT_MAIMED], lines[:, job.WON]]
        return np.stack(columns, axis=1).astype(np.int16)

    def _page(self, workspace: Workspace, numbers: Array) -> Page:
        lines = workspace.lines(numbers)
        entries, rows = self._entries(lines), lines[:, self.batches.setup.first_row_column :]
        drawn = np.flatnonzero(rows != 0) if self.with_rows else numbers[:0]
        places, columns = np.divmod(drawn, max(rows.shape[1], 1))
        return Page(
            self._costs(lines), entries.sum(axis=0), (entries * entries).sum(axis=0), (numbers[places], columns)
        )
