"""Finds the known phrases in a row, the longest first. Every other word is a phrase of its own."""

import re
from functools import cache
from itertools import pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from critkit.exchange.mechanics.templates import ODD_SKIPPED, SKIPPED, Choice, Kept, Part, Slots, Words, template
from critkit.exchange.mechanics.tokens import Token, is_number, is_telling
from critkit.exchange.mechanics.vocabulary import Entry, Kind, vocabulary, word_list
from critkit.state.vocabulary import ABILITIES, SECONDS

UNKNOWN = Entry("")
LOOSE = ("effect", "time", "ending", "trial")  # the kinds of phrase that other words may stand within
BANS = ("cannot", "no", "lose", "lost")
UNITS = {"round", *SECONDS, "month", "year"}
UNSAID = {"n": "1", "m": "1", "times": "1", "count": "1"}  # what a slot holds when its words are left out
BLANK = re.compile(r"(-?)\$([a-z]+)")


class Reading(Struct):
    kind: Kind
    entry: Entry
    slots: Slots = ()

    def slot(self, name: str) -> str:
        return next((value for key, value in self.slots if key == name), UNSAID.get(name, ""))

    def filled(self, tree: Any) -> Any:
        """With the slots' values for each `$name`. A key stands for every value that its slot was given."""
        if isinstance(tree, dict):
            return {name: own.filled(value) for key, value in tree.items() for name, own in self._keys(key)}
        if not isinstance(tree, str):
            return tree
        while "$" in tree:
            tree = BLANK.sub(self._value, tree)
        return int(tree) if re.fullmatch("-?[0-9]{1,9}", tree) else tree

    def _value(self, blank: re.Match[str]) -> str:
        value = self.slot(blank[2])
        return f"-({value})" if blank[1] and re.search("[-+]", value) else blank[1] + value

    def _keys(self, key: str) -> list[tuple[str, "Reading"]]:
        if not key.startswith("$"):
            return [(key, self)]
        return [(slot[1], replace(self, slots=(slot, *self.slots))) for slot in self.slots if slot[0] == key[1:]]


class Phrase(Struct, eq=False):
    tokens: list[Token]
    readings: list[Reading]  # all that are this long, the likeliest first

    @property
    def kind(self) -> Kind:
        return self.readings[0].kind

    @property
    def entry(self) -> Entry:
        return self.readings[0].entry

    @property
    def first(self) -> str:
        return self.tokens[0].word

    @property
    def looks_mechanical(self) -> bool:
        if self.kind == "word":
            is_a_game_word = self.first in word_list("mechanical") or self.first in word_list("weakly mechanical")
            return is_a_game_word or any(map(str.isdigit, self.tokens[0].written))
        return self.kind in (*LOOSE, "branching", "cure") or self.entry.reach in ("row", "another row")

    @property
    def is_mechanical(self) -> bool:
        """More surely so than a lone "turn" or "table" is."""
        return self.looks_mechanical and not (self.kind == "word" and self.first in word_list("weakly mechanical"))

    @property
    def needs_its_subject(self) -> bool:
        """As "breaks" does, which is an effect of a weapon but colour of a voice."""
        has_an_amount = self.first in "+-" or any(map(is_number, self.words))
        return not has_an_amount and all(each.entry.by or each.entry.after or each.entry.of for each in self.readings)

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    def as_colour(self) -> "Phrase":
        return Phrase(self.tokens, [Reading("colour", UNKNOWN)])


def phrases_of(tokens: list[Token], role: str) -> list[Phrase]:
    tokens = _with_bans_turned(_with_synonyms_joined(tokens))
    phrases = _with_lists_spelt_out(_without_asides(_scanned(tokens, role), role), role)
    for at in range(len(phrases) - 2, 0, -1):
        if at < len(phrases) - 1 and phrases[at].kind == "time":
            phrases = _with_time_lifted(phrases, at, role)
    return phrases


def stop_at(place: int) -> Phrase:
    """A full stop that is not written."""
    return Phrase([Token(".", place, place, ".")], [Reading("link", Entry("", means="stop"))])


