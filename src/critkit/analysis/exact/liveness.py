"""Cuts from some steps whatever can change neither the answer to a question nor anything read afterwards.

Followed naively, a fumble that rolls three results, each of which may be a whole critical, has billions of paths. But
to know who dies in one swing, it does not matter how long a stun lasts, or whether there is one. This works backwards
through the steps, keeping track of what is still needed, and makes a copy of a table for each way that it is used.
Apart from calls, tables and conditions, it knows the steps only by what they declare.
"""

from collections.abc import Hashable
from functools import cache

from msgspec.structs import replace

from critkit.analysis.exact.needs import ANYONE, EITHER, FRAME, Needs, Roles, facts_in, forgetting, named, of, unframed
from critkit.analysis.exact.question import Question
from critkit.engine.compiler.compiling import compiled
from critkit.engine.compiler.folding import Meaning, folded_term
from critkit.errors import TooLarge
from critkit.rules.checks.mistakes import rolls_again
from critkit.rules.language import steps as S
from critkit.rules.language.operations import Afflict, Checkpoint, Forget, MarkInjury
from critkit.rules.system import Rules
from critkit.state.vocabulary import SUMS

Cut = tuple[S.Steps, Needs]  # what is kept, and what is needed before it

WOUND = of(FRAME, ("damage", "dropped"))
WITH_NO_FRIENDS = [
    f"{who}.friend_{at}" for who in ("attacker", "target", "subject") for at in ("in_reach", "at_target")
]
MOST_ROWS = 50_000


def has_effect(steps: S.Steps) -> bool:
    return not all(isinstance(step, Forget | Checkpoint) for step in steps)


