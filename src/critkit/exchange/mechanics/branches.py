"""Parts a row that offers several results, of which a roll or a choice decides one."""

import re
from itertools import pairwise

from msgspec import Struct

from critkit.exchange.mechanics.effects import Hang, Test
from critkit.exchange.mechanics.inner_tables import InnerTable, inner_table
from critkit.exchange.mechanics.phrases import UNKNOWN, Phrase, Reading, phrases_of, stop_at
from critkit.exchange.mechanics.subjects import Setting
from critkit.exchange.mechanics.tokens import tokens_of
from critkit.exchange.mechanics.vocabulary import Step

FULL_STOP = re.compile(r"[.!?](?= +[A-Z]|$)")
PLACES = ("first", "second", "third", "fourth", "fifth")
EDGES = " .,;:/()–—-"


class Branch(Struct):
    start: int
    end: int
    hangs: list[Hang]


class Branching(Struct):
    branches: list[Branch] = []
    is_a_detail: bool = False  # its results are no effects, but such things as "left arm"
    is_open_ended: bool = False  # the sentences after it may belong to its last branch

    @property
    def tests(self) -> list[Test]:
        return list(dict.fromkeys(test for branch in self.branches for test, _ in branch.hangs))

    def at(self, place: int) -> Branch | None:
        return next((each for each in self.branches if each.start <= place < each.end), None)


def with_branches(text: str, body: list[Phrase], setting: Setting) -> tuple[list[Phrase], Branching]:
    """The phrases with each branch as a sentence of its own."""
    if body and (table := inner_table(text, min(each.start for each in body))):
        return _rolled_for(table, text, body[0].start, setting)
    return _chosen(text, body, setting)


def rolled(sides: int, results: list[tuple[int, int, str]], who: str, phrases: list[Phrase]) -> list[list[Hang]]:
    """What each of a die's results hangs on. They have a lowest roll, a highest and a text."""
    rows: list[Step] = [{"roll": _span(low, high), "text": text} for low, high, text in results]
    taken = [(0, 0), *sorted(each[:2] for each in results), (sides + 1, 0)]
    rows += ({"roll": _span(high + 1, low - 1)} for (_, high), (low, _) in pairwise(taken) if high + 1 < low)
    test = Test({"pick": {"name": "result", "die": f"d{sides}", "rows": rows}}, who, phrases)
    return [[(test, place)] for place in range(len(results))]


def asked(options: list[str], who: str, phrases: list[Phrase]) -> list[list[Hang]]:
    """What each option hangs on: the GM is asked about one after another."""
    tests = [Test(question(options, place), who, phrases) for place in range(len(options) - 1)]
    return [[(test, at == place) for at, test in enumerate(tests[: place + 1])] for place in range(len(options))]


def question(options: list[str], place: int = 0) -> Step:
    own, *others = (f"'{each.replace('$', '')}'" for each in options[place:])
    return {"choose": {"name": f"the {PLACES[place]}", "question": f"Is it {own}, rather than {' or '.join(others)}?"}}


def _span(low: int, high: int) -> int | str:
    return low if low == high else f"{low}-{high}"


def _rolled_for(table: InnerTable, text: str, start: int, setting: Setting) -> tuple[list[Phrase], Branching]:
    first, last = table.results[0], table.results[-1]
    places = [(each.end, following.start) for each, following in pairwise(table.results)]
    end = _end_of(table, text, places)
    places.append((last.end, end))
    head = Phrase(tokens_of(text, table.start, first.end), [Reading("branching", UNKNOWN)])
    parts = [phrases_of(tokens_of(text, *place), setting.role) for place in places]
    texts = [text[slice(*place)].strip(EDGES).replace("$", "") for place in places]
    results = [(each.low, each.high, words) for each, words in zip(table.results, texts, strict=True)]
    hangs = rolled(table.sides, results, setting.subject, [head])
    branches = [Branch(*place, each) for place, each in zip(places, hangs, strict=True)]
    if not any(phrase.looks_mechanical for part in parts for phrase in part):
        before, after = text[: table.start].rstrip(), text[end:]
        is_bracketed = before.endswith("(") and after.startswith(")")
        tokens = tokens_of(text, start, len(before) - is_bracketed) + tokens_of(text, end + is_bracketed)
        return phrases_of(tokens, setting.role), Branching(branches, is_a_detail=True)
    phrases = [*phrases_of(tokens_of(text, start, table.start), setting.role), head]
    for part, result in zip(parts, table.results, strict=True):
        phrases += [stop_at(result.end), *(each for each in part if each is not part[-1] or each.first != "or")]
    phrases += phrases_of(tokens_of(text, end), setting.role)
    is_in_sentences = all(text[:end].rstrip().endswith(".") for _, end in places[:-1])
    return phrases, Branching(branches, is_open_ended=is_in_sentences and not text.startswith(")", end))


def _end_of(table: InnerTable, text: str, earlier: list[tuple[int, int]]) -> int:
    """The last result runs to the end of its bracket or its sentence, unless the others are longer than that."""
    last = table.results[-1].end
    opening = text[: table.results[0].end]
    if opening.count("(") > opening.count(")") and ")" in text[last:]:
        return text.index(")", last)
    is_long = any(FULL_STOP.search(text[start:end].rstrip(EDGES)) for start, end in earlier)
    stop = FULL_STOP.search(text, last)
    return stop.start() if stop and not is_long else len(text)


def _chosen(text: str, body: list[Phrase], setting: Setting) -> tuple[list[Phrase], Branching]:
    """After "choose one", the options are parted by semicolons, or else by commas and "or"."""
    at = next((place for place, each in enumerate(body, 1) if each.kind == "branching"), len(body))
    end = next((place for place in range(at + 1, len(body)) if body[place].first == "."), len(body))
    marks = (";",) if any(each.first == ";" for each in body[at:end]) else (",", "or", "/")
    options: list[list[Phrase]] = [[]]
    for phrase in body[at:end]:
        if phrase.first in marks and len(phrase.tokens) == 1:
            options.append([])
        elif options[-1] or (phrase.first != "or" and phrase.kind != "link"):
            options[-1].append(phrase)
    options = [option for option in options if option]
    if not 1 < len(options) <= len(PLACES) or not all(any(e.kind == "effect" for e in each) for each in options):
        return body, Branching()
    places = [(option[0].start, max(each.end for each in option)) for option in options]
    hangs = asked([text[slice(*place)] for place in places], setting.subject, [body[at - 1]])
    parted = [phrase for option in options for phrase in (stop_at(option[0].start), *option)]
    branches = [Branch(*place, each) for place, each in zip(places, hangs, strict=True)]
    return [*body[:at], *parted, *body[end:]], Branching(branches)
