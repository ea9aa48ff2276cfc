"""Reads a fifth-edition Multiattack into one turn's swings.

A sentence offers one or more ways to spend the turn, parted by "or". A way is a run of groups, each a number and the
words up to the next number: `three attacks:`, `one with its bite and`, `two with its claws`.
"""

import re

from critkit.errors import brief
from critkit.exchange.fighters.parts.draft import Attack, Draft, mean_of, spell_routine, worth
from critkit.exchange.fighters.parts.words import COUNTS
from critkit.exchange.notation import DICE
from critkit.rules.fighters.plurals import singular

NUMBER = rf"(?:{'|'.join(COUNTS)}|{DICE}|1?\d)"
COUNT = re.compile(rf"\b({NUMBER})\b(?! (?:of|use)\b)")
VERB = r"(?:it |he |she )?(?:can |may )?(?:makes?|uses?|attacks?)"
OTHER_WAY = re.compile(rf"\bor (?={VERB} |(?:[a-z]+s )?{NUMBER} )")
ASIDE = re.compile(
    rf"\([^()]*\)|\b(?:if|when|while) [^,]*,|,? (?:each|any|(?:only )?{NUMBER}) of (?:which|them)\b.*|\bif .*"
    r"|, but .*"
)
SWAP = re.compile(r"\b(?:replace|in place of|instead|substitute|forgo)")
ANY_ATTACK = re.compile(
    r" (?:other )?(melee |ranged )?(?:weapon |spell )?attacks?\b(?!,? (?:either )?(?:with|using) (?!a))"
)
PLAYED_LOOSELY = re.compile(rf"{SWAP.pattern}|\b(?:if|when|while|form|as many|each of|for each|can't|casts?|{DICE})\b")
MIXED = re.compile(
    r",? or (?:an?y? (?:combination|mix)\w*(?: thereof| of [\w ]+)?|both|one of each|each (?:one )?once)"
)
PLAIN_WORDS = re.compile(  # any other word may say something that is not played
    rf"<\w+>|\b(?:{NUMBER}|{VERB}|its?|his|her|she|he|their|the|and|or|with|using|either|in|any|combination|melee|ranged"
    r"|weapons?|spell|times|to|up|then|also|alternatively|other|as|well|both|of|each|them|thereof|different|strikes?"
    r"|per|turn|round)\b"
)
TOTAL = re.compile(rf"\b({NUMBER}) (?:\w+ )?attacks ?[:-]")
TIMES = re.compile(r"\battacks (twice|\w+ times)(?: with (?:an?|one of its) (melee |ranged )?weapons?|(?! with))")
ONLY_ONE = re.compile(r"\b(?:only )?one of (?:which|them) (?:can|must|may) be (?=[^<]*<(\w+)>)")
MARK = re.compile(r"<([a-z]+)>")  # an action's name, as letters that no count can be taken for

Swings = list[Attack]


def read_multiattack(draft: Draft, text: str, actions: list[str], heads: int) -> None:
    """`actions` are the names of all its actions, read or not."""
    attacks = {attack["name"]: attack for attack in draft.attacks if not {"uses", "recharge", "heals"} & attack.keys()}
    marks = {_mark(place): attacks.get(name) for place, name in enumerate(actions)}
    words = text.lower()
    if heads:
        words = re.sub(r"as many (.*?) attacks as it has heads", rf"{heads} \1 attacks", words)
    marked = _marked(words, actions)
    ways = _all_ways(marked, marks)
    if not ways:
        return draft.leave_out("Multiattack", f"it could not be read, so one attack is made a turn: {brief(text, 120)}")
    routine = max(ways, key=lambda way: max((worth(attack)[0], "save" not in attack) for attack in way))
    for way in ways:
        for attack in way:
            attack.setdefault("count", way.count(attack))
    draft.set_routine(routine)
    total = TOTAL.search(words)
    lacks_some = None in map(marks.get, MARK.findall(marked)) or (total and _count(total[1]) != len(routine))
    said = [re.sub(rf"^.*?\b(?={VERB}\b)", "", sentence) for sentence in marked.split(". ")]
    unread = re.search(r"[a-z]", PLAIN_WORDS.sub("", ONLY_ONE.sub("", " ".join(said))))
    if lacks_some or unread or PLAYED_LOOSELY.search(text.lower()):
        turn = spell_routine(attack["name"] for attack in routine)
        draft.report(f"Multiattack is read as {turn}, which is not all that it says")


def _all_ways(text: str, marks: dict[str, Attack | None]) -> list[Swings]:
    """A later sentence offers another way, or adds to the first where nothing but a drawn weapon is asked for."""
    ways: list[Swings] = []
    for sentence in re.split(r"\.\s|; (?=it|s?he|they)", text):
        more = [swings for way in _ways(sentence) if (swings := _swings(way, sentence, marks))]
        adds = re.search(r"\b(?:also|then)\b", sentence) and not re.search(r"\bif (?!.*drawn)", sentence)
        if ways and more and adds:
            ways[0] += more[0]
        elif not (ways and SWAP.search(sentence)):
            ways += more
    return ways


