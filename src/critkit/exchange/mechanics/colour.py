"""Marks as colour the words that look like a mechanic or a doubt, but stand where only colour does."""

import re
from itertools import pairwise, takewhile

from critkit.exchange.mechanics.phrases import Phrase, Reading
from critkit.exchange.mechanics.tokens import is_telling
from critkit.exchange.mechanics.vocabulary import Entry, word_list

LEGS = {"leg", "foot"}
KINDS = ("effect", "trial")
LEADS = ("as", "because", "while", "can", "cannot", "for")
TOO_SLOW = re.compile(r"\b(?:in time|(?:fast|quick|quickly) enough|out of way|like that|where|hold back|up to)\b")
OWN_WORDS = ("word", "subject", "colour")


def with_colour_marked(phrases: list[Phrase], start: int) -> list[Phrase]:
    """From `start` on, where the title ends."""
    phrases = _with_states_named_again(phrases)
    places = [at for at, each in enumerate(phrases) if at >= start and (each.kind in KINDS or each.first in LEADS)]
    colour = {each for at in places for find in FINDERS for each in find(phrases[:at], phrases[at:])}
    marked = [each.as_colour() if each in colour else each for each in phrases]
    links = {marked[at] for at in places if _opens_a_clause(marked[:at], marked[at:])}
    return [_as_link(each) if each in links else each for each in marked]


def _with_states_named_again(phrases: list[Phrase]) -> list[Phrase]:
    """In "it is hexed for a day. While hexed, it has -2 Cha", the "while" stands for the time, if there was one."""
    for at in reversed([at for at, each in enumerate(phrases) if each.words == ["while"]]):
        lead = list(takewhile(lambda each: each.kind == "subject" or each.first == "is", phrases[at + 1 : at + 3]))
        end = at + len(lead) + 2
        state = [_stem(each) for each in phrases[end - 1 : end] if each.kind == "word"]
        for named, following in pairwise(phrases[:at]):
            is_timed = following.kind == "time"
            if [_stem(named)] == state and (is_timed or named.first.endswith("ed")):
                whole = Phrase([token for each in phrases[at:end] for token in each.tokens], following.readings)
                phrases = [*phrases[:at], whole if is_timed else whole.as_colour(), *phrases[end:]]
                break
    return phrases


def _stem(phrase: Phrase) -> str:
    return " ".join(phrase.words).removesuffix("ing").removesuffix("e")


def _opens_a_clause(before: list[Phrase], rest: list[Phrase]) -> bool:
    """In "it all seems to go wrong as you are stunned", nothing before "as" bears on the effect."""
    if rest[0].words != ["as"] or rest[0].kind != "word" or not rest[1:] or rest[1].kind != "subject":
        return False
    lead = _clause(before[::-1])
    is_colour = all(each.kind in OWN_WORDS or each.entry.reach in ("clause", "onward") for each in lead)
    return bool(lead) and is_colour and any(each.kind == "effect" for each in _clause(rest))


def _as_link(phrase: Phrase) -> Phrase:
    return Phrase(phrase.tokens, [Reading("link", Entry("", means="but"))])


def _clause(rest: list[Phrase]) -> list[Phrase]:
    return list(takewhile(lambda each: each.kind != "link", rest))


