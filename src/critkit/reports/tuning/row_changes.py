"""Changes to the rows of a rule's tables."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from critkit.analysis.chances import chances_of, row_chances
from critkit.analysis.simulation import careers
from critkit.engine.play.describing import count, listed
from critkit.exchange.saving import NOTHING
from critkit.reports.tuning.edits import Change, Edit, NewRow, Written, can_rewrite, row_of, with_rows, written_steps
from critkit.reports.tuning.harm import RowHarm
from critkit.rules.fighters.sheet import Fighter
from critkit.rules.language.operations import Afflict, Dies
from critkit.rules.language.ranges import spell_span
from critkit.rules.language.steps import RollOn, Step, Steps, walk
from critkit.rules.system import Rules
from critkit.state import condition as C

MILD = 1 / 2  # a row that takes over another's rolls does at most this share of the worst one's harm for each roll
WITH_ROOM = 1.8  # a save only sometimes helps, so it covers rows with this many times the deaths that are to go
DCS = range(30, 1, -1)
SPARED = "The party is spared this."


class Setting(NamedTuple):
    """One strength of a kind of change. A kind is a list of them, mildest first."""

    forecast: float  # of the deaths that it saves in a fight
    edit: Callable[[], Edit]


def is_maiming(step: Step) -> bool:
    """Whether the simulator would count the condition that it gives."""
    if not isinstance(step, Afflict):
        return False
    cells = [0] * C.SIZE
    cells[C.INJURY], cells[C.CLOCK] = step.injury, bool(step.clock)
    cells[C.UNTIL] = sum(C.EVENT[event] for event in set(step.until))
    return careers.is_maiming(cells, 0)


def _is_grave(step: Step) -> bool:
    return isinstance(step, Dies | RollOn) or (isinstance(step, Afflict) and step.injury)


def _maims(steps: Steps) -> bool:
    return any(map(is_maiming, walk(steps)))


def _leads_on(steps: Steps) -> bool:
    return any(isinstance(step, RollOn) for step in walk(steps))


def _rows(number: int) -> str:
    return "the worst row" if number == 1 else f"the {number} worst rows"


class RowChanges:
    def __init__(self, rules: Rules, harms: Sequence[RowHarm]) -> None:
        self.rules = rules
        self.harms = [row for row in harms if can_rewrite(rules, row.key) and not row.text.endswith(SPARED)]
        self.chances = {name: row_chances(table) for name, table in rules.tables.items()}
        # A row that only sends the GM to another table does its harm through that one's rows.
        adding = [row for row in self.harms if row.deaths > 0 and not _leads_on(row_of(rules, row.key).steps)]
        self.deadly = [row for row in adding if row.is_deadly] or adding
        self.maiming = [row for row in self.harms if _maims(row_of(rules, row.key).steps)]
        self.mild = {name: self._mild_row(name) for name in {row.table for row in self.harms}}

    def _chance(self, row: RowHarm) -> float:
        return float(self.chances[row.table][row.place])

    def _density(self, row: RowHarm | None) -> float:
        """Its harm for each roll that it has."""
        return row.deaths / self._chance(row) if row and self._chance(row) else 0.0

    def _mild_row(self, table: str) -> RowHarm | None:
        """One of the table's common results that does little harm, and none that lasts."""
        rows = [row for row in self.harms if row.table == table and self._chance(row)]
        most, widest = MILD * max(map(self._density, rows), default=0), max(map(self._chance, rows), default=0)

        def is_mild(row: RowHarm) -> bool:
            own = row_of(self.rules, row.key)
            is_plain = bool(own.steps) and not (own.again_if or any(map(_is_grave, walk(own.steps))))
            return is_plain and self._density(row) <= most and self._chance(row) >= widest / 2

        return min(filter(is_mild, rows), key=lambda row: (-self._chance(row), abs(row.deaths)), default=None)

    def _made_mild(self, row: RowHarm, low: int | None) -> NewRow:
        """Its rolls from `low` on."""
        if mild := self.mild[row.table]:
            steps, only_text = written_steps(self.rules, mild.key), row_of(self.rules, mild.key).only_text
            return NewRow(row.key, (low, row.high), mild.text, steps, only_text)
        return NewRow(row.key, (low, row.high), NOTHING, {"say": NOTHING})

    def _rolls_to_take(self, row: RowHarm) -> Iterator[tuple[int | None, float]]:
        """From the top down: each roll that the row can give up, with the deaths that this should save."""
        mild, totals = self._density(self.mild[row.table]), chances_of(self.rules.tables[row.table].die)
        if row.low is None or row.high is None or not self._chance(row):
            yield row.low, row.deaths - mild * self._chance(row)
            return
        rolls = sorted((total for total in totals if row.low <= total <= row.high), reverse=True)
        for roll in rolls:
            yield (row.low if roll == rolls[-1] else roll), float(totals[roll]) * (self._density(row) - mild)

    def narrowed(self) -> list[Setting]:
        rows = [row for row in self.deadly if row is not self.mild[row.table]]
        taken = [(row, low, saved) for row in rows for low, saved in self._rolls_to_take(row) if saved > 0]

        def edit(number: int) -> Edit:
            lows = {row: low for row, low, _ in taken[:number]}
            title = f"Give {count(number, 'roll')} of {_rows(len(lows))} to milder results"
            return with_rows(self.rules, title, [self._made_mild(row, low) for row, low in lows.items()])

        forecasts = accumulate(saved for *_, saved in taken)
        return [Setting(forecast, partial(edit, number)) for number, forecast in enumerate(forecasts, 1)]

    def _wrapped(self, title: str, rows: Sequence[RowHarm], note: str, around: Written, word: str) -> Edit:
        """The rows' own steps go under `word`. They all change alike, so that is said once."""
        new = [
            NewRow(
                row.key,
                (row.low, row.high),
                f"{row.text.removesuffix('.')}. {note}",
                around | {word: written_steps(self.rules, row.key)},
                row_of(self.rules, row.key).only_text,
            )
            for row in rows
        ]
        rolls: dict[str, list[str]] = {}
        for row in sorted(rows, key=lambda row: row.key):
            rolls.setdefault(self.rules.tables[row.table].heading, []).append(spell_span(row.low, row.high))
        where = "; ".join(f"{table}, {listed(spans, 'and')}" for table, spans in rolls.items())
        before = rows[0].text if len(rows) == 1 else "As written"
        return with_rows(self.rules, title, new)._replace(changes=[Change(where, before, note)])

    def with_a_save(self, party: Sequence[Fighter], to_save: float) -> list[Setting]:
        sums = list(accumulate(row.deaths for row in self.deadly))
        rows = self.deadly[: 1 + sum(so_far < WITH_ROOM * to_save for so_far in sums)]
        kind, name = ("con", "CON") if self.rules.home_game == "dnd5e" else ("fortitude", "Fortitude")

        def setting(dc: int) -> Setting:
            passes = fmean(min(max((21 + one.save_bonus(kind) - dc) / 20, 0), 1) for one in party)
            title = f"Allow a {name} save, DC {dc}, against {_rows(len(rows))}"
            note = f"A {name} save, DC {dc}, avoids this."
            edit = partial(self._wrapped, title, rows, note, {"save": f"{kind} {dc}"}, "failure")
            return Setting(passes * sum(row.deaths for row in rows), edit)

        return [setting(dc) for dc in DCS if rows]

    def _sparing(self, rows: Sequence[RowHarm], which: str) -> Edit:
        return self._wrapped(f"Spare the party {which}", rows, SPARED, {"unless": "party"}, "then")

    def sparing_the_party(self) -> list[Setting]:
        forecasts = accumulate(row.deaths for row in self.deadly)
        return [
            Setting(forecast, partial(self._sparing, self.deadly[:number], _rows(number)))
            for number, forecast in enumerate(forecasts, 1)
        ]

    def without_maiming(self) -> list[Edit]:
        if not self.maiming:
            return []
        which = "the row that maims" if len(self.maiming) == 1 else f"the {len(self.maiming)} rows that maim"
        milder = [self._made_mild(row, row.low) for row in self.maiming]
        return [with_rows(self.rules, f"Give {which} to milder results", milder), self._sparing(self.maiming, which)]