def _with_synonyms_joined(tokens: list[Token]) -> list[Token]:
    """Several words that mean what one does, such as "his or her", become that one."""
    row, synonyms = Words([token.word for token in tokens]), _synonyms()
    joined, at = [], 0
    while at < len(tokens):
        token, end = tokens[at], at + 1
        if row.keys[at] in synonyms.starts and (ends := synonyms.ends(row, at)):
            end = max(ends)
            token = token._replace(word=ends[end][0][1], end=tokens[end - 1].end)
        joined.append(token)
        at = end
    return joined


def _with_bans_turned(tokens: list[Token]) -> list[Token]:
    """To prevent it from moving is to say that it cannot move."""
    for at, (verb, whom, word) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        if verb.word in word_list("barring") and whom.word in word_list("objects") and word.word == "from":
            return [*tokens[:at], whom, word._replace(word="cannot"), *tokens[at + 3 :]]
    return tokens


@cache
def _synonyms() -> Part:
    return Choice(Kept("word", template(ways), word) for word, ways in vocabulary().synonyms.items())


def sentences_of(phrases: list[Phrase]) -> list[list[Phrase]]:
    """Each with the stop that ends it."""
    sentences: list[list[Phrase]] = [[]]
    for phrase in phrases:
        sentences[-1].append(phrase)
        if phrase.entry.means == "stop":
            sentences.append([])
    return sentences


def _without_asides(phrases: list[Phrase], role: str) -> list[Phrase]:
    """Colour in brackets may part the words of one effect, as in "your arm (ouch) is severed". So may "(-2) to hit"."""
    tokens = [token for phrase in phrases for token in phrase.tokens]
    colour = {token for each in phrases if each.kind == "colour" and not each.entry.means for token in each.tokens}
    loose = colour | {each.tokens[0] for each in phrases if each.kind == "link"}
    marks = [at for at, token in enumerate(tokens[:-1]) if token.word in ("(", ")") and token in loose]
    for start, end in pairwise(marks):
        if tokens[start + 1].word in "-+" and end == start + 3 and tokens[end + 1].word in ("on", "to"):
            return _without_asides(_scanned(tokens[:start] + tokens[start + 1 : end] + tokens[end + 1 :], role), role)
        is_within_a_clause = start and tokens[start - 1].word.isalnum() and tokens[end + 1].word.isalpha()
        words = {token.word for token in tokens[start + 1 : end] if token not in colour}
        is_colour = not any(map(is_telling, words)) and "only" not in words and tokens[start - 1].word not in ABILITIES
        if tokens[start].word == "(" and tokens[end].word == ")" and is_within_a_clause and is_colour:
            return _without_asides(_scanned(tokens[:start] + tokens[end + 1 :], role), role)
    return phrases


def _with_lists_spelt_out(phrases: list[Phrase], role: str) -> list[Phrase]:
    """One verb may serve a list: "cannot move or speak" is "cannot move and cannot speak"."""
    at = 0
    while (at := at + 1) < len(phrases) - 1:
        effect, joint, item = phrases[at - 1 : at + 2]
        verb = effect.tokens[0]
        joints = ("or", "nor", "/", ",") if verb.word in ("cannot", "no") else ("and", ",", "or", "/")
        if effect.kind != "effect" or verb.word not in (*BANS, "drop") or joint.first not in joints:
            continue
        first = at + 2 if item.first in ("or", "nor") else at + 1
        tokens = [token for phrase in phrases[first:] for token in phrase.tokens]
        if not tokens or (phrases[first].kind == "effect" and joint.first in (",", "and")):
            continue
        spelt_out = _scanned([verb._replace(start=tokens[0].start, end=tokens[0].start), *tokens], role)
        is_whole = not spelt_out[1:] or spelt_out[1].kind in ("link", "time", "doubt", "outcome")
        is_a_deed = verb.word == "cannot" and tokens[0].word in word_list("deeds")
        if (spelt_out[0].kind == "effect" and is_whole) or is_a_deed:
            is_a_choice = not {"or", "/"}.isdisjoint((joint.first, item.first)) and verb.word not in ("cannot", "no")
            link = joint.tokens[0]._replace(word="or" if is_a_choice else "and")
            phrases = [*phrases[:at], *_scanned([link], role), *spelt_out]
    return phrases


