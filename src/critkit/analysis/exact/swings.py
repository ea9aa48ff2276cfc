"""An attack, of one swing or a whole routine, as a graph of states: where it starts, and what follows each swing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import product
from math import lcm

from msgspec.structs import replace

from critkit.analysis.chances import Chances
from critkit.analysis.exact.budget import Effort
from critkit.analysis.exact.enumeration import Enumerator, Hp
from critkit.analysis.exact.hit_points import UNBOUNDED, set_to
from critkit.analysis.exact.narrowing import narrowed_to
from critkit.analysis.exact.propagation import NOT_FOLLOWED, START, Graph, Paths, Totals, extend, propagate
from critkit.analysis.exact.question import question_about
from critkit.analysis.exact.unknowns import NotLinear
from critkit.engine.combatant import Combatant, enlist
from critkit.engine.limits import with_room
from critkit.engine.machine import code as K
from critkit.engine.machine.actions import select
from critkit.engine.machine.derived import update_standing
from critkit.engine.machine.source import Cells
from critkit.engine.machine.tactics import choose_by_tactics
from critkit.engine.matchup import Circumstances, Swing
from critkit.engine.memory import Memory
from critkit.errors import CritkitError, TooLarge
from critkit.rules.system import Rules
from critkit.state import condition as C
from critkit.state import fighter as F
from critkit.state import registers as R
from critkit.state import weapon as W

NEGLIGIBLE = Fraction(1, 10**9)  # odds are not sharpened beyond this error
ROUGH, OVERTIME = Fraction(1, 1000), 2  # with a larger one they may take so many times the effort
ROUGHEST = Fraction(1, 100)  # and with a larger still they are refused
FIRST_RAREST, RARER = 10_000, 16  # the first look goes down to one in so many, and each one so much further
MOST_PATHS = 500_000  # whatever the effort, since a single state can have a great many
MOST_STARTS = 400  # pairs of maximum hit points, where the rules read those
ROOM = 8  # conditions on each fighter, to begin with: there are seldom more


def begin_swing(memory: Memory, m: Cells, swing: Swing) -> None:
    """Start the first fighter's attack on the second."""
    attacker, target = memory.fighters[:2]
    weapon = memory.weapon(0, swing.weapon)
    if m[attacker + F.OUT] or not m[weapon + W.USABLE] or m[weapon + W.CURE]:
        reason = "down" if m[attacker + F.OUT] else "that is a cure" if m[weapon + W.CURE] else "no uses left"
        raise CritkitError(f"{swing.attacker.name} cannot attack: {reason}")
    if swing.swung:
        m[R.ACTOR], m[R.SWUNG], m[R.SWINGS_USED] = attacker, swing.swung, (1 << min(swing.swung, 60)) - 1
    select(m, K.AREA if m[weapon + W.DC] else K.ATTACK, attacker, weapon, target)
    _act(memory, m, swing.circumstances)


def _act(memory: Memory, m: Cells, given: Circumstances) -> None:
    m[R.CHOSEN_EDGE], m[R.MODIFIER], m[R.PC] = given.edge, given.modifier, memory.code[K.ACT]


