"""A save that must be made again and again, such as on each turn, is a condition that calls for it."""

from msgspec.structs import replace

from critkit.exchange.mechanics.durations import joined_times
from critkit.exchange.mechanics.effects import Effect, Test
from critkit.exchange.mechanics.vocabulary import Entry, Step

RECURRING = Entry("", lasts="wound")
MOST_OUTCOMES = 2
WITHIN_A_TURN = ("turn", "turn over")


def with_recurring_saves(effects: list[Effect]) -> list[Effect]:
    for test in dict.fromkeys(test for effect in effects for test, _ in effect.hangs if test.occasion):
        outcomes = [effect for effect in effects if any(each is test for each, _ in effect.hangs)]
        is_plain = all(_is_plain(effect, test) for effect in outcomes) and len(outcomes) <= MOST_OUTCOMES
        if is_plain and test.against:
            first = outcomes[0]
            name = f"a save {test.occasion} ({test.against}) or {' and '.join(each.name for each in outcomes)}"
            phrases = [phrase for effect in outcomes for phrase in effect.words]
            time = joined_times(test.goes_on, _lasting(first))
            whole = replace(
                first, entry=RECURRING, name=name, step={}, phrases=phrases, hangs=first.hangs[:-1], time=time
            )
            effects = [whole if effect is first else effect for effect in effects if effect not in outcomes[1:]]
        else:
            test.unsure = True
    return effects


def _is_plain(effect: Effect, test: Test) -> bool:
    """A failure can give only a condition that is over within the round."""
    has_own_fields = bool(effect.more) or effect.step not in ({}, {"for": "1 round"}, {"until": "turn over"})
    is_long = effect.time.get("for", "1 round") != "1 round" and effect.time["for"].endswith(("round", "turn"))
    is_failure = effect.hangs[-1] == (test, False) and effect.who == test.who
    return effect.is_sure and effect.is_condition and is_failure and not has_own_fields and not is_long


def _lasting(effect: Effect) -> Step:
    """How long the saves go on, which is whatever was said beyond the length of one failure."""
    events = [event for event in effect.time.get("until", ()) if event not in WITHIN_A_TURN]
    time: Step = {"until": events} if events else {}
    if effect.time.get("for", "1 round") not in ("1 round", "1 turn"):
        time["for"] = effect.time["for"]
    return time
