"""Matches the templates of `words.yaml` against a row's words.

A template is a small tree. Each part gives every place at which it can end, so the longest reading is always found.
Words that tell nothing of the game may stand between the parts. Of two readings, the one that skips fewer is kept.
"""

import re
from collections.abc import Iterable
from functools import cache

from critkit.exchange.mechanics.tokens import is_known, is_number, is_telling, standard
from critkit.exchange.mechanics.vocabulary import vocabulary, word_list

Slots = tuple[tuple[str, str], ...]  # each term that was kept, with its value
Ends = dict[int, Slots]
NUMBER, DICE, ANYTHING, UNHEARD_OF = "#", "#d", "...", "_"
SKIPPED = ("skipped", "")  # a slot for each word that was passed over
ODD_SKIPPED, OWNER_SKIPPED = ("skipped", "odd"), ("skipped", "owner")
PIECE = re.compile(r"\\.|[][()|]|[^][()|\s\\]+")
CLAUSE_ENDS = {"and", "then", "but", "or", "if", "unless", "until", "instead", "for", ""}
LONGEST_RUN, LONGEST_GAP = 12, 4


class Words:
    """A row's words, and what has been matched among them. Only in `loose` words can a sequence have gaps."""

    def __init__(self, words: list[str], loose: bool = False) -> None:
        self.words = [*words, ""]
        self.keys = [_key(word) for word in self.words]
        self.present = {*self.keys, ANYTHING}
        self.matched: dict[tuple[str, int], Ends] = {}
        self.gaps: dict[tuple[int, bool], Ends] = {}
        self.strict = Words(words) if loose else self

    def onward(self, at: int, any_order: bool = False) -> Ends:
        """Where the next part may begin: here, or after a gap."""
        if (at, any_order) not in self.gaps:
            self.gaps[at, any_order] = {at: ()} if self.strict is self and not any_order else self._gap(at, any_order)
        return self.gaps[at, any_order]

    def _gap(self, start: int, any_order: bool) -> Ends:
        """Where order matters, so do prepositions, and a noun's next word: an arm's tendon is not the arm."""
        places: Ends = {start: ()}
        at = start
        while len(places) <= LONGEST_GAP:
            word, slots = self.words[at], places[at]
            if owners := self._owners(at):
                at = max(owners)
                places[at] = (*owners[at], *slots, OWNER_SKIPPED)
                continue
            if is_telling(word) or (word == "to" and self.keys[at + 1] == NUMBER):
                break
            follows_a_thing = at == start and self.words[at - 1] in word_list("things")
            is_a_bar = word in word_list("prepositions") or (follows_a_thing and word not in word_list("linking"))
            if is_a_bar and not any_order:
                break
            places[at := at + 1] = (
                (*slots, SKIPPED) if word in word_list("harmless") else (*slots, SKIPPED, ODD_SKIPPED)
            )
        return places

    def _owners(self, at: int) -> Ends:
        owner = template("{owner}")
        ends = owner.ends(self.strict, at) if self.keys[at] in owner.starts else {}
        return {end: slots for end, slots in ends.items() if self.words[end - 1] in ("your", "its", "'s")}


def _key(word: str) -> str:
    return NUMBER if is_number(word) else word


def _keep(ends: Ends, end: int, slots: Slots) -> None:
    if end not in ends or _skips(slots) < _skips(ends[end]):
        ends[end] = slots


def _skips(slots: Slots) -> int:
    return slots.count(SKIPPED) + slots.count(OWNER_SKIPPED)


class Part:
    starts: frozenset[str]  # the words with which it can begin
    needs: frozenset[str] = frozenset({ANYTHING})  # a row that has none of these words cannot hold it
    optional = False

    def ends(self, row: Words, at: int) -> Ends:
        """Each way to match at least one word, given that the first is one of `starts`."""
        raise NotImplementedError

    def after(self, row: Words, places: Ends) -> Iterable[tuple[int, Slots]]:
        """Each way to match from any of these places."""
        for place, skipped in places.items():
            if row.keys[place] in self.starts or ANYTHING in self.starts:
                for end, slots in self.ends(row, place).items():
                    yield end, skipped + slots


