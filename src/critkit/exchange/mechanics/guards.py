"""Hangs effects on what is so, such as "if it has a shield", or on what is chosen or rolled for."""

from msgspec.structs import replace

from critkit.exchange.mechanics.branches import question
from critkit.exchange.mechanics.clauses import subject_of
from critkit.exchange.mechanics.effects import Effect, Test
from critkit.exchange.mechanics.hangs import guarded, hang_on
from critkit.exchange.mechanics.phrases import Phrase, Reading
from critkit.exchange.mechanics.progress import Progress
from critkit.exchange.mechanics.subjects import OTHER
from critkit.exchange.mechanics.vocabulary import word_list


def take_guard(row: Progress, phrase: Phrase, reading: Reading) -> None:
    test, means = str(reading.filled(reading.entry.test)), reading.entry.means
    who = row.cast.meant(reading.slot("whom")) or row.setting.subject
    if "weapon." in test:  # only the weapon that was swung can be asked about
        who = OTHER if reading.slot("whom") in ("target", "victim") else row.setting.subject
    elif test == "down" and row.setting.role == "fumble" and "you" not in phrase.words[1:]:
        who = who if row.cast.last in ("", "you") else OTHER  # "you hit a friend. If it kills them"
    guard, way = guarded(row, test, who, [phrase], reading.entry.negated)
    guard.waits |= bool(reading.slot("landed")) and row.setting.role == "critical"
    if phrase.tokens[-1].word.isalnum() and any(each.first in word_list("going on") for each in row.following()[:1]):
        guard.phrases.remove(phrase)
        guard = Test(guard.step, who, [phrase], unsure=True)  # as "if armour" is, in "if armour is magical"
    if "weapon." in test and row.setting.role == "fumble":
        row.cast.mention("you", weapon=True)
    lead = [] if row.open else row.clause[row.lead_from : row.at]
    if row.sentence.doubted and row.sentence.is_other_way and not row.open:
        return  # "its shield breaks (or its arm, if it has none)" is no test of the first
    if any(each.looks_mechanical for each in lead):
        row.doubt_all(row.latest())  # "for 2 rounds, or 4 if it has no helm"
    if not row.following() and any(each.first.endswith("ed") for each in lead):
        row.sentence.doubted = True  # "leg gashed if it has no armour, half speed"
    if test == "armed":
        row.cast.weapon = who
    if "friend" in test:
        row.cast.mention("friend")
    if means == "again":
        row.again_if = Test({"if": test}, who, [phrase], who != row.setting.subject)
    elif means == "only":
        row.row_guards.append((guard, way))
    elif means == "earlier":
        is_asked = "choose" in guard.step  # being immune to bleeding spares nobody a critical's damage
        for effect in [each for each in row.effects if not (is_asked and each.entry.blow)] or row.effects:
            effect.hangs.insert(0, (guard, way))
    elif row.open and (replaced := row.sentence.replaced):
        replaced.hangs.append((guard, not way))
        row.open.hangs.append((guard, way))
    elif row.open and (spared := [each for each in row.of_sentence()[1:] if each.is_nothing]):
        for effect in row.of_sentence():  # "blinded, no effect and normal damage if helmed"
            effect.hangs.append((guard, way if effect.start >= spared[0].start else not way))
    else:
        is_label = phrase.words[-1] in ":–"
        if is_label or row.at == 0:
            row.sentence.hangs = [hang for hang in row.sentence.hangs if not hang[0].is_guard]
        hang_on(row, guard, way, backward=not is_label and not reading.entry.after and row.looks_back())
        row.open, row.lead_from = (None if is_label else row.open), row.at + 1


def take_branching(row: Progress, phrase: Phrase, reading: Reading) -> None:
    """A roll or a choice between branches hangs on whatever an effect in its place would."""
    now, tests = row.sentence, row.branching.tests
    if not tests or phrase not in tests[0].phrases:
        row.doubt_all([row.open] if row.open else [])
        now.doubted = row.rest_doubted = True
        return
    lead = row.clause[row.lead_from : row.at]
    is_qualified = any(each.looks_mechanical for each in lead)
    is_undecided = now.trial is not None and now.trial not in row.settled
    roller = subject_of(phrase, lead, now.subject, row.cast)[0]
    is_anothers = roller.named and row.cast.meant(roller.word, good=True) not in ("", "attacker", "target")
    is_later = bool(now.each) or now.time_leads
    for test in tests:
        test.unsure |= row.is_in_doubt() or row.rest_doubted or is_qualified or is_undecided or is_anothers or is_later
    row.around_branches = list(now.hangs)


def take_alternative(row: Progress, choice: Test, effect: Effect) -> None:
    """The GM is asked which of two effects it is. Any that comes after them may belong to the second alone."""
    earlier = row.of_sentence()[-1]
    if choice.step or effect.name == earlier.name != "lose_hp" or effect.entry.vague or earlier.entry.vague:
        effect.doubted = True
        return
    choice.step = question([row.text[each.start : each.phrases[0].end] for each in (earlier, effect)])
    choice.unsure = effect.doubted
    effect.hangs.append((choice, False))


def fall_back_on_the_attacker(row: Progress) -> None:
    """As "or yourself if nobody is near" does, of a blow on a friend."""
    if fallback := next((phrase for phrase in row.phrases if phrase.entry.means == "or self"), None):
        for blow in [each for each in row.effects if each.who == "friend" and each.name in ("hit", "lose_hp")]:
            alone = guarded(row, "not friend_in_reach", "attacker", [fallback])
            row.effects.append(replace(blow, who="attacker", hangs=[*blow.hangs, alone]))
