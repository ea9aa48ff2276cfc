"""Words that no rule can play are kept as they stand, where it is clear on whom they fall and when.

"It glows for 1d4 rounds" gives a condition for the GM to apply, and "if it is undead" is a question for her.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile, groupby, pairwise, takewhile

from critkit.exchange.mechanics.modifiers import is_welcome, lasts_of
from critkit.exchange.mechanics.phrases import BANS, Phrase, Reading, sentences_of
from critkit.exchange.mechanics.subjects import GROUPS, OTHER, Setting
from critkit.exchange.mechanics.templates import Words, template
from critkit.exchange.mechanics.tokens import is_number
from critkit.exchange.mechanics.vocabulary import Entry, word_list
from critkit.exchange.tables.found import Role

Quotes = Iterator[tuple[list[Phrase], Reading]]  # some words, and how they are to be read
QUOTABLE = re.compile(r"[\w '’/%+−–-]{3,100}")
QUOTABLE_RULE = re.compile(r"[\w '’/%&+−–—.,:;()-]{3,240}")
QUESTION = "Is this so: "
USUAL = "Is it so that "  # and odds take it that it is
EXEMPTION = re.compile(
    r".+ is (?:immune|unaffected|not affected|exempt)(?: to this(?: effect)?)?"
    r"|(?:this have )?no effect (?:on|against|vs) .+|(?:this )?do not (?:affect|apply to|work on) .+"
)
PERSONS = ("you", "target", "victim", "character", "he")
BEARERS = {
    "you": "you",
    "your": "you",
    "creature": "victim",
    "attacker": "attacker",
    "it": "it",
    "he": "he",
    "its": "he",
}
BEARERS |= dict.fromkeys(("target", "foe", "enemy", "opponent"), "target")
LOOSE = ("word", "subject", "colour", "doubt", "effect")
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


def _questions(phrases: list[Phrase], read: set[Phrase], text: str, role: Role) -> Quotes:
    """An injury's "if" is about the days to come."""
    for _, group in groupby(phrases, lambda each: each.kind == "link" and each.words != ["then"]):
        run = list(dropwhile(lambda each: each.first not in ("if", "unless") or each in read, group))
        if then := [at for at, each in enumerate(run) if at > 2 and each.words in (["it"], ["he"], ["you"])]:
            run = run[: then[0]] if any(each.kind == "effect" for each in run[then[0] :]) else run  # with no comma
        is_of_a_limb = len(run) <= 5 and any(each.words[-1] in word_list("of limbs") for each in run[-1:])
        if (
            len(run) < 2
            or (role == "injury" and not is_of_a_limb)
            or any(each.kind in ("time", "trial", "outcome") for each in run)
        ):
            continue
        words = {word for phrase in run for word in phrase.words}
        has_an_effect = any(each.kind == "effect" for each in run)
        fact = text[run[0].tokens[0].end : run[-1].end].strip(" ,:")
        is_named = run[1].entry.who in (*PERSONS, "it", "friend", "your allies") or run[1].first in ("thing", "monster")
        is_of_a_fighter = is_named and not words.isdisjoint(("is", "have"))
        opens = not text[: run[0].start].rstrip()[-1:].isalnum() and not text.endswith("(", 0, run[0].start)
        is_a_fact = words & word_list("of standing facts") or (is_of_a_fighter and (opens or "have" in words))
        is_of_the_blow = opens and (run[1].entry.who == "blow" or run[1].entry.weapon) and "was" in words
        is_of_the_place = fact.startswith(("there is", "there are", "there's")) or words & word_list("obstacles")
        is_of_a_limb &= opens and not words & word_list("of things to come")
        is_known_now = (
            is_of_a_limb
            or is_of_the_blow
            or is_of_the_place
            or (is_a_fact and not words & word_list("of things to come"))
        )
        if is_known_now and not has_an_effect:
            is_usual = run[0].first == "if" and run[-1].words[-1] in word_list("usual parts") and "no" not in words
            question = f"{USUAL if is_usual and 'have' in words else QUESTION}{fact.replace('$', '')}?"
            yield run, Reading("guard", Entry("", test=question, negated=run[0].first == "unless"))