class Word(Part):
    def __init__(self, word: str) -> None:
        self.word, self.starts = word, frozenset({NUMBER if word == DICE else _key(word)})
        self.needs = self.starts

    def ends(self, row: Words, at: int) -> Ends:
        fits = "d" in row.words[at] if self.word == DICE else self.word in (NUMBER, row.words[at])
        return {at + 1: ()} if fits else {}


class UnheardOf(Part):
    starts = frozenset({ANYTHING})

    def ends(self, row: Words, at: int) -> Ends:
        return {at + 1: ()} if row.words[at].isalpha() and not is_known(row.words[at]) else {}


class Run(Part):
    starts = frozenset({ANYTHING})

    def ends(self, row: Words, at: int) -> Ends:
        ends: Ends = {}
        while len(ends) < LONGEST_RUN and row.words[at] not in CLAUSE_ENDS and row.words[at][-1].isalnum():
            ends[at := at + 1] = ()
        return ends


def _rarest(parts: list[Part]) -> frozenset[str]:
    """Of the words that each needed part needs, those that the fewest rows are likely to have."""
    needs = [part.needs for part in parts if not part.optional]
    common = word_list("in most rows") | {ANYTHING}
    return min(needs, key=lambda words: (len(words & common), len(words)), default=Part.needs)


class Sequence(Part):
    def __init__(self, parts: list[Part]) -> None:
        self.parts = parts
        needed = next((place for place, part in enumerate(parts) if not part.optional), len(parts))
        self.starts = frozenset().union(*(part.starts for part in parts[: needed + 1]))
        self.optional = needed == len(parts)
        self.needs = _rarest(parts)
        self.each_needs = [part.needs for part in parts[1:] if not part.optional]

    def ends(self, row: Words, at: int) -> Ends:
        if any(map(row.present.isdisjoint, self.each_needs)):
            return {}
        reached: Ends = {at: ()}
        for part in self.parts:
            if part.optional and part.needs.isdisjoint(row.present):
                continue
            further: Ends = dict(reached) if part.optional else {}
            for place, slots in reversed(reached.items()):  # an earlier part takes what either could
                for end, more in part.after(row, row.onward(place) if place > at else {at: ()}):
                    _keep(further, end, slots + more)
            if not (reached := further):
                break
        reached.pop(at, None)
        return reached


class AnyOrder(Part):
    """Each needed part once, and the optional ones any number of times."""

    def __init__(self, parts: list[Part]) -> None:
        self.parts = [(0 if part.optional else 1 << place, part) for place, part in enumerate(parts)]
        self.starts = frozenset().union(*(part.starts for part in parts))
        self.needs = _rarest(parts)
        self.each_needs = [part.needs for part in parts if not part.optional]
        self.all_needed = sum(bit for bit, _ in self.parts)

    def ends(self, row: Words, at: int) -> Ends:
        if any(map(row.present.isdisjoint, self.each_needs)):
            return {}
        ends: Ends = {}
        reached: dict[int, Ends] = {at: {0: ()}}  # by place, and then by which of the needed parts have been found
        while reached:
            place = min(reached)
            onward: Ends = row.onward(place, any_order=True) if place > at else {at: ()}
            for found, slots in reached.pop(place).items():
                if found == self.all_needed:
                    ends[place] = slots
                for bit, part in self.parts:
                    for end, more in () if bit & found else part.after(row, onward):
                        _keep(reached.setdefault(end, {}), found | bit, slots + more)
        return ends