def _adjective(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """As "clumsy" is in "your clumsy swing"."""
    word = rest[0]
    if word.kind != "effect" or len(word.tokens) > 1 or not (word.entry.vague or word.entry.figurative):
        return []
    is_owned = word.tokens[0].after_article or any(each.entry.owner for each in before[-1:])
    has_a_noun = any(
        each.kind in ("word", "subject") and each.first not in word_list("prepositions") | word_list("of statuses")
        for each in rest[1:2]
    )
    return [word] if is_owned and has_a_noun else []


def _reason(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """As in "deafened for a round as a bell or a gong rings", and "-1 to hit while rethinking its life"."""
    if not before or before[-1].kind not in ("effect", "time") or rest[0].words not in (["as"], ["because"], ["while"]):
        return []
    clause = _clause(rest)
    verb = clause[1].tokens[0].written if clause[1:] else ""
    if rest[0].first == "while" and verb not in word_list("pastimes"):
        return []
    is_of_a_thing = len(clause) > 3 and clause[1].entry.owner and clause[-1].words in (["collapse"], ["break"])
    own = clause[:-1] if is_of_a_thing else clause  # "as its lungs collapse"
    is_plain = all(each.kind in OWN_WORDS or each.first in ("or", "try", "while", "lose") for each in own)
    return clause if is_plain and not any(each.is_mechanical for each in own) else []


def _near_thing(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """What nearly happens does not."""
    is_near = any(each.words in (["nearly"], ["almost"]) for each in before[-1:])
    return rest[:1] if is_near and rest[0].kind == "effect" else []


def _figure_of_speech(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """As "paralysed with fear" is, unless it has a time or comes of a save."""
    word, clause = rest[0], _clause(rest)
    if word.kind != "effect" or not (word.entry.figurative or word.entry.vague) or word.entry.alone:
        return []
    feeling = next((at for at, each in enumerate(clause[:5]) if each.words[-1] in word_list("of feelings")), 0)
    is_a_rule = any(each.kind in ("time", "ending") for each in rest[: len(clause) + 2])
    is_a_rule |= any(each.kind in ("trial", "time") for each in before) or "frighten" in word.first
    return clause[: feeling + 1] if feeling and not is_a_rule and clause[1].first in ("by", "with", "at", "in") else []


def _only_a_cause(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """As "blinded" is in "blinded by sweat, -4 to hit", where it only leads to what is meant."""
    clause = _clause(rest)
    if not rest[0].entry.figurative or len(clause) < 2 or clause[1].first not in ("by", "with"):
        return []
    later = rest[len(clause) :]
    is_joined = len(later) > 1 and later[0].words in ([","], [":"], ["–"])
    is_spelt_out = is_joined and any(each.entry.modifies for each in later[1].readings)
    return clause if is_spelt_out and all(each.kind in OWN_WORDS for each in clause[1:]) else []


def _reassurance(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """What it "can still" do is what it always could."""
    if rest[0].tokens[0].written != "can still":
        return []
    return list(takewhile(lambda each: each.entry.means not in ("stop", "but", "close") and each.first != ",", rest))


def _aside(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """No rule is written in the first person, as "I can't get up" is."""
    return rest[:1] if rest[0].kind == "effect" and any(each.words == ["i"] for each in before[-1:]) else []


def _falling_thing(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """An arrow that falls to the ground is not prone, and nor is a severed arm."""
    is_a_shot = any(each.entry.who == "blow" and each.words[-1] in word_list("of shots") for each in before[-1:])
    lost = [each for each in before[-3:] if each.entry.give.startswith("lost") and not LEGS & {*each.words}]
    is_a_limb = bool(lost) and before[-1].words in (["it"], ["which"]) and "prone" not in rest[0].words
    return rest[:1] if (is_a_shot or is_a_limb) and rest[0].first in ("fall", "tumble", "land") else []


def _too_slow(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """Whoever "can't move out of the way in time" is under no ban."""
    clause = _clause(rest) if rest[0].first == "cannot" else []
    written = " ".join(token.written for each in clause for token in each.tokens)
    is_plain = not any(each.kind in ("effect", "time", "trial") for each in clause[1:])
    return clause if is_plain and TOO_SLOW.search(written) else []


def _memory(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """As in "it will feel that for a week", where the time is no effect's."""
    if rest[0].kind != "time" or rest[0].first != "for":
        return []
    lead = _clause(before[::-1])
    is_plain = all(each.kind in OWN_WORDS or each.first == "feel" for each in lead)
    return [*lead, rest[0]] if is_plain and any(each.first in word_list("of memories") for each in lead) else []


def _purpose(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """As in "a save against the pain" and "a save to stay focused or be stunned"."""
    purpose = list(takewhile(lambda each: each.kind in OWN_WORDS and not each.looks_mechanical, rest[1:]))
    words = [word for each in purpose for word in each.words]
    is_a_reason = words[:1] in (["against"], ["as"], ["from"], ["due"]) and not any(map(is_telling, words[1:]))
    is_to_bear_it = words[:1] == ["to"] and not word_list("bearing up").isdisjoint(words[1:2])
    goes_on = any(each.first in ("or", ".", ",") for each in rest[1 + len(purpose) :][:1])
    return purpose if rest[0].kind == "trial" and (is_a_reason or is_to_bear_it) and goes_on else []


def _so_much(before: list[Phrase], rest: list[Phrase]) -> list[Phrase]:
    """In "it is so scared that it has -2 to hit", the first is only why."""
    is_a_degree = [each.first for each in before[-2:]] in (["is", "so"], ["is", "too"])
    return rest[:1] if is_a_degree and (rest[0].entry.figurative or rest[0].entry.vague) else []


FINDERS = (
    _purpose,
    _so_much,
    _too_slow,
    _memory,
    _falling_thing,
    _aside,
    _reassurance,
    _only_a_cause,
    _figure_of_speech,
    _adjective,
    _reason,
    _near_thing,
)
