"""Finds a table within a row, as in "roll a d6: 1-3 drop your weapon, 4-6 fall prone"."""

import re
from typing import NamedTuple

DIE = re.compile(
    r"(?i)(?:\broll(?:s|ing)? (?:an? |another |one )?)?(?<![\w+-])1?d(?P<sides>\d{1,3}\b|%)"
    r"(?: (?:to (?:determine|see|decide|find)|for|and (?:consult|see|apply|check))\b[a-z' ]{0,40}?)??"
    r"[\s.,:;(–—-]*(?:and )?$"
)
COIN = re.compile(r"(?i)\b(?:flip|toss) a coin[\s.,:;(–—-]*$")
RESULT = re.compile(
    r"""(?ix)(?<![\w+–/-])
    (?P<on>
      (?: on | if (?:\ (?:you|it|they)\ (?:rolls?|gets?) | \ it's | \ (?:it|the\ (?:roll|result))\ is)? )
      \ (?:an?\ )? (?:(?:roll|result)\ of\ (?:an?\ )?)?
    )?
    (?:
      (?P<low>\d{1,3})
      (?: (?:\ ?[-–/]\ ? | \ to\  | \ or\ (?:an?\ )?) (?P<high>\d{1,3})
        | (?P<up>\+ | \ or\ (?:more|higher|above|better))
        | (?P<down>\ or\ (?:less|lower|below|under))
      )?
      (?![\w%'/] | \ ?(?:round|rd|turn|minute|hour|day|week|damage|dmg|hp|point|feet|ft|square|level)s?\b)
    | (?:odds?|heads|evens?|tails)\b(?:\ (?:roll|number|result))?
    | (?P<rest>otherwise|(?:any|every)thing\ else|any\ other\ (?:roll|result|number))\b
    )
    (?:\ ?[:=,.)]|\ ?[–—-](?!\d))?"""
)
DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)


class Result(NamedTuple):
    low: int
    high: int
    start: int  # of its number, in the row
    end: int


class InnerTable(NamedTuple):
    start: int
    sides: int
    results: list[Result]  # as they are written, which may leave some rolls out


def inner_table(text: str, start: int) -> InnerTable | None:
    found = list(RESULT.finditer(text, start))
    for place, first in enumerate(found):
        die = DIE.search(text, start, first.start()) or COIN.search(text, start, first.start())
        named = die and (die.groupdict().get("sides") or "2").replace("%", "100")
        results = _results(found[place:], int(named or 0)) if die or first["low"] else []
        if not results:
            continue
        is_whole = len(results) > 1 and results[0].low == 1
        if die and named and (is_whole or first["on"]):
            return InnerTable(die.start(), int(named), results)
        has_a_range = any(each.high > each.low for each in results)
        if is_whole and has_a_range and results[-1].high in DICE and not first["on"] and not first[0].endswith(")"):
            return InnerTable(first.start(), results[-1].high, results)
    return None


def _results(found: list[re.Match[str]], sides: int) -> list[Result]:
    """From the first, those that follow in order. After "on a", they can be in any."""
    results: list[Result] = []
    free = set(range(1, (sides or DICE[-1]) + 1))
    for each in found:
        low, high = _range(each, sides, free)
        rolls = set(range(low, high + 1))
        is_in_order = low == (results[-1].high + 1 if results else 1)
        is_announced = each["on"] or (results and not each["low"])
        if rolls and rolls <= free and (is_in_order or is_announced):
            results.append(Result(low, high, each.start(), each.end()))
            free -= rolls
        elif not results:
            break
    return results


def _range(found: re.Match[str], sides: int, free: set[int]) -> tuple[int, int]:
    """Odd and even are as likely as the die's two halves."""
    if found["rest"]:
        return (min(free), max(free)) if sides and 0 < len(free) < sides else (1, 0)
    if not found["low"]:
        is_first = len(free) == sides
        return (1, sides // 2) if is_first else (sides // 2 + 1, sides)
    low, high = (100 if each == "00" else int(each) for each in (found["low"], found["high"] or found["low"]))
    return 1 if found["down"] else low, sides if found["up"] else high
