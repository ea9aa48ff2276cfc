"""Hangs effects on the saves, chances and guards that decide them."""

import re

from msgspec.structs import replace

from critkit.engine.play.describing import save_name
from critkit.exchange.mechanics.branches import question
from critkit.exchange.mechanics.clauses import is_helper, subject_of
from critkit.exchange.mechanics.durations import halved
from critkit.exchange.mechanics.effects import Effect, Hang, Test, reads_damage
from critkit.exchange.mechanics.phrases import Phrase, Reading
from critkit.exchange.mechanics.progress import Progress
from critkit.exchange.mechanics.quotes import QUESTION
from critkit.exchange.mechanics.subjects import OTHER
from critkit.exchange.mechanics.times import give_time, repeat_open, share_time
from critkit.exchange.mechanics.vocabulary import Entry, Step, word_list
from critkit.state.vocabulary import ABILITIES

USUAL_DC = 15  # of middling difficulty in all four games
HOLDS = (
    "weapon stuck",
    "restrained",
    "grappled",
    "entangled",
    "pinned",
    "immobilised",
    "no movement",
    "bleeding",
    "useless",
    "disarmed",
)


def take_trial(row: Progress, phrase: Phrase, reading: Reading) -> None:
    now, entry = row.sentence, reading.entry
    if any(phrase in earlier.phrases for earlier, _ in row.trials):
        row.lead_from = row.at + 1
        return
    subject, is_plain = subject_of(phrase, row.clause[row.lead_from : row.at], now.subject, row.cast)
    if is_plain:
        row.set_subject(subject)
    who = row.cast.meant(subject.word) or row.setting.subject
    is_again = entry.same and bool(row.trials)
    apart = [] if reading.slot("dc") else _dc_apart(row, phrase)
    reading = replace(reading, slots=reading.slots + tuple(slot for each in apart for slot in each.readings[0].slots))
    step = {} if is_again else _trial_step(row, phrase, reading)
    trial = Test(step, who, [phrase, *apart], unsure=not step or any(map(row.is_added_to, apart)))
    own, other = reading.filled("$save$skill"), reading.slot("other")
    if other and other != own:
        trial.choice = own, other
        if not set(trial.choice) <= set(ABILITIES) or not all(isinstance(each, str) for each in trial.step.values()):
            trial.unsure, trial.choice = True, ()
    if is_again:
        trial = replace(row.trials[-1][0], phrases=[phrase], occasion="")
    has_damage = row.setting.role != "fumble" or not reads_damage(trial.step)
    trial.unsure |= who == OTHER or not is_plain or not has_damage or row.is_in_doubt()
    trial.unsure |= row.is_added_to(phrase) or (
        subject.weapon and subject.named and entry.outcome != "success" and not entry.by
    )
    trial.unsure |= bool(now.each) and any(each.kind == "word" and not is_helper(each) for each in row.clause[: row.at])
    trial.unsure |= not entry.outcome and any(map(_qualifies, row.following()[:1]))
    now.trial, row.lead_from = trial, row.at + 1
    row.trials.append((trial, len(row.effects)))
    if now.is_aside:
        row.settled.append(trial)
    if entry.repeats:
        now.each.append(phrase)
    if now.unless:
        trial.phrases.append(now.unless)
        if now.unless.first == "until":
            ends_on(row, trial, now.each)
        else:
            _hang(row, trial, False, backward=now.unless_looks_back)
    elif entry.outcome == "ends":
        ends_on(row, trial, [])
    elif entry.outcome == "spares":
        _save_if_magical(row, trial)
    elif entry.outcome == "halves":
        _halve(row, trial, row.effects[-1:])
    elif entry.outcome:
        _hang(row, trial, entry.outcome == "success", backward=bool(row.open))
    elif row.last_open and len(row.clause) == 1 and not row.follows_and and _is_last(row, trial):
        _settle_alone(row, trial, row.last_open)
    row.open = None


def _save_if_magical(row: Progress, trial: Test) -> None:
    """In "the sword breaks (a magical one gets a save)", any other breaks at once."""
    row.settled.append(trial)
    trial.who, trial.unsure = "attacker", False
    for effect in [each for each in row.effects if each.name in ("weapon broken", "weapon damaged")][-1:]:
        effect.doubted |= effect.who != "attacker"  # only the weapon that was swung can be asked about
        guard, _ = guarded(row, "weapon.magical", "attacker", [])
        row.effects.append(replace(effect, hangs=[*effect.hangs, (guard, True), (trial, False)]))
        effect.hangs.append((guard, False))


