"""Words that no rule can play are kept as they stand, where it is clear on whom they fall and when.

"It glows for 1d4 rounds" gives a condition for the GM to apply.
"""

from collections.abc import Iterator
from itertools import dropwhile, groupby

from critkit.exchange.mechanics.modifiers import is_welcome, lasts_of
from critkit.exchange.mechanics.phrases import BANS, Phrase, Reading
from critkit.exchange.mechanics.questions import exemptions, ifs, kinds_of_foe
from critkit.exchange.mechanics.quoting import LOOSE, QUOTABLE, Quotes
from critkit.exchange.mechanics.standing_rules import recurring_rules, timed_rules
from critkit.exchange.mechanics.subjects import GROUPS, OTHER
from critkit.exchange.mechanics.tokens import is_number
from critkit.exchange.mechanics.vocabulary import Entry, word_list
from critkit.exchange.tables.found import Role

LASTING = ("for", "until", "through", "during", "on", "next", "this")
LINKING = ("is", "suffer", "gain", "get", "have", "must", "from", "start", "to")


def with_quotes(phrases: list[Phrase], read: set[Phrase], text: str, role: Role) -> list[Phrase]:
    """`read` holds the phrases that have found a use without any quotes."""
    quoted = list(phrases)
    for run, reading in (quote for find in FINDERS for quote in find(phrases, read, text, role)):
        if all(phrase in quoted for phrase in run):
            at = quoted.index(run[0])
            quoted[at : at + len(run)] = [Phrase([token for each in run for token in each.tokens], [reading])]
    return quoted


def _conditions(phrases: list[Phrase], read: set[Phrase], text: str, role: Role) -> Quotes:
    for start, end in _runs(phrases, read):
        run, first = phrases[start:end], phrases[start]
        is_theirs = first.entry.owner or first.entry.thing or first.entry.weapon  # "your skin turns blue"
        if first.kind == "subject" and not is_theirs:
            run = run[1:]
        run = list(dropwhile(lambda each: each.kind == "word" and each.first in LINKING, run))
        if all(each.kind == "subject" for each in run) or first.entry.who in (
            OTHER,
            "blow",
            "friend",
            "bystander",
            *GROUPS,
        ):
            continue
        if role == "critical" and first.first == "you" and any(each.entry.who == "target" for each in run[1:2]):
            continue  # "you hex the foe for a round" is the foe's lot
        quote = text[run[0].start : run[-1].end]
        if run[0].tokens[0].start == run[0].tokens[0].end:  # one of a list, whose verb came earlier
            quote = f"{run[0].first} {quote}"
        entry = Entry("", give=f"“{quote}”", lasts="wound")
        if not QUOTABLE.fullmatch(quote) or run[-1].words[-1] in word_list("narrowing"):
            continue
        if run[0].entry.blow and not _is_timed(phrases[max(start - 2, 0) : end + 1]):
            continue  # "+1d6 damage in a shower of sparks" is no standing bonus
        if run[0].kind == "effect" and _is_narrowed(run):
            if modifier := next((each for each in run[0].readings if each.entry.modifies), None):
                entry.good, entry.lasts = is_welcome(modifier), lasts_of(modifier)
            yield run, Reading("effect", entry)
        elif run[0].first == "cannot" and run[0].kind == "doubt" and _is_timed(phrases[end : end + 1]):
            yield run, Reading("effect", entry)
        elif _is_unplayable(run) and (_is_a_ban(run, role) or _has_an_occasion(phrases, start, end, read)):
            yield run, Reading("effect", entry, (("whose", first.readings[0].slot("whose")),) if is_theirs else ())


def _runs(phrases: list[Phrase], read: set[Phrase]) -> Iterator[tuple[int, int]]:
    """Each stretch of unread words that is all of its clause, but for a time or a save."""
    at = 0
    for is_loose, group in groupby(phrases, lambda each: each.kind in LOOSE and each not in read):
        start, at = at, at + len(list(group))
        start += phrases[start].first == "or"
        is_part = any(each.kind == "effect" or each.first == "(" for each in phrases[:start][-1:])
        is_part |= any(each.kind == "effect" or each.first == "but" for each in phrases[at : at + 1])
        is_part |= any(each.words == ["but"] for each in phrases[:start][-1:]) and phrases[start].first in word_list(
            "deeds"
        )
        following = phrases[at : at + 2]
        is_part |= len(following) == 2 and following[1].kind == "word" and _may_part_a_clause(following[0])
        is_part |= [each.kind for each in following] == ["time", "effect"]
        is_part |= any(each.words[-1] in ("anything", "nothing") for each in phrases[:start][-2:])
        if is_loose and start < at and not is_part:
            yield start, at