def _mark(place: int) -> str:
    return "x" + "".join(chr(ord("a") + int(digit)) for digit in str(place))


def _marked(text: str, actions: list[str]) -> str:
    """Whole names are found first, longest first; then any word of one, as `fist` for Rotting Fist."""
    stems = [singular(name.lower().partition("(")[0].strip()) for name in actions]
    spellings = sorted(enumerate(stems), key=lambda pair: -len(pair[1]))
    spellings += [(place, singular(word)) for place, stem in spellings for word in reversed(stem.split())]
    spellings += [(place, found[0]) for place, stem in enumerate(stems) if (found := re.search("sword|axe|bow", stem))]
    for place, stem in spellings:
        if stem and stem not in ("attack", "weapon", "melee", "ranged", "of", "the", "and", "or", *COUNTS):
            plural = re.escape(stem[:-1]) + ("ves" if stem.endswith("f") else "ies")
            text = re.sub(rf"(?<![\w<])(?:{re.escape(stem)}(?:e?s)?|{plural})\b(?!'s)", f"<{_mark(place)}>", text)
    # What comes before the verb is the creature, whose name may be that of an attack.
    return re.sub(r"(?<=\bthe )(?:[\w-]+ )?<\w+>(?= (?:\w+ )?(?:makes|can|attacks|uses)\b)", "monster", text)


def _ways(sentence: str) -> list[str]:
    """Each with a number before every name: `uses its glare twice` becomes `twice glare`."""
    listed, last_way, _ = sentence.rpartition(", or ")
    if last_way and not re.search(r"\band\b|[:;-]", listed):  # two bites, two claws, or one of each
        sentence = re.sub(rf", (?={NUMBER} |<\w+> (?:once|twice))", " or ", listed) + sentence[len(listed) :]
    sentence = re.sub(rf"\b(melee|ranged)(?= or {NUMBER} )", r"\1 attacks", sentence)
    sentence = MIXED.sub(" in any combination", sentence)
    sentence = re.sub(r"(<\w+>)(?: attack)? (once|twice|\w+(?= times))", r"\2 \1", ASIDE.sub(" ", sentence))
    sentence = re.sub(
        r"\b(uses?|casts|attacks(?<!\w attacks) with|and with) (?:its |his |her |either )?(?=<)", r"\1 one ", sentence
    )
    sentence = TIMES.sub(_as_count, sentence)
    if "attacks with" in sentence and not COUNT.search(sentence):
        sentence = MARK.sub(r"one \g<0>", sentence.partition(" or ")[0])
    return OTHER_WAY.split(re.sub(r"\bwith an? (?=<)", "with ", sentence))


def _as_count(times: re.Match[str]) -> str:
    """`attacks three times with a melee weapon` becomes `three melee attacks`."""
    return f"{times[1].removesuffix(' times')} {times[2] or ''}attacks"


def _swings(way: str, sentence: str, marks: dict[str, Attack | None]) -> Swings:
    """Nothing where it names a weapon that the creature lacks."""
    _, *parts = COUNT.split(way)
    groups = [(_count(number), words) for number, words in zip(parts[::2], parts[1::2], strict=True)]
    usable = [attack for attack in marks.values() if attack and "save" not in attack]
    swings: Swings = []
    for place, (count, words) in enumerate(groups):
        named = [marks.get(mark) for mark in MARK.findall(words)]
        choices = [attack for attack in named if attack]
        if choices:
            each_once = count == len(choices) > 1 and not re.search(r"\bor\b|combination", words)
            swings += choices if each_once else [_best(choices)] * count
            for attack in choices if len(choices) > 1 and not each_once else ():
                attack.setdefault("count", count)
        elif named or (place + 1 < len(groups) and re.search(r"attacks?\W*(?:either |with )?$|[:-]", words)):
            continue  # an action that is left out, or the total that the next groups break down
        elif kind := ANY_ATTACK.match(words):
            fitting = [each for each in usable if not kind[1] or (each["kind"] == "missile") == (kind[1] == "ranged ")]
            swings += _of_any(fitting, count, sentence, marks)
        elif re.search(r"\b(?:with|attacks?)\b", words) and not swings:
            return []
    return swings


def _of_any(attacks: Swings, count: int, sentence: str, marks: dict[str, Attack | None]) -> Swings:
    """`two melee attacks`, perhaps `each with a different weapon`, or `only one of which can be a bite`."""
    if "different" in sentence:
        return sorted(attacks, key=worth, reverse=True)[:count]
    limited = ONLY_ONE.search(sentence)
    once = [attack for attack in attacks if limited and attack is marks.get(limited[1])]
    others = [attack for attack in attacks if attack not in once]
    for attack in others:
        attack.setdefault("count", count)
    return once + [_best(others)] * (count - len(once)) if others else once


def _count(number: str) -> int:
    """Dice count as their mean, rounded down."""
    return COUNTS.get(number) or min(int(mean_of(number)), 100)


def _best(attacks: Swings) -> Attack:
    return max(attacks, key=worth)