def _is_last(row: Progress, trial: Test) -> bool:
    return all(each.kind == "link" for each in row.phrases[row.phrases.index(trial.phrases[-1]) + 1 :][:2])


def _settle_alone(row: Progress, trial: Test, effect: Effect) -> None:
    """With no more said, the check in "stuck (Str check)" frees, and the save in "stunned (Con save)" negates."""
    if "check" in trial.step and effect.name.startswith(HOLDS):
        _free(row, trial, trial.phrases[0])
    elif "save" in trial.step and effect.is_condition and not effect.name.startswith(HOLDS):
        _hang(row, trial, False, backward=True)


def _trial_step(row: Progress, phrase: Phrase, reading: Reading) -> Step:
    """An entry whose `means` is `save` or `check` has only slots, which say of what, how hard, and with what bonus."""
    word, kind = reading.entry.means, reading.filled("$save$skill$oldsave$escape")
    if not word:
        step: Step = reading.filled(reading.entry.do)
        return step
    if not kind:
        kind = _likely_save(row, phrase)
        row.assumed[phrase] = [f"the row names no kind of save, so it is {save_name(kind)}"] if kind else []
    added = [reading.filled(value) for slot, value in reading.slots if slot == "added"]
    dc = " + ".join(str(each) for each in (reading.filled(reading.slot("dc")), *added) if each)
    ease = int(reading.filled(reading.slot("ease")) or 0)
    if word == "save" and kind in ABILITIES and (reading.slot("skill") or reading.slot("throw") == "check"):
        word = "check"
    if word == "under" or (word == "check" and not dc and row.setting.rolls_under):
        under = {"name": "check", "dice": "d20", "at_most": f"{kind} {'+' if ease > 0 else '-'} {abs(ease)}"}
        return {"check": under} if ease else {"save": f"under {kind}"}
    same = (each.against for each, _ in reversed(row.trials) if each.against.startswith(f"{kind} "))
    dc = dc or next(same, "").partition(" ")[2]  # a later save of the same kind is as hard
    if not dc and not reading.slot("oldsave"):
        if _has_an_unread_dc(row, phrase):
            return {}
        row.assumed.setdefault(phrase, []).append(f"the row gives no DC, so it is the usual {USUAL_DC}")
    dc = dc or str(USUAL_DC)
    if ease:
        dc = str(int(dc) - ease) if dc.isdecimal() else f"{dc} - ({ease})"
    return {word: f"{kind} {dc}"} if kind else {}


def _dc_apart(row: Progress, trial: Phrase) -> list[Phrase]:
    """As in "Make a Con save or faint. The DC is 12", where the next trial is only a DC."""
    later = [each for each in row.phrases[row.phrases.index(trial) + 1 :] if word_list("of trials") & {*each.words}]
    return [each for each in later[:1] if each.entry.unsure and each.first == "dc"]


def _has_an_unread_dc(row: Progress, trial: Phrase) -> bool:
    beside = row.phrases[row.phrases.index(trial) :][:6]
    words = (each for each in row.phrases if each.kind == "word")
    return any(each.first in ("dc", "difficulty") or (each in beside and each.first.isdecimal()) for each in words)


def _likely_save(row: Progress, trial: Phrase) -> str:
    """The kind that the games call for against the next effect, or else against the last."""
    later = [each for each in row.phrases[row.phrases.index(trial) :] if each.kind == "effect"]
    names = [str(each.readings[0].filled(each.entry.give or next(iter(each.entry.do), ""))) for each in later[:1]]
    words = set((names or [effect.name for effect in row.effects] or [""])[-1].split())
    return next((kind for kind in ("fortitude", "reflex", "will") if words & word_list(f"{kind} avoids")), "")