def _may_part_a_clause(phrase: Phrase) -> bool:
    return phrase.kind == "time" or phrase.words == [","]


def _is_narrowed(run: list[Phrase]) -> bool:
    """As "-2 to hit against giants" and "cannot speak above a whisper" are."""
    effect, *tail = run
    limits = word_list("narrowing") | word_list("manners")
    is_limited = bool(tail) and tail[0].first in limits and all(each.kind != "effect" for each in tail)
    if effect.first in BANS:
        is_of_a_kind = effect.words[-1] == "cast" and bool(tail) and tail[-1].words[-1] == "spell"
        return (is_limited or is_of_a_kind) and bool(effect.entry.give) and not effect.entry.alone
    return (
        is_limited and any(each.entry.modifies for each in effect.readings) and effect.first not in ("spell", "attack")
    )


def _is_unplayable(run: list[Phrase]) -> bool:
    run = run[2:] if [each.first for each in run[:2]] == ["can", "only"] else run
    has_more = any(
        each.kind == "effect" or (each.kind == "doubt" and each.first not in ("cannot", "or")) for each in run
    )
    has_more |= any(is_number(each.first) and each.kind != "colour" for each in run)
    return not has_more and word_list("played").isdisjoint(word for phrase in run for word in phrase.words)


def _is_a_ban(run: list[Phrase], role: Role) -> bool:
    if [each.first for each in run[:2]] == ["can", "only"]:
        return any(each.first in word_list("deeds") for each in run[2:3])
    if len(run) < 2 or run[0].first != "cannot" or run[0].kind == "colour":
        return False
    return (
        run[1].first not in word_list("figures of speech") if role == "injury" else run[1].first in word_list("deeds")
    )


def _has_an_occasion(phrases: list[Phrase], start: int, end: int, read: set[Phrase]) -> bool:
    """Whether these words have a time or a save that is otherwise of no use."""
    before = [each for each in phrases[max(start - 2, 0) : start] if each not in read]
    after = [each for each in phrases[end : end + 3] if each not in read]
    if [each.kind for each in before] == ["trial", "doubt"] or any(each.entry.means == "failure" for each in before):
        return True
    first = phrases[start]
    is_a_state = first.tokens[0].written.endswith(("ed", "ing")) and end == start + 1
    goes_on = any(each.first in ("and", "but") for each in before[-1:]) and not first.tokens[0].after_article
    if first.kind != "subject" and not is_a_state and not goes_on:
        return False
    times = after[:1] + (before if first.kind == "subject" else [])
    is_negated = [each.kind for each in after] == ["link", "trial", "outcome"]
    return is_negated or _is_timed(times)


def _is_timed(beside: list[Phrase]) -> bool:
    return any(each.kind == "time" and each.first in LASTING for each in beside)


def _ways_of_life(phrases: list[Phrase], read: set[Phrase], text: str, role: Role) -> Quotes:
    """An injury's rule with no effect that is known, such as "your Hit Dice are reduced by 1", lasts as it does."""
    for start, end in _runs(phrases, read) if role == "injury" else ():
        run = phrases[start:end]
        words = {word for phrase in run for word in phrase.words}
        quote = text[run[0].start : run[-1].end]
        is_whole = all(each.entry.means == "stop" or "and" in each.words for each in phrases[:start][-1:])
        is_whole &= all(each.kind == "time" or each.first == "." or "and" in each.words for each in phrases[end:][:1])
        is_a_rule = not word_list("of rules").isdisjoint(words) and not words.isdisjoint(("you", "your"))
        is_plain = not any(each.kind == "effect" and each.words != ["prone"] for each in run)
        is_plain &= word_list("of cures").isdisjoint(words) and word_list("of numbers").isdisjoint(words)
        if is_whole and is_a_rule and is_plain and QUOTABLE.fullmatch(quote):
            yield run, Reading("effect", Entry("", give=f"“{quote}”", lasts="wound", who="target"))


FINDERS = (recurring_rules, exemptions, kinds_of_foe, ifs, _conditions, _ways_of_life, timed_rules)
