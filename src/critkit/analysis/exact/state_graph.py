"""A duel as a small graph. Its nodes are the states between actions, and decisions; hit points are kept apart."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import product

from msgspec.structs import replace

from critkit.analysis.exact.enumeration import DECIDE, Enumerator, Hp
from critkit.analysis.exact.narrowing import narrowed_to
from critkit.analysis.exact.propagation import Paths, explore, propagate
from critkit.analysis.exact.question import question_about
from critkit.analysis.exact.swings import begin_swing
from critkit.engine.combatant import Combatant
from critkit.engine.limits import with_room
from critkit.engine.machine import code as K
from critkit.engine.machine.initiative import ROLLED
from critkit.engine.machine.source import Cells
from critkit.engine.machine.stack import clear
from critkit.engine.machine.summary import A_POINT, BEST_SCORE
from critkit.engine.matchup import Swing
from critkit.engine.memory import Memory
from critkit.errors import TooLarge
from critkit.rules.system import Rules
from critkit.state import fighter as F
from critkit.state import registers as R

Moves = dict[int, dict[tuple[int, int], float]]  # the next node -> (first's loss, second's loss) -> chance

PLENTY = 900_000_000  # hit points, so that nobody drops while the graph is built
MOST_PATHS = 200_000
MOST_IN_A_MOVE = 15_000  # paths from one node to the next
MOST_NODES = 400


class StateGraph:
    """It starts with the first round, or else with `swing`, after which the second fighter has its turn."""

    def __init__(
        self, rules: Rules, pair: Sequence[Combatant], choices: Mapping[str, str], swing: Swing | None, room: int
    ) -> None:
        whole = Memory(rules, pair, room=room, unattended=True)
        pair = [whole.combatant(whole.m, who) for who in (0, 1)]  # with whatever they get on joining a fight
        self.narrowed = narrowed = narrowed_to(question_about("duel", whole, pair))
        has_rolled_hp = not all(one.fighter.hp.isdecimal() for one in pair)
        if narrowed.hp_read or ("max_hp" in narrowed.names_read and has_rolled_hp):
            raise TooLarge("hit points can rise, or the rules read them in mid-swing")
        held = [replace(one, hp=PLENTY, temp_hp=0) for one in pair]
        self.memory = Memory(narrowed.rules, held, room=room, unattended=True)
        self.best = {name for name, answer in choices.items() if answer == "best"}
        self.choices = dict(choices)
        self.enumerator = Enumerator(narrowed, self.memory, self.choices, [Hp.UNREAD] * 2, MOST_PATHS, self._normalise)
        self.onward = cache(self._onward)
        self.states, self.pair = self.enumerator.states, self.memory.fighters[:2]
        self.moves: dict[int, list[Moves]] = {}  # none once it is over, two at a decision (no, yes), or else one
        self.shortcuts: dict[int, int] = {}
        self.start = self.states.number_of(self._first_state(swing))
        self._explore()

    def _first_state(self, swing: Swing | None) -> Cells:
        m = self.memory.m[:]
        if not swing:
            self._normalise(m)
            return m
        m[m[R.ORDER]], m[m[R.ORDER] + 1] = self.pair
        m[R.IN_ORDER], m[R.PLACE], m[R.ACTOR] = 2, 1, self.pair[0]
        if self.memory.code[K.INITIATIVE] == K.ONCE:
            self._keep_order(m, first_is_ahead=True)
        begin_swing(self.memory, m, swing)
        return m

    def decision(self, node: int) -> str:
        """The name of the decision that waits there for the better answer, if one does."""
        code, pc = self.memory.code, self.states[node][R.PC]
        name = self.memory.program.texts[code[pc + 1]] if pc and code[pc] == DECIDE else ""
        return name if name in self.best else ""

    def decider(self, node: int) -> int:
        state = self.states[node]
        decider = state[self.memory.code[state[R.PC] + 2]]
        return self.pair.index(decider if decider in self.pair else state[R.ATTACKER])

    def out(self, node: int) -> tuple[bool, bool]:
        first, second = (bool(self.states[node][fighter + F.OUT]) for fighter in self.pair)
        return first, second

    def begins_round(self, node: int) -> bool:
        state = self.states[node]
        return not state[R.PC] and not state[R.ACTOR] and state[R.PLACE] == state[R.IN_ORDER]

    def _explore(self) -> None:
        waiting = [self.start]
        while waiting:
            if (node := waiting.pop()) in self.moves:
                continue
            if len(self.moves.keys() | waiting) > MOST_NODES:
                raise TooLarge("the fighters can be in too many different conditions")
            if any(self.states[node][fighter + F.DEAD_AT] > 0 for fighter in self.pair):
                raise TooLarge("a fighter can die with hit points left")
            if name := self.decision(node):
                self.moves[node] = [self._moves_after(node, name, answer) for answer in ("no", "yes")]
            else:
                over = any(self.out(node)) and not self.states[node][R.PC]
                self.moves[node] = [] if over else [self._moves(node)]
            waiting += (end for moves in self.moves[node] for end in moves)

    def _moves_after(self, node: int, name: str, answer: str) -> Moves:
        self.choices[name] = answer
        return self._moves(node)

    def _first_paths(self, node: int) -> Paths:
        def play(m: Cells) -> None:
            m[R.PC] = m[R.PC] or self.memory.code[K.TURN]
            self.enumerator.run(m)

        return self.enumerator.paths(node, play)

    def _onward(self, state: int) -> Paths:
        """A move ends where no program is running, or at a decision."""
        if not self.states[state][R.PC] or self.decision(state):
            return Paths()
        return self.enumerator.paths(state, self.enumerator.run)

    def _moves(self, node: int) -> Moves:
        """The chances of the next nodes, through all the dice on the way."""
        hit_points = self.enumerator.hit_points
        with self.enumerator.budget.at_most(MOST_IN_A_MOVE):
            totals = propagate(explore(self._first_paths(node), self.onward), hit_points)
        moves: Moves = defaultdict(lambda: defaultdict(float))
        for (end, first, second), times in totals.endings.items():
            if (first or second) and self.decision(end):
                raise TooLarge("a decision comes after damage in the same swing")
            chances = moves[self._past_empty_moves(end)]
            for (mine, ways), (yours, more) in product(hit_points.spreads[first], hit_points.spreads[second]):
                chances[-mine[0], -yours[0]] += times * ways * more / totals.out_of
        return moves

    def _past_empty_moves(self, node: int) -> int:
        """Past whatever comes next with no dice and no harm, such as the end of a turn: that needs no node."""
        if node not in self.shortcuts:
            self.shortcuts[node] = node
            if not (self.states[node][R.PC] or self.begins_round(node) or any(self.out(node))):
                (end, *changes), *others = self._first_paths(node)
                if not (others or any(changes) or self.states[end][R.PC] or any(self.out(end))):
                    self.shortcuts[node] = self._past_empty_moves(end)
        return self.shortcuts[node]

    def _normalise(self, m: Cells) -> None:
        """Forget what cannot matter between actions, so that more of those states are the same node."""
        first, second = self.pair
        if not m[R.ACTOR]:
            clear(m, R.TURN, R.OUTCOME)
            if m[R.PLACE] == m[R.IN_ORDER]:
                m[R.PLACE] = m[R.IN_ORDER] = m[m[R.ORDER]] = m[m[R.ORDER] + 1] = 0
        m[R.ROUND] = 0
        m[first + F.FOE], m[second + F.FOE] = second, first
        if "reach" not in self.narrowed.names_read:
            clear(m, m[R.NEAR], m[R.NEAR_END])
        if m[first + F.INITIATIVE_KEY] and not self.narrowed.moves_initiative:
            mine, yours = (m[one + F.INITIATIVE_KEY] + m[one + F.INITIATIVE] * A_POINT for one in self.pair)
            self._keep_order(m, mine > yours)

    def _keep_order(self, m: Cells, first_is_ahead: bool) -> None:
        lead = BEST_SCORE * A_POINT // 2
        m[self.pair[0] + F.INITIATIVE_KEY] = ROLLED + (lead if first_is_ahead else -lead)
        m[self.pair[1] + F.INITIATIVE_KEY] = ROLLED


def graph_of(
    rules: Rules, pair: Sequence[Combatant], choices: Mapping[str, str], swing: Swing | None = None
) -> StateGraph:
    return with_room(partial(StateGraph, rules, pair, choices, swing), 2)