def take_outcome(row: Progress, phrase: Phrase, reading: Reading) -> None:
    now, means = row.sentence, reading.entry.means
    trial = row.trials[-1][0] if row.trials else None
    if means == "each":
        now.each.append(phrase)
        if row.open and not row.open.is_condition:
            repeat_open(row)
            if now.time:
                give_time(row, row.open, *now.time)
            elif row.follows_and:
                share_time(row, row.open)
        elif row.open and row.open.name.startswith("bleeding"):
            row.open.phrases.append(now.each.pop())
        elif row.open:
            row.open.doubted = True
    elif means == "until":
        _until(row, phrase)
    elif means == "otherwise" and row.open and row.last_hang and not row.following():  # "and dazed if not"
        row.open.hangs.append((row.last_hang[0], not row.last_hang[1]))
        row.open.phrases.append(phrase)
    elif means == "otherwise" and row.at:
        row.doubt_all([row.open] if row.open and phrase.first == "if" else [])
        row.clause_doubted = True  # "or otherwise use it"
    elif means == "otherwise" and trial and trial not in row.settled:
        trial.phrases.append(phrase)
        decide(row, trial, "failure")
    elif means == "otherwise" and not row.last_hang and (gear := _gear_lost(row)):  # "drop your shield. Otherwise"
        guard, _ = guarded(row, gear, row.effects[-1].who, [phrase])
        row.effects[-1].hangs.append((guard, True))
        _hang(row, guard, False, backward=False)
    elif means == "otherwise" and not row.last_hang and not any(map(_is_an_effect, row.following())):
        now.doubted = True
    elif means == "otherwise" and row.last_hang:
        row.last_hang[0].phrases.append(phrase)
        _hang(row, row.last_hang[0], not row.last_hang[1], backward=False)
    elif means == "frees" and now.trial:
        _free(row, now.trial, phrase)
    elif means == "frees":
        return
    elif means in ("degree", "margin"):
        _by_degree(row, phrase, reading)
    elif (
        not trial and reading.slot("throw") == "save" and row.open and not row.following()
    ):  # "stunned if it fails a save"
        take_trial(row, phrase, replace(reading, entry=Entry("", means="save", outcome=means)))
    elif trial and means != "otherwise":
        trial.phrases.append(phrase)
        decide(row, trial, means)
        now.doubted |= any(each.first in word_list("going on") for each in row.following()[:1])  # "fails by 5"
    elif means not in ("ends", "halves") and (phrase.first != "fail" or not row.at):  # "its grip fails, and"
        now.doubted = True
        row.doubt_all(row.latest() if row.open or means.startswith(("negates", "otherwise")) else [])


def _gear_lost(row: Progress) -> str:
    """The piece that the last effect falls on, if not everyone has one."""
    gear = row.effects[-1].name.split()[0] if row.effects else ""
    return gear if gear in ("shield", "helm") else ""


def _by_degree(row: Progress, phrase: Phrase, reading: Reading) -> None:
    """A critical failure takes the place of a failure unless it says "also", and a wide miss only if it says "instead".

    With no save, a critical failure is the row's name.
    """
    entry = reading.entry
    if not row.trials:
        row.sentence.doubted |= entry.means == "margin"
        return
    trial = row.trials[-1][0]
    usual = trial, entry.outcome == "success"
    guard, _ = guarded(row, reading.filled(entry.test), trial.who, [phrase])
    rest = re.findall("[a-z]+", row.text[phrase.end :].partition(".")[0].lower())
    if "instead" in rest or (entry.means == "degree" and "also" not in rest):
        for effect in row.effects:
            effect.hangs += [(guard, False)] if effect.hangs[-1:] == [usual] else []
    row.settled.append(trial)
    row.sentence.hangs, row.lead_from = [usual, (guard, True)], row.at + 1


def take_guard(row: Progress, phrase: Phrase, reading: Reading) -> None:
    test, means = str(reading.filled(reading.entry.test)), reading.entry.means
    who = row.cast.meant(reading.slot("whom")) or row.setting.subject
    if "weapon." in test:  # only the weapon that was swung can be asked about
        who = OTHER if reading.slot("whom") in ("target", "victim") else row.setting.subject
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
        _hang(row, guard, way, backward=not is_label and not reading.entry.after and row.looks_back())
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