class Liveness:
    """One pass over the rules. `events` and `with_hooks` begin as the last pass left them, and grow."""

    def __init__(self, question: Question, events: Needs, with_hooks: frozenset[str]) -> None:
        self.question, self.rules, self.is_duel = question, question.rules, question.about == "duel"
        # A duel is over when one drops, so what then befalls that one alone cannot matter.
        self.ends_at_a_drop = self.is_duel and _keeps_to_its_subject(self.rules, "wounded", "loss")
        if self.ends_at_a_drop and _keeps_to_its_subject(self.rules, "weapon's effect"):
            self.rules = _with_effects_on_the_dead(self.rules)
        self.for_death, self.meaning = question.for_death(), cache(self._meaning)
        self.events = events  # those that each fighter's conditions may hear of
        self.with_hooks = with_hooks  # the conditions whose hooks may run
        self.later: Needs = frozenset()  # what the actions after this one may read
        self.read: Needs = frozenset()  # what is read anywhere in the steps that are kept
        self.to_the_end: Needs = frozenset()  # what has turned out to be needed as any action ends
        self.hp_read: set[int] = set()  # whose hit points are read after they may have changed
        self.moves_initiative = False
        self.programs: dict[str, S.Steps] = {}  # a copy of a program for each way that it is used
        self.tables: dict[str, S.Table] = {}
        self.originals: dict[str, str] = {}  # the name of the table that each copy was made from
        self._copies: dict[Hashable, tuple[str, Needs]] = {}
        self._after_wounds: dict[tuple[int, Needs], Needs] = {}  # by victim, and by `later`
        self._rows_cut = 0

    def live_hooks(self, condition: str, clock: str = "attacks") -> dict[str, S.Steps]:
        """Outside a duel, the only clock that runs is that of attacks."""
        told = {event for _, event in self.events if event != "expiry" or self.is_duel or clock == "attacks"}
        return {event: steps for event, steps in self.rules.hooks.get(condition, {}).items() if event in told and steps}

    def cut(self, steps: S.Steps, roles: Roles, needs: Needs) -> Cut:
        """`needs` is what is needed after the steps."""
        kept: S.Steps = ()
        for step in reversed(steps):
            cut, needs = self._cut_step(step, roles, needs)
            if cut and not self.is_duel and not isinstance(cut[0], Checkpoint):
                cut = (Checkpoint(unframed(needs)), *cut)
            kept = cut + kept
        self.read |= needs
        return kept, needs

    def wounded(self, victim: int) -> S.Steps:
        """The triggers on wounds, cut for every wound that this fighter has been found to take."""
        after = self._after_wounds.get((victim, self.later))
        return () if after is None else self._triggers(victim, after)[0]

    def _triggers(self, victim: int, after: Needs) -> Cut:
        return self._call(S.Call("wounded"), ANYONE._replace(subject=frozenset({victim}), triggers=False), after)

    def _meaning(self, roles: Roles) -> Meaning:
        known = dict.fromkeys(WITH_NO_FRIENDS, 0)
        if len(roles.attacker) == len(roles.target) == 1:
            known["attacker.is_target"] = int(roles.attacker == roles.target)
        if roles.free is not None:
            known["free"] = roles.free
        if self.ends_at_a_drop and not roles.triggers:
            known |= {"dropped": 0, "subject.down": 0, "subject.dead": 0}
        return self.question.meaning(roles, known)

    def _cut_step(self, step: S.Step, roles: Roles, after: Needs) -> Cut:
        if isinstance(step, S.Call):
            return self._call(step, roles, after)
        meaning = self.meaning(roles)
        step = step.with_terms(lambda term: folded_term(term, meaning))
        if (known := step.simplified()) != (step,):
            return self.cut(known, roles, after)
        if isinstance(step, Afflict):
            return self._condition(step, roles, after)
        if isinstance(step, S.RollOn):
            return self._roll_on(step, roles, after)
        own, within = S.declared(step), roles.within(step)
        if within is None:
            return (), after
        cuts = [self.cut(branch, within, unframed(after) if step.own_frame else after) for branch in step.branches()]
        made = of(FRAME, S.names(own.sets))
        if not own.writes and not made & after and not any(has_effect(steps) for steps, _ in cuts):
            return (), after
        reads = self._reads(step, roles)
        needs = frozenset().union(*(needed for _, needed in cuts), () if step.always_branches else after)
        if step.always_branches:
            cuts = [(forgetting(needs | made | reads, needed) + steps, needed) for steps, needed in cuts]
        for event in own.events_told():  # anyone's clock may run out, whoever the subject is
            self.events |= of(EITHER if event == "expiry" else roles.subject, [event])
        if "subject.hp" in S.names(own.writes):
            self.hp_read |= roles.subject
        kept: S.Steps = (step.with_branches(tuple(steps for steps, _ in cuts)),)
        if own.wounds:
            needs = self._wound(roles.of(own.wounds), roles, after)
            kept += forgetting(WOUND, after)
        return kept, (needs - made) | reads

    def _reads(self, step: S.Step, roles: Roles) -> Needs:
        """What the step reads, apart from its branches. Its own roll, which `passes` reads, is not needed before it."""
        own = S.declared(step)
        passes = getattr(own, "passes", S.ZERO)
        before = facts_in(roles, (term for term in step.terms() if term is not passes))
        of_the_roll = facts_in(roles, [passes]) - of(FRAME, S.names(own.sets))
        return before | of_the_roll | named(roles, own.names_read(), compiled(self.question.rules).program.kinds)

    def _wound(self, victims: frozenset[int], roles: Roles, after: Needs) -> Needs:
        """What is needed before a step that wounds, and so fires the triggers on wounds."""
        needs = after
        self._may_kill(victims)
        for victim in victims if roles.triggers else ():
            key = victim, self.later
            self._after_wounds[key] = unframed(after).union(self._after_wounds.get(key, ()))
            needs |= self._triggers(victim, unframed(after))[1]
        if (-1, "dropped") in needs:
            needs |= of(victims, ["hp"])
        self.hp_read |= {who for who, _ in of(victims, ["standing"]) & needs}
        return needs - (WOUND - after)

    def _may_kill(self, victims: frozenset[int]) -> None:
        self.to_the_end |= {(who, name) for who, name in self.for_death if who in victims}

    def _call(self, step: S.Call, roles: Roles, after: Needs) -> Cut:
        if not self.rules.programs[step.program]:
            return (), after
        if (key := (step, roles, after, self.later)) not in self._copies:
            steps, needs = self.cut(self.rules.programs[step.program], roles, after)
            self.programs[name := f"{step.program} {len(self._copies)}"] = steps
            self._copies[key] = name, needs
        name, needs = self._copies[key]
        return ((S.Call(name),), needs) if has_effect(self.programs[name]) else ((), after)

    def _roll_on(self, step: S.RollOn, roles: Roles, after: Needs) -> Cut:
        if step.times > 1:
            return self.cut((replace(step, times=1),) * step.times, roles, after)
        if (key := (step.table, step.again, roles, after, self.later)) not in self._copies:
            table, needs = self._rows(self.rules.tables[step.table], step.again, roles, after)
            name = f"{step.table} {len(self._copies)}"
            self.tables[name], self.originals[name] = replace(table, name=name), step.table
            self._copies[key] = name, needs
        name, needs = self._copies[key]
        before = needs | self._reads(step, roles)
        return (replace(step, table=name, again=False, forget=forgetting(before, needs)),), before

    def _rows(self, table: S.Table, again: bool, roles: Roles, after: Needs) -> tuple[S.Table, Needs]:
        self._rows_cut += len(table.rows)
        if self._rows_cut > MOST_ROWS:
            raise TooLarge("the tables lead to each other in too many ways")
        if again:
            rows = (replace(row, steps=(), again_if=S.ONE) if rolls_again(row) else row for row in table.rows)
            table = replace(table, rows=tuple(rows))
        cuts = [self.cut(row.steps, roles, after) for row in table.rows]
        guards = facts_in(roles, (row.again_if for row in table.rows if row.again_if is not None))
        needs = guards.union(*(needed for _, needed in cuts))
        return table.with_steps(tuple(forgetting(needs, needed) + steps for steps, needed in cuts)), needs

    def _condition(self, step: Afflict, roles: Roles, after: Needs) -> Cut:
        """It is left out, or kept whole, or made plain: with no name or end, and only the parts that are needed."""
        immune = {who for who in roles.subject if (who, step.name) in self.question.immunities}
        if immune == roles.subject:
            return (), after
        mark = (MarkInjury(step.name),) if step.injury and not self.is_duel else ()
        if lowering := dict(step.modifiers).keys() & {"max_hp", "con"}:  # hit points over the new maximum go
            after |= of(roles.subject, ["hp", "max_hp", *lowering])
        needed = {name for who, name in (after | self.later) - self.question.lacking if who in roles.subject}
        flags = tuple(flag for flag in step.flags if flag in needed)
        numbers = {name: term for name, term in step.modifiers if name in needed}
        has_hooks, is_named = bool(self.live_hooks(step.name, step.clock)), f"has.{step.name}" in needed
        ends_on = {event for _, event in of(roles.subject, step.until) & self.events}
        is_chore = "chores" in needed and ends_on & {"effort", "bandage", "stand"}
        if not (flags or numbers or has_hooks or is_chore or is_named or (self.is_duel and step.bleeds[0])):
            return mark, after
        if has_hooks:
            self.with_hooks |= {step.name}
        if of(roles.subject, (*flags, *numbers)) & self.for_death:
            self._may_kill(roles.subject)
        self.moves_initiative |= "initiative" in numbers or "dex" in numbers
        if step.after:
            self.to_the_end |= of(roles.subject, [f"has.{step.after}"])
        if "bandage" in step.until:
            after |= of(roles.subject, ["reach"])
        if step.on_weapon:  # it goes on the weapon in hand, which an earlier result may have changed
            after |= of(roles.subject, ["weapon"])
        kept = replace(step, injury=False)
        if not self.is_duel and step.clock != "attacks":  # no other clock runs, so it outlasts the question
            # Unless it stacks, whether its numbers add to another's or merge with them depends on every part of it.
            adds_up = not numbers or (step.stacks and not step.counted and numbers.keys() <= set(SUMS))
            if adds_up and not (has_hooks or is_named or immune or ends_on):
                until = ("effort",) if step.on_weapon and "effort" in step.until else ()
                kept = Afflict("", until=until, flags=flags, modifiers=tuple(numbers.items()), stacks=True)
                kept = replace(kept, after=step.after, on_weapon=step.on_weapon)
            else:
                kept = replace(kept, length=S.ONE, unit=1)
        return (*mark, kept), after | self._reads(kept, roles)


def _keeps_to_its_subject(rules: Rules, *programs: str) -> bool:
    """Whether all that these lead to falls on their subject, and none of it can bring the subject back."""
    found: list[S.Step] = [S.Call(name) for name in programs]
    seen: set[S.Step] = set()
    for step in found:
        if step.roles() or "subject.hp" in S.names(step.writes) or S.EVERYTHING in step.names_read():
            return False
        if isinstance(step, S.Call) and step not in seen:
            seen.add(step)
            found += S.walk(rules.programs[step.program])
        elif isinstance(step, S.RollOn) and (table := S.RollOn(step.table)) not in seen:
            seen.add(table)
            found += (inner for row in rules.tables[step.table].rows for inner in S.walk(row.steps))
    return True


def _with_effects_on_the_dead(rules: Rules) -> Rules:
    """An attack's `then` spares the dead, but to ask who is dead would read hit points in mid-swing."""
    effects = tuple(step for guard in rules.programs["weapon's effect"] for part in guard.branches() for step in part)
    return replace(rules, programs=rules.programs | {"weapon's effect": effects})