def _standing_rules(phrases: list[Phrase], read: set[Phrase], text: str, role: Role) -> Quotes:
    """Such as "whenever you cast a spell, make a DC 9 save or lose it". It needs a time, unless it is an injury's."""
    has_a_time = any(each.kind == "time" for each in phrases)
    for rule in (_from_its_occasion(each, read) for each in _rules(phrases)):
        has_an_outcome = any(each.first in ("or", ",") or each.entry.means == "failure" for each in rule)
        ends = rule[:1] if has_an_outcome else (rule[0], rule[-1])  # a time at its end would be the outcome's
        time = next((each for each in ends if each.kind == "time" and each.first in ("for", "until")), None)
        run = _trimmed([each for each in rule if each is not time])
        words = [word for phrase in run for word in phrase.words]
        is_a_wound = role == "injury" or (role == "critical" and "whenever" in words and not has_a_time)
        is_once = words[:2] == ["next", "time"] and role != "injury"
        if not run or not read.isdisjoint(run) or not (time or is_a_wound or is_once):
            continue
        persons = [word for word in words if word in (*PERSONS, "it", "your", "its")]
        is_of_the_bearer = role == "injury" or (persons and (persons[0] in ("you", "your")) == (role == "fumble"))
        is_of_the_bearer = is_of_the_bearer and not (role == "critical" and run[0].kind == "trial")
        is_a_cure = role == "injury" and not (word_list("of cures") | {"wake"}).isdisjoint(words)
        has_a_mechanic = any(each.kind in ("effect", "trial") or each.first in ("damage", "save") for each in run)
        quote = text[run[0].start : run[-1].end]
        quote += ")" * (quote.count("(") - quote.count(")"))
        if _recurs(run) and is_of_the_bearer and has_a_mechanic and not is_a_cure and QUOTABLE_RULE.fullmatch(quote):
            entry = Entry("", give=f"“{quote}”", lasts="wound", who=Setting(role).subject)
            entry.with_ = {"until": "fight over"} if is_once and not time else {}
            yield run, Reading("effect", entry)


def _rules(phrases: list[Phrase]) -> list[list[Phrase]]:
    """Each sentence, with any after it that tell how its save turns out."""
    rules: list[list[Phrase]] = []
    for sentence in filter(_trimmed, sentences_of(phrases)):
        if rules and sentence[0].entry.means in ("failure", "success", "otherwise"):
            rules[-1] += sentence
        else:
            rules.append(sentence)
    return list(map(_trimmed, rules))


def _from_its_occasion(rule: list[Phrase], read: set[Phrase]) -> list[Phrase]:
    """It may follow something that was read, as in "you are deaf, and whenever you run you fall"."""
    last = max((at for at, each in enumerate(rule) if each in read), default=len(rule))
    rest = _trimmed(rule[last + 1 :])
    return rest if rest and "and" in rule[last + 1].words and _recurs(rest) else rule


def _trimmed(phrases: list[Phrase]) -> list[Phrase]:
    places = [at for at, each in enumerate(phrases) if each.kind != "link"]
    return phrases[places[0] : places[-1] + 1] if places else []


def _recurs(run: list[Phrase]) -> bool:
    row = Words([word for phrase in run for word in phrase.words])
    is_a_price = any(one.kind == "trial" and other.first == "to" for one, other in pairwise(run))  # "a check to cast"
    occasion = template("<recurring>")
    return is_a_price or any(key in occasion.starts and occasion.ends(row, at) for at, key in enumerate(row.keys))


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
        quote = text[run[0].start : run[-1].end]
        if run[0].tokens[0].start == run[0].tokens[0].end:  # one of a list, whose verb came earlier
            quote = f"{run[0].first} {quote}"
        entry = Entry("", give=f"“{quote}”", lasts="wound")
        if not QUOTABLE.fullmatch(quote) or run[-1].words[-1] in word_list("narrowing"):
            continue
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
        is_part |= any(each.words[-1] in ("anything", "nothing") for each in phrases[:start][-2:])
        if is_loose and start < at and not is_part:
            yield start, at


def _may_part_a_clause(phrase: Phrase) -> bool:
    return phrase.kind == "time" or phrase.words == [","]