def decide(row: Progress, trial: Test, means: str) -> None:
    """What the words after a trial say that it decides."""
    if means == "ends":
        ends_on(row, trial, row.sentence.each)
    elif means == "halves":
        _halve(row, trial, _since(row, trial) or row.latest())
    elif means == "halves damage":
        hung = [effect for effect in row.effects if (trial, False) in effect.hangs] or row.latest()
        _halve(row, trial, [effect for effect in hung if effect.name in ("lose_hp", "damage")] or hung)
    elif means == "halves and negates":
        harms = [effect for effect in row.effects if _is_an_amount(effect)]
        _hang(row, trial, False, backward=True)
        _halve(row, trial, harms)
    elif means == "negates the last":
        row.settled.append(trial)
        for effect in row.latest()[-1:]:
            effect.hangs.append((trial, False))
    elif means == "softens":  # "nauseated (a save reduces it to sickened)"
        worse = row.latest()[-1:]
        _hang(row, trial, False, backward=True)
        _hang(row, trial, True, backward=False)
        row.lead_from = row.at + 1
        row.sentence.time = next(((each.time, trial.phrases[-1]) for each in worse if each.time), None)
    elif means == "negates":
        _hang(row, trial, False, backward=True)
    else:
        ends_the_row = _is_last(row, trial) and trial.phrases[-1].first == "to"  # "(Dex save to avoid)"
        _hang(row, trial, means == "success", backward=bool(row.open) or ends_the_row)
        if row.sentence.each:
            recur(row, trial)


def ends_on(row: Progress, trial: Test, phrases: list[Phrase]) -> None:
    lasting = row.lasting() or [effect for effect in row.of_sentence() if effect.name == "weapon stuck"]
    if lasting:
        row.settled.append(trial)
    save = trial.against
    for effect in lasting:
        effect.time = effect.time | {"ends_on_save": save}
        effect.phrases += [*trial.phrases, *phrases]
        effect.doubted |= trial.unsure or not save
    row.sentence.each = []


def keep_on_success(row: Progress, effect: Effect) -> list[Hang]:
    trial = row.sentence.trial
    if trial is None or trial in row.settled:
        effect.doubted = True
        return []
    row.settled.append(trial)
    row.last_hang = trial, True  # so that "otherwise" is the failure
    return [(trial, False)]


def take_alternative(row: Progress, choice: Test, effect: Effect) -> None:
    """The GM is asked which of two effects it is. Any that comes after them may belong to the second alone."""
    earlier = row.of_sentence()[-1]
    if choice.step or effect.name == earlier.name != "lose_hp" or effect.entry.vague or earlier.entry.vague:
        effect.doubted = True
        return
    choice.step = question([row.text[each.start : each.phrases[0].end] for each in (earlier, effect)])
    choice.unsure = effect.doubted
    effect.hangs.append((choice, False))


def recur(row: Progress, trial: Test) -> None:
    each = row.sentence.each
    trial.occasion = next((slot for phrase in each if (slot := phrase.readings[0].slot("occasion"))), "each turn")
    trial.phrases += each
    row.sentence.each = []
    if row.sentence.time:
        trial.goes_on = row.sentence.time[0]
        trial.phrases.append(row.sentence.time[1])


def _free(row: Progress, trial: Test, phrase: Phrase) -> None:
    """A roll to get a weapon or oneself free, or to stop bleeding, is tried each turn. Any other decides nothing."""
    row.settled.append(trial)
    held = [effect for effect in row.effects if effect.name.startswith(HOLDS)]
    if held and not trial.unsure and trial.against:
        if held[-1].name == "disarmed" and not held[-1].time:  # the turn that frees it may fail
            held[-1].name, held[-1].step = "weapon stuck", {}
        held[-1].time = held[-1].time | {"ends_on_save": trial.against}
        held[-1].phrases += [*trial.phrases, phrase, *row.sentence.each]
        row.sentence.each = []


def guarded(row: Progress, test: str, who: str, phrases: list[Phrase], negated: bool = False) -> Hang:
    """A row has one guard for each fact, so that "with a helm" and "with none" are its two ways."""
    if test.startswith("not ") and not {"and", "or"} & set(test.split()):
        test, negated = test.removeprefix("not "), not negated
    step: Step = {"if": test}
    if test.endswith("?"):  # no sheet says, so the GM is asked
        step = {"choose": {"name": "it applies", "question": test, "default": not test.startswith(QUESTION)}}
    guard = row.guards.setdefault((test, who), Test(step, who, [], who == OTHER))
    guard.phrases += phrases
    return guard, not negated