class Choice(Part):
    def __init__(self, parts: Iterable[Part], optional: bool = False) -> None:
        self.parts = list(parts)
        self.starts = frozenset().union(*(part.starts for part in self.parts))
        self.optional = optional or any(part.optional for part in self.parts)
        self.needs = frozenset().union(*(part.needs for part in self.parts))
        self.by_start: dict[str, list[Part]] = {}

    def starting(self, key: str) -> list[Part]:
        key = key if key in self.starts else ANYTHING  # so that unknown words are not remembered one by one
        if key not in self.by_start:
            self.by_start[key] = [part for part in self.parts if key in part.starts or ANYTHING in part.starts]
        return self.by_start[key]

    def ends(self, row: Words, at: int) -> Ends:
        ends: Ends = {}
        for part in self.starting(row.keys[at]):
            if not part.needs.isdisjoint(row.present):
                for end, slots in part.ends(row, at).items():
                    _keep(ends, end, slots)
        return ends


class Repeat(Part):
    """Any number of times, or none."""

    optional = True

    def __init__(self, part: Part) -> None:
        self.part, self.starts, self.needs = part, part.starts, part.needs

    def ends(self, row: Words, at: int) -> Ends:
        ends = dict(self.part.ends(row, at))
        for place in range(at + 1, len(row.words)):
            if place in ends:
                for end, more in self.part.after(row, {place: ends[place]}):
                    _keep(ends, end, more)
        return ends


class Kept(Part):
    """Fills a slot with a value, or else with the words that were matched."""

    def __init__(self, name: str, part: Part, value: str | None = None) -> None:
        self.name, self.part, self.value = name, part, value
        self.starts, self.needs, self.optional = part.starts, part.needs, part.optional

    def ends(self, row: Words, at: int) -> Ends:
        return {
            end: ((self.name, self._value(row.words[at:end], slots)), *slots)
            for end, slots in self.part.ends(row, at).items()
        }

    def _value(self, words: list[str], within: Slots) -> str:
        """A value that only names a slot is what that slot holds here, since a list may fill it many times."""
        if self.value is None:
            return " ".join(words).replace(" ,", ",")
        return next((value for name, value in within if self.value == f"${name}"), self.value)


class Term(Part):
    """Many templates ask for the same term at the same place, so its answer is remembered."""

    def __init__(self, piece: str) -> None:
        name, kept = piece[1:-1], piece[0] == "{"
        said = vocabulary().terms[name]
        self.piece = piece
        if isinstance(said, str):
            self.part = Kept(name, template(said)) if kept else template(said)
        else:
            self.part = Choice(
                Kept(name, template(way), value) if kept else template(way) for value, way in said.items()
            )
        self.starts, self.needs, self.optional = self.part.starts, self.part.needs, self.part.optional

    def ends(self, row: Words, at: int) -> Ends:
        if (self.piece, at) not in row.matched:
            row.matched[self.piece, at] = self.part.ends(row, at)
        return row.matched[self.piece, at]


@cache
def template(text: str) -> Part:
    """Each line is an alternative."""
    return _alternatives(PIECE.findall(text.strip().replace("\n", " | "))[::-1])


def _alternatives(pieces: list[str]) -> Part:
    """Reads up to a closing bracket. The next piece is the list's last."""
    ways: list[list[list[Part]]] = [[[]]]  # alternatives, of parts in any order, of parts in sequence
    while pieces and (piece := pieces.pop()) not in ("]", ")"):
        sequence = ways[-1][-1]
        if piece == "|":
            ways.append([[]])
        elif piece == "&":
            ways[-1].append([])
        elif piece == "(":
            sequence.append(_alternatives(pieces))
        elif piece == "*":
            sequence.append(Repeat(sequence.pop()))
        elif piece == "[":
            sequence.append(Choice([_alternatives(pieces)], optional=True))
        else:
            sequence.append(_single(piece))
    return _joined(Choice, [_joined(AnyOrder, [_joined(Sequence, parts) for parts in way]) for way in ways])


def _joined(kind: type[Choice | AnyOrder | Sequence], parts: list[Part]) -> Part:
    return parts[0] if len(parts) == 1 else kind(parts)


@cache
def _single(piece: str) -> Part:
    if piece[0] in "<{":
        return Term(piece)
    if piece == UNHEARD_OF:
        return UnheardOf()
    return Run() if piece == ANYTHING else Word(standard(piece.removeprefix("\\")))
