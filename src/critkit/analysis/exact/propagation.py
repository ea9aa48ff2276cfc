"""Adds up the chances along a graph of states, exactly. Weights are whole numbers over one denominator for each state.

A mark is something that a path can meet, such as a table's row, whose chance of coming up at least once is wanted.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from math import lcm
from typing import NamedTuple

from critkit.analysis.exact.hit_points import HitPoints
from critkit.errors import TooLarge

Path = tuple[int, int, int]  # the state where it ends, and its change to each fighter's hit points
Spreads = tuple[int, int]  # the distribution of each fighter's hit points, by its number in `HitPoints`
OneOf = tuple[tuple[int, int], ...]  # marks or rows by number, with the ways of each; a path meets just one of them
START = -1  # the state before the first


class Weight:
    """A number of ways, and how many of those have met each mark."""

    __slots__ = ("marked", "ways")

    def __init__(self, ways: int = 0) -> None:
        self.ways = ways
        self.marked: dict[int, int] = defaultdict(int)

    def add(self, ways: int, met: Sequence[OneOf]) -> None:
        """Add the ways of a path that has met these marks."""
        self.ways += ways
        unmarked: dict[int, int] = {}
        for marks in met:
            out_of = sum([share for _, share in marks])
            for mark, share in marks:
                unmarked[mark] = unmarked.get(mark, ways) * (out_of - share) // out_of
        for mark, left in unmarked.items():
            self.marked[mark] += ways - left

    def add_both(self, first: "Weight", then: "Weight", times: int) -> None:
        """Add the ways of one thing and then another."""
        marked, onward = self.marked, then.ways * times
        self.ways += first.ways * onward
        for mark, ways in first.marked.items():
            marked[mark] += ways * onward
        for mark, ways in then.marked.items():
            marked[mark] += (first.ways - first.marked.get(mark, 0)) * ways * times


class Paths(defaultdict[Path, Weight]):
    """The paths from one state. Their weights are all out of the same number of ways."""

    def __init__(self, out_of: int = 1) -> None:
        super().__init__(Weight)
        self.out_of = out_of

    def ends(self) -> set[int]:
        return {end for end, _, _ in self}


Graph = dict[int, Paths]
NOT_FOLLOWED = Paths()  # a state's paths, until they have been found


class Totals(NamedTuple):
    """The ways to end in each last state, and to have met each mark."""

    endings: dict[tuple[int, int, int], int]  # by state and spreads; to be multiplied by the spreads' own ways
    marks: dict[int, int]
    out_of: int


def explore(first: Paths, paths_from: Callable[[int], Paths]) -> Graph:
    """Every state that the first paths lead to."""
    graph, waiting = {START: first}, list(first.ends())
    while waiting:
        if (state := waiting.pop()) not in graph:
            graph[state] = paths_from(state)
            waiting += graph[state].ends()
    return graph


def extend(
    graph: Graph, chances: Mapping[int, float], paths_from: Callable[[int], Paths], hit_points: HitPoints
) -> Iterator[float]:
    """Follows these states and those that they lead to, likeliest first. It pauses before each, with its chance."""
    waiting = sorted((-chance, state) for state, chance in chances.items())  # a heap
    while waiting:
        chance, state = heappop(waiting)
        if graph[state] is NOT_FOLLOWED:
            yield -chance
            paths = graph[state] = paths_from(state)
            for (end, mine, yours), weight in paths.items():
                if graph.setdefault(end, NOT_FOLLOWED) is NOT_FOLLOWED:
                    ways = weight.ways * hit_points.most_ways(mine) * hit_points.most_ways(yours)
                    heappush(waiting, (chance * (min(ways, paths.out_of) / paths.out_of), end))


def propagate(graph: Graph, hit_points: HitPoints, rarest: int | None = None) -> Totals:
    """Carries the weight of arriving with each pair of spreads from each state to the next.

    An arrival that is rarer than one in `rarest` ends where it is.
    """
    graph = _in_order(graph)
    out_of = _denominators(graph)
    totals, ways = Totals({}, defaultdict(int), lcm(*set(out_of.values()))), hit_points.ways
    arrivals: dict[int, dict[Spreads, Weight]] = defaultdict(lambda: defaultdict(Weight), {START: {(0, 0): Weight(1)}})
    for state, paths in graph.items():
        here, scale = arrivals.pop(state, {}), totals.out_of // out_of[state]
        least = out_of[state] // rarest if rarest else 0
        for (mine, yours), weight in list(here.items()):
            if not paths or (least and weight.ways * ways[mine] * ways[yours] < least):
                del here[mine, yours]
                totals.endings[state, mine, yours], times = weight.ways * scale, scale * ways[mine] * ways[yours]
                for mark, marked in weight.marked.items():
                    totals.marks[mark] += marked * times
        hit_points.work.spend(len(paths) * sum(10 + len(weight.marked) for weight in here.values()))
        for (end, first, second), then in paths.items():
            there, times = arrivals[end], out_of[end] // (out_of[state] * paths.out_of)
            for (mine, yours), weight in here.items():
                one = hit_points.after(mine, first) if first else mine
                other = hit_points.after(yours, second) if second else yours
                if ways[one] and ways[other]:
                    there[one, other].add_both(weight, then, times)
    return totals


def _in_order(graph: Graph) -> Graph:
    """Each state comes before those that it leads to."""
    try:
        last_first = list(TopologicalSorter({state: paths.ends() for state, paths in graph.items()}).static_order())
    except CycleError:
        raise TooLarge("the rules can go round in a circle") from None
    return {state: graph[state] for state in reversed(last_first)}


def _denominators(graph: Graph) -> dict[int, int]:
    out_of = dict.fromkeys(graph, 1)
    for state, paths in graph.items():
        for end in paths.ends():
            out_of[end] = lcm(out_of[end], out_of[state] * paths.out_of)
    return out_of