class Swings:
    """`maximums` gives the chances of each fighter's maximum hit points; without it they are as they stand."""

    def __init__(
        self,
        rules: Rules,
        swing: Swing,
        choices: Mapping[str, str],
        maximums: Sequence[Chances],
        routine: bool,
        effort: Effort,
    ) -> None:
        self.effort = effort
        self.swing, self.choices, self.maximums, self.is_routine = swing, choices, maximums, routine
        whole = Memory(rules, swing.pair, room=ROOM)
        self.pair = [whole.combatant(whole.m, who) for who in (0, 1)]  # with whatever they get on joining a fight
        self.dead_at = [whole.m[fighter + F.DEAD_AT] for fighter in whole.fighters]
        self.narrowed = narrowed_to(question_about("routine" if routine else "swing", whole, self.pair, swing.weapon))
        self.hp = [Hp.COMPARED if self._may_ask_for_hp(who) else Hp.UNREAD for who in (0, 1)]

    def _may_ask_for_hp(self, who: int) -> bool:
        """Besides the rules, the machine reads them where they stop at 0, or where a condition may keep one alive."""
        one, stop_at_zero = self.pair[who], not self.narrowed.rules.file.health.negative_hp
        return who in self.narrowed.hp_read or stop_at_zero or one.hp <= 0 or bool(one.conditions)

    def totals(self) -> Totals:
        """The ways that the attack can end. Hit points are followed more closely, and it starts again, if need be."""
        while True:
            try:
                return with_room(self._totals, ROOM)
            except NotLinear as reason:
                self.hp[reason.who] = Hp(self.hp[reason.who] + 1)

    def _totals(self, room: int) -> Totals:
        starts, effort = self._starts(room), self.effort
        graph = {START: starts} | dict.fromkeys(starts.ends(), NOT_FOLLOWED)
        hit_points, work = self.enumerator.hit_points, self.enumerator.hit_points.work
        if self._follow(graph, dict.fromkeys(starts.ends(), 1.0), 0.0, effort.exact_paths):
            if not self.is_routine:  # its work is in large dice, which no cut makes smaller
                return propagate(graph, hit_points)
            with suppress(TooLarge), work.at_most(effort.exact_work):
                return propagate(graph, hit_points)
        return self._sharpened(graph)

    def _follow(self, graph: Graph, chances: Mapping[int, float], least: float, most_paths: int) -> bool:
        """Down to this chance, or up to so many paths in all. Says whether nothing was left."""
        followed = extend(graph, chances, self._paths_from, self.enumerator.hit_points)
        return all(chance >= least and self.enumerator.budget.spent < most_paths for chance in followed)

    def _sharpened(self, graph: Graph) -> Totals:
        """Free attacks, rolls again and later swings chain in a great many ways, most of which hardly ever come up."""
        paths, hit_points, effort = self.enumerator.budget, self.enumerator.hit_points, self.effort
        rarest, work_before = FIRST_RAREST, hit_points.work.spent
        while True:
            totals = propagate(graph, hit_points, rarest)
            left = self.not_followed(totals)
            error = sum(left.values())
            spent = max(paths.spent / effort.paths, (hit_points.work.spent - work_before) / effort.work)
            allowed = 1 if error <= ROUGH else OVERTIME
            if error <= NEGLIGIBLE or spent >= allowed:
                break
            rarest *= RARER
            self._follow(graph, {state: float(left[state]) for state in left}, 1 / rarest, allowed * effort.paths)
        if error > ROUGHEST:
            raise TooLarge("there are too many ways for this to go to count them all")
        return totals

    def not_followed(self, totals: Totals) -> Chances:
        """The chance of each state where paths were left unfinished, and so count as ending."""
        states, ways = self.enumerator.states, self.enumerator.hit_points.ways
        left: dict[int, int] = defaultdict(int)
        for (state, mine, yours), times in totals.endings.items():
            if states[state][R.PC] or self._is_between_swings(state):
                left[state] += times * ways[mine] * ways[yours]
        return {state: Fraction(times, totals.out_of) for state, times in left.items()}

    def _starts(self, room: int) -> Paths:
        versions = [list(self._versions(who)) for who in (0, 1)]
        if len(versions[0]) * len(versions[1]) > MOST_STARTS:
            raise TooLarge("there are too many totals of hit points to weigh; give hp as a number")
        out_of = lcm(*(chance.denominator for own in versions for _, hps in own for chance in hps.values()))
        starts = Paths(out_of**2)
        for (first, mine), (second, yours) in product(*versions):
            memory = Memory(self.narrowed.rules, [first, second], [(0, 1)] if self.swing.adjacent else [], room)
            if not starts:
                between_actions = self._choose_next_action if self.is_routine else None
                self.enumerator = Enumerator(self.narrowed, memory, self.choices, self.hp, MOST_PATHS, between_actions)
            (one, ways), (other, more) = (
                self.enumerator.hit_points.change({set_to(hp): int(chance * out_of) for hp, chance in hps.items()})
                for hps in (mine, yours)
            )
            starts[self._begin(memory), one, other].ways += ways * more
        return starts

    def _versions(self, who: int) -> Iterator[tuple[Combatant, Chances]]:
        """The fighter in each way that the machine must tell apart, with the chances of its hit points."""
        one = self.pair[who]
        if not self.maximums:
            yield one, {one.hp: Fraction(1)}
            return
        reads_maximum = (who, "max_hp") in self.narrowed.read
        alike: dict[tuple[int, int], Chances] = defaultdict(lambda: defaultdict(Fraction))
        for maximum, chance in self.maximums[who].items():
            hp = enlist(one.fighter, one.side, one.party, maximum).hp
            is_apart = reads_maximum or self.hp[who] == Hp.COUNTED or hp <= self.dead_at[who]
            alike[maximum if reads_maximum else one.max_hp, hp if is_apart else one.hp][hp] += chance
        for (maximum, hp), chances in alike.items():
            yield replace(one, hp=hp, max_hp=maximum), chances

    def _begin(self, memory: Memory) -> int:
        """A routine is the turn's swings alone: with the attack that is named, or else as the sheet lists them."""
        m, attacker = memory.m[:], memory.fighters[0]
        if self.is_routine:
            m[R.ACTOR], m[attacker + F.FIRST_SPECIAL] = attacker, 0
            if self.swing.weapon is not None:
                m[attacker + F.WIELDING], m[attacker + F.ROUTINE] = memory.weapon(0, self.swing.weapon), 0
            begin_swing(memory, m[:], self.swing)  # to refuse one who cannot attack
            self._choose_next_action(m)
        else:
            begin_swing(memory, m, self.swing)
        return self.enumerator.states.number_of(m)

    def _is_between_swings(self, number: int) -> bool:
        state = self.enumerator.states[number]
        return state[R.ACTION] != 0 and not state[R.PC]

    def _paths_from(self, number: int) -> Paths:
        enumerator = self.enumerator
        if enumerator.states[number][R.PC]:
            return enumerator.paths(number, enumerator.run)
        if self._is_between_swings(number):
            return enumerator.paths(number, self._take_next_action, between_swings=True)
        return Paths()

    def _choose_next_action(self, m: Cells) -> None:
        """The routine's next action, if it has one. It goes on until its swings are used, or the target is out."""
        if not m[self.enumerator.pair[1] + F.OUT]:
            choose_by_tactics(self.enumerator.code, m, self.enumerator)
        if m[R.ACTION] in (0, K.END_TURN):
            m[R.ACTION], m[R.DONE] = 0, 1
        self.enumerator.pruner.prune(m, self.narrowed.ending)

    def _take_next_action(self, m: Cells) -> None:
        """A fighter whose hit points went unread in the last swing may turn out to have dropped."""
        for fighter in self.enumerator.pair:
            update_standing(m, fighter)
        if any(m[fighter + F.OUT] for fighter in self.enumerator.pair):
            m[R.ACTION] = 0
        else:
            _act(self.enumerator.memory, m, self.swing.circumstances)

    def thresholds(self, number: int, who: int) -> tuple[int, int]:
        """In a last state, the most hit points at which a fighter is dead, and at which it is dead or down."""
        state, fighter = self.enumerator.states[number], self.enumerator.pair[who]
        if state[fighter + F.DEAD]:
            return UNBOUNDED, UNBOUNDED
        if self.hp[who] != Hp.UNREAD:
            return -UNBOUNDED, UNBOUNDED if state[fighter + F.DOWN] else -UNBOUNDED
        dead_at = -UNBOUNDED if state[fighter + F.FLAGS] & C.DEATHLESS else state[fighter + F.DEAD_AT]
        return dead_at, max(dead_at, 0)