def fall_back_on_the_attacker(row: Progress) -> None:
    """As "or yourself if nobody is near" does, of a blow on a friend."""
    if fallback := next((phrase for phrase in row.phrases if phrase.entry.means == "or self"), None):
        for blow in [each for each in row.effects if each.who == "friend" and each.name in ("hit", "lose_hp")]:
            alone = guarded(row, "not friend_in_reach", "attacker", [fallback])
            row.effects.append(replace(blow, who="attacker", hangs=[*blow.hangs, alone]))


def set_apart(earlier: list[Effect], hangs: list[Hang]) -> bool:
    """In "-2 to hit; with no helm, -4", the first holds only with a helm."""
    if len(hangs) != 1 or not hangs[0][0].is_guard:
        return False
    for effect in earlier:
        if not effect.hangs:
            effect.hangs.append((hangs[0][0], not hangs[0][1]))
    return True


def mend_rollers(row: Progress) -> None:
    """In "roll Athletics: on a success, the foe falls", it is not the foe who rolls. Nobody wins a save to be hurt."""
    for trial, _ in row.trials if row.setting.role == "critical" else ():
        hung = [(effect, way) for effect in row.effects for test, way in effect.hangs if test is trial]
        is_a_win = bool(hung) and all(way and effect.who == trial.who and not effect.entry.good for effect, way in hung)
        if is_a_win and trial.who == "target" and trial.against:
            is_an_order = trial.phrases[0].tokens[0].written in word_list("orders") and "check" in trial.step
            trial.who, trial.unsure = "attacker", trial.unsure or not is_an_order


def doubt_unexplained_trials(row: Progress) -> None:
    """A save that decides nothing that was understood may decide its neighbours."""
    for trial, earlier in row.trials:
        if trial not in row.settled:
            near = row.effects[earlier:] or [each for each in row.latest() if each.entry.lasts != "limb"]
            row.doubt_all([effect for effect in near if not effect.entry.blow and effect.name != "weapon stuck"])


def _hang(row: Progress, test: Test, way: int, backward: bool) -> None:
    """Make the effects just read, or else those to come, depend on the test going that way."""
    row.settled.append(test)
    row.last_hang = test, way
    if not backward:
        row.sentence.hangs = [hang for hang in row.sentence.hangs if hang[0] is not test] + [(test, way)]
        return
    if row.open and sum((test, not way) in effect.hangs for effect in row.effects) > 1:
        row.open.hangs = [hang for hang in row.open.hangs if hang[0] is not test]  # "or die, 2d6 damage if saved"
    for effect in _since(row, test) or row.latest():
        if all(other is not test for other, _ in effect.hangs) and not effect.is_certain:
            effect.hangs.append((test, way))


def _since(row: Progress, test: Test) -> list[Effect]:
    """The effects of this sentence that came after a trial, as in "a Dex save, falling prone on a failure"."""
    earlier = next((count for trial, count in row.trials if trial is test), len(row.effects))
    return [effect for effect in row.effects[earlier:] if effect.sentence == row.sentence.number]


def _until(row: Progress, phrase: Phrase) -> None:
    following = row.following()
    if following and following[0].kind == "trial":
        row.sentence.unless = phrase
        row.sentence.subject = replace(row.sentence.subject, weapon=False)
    else:
        row.doubt_all(row.lasting())


def _halve(row: Progress, trial: Test, effects: list[Effect]) -> None:
    row.settled.append(trial)
    for effect in effects:
        effect.hangs = [hang for hang in effect.hangs if hang[0] is not trial]
        if time := halved(effect.time):
            row.effects.append(replace(effect, time=time, hangs=[*effect.hangs, (trial, True)]))
        elif _is_an_amount(effect):
            half = {effect.name: re.sub(r"^(\+?)(.*)", r"\1(\2) / 2", str(effect.step[effect.name]))}
            row.effects.append(replace(effect, step=half, hangs=[*effect.hangs, (trial, True)]))
        else:
            effect.doubted = True
        effect.hangs.append((trial, False))


def _is_an_amount(effect: Effect) -> bool:
    return effect.name == "lose_hp" or str(effect.step.get(effect.name)).startswith("+")


def _is_an_effect(phrase: Phrase) -> bool:
    return phrase.kind == "effect"


def _qualifies(phrase: Phrase) -> bool:
    """Whether these words, coming straight after a save, say when or how it is rolled."""
    return phrase.kind in ("word", "time") or (phrase.kind == "doubt" and phrase.entry.reach != "or")
