"""Finds how strong each kind of change must be. The rows' figures give a forecast, and playing it corrects that."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from critkit.analysis.simulation.ledger import DEATHS, Ledger
from critkit.reports.tolls import rate_of
from critkit.reports.tuning.edits import Change, Edit, Written, edited
from critkit.reports.tuning.harm import CLEAR, RowHarm, row_harms, saving
from critkit.reports.tuning.row_changes import RowChanges, Setting
from critkit.reports.tuning.rule_changes import RuleChanges
from critkit.rules.loading import load_rules
from critkit.rules.system import Rules

MOST_TRIES = 3  # of one kind
ENOUGH = 3  # kinds of change that meet the goal
FEWEST_FIGHTS = 10_000  # that a change is tried on, unless the whole run is smaller


def trial_size(fights: int) -> int:
    return max(fights // 4, min(fights, FEWEST_FIGHTS))


class Draft(NamedTuple):
    title: str
    changes: list[Change]
    file: Written
    ledger: Ledger


class Aim(NamedTuple):
    """In deaths a fight to be saved."""

    best: float
    least: float
    slack: float  # a change that saves within this of `best` is as small as it can be

    def miss(self, saved: float) -> float:
        return abs(saved - self.best) if saved >= self.least else float("inf")


class Study:
    """A rule whose fights have been played, and the changes that can be made to it."""

    def __init__(self, draft: Draft, baseline: Rules, ledger_for: Callable[[Rules], Ledger]) -> None:
        self.draft, self.ledger, self.rules, self.ledger_for = draft, draft.ledger, draft.ledger.rules, ledger_for
        self.whole = RuleChanges(self.rules, baseline)

    @cached_property
    def harms(self) -> list[RowHarm]:
        return row_harms(self.ledger)

    @cached_property
    def rows(self) -> RowChanges:
        return RowChanges(self.rules, self.harms)

    @property
    def deaths(self) -> float:
        return rate_of(self.ledger.costs[:, DEATHS]).value

    def drafted(self, edit: Edit) -> Draft:
        file, earlier = edited(self.rules, edit), self.draft
        title = f"{earlier.title}; {edit.title[0].lower()}{edit.title[1:]}" if earlier.title else edit.title
        return Draft(title, earlier.changes + edit.changes, file, self.ledger_for(load_rules(file, paths=False)))

    def _tried(self, setting: Setting) -> tuple[float, Draft]:
        """The deaths that it saves. A change to some rows needs only the fights in which they came up."""
        edit = setting.edit()
        draft, fights = self.drafted(edit), len(self.ledger.costs)
        changed = np.arange(fights)
        if edit.rows:
            came_up = self.ledger.fights_by_row()
            changed = np.unique(np.concatenate([came_up[key] for key in edit.rows]))
        after = draft.ledger.costs_of(changed[: trial_size(fights) * (1 if edit.rows else 2)])
        saved = saving(self.ledger.costs[:, DEATHS], changed, after[:, DEATHS])
        stands = setting.is_reasoned and abs(saved.value - setting.forecast) <= CLEAR * saved.error
        return setting.forecast if stands else saved.value, draft

    def _best_of(self, settings: Sequence[Setting], aim: Aim) -> tuple[float, Draft]:
        """The try nearest the aim among those that meet the goal; or if none does, the one that saves most."""
        tried: dict[int, tuple[float, Draft]] = {}
        known, wanted = [(0.0, 0.0)], aim.best  # what was saved, and what had been forecast
        while len(tried) < MOST_TRIES:
            place = min(range(len(settings)), key=lambda place: abs(settings[place].forecast - wanted))
            if place in tried and tried[place][0] < aim.least:
                place = min(place + 1, len(settings) - 1)
            if place in tried:
                break
            saved, _ = tried[place] = self._tried(settings[place])
            if aim.miss(saved) <= aim.slack:
                break
            known = sorted([*known, (saved, settings[place].forecast)])
            most, its_forecast = known[-1]
            if aim.best <= most:
                wanted = float(np.interp(aim.best, *np.transpose(known)))
            else:
                wanted = its_forecast * aim.best / most if most else settings[-1].forecast
        return min(tried.values(), key=lambda one: (aim.miss(one[0]), -one[0]))

    def _kinds(self, aim: Aim, added: float) -> Iterator[Sequence[Setting]]:
        combatants = self.ledger.batches.setup.memory.combatants
        party = [combatants[place].fighter for place in self.ledger.party]
        for kind in (self.rows.narrowed(), self.rows.with_a_save(party, aim.best), self.rows.sparing_the_party()):
            if kind and kind[-1].forecast >= aim.least / 2:
                yield kind
        yield self.whole.rarer(max(added, aim.best))
        for edit in self.whole.confirmed(self.whole.sections):
            yield [Setting(aim.best, edit._replace)]

    def with_fewer_deaths(self, aim: Aim, added: float, is_stopped: Callable[[], bool]) -> tuple[list[Draft], bool]:
        """The changes that meet the aim, the closest first; or else the one that comes nearest. And which it is."""
        found: list[tuple[float, Draft]] = []
        for kind in filter(None, self._kinds(aim, added)):
            found.append(self._best_of(kind, aim))
            misses = sorted(aim.miss(saved) for saved, _ in found if saved >= aim.least)
            if is_stopped() or (len(misses) >= ENOUGH and misses[0] <= aim.slack):
                break
        if meeting := [one for one in found if one[0] >= aim.least]:
            meeting.sort(key=lambda one: max(aim.miss(one[0]), aim.slack))
            return [draft for _, draft in meeting], True
        helping = sorted((one for one in found if one[0] > 0), key=lambda one: -one[0])
        return [draft for _, draft in helping[:1]], False