def _is_narrowed(run: list[Phrase]) -> bool:
    """As "-2 to hit against giants" and "cannot speak above a whisper" are."""
    effect, *tail = run
    is_limited = bool(tail) and tail[0].first in word_list("narrowing") and all(each.kind != "effect" for each in tail)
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
    if len(run) < 2 or run[0].first != "cannot":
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


def _exemptions(phrases: list[Phrase], read: set[Phrase], text: str, role: Role) -> Quotes:
    """In "it bleeds. Undead and oozes are immune", the GM is asked whether that is the case."""
    for _, group in groupby(phrases, lambda each: each.entry.means in ("stop", "open", "close")):
        run = _trimmed(list(group))
        if not run or role != "critical" or not read.isdisjoint(run) or run[0] is phrases[0]:
            continue
        words = " ".join(word for phrase in run for word in phrase.words)
        quote = text[run[0].start : run[-1].end]
        is_plain = all(each.kind in ("word", "subject", "link", "doubt") and each.first != "if" for each in run)
        if is_plain and EXEMPTION.fullmatch(words) and QUOTABLE_RULE.fullmatch(quote):
            yield (
                run,
                Reading("guard", Entry("", test=f"{QUESTION}it is spared (“{quote}”)?", negated=True, means="earlier")),
            )


def _kinds_of_foe(phrases: list[Phrase], read: set[Phrase], text: str, role: Role) -> Quotes:
    """A sentence such as "creatures with wings fall prone" asks whether the target is one."""
    for sentence in sentences_of(phrases) if role == "critical" else ():
        run = list(takewhile(lambda each: each.kind not in ("effect", "trial", "link"), sentence))
        while run and run[-1].first in ("is", "instead"):
            run.pop()
        words = [word for phrase in run for word in phrase.words]
        is_a_kind = words[:1] in (["creatures"], ["creature"]) and words[1:2] in (["with"], ["without"], ["that"])
        is_a_kind |= words[-1:] == ["creatures"] and words[0] in word_list("of standing facts")
        is_now = word_list("of things to come").isdisjoint(words) and "see" not in words
        if is_a_kind and is_now and sentence[len(run) :] and read.isdisjoint(run[1:]):
            quote = text[run[0].start : run[-1].end].replace("$", "")
            yield run, Reading("guard", Entry("", test=f"{QUESTION}it is among “{quote}”?"))


def _timed_rules(phrases: list[Phrase], read: set[Phrase], text: str, role: Role) -> Quotes:
    """Whatever is said of a fighter with a time, as in "it takes double damage from fire for 2 rounds"."""
    for sentence in map(_trimmed, sentences_of(phrases)):
        times = [each for each in sentence if each.kind == "time"]
        if len(times) != 1 or times[0] in read or times[0].first not in ("for", "until"):
            continue
        if times[0] not in (sentence[0], sentence[-1]):
            continue
        run = _trimmed(list(takewhile(lambda each: each not in read, [e for e in sentence if e is not times[0]][::-1])))
        run = run[::-1]
        before = phrases[: phrases.index(run[0])][-1:] if run else []
        if len(run) < 2 or any(each.kind not in ("link", "time") for each in before):
            continue
        whom = BEARERS.get(run[0].first, "")
        is_plain = all(each.kind in (*LOOSE, "link") and each.first not in word_list("of ifs") for each in run)
        is_one_rule = not any(each.kind == "link" and each.words != [","] for each in run)
        quote = text[run[0].start : run[-1].end]
        is_plain &= [each for each in run if each.kind == "effect"] != run[-1:]  # that could be played, were it sure
        if whom and is_plain and is_one_rule and _is_of_one(run[0]) and QUOTABLE_RULE.fullmatch(quote):
            entry = Entry("", give=f"“{quote}”", lasts="wound", good=role == "critical" and whom == "you")
            yield run, Reading("effect", entry, (("whom", whom),))


def _is_of_one(phrase: Phrase) -> bool:
    """Rather than of friends, as "your allies" is."""
    return phrase.entry.who not in (OTHER, "friend", "bystander", "both", *GROUPS) and " and " not in phrase.entry.who


FINDERS = (_standing_rules, _exemptions, _kinds_of_foe, _questions, _conditions, _ways_of_life, _timed_rules)
