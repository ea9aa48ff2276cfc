"""An effect may fall on one of several abilities or limbs, as in "-1 to a random stat" and "lose an eye or an ear"."""

from msgspec.structs import replace

from critkit.exchange.mechanics.branches import Branching, asked, rolled
from critkit.exchange.mechanics.effects import Effect, Hang, Way
from critkit.exchange.mechanics.phrases import Phrase, Reading
from critkit.exchange.mechanics.templates import Words, template
from critkit.exchange.mechanics.tokens import tokens_of
from critkit.exchange.mechanics.vocabulary import Entry, word_list
from critkit.state.vocabulary import ABILITIES

Slot = tuple[str, str]
SLOTS = ("ability", "limb", "organ", "kit")
DETAIL = "{ability} | [left | right] <lost> [left | right]"


def with_alternatives(effects: list[Effect], text: str, phrases: list[Phrase], branching: Branching) -> list[Effect]:
    """A table of details says which it is. One that settles no effect is still rolled, and its result is told."""
    details = branching.branches if branching.is_a_detail else []
    named = [_named(text, each.start, each.end) for each in details]
    is_random = any(token.written in word_list("of luck") for phrase in phrases for token in phrase.tokens)
    for effect in (each for each in effects if each.entry.one_of or each.name.endswith(" limb")):
        reading = next(each for each in effect.phrases[0].readings if each.entry is effect.entry)
        own = [slot for slot in dict.fromkeys(reading.slots) if slot[0] in SLOTS]
        own = own or [("ability", each) for each in reading.slot("scores").split()]
        is_score = own[0][0] == "ability"
        if named and all(slot and (slot[0] == "ability") == is_score for slot in named):
            _set_ways(effect, reading, [slot for slot in named if slot], [each.hangs for each in details])
            details, named = [], []
        elif len(own) > 1 and (is_random or len(own) >= len(ABILITIES)):
            results = [(roll, roll, value) for roll, (_, value) in enumerate(own, 1)]
            _set_ways(effect, reading, own, rolled(len(own), results, effect.who, []))
        elif len(own) > 1:
            _set_ways(effect, reading, own, asked([v.upper() if is_score else v for _, v in own], effect.who, []))
    if details and any(effect.is_sure for effect in effects):
        test = branching.tests[0]
        return [Effect(Entry(""), "pick", test.step, test.who, list(test.phrases), sentence=-1), *effects]
    return effects


def _named(text: str, start: int, end: int) -> Slot | None:
    words = [token.word for token in tokens_of(text, start, end) if token.word.isalpha() and token.word != "or"]
    slots = template(DETAIL).ends(Words(words), 0).get(len(words), ())
    return next((slot for slot in slots if slot[0] in SLOTS), None)


def _set_ways(effect: Effect, reading: Reading, slots: list[Slot], hangs: list[list[Hang]]) -> None:
    shared = [slot for slot in reading.slots if slot[0] not in SLOTS]
    for slot, own_hangs in zip(slots, hangs, strict=True):
        own = replace(reading, slots=(slot, *shared))
        effect.ways.append(Way(own.filled(own.entry.give), own.filled(own.entry.with_), own_hangs))