def _with_time_lifted(phrases: list[Phrase], at: int, role: str) -> list[Phrase]:
    """A time can stand within an effect, as in "attacks next round are at -2". It is then put after it."""
    start, end, time = at, at + 1, phrases[at]
    while start and not _parts_clauses(phrases[start - 1]):
        start -= 1
    while end < len(phrases) and not _parts_clauses(phrases[end]):
        end += 1
    if start < at < end - 1:
        clause = _scanned([token for each in phrases[start:end] if each is not time for token in each.tokens], role)
        for place, phrase in enumerate(clause, 1):
            if phrase.kind == "effect" and phrase.tokens[0].start < time.tokens[0].start < phrase.tokens[-1].start:
                return [*phrases[:start], *clause[:place], time, *clause[place:], *phrases[end:]]
    return phrases


def _parts_clauses(phrase: Phrase) -> bool:
    """A plus may turn out to be a bonus's."""
    return phrase.kind == "link" and phrase.first != "+"


def _scanned(tokens: list[Token], role: str) -> list[Phrase]:
    row = Words([token.word for token in tokens], loose=True)
    phrases: list[Phrase] = []
    at = 0
    templates, meanings = _lexicon(role)
    while at < len(tokens):
        longest = at + 1
        readings: list[Reading] = []
        for part in templates.starting(row.keys[at]):
            kind, entry = meanings[part]
            if part.needs.isdisjoint(row.present) or (entry.whole and phrases and phrases[-1].kind != "link"):
                continue
            for end, slots in part.ends(row if kind in LOOSE else row.strict, at).items():
                if ODD_SKIPPED in slots and _is_of_a_kind(entry, row.words[at:end]):
                    continue
                if kind == "trial" and _names_many(entry, slots, tokens[end - 1]):
                    continue
                if end >= longest and _may_end(entry, tokens[end - 1], row.words[end]):
                    if end > longest:
                        longest, readings = end, []
                    readings.append(Reading(kind, entry, slots))
        readings.sort(key=_unlikeliness)
        phrases.append(Phrase(tokens[at:longest], readings or [Reading("word", UNKNOWN)]))
        at = longest
    return phrases


def _is_of_a_kind(entry: Entry, words: list[str]) -> bool:
    """Whether a word that was passed over may narrow it, as in "no divine spells" and "against undead foes"."""
    is_a_foe = words[-1] in (*word_list("objects"), "enemies", "creatures")
    is_against_some = is_a_foe and words[-3:-2] in (["against"], ["vs"]) and words[-2] not in word_list("harmless")
    return is_against_some or (words[0] in BANS and entry.lasts != "limb")


def _unlikeliness(reading: Reading) -> tuple[bool, bool, int]:
    """A "check at -4" is a roll, rather than a penalty."""
    return reading.kind != "trial", not reading.entry.whole, reading.slots.count(SKIPPED)


def _names_many(entry: Entry, slots: Slots, last: Token) -> bool:
    """A penalty on "Dexterity checks" calls for no roll, though "you both make DC 10 saves" does."""
    return not entry.repeats and last.written in word_list("many rolls") and all(name != "dc" for name, _ in slots)


def _may_end(entry: Entry, last: Token, following: str) -> bool:
    if entry.before and following not in entry.before.split(", "):
        return False
    if entry.not_before and following in entry.not_before.split(", "):
        return False
    if (
        (entry.bare or entry.whole)
        and following.isalnum()
        and following not in ("and", "then", "if", "unless", "because")
    ):
        return False
    return not (is_number(last.word) and following in UNITS)  # "stunned 2 rounds" is not "stunned 2"


@cache
def _lexicon(role: str) -> tuple[Choice, dict[Part, tuple[Kind, Entry]]]:
    meanings: dict[Part, tuple[Kind, Entry]] = {
        Choice([template(entry.say)]): (kind, entry)
        for kind, entries in vocabulary().phrases.items()
        for entry in entries
        if role in (entry.roles or ("critical" if entry.blow else role))
    }
    return Choice(meanings), meanings
