"""The table and the simulator take their turns in one loop, so the same dice and choices make the same fight."""

from itertools import count

import pytest
from machines import BothWays, ageless
from msgspec.structs import replace

from critkit.analysis.simulation.compiled.generator import Generator
from critkit.analysis.simulation.results import muster
from critkit.campaign import Campaign, campaign_path
from critkit.campaign import actions as A
from critkit.engine.machine import code as K
from critkit.engine.machine import source as L
from critkit.engine.machine.fighters import slots
from critkit.engine.play.turn_order import takes_turns
from critkit.rules.fighters.sheet import read_fighter
from critkit.rules.loading import load_rules
from critkit.state import fighter as F
from critkit.state import registers as R

CAMPAIGNS = count()
CHORES = {K.PICK_UP: "pick up", K.STAND: "stand", K.PUT_RIGHT: "effort", K.BANDAGE: "bandage"}
CLUMSY = {
    "fumbles": {"when": "natural <= 5", "then": {"roll_on": "slips"}},
    "tables": {
        "slips": {"die": "d3", "rows": {1: {"weapon broken": "yes"}, 2: {"weapon dropped": "yes"}, 3: {"prone": "yes"}}}
    },
}
SWORD, DAGGER = {"name": "sword", "bonus": [6, 2], "damage": "1d8+2"}, {"name": "dagger", "bonus": 5, "damage": "1d4+2"}
CLAW, CURE = {"name": "claw", "bonus": 5, "traits": ["natural"]}, {"name": "salve", "heals": "1d4+2", "uses": 2}
BREATH = {
    "name": "breath",
    "save": "dex 13",
    "damage": "3d6",
    "type": "fire",
    "half": "yes",
    "targets": 2,
    "recharge": 5,
}
SIDES = {
    "party": [
        read_fighter({"name": "Ann", "hp": 18, "ac": 14, "gear": ["helm", "shield"], "attacks": [SWORD, DAGGER]}),
        read_fighter({"name": "Cid", "hp": 22, "ac": 13, "attacks": [DAGGER, CURE]}),
    ],
    "foes": [
        read_fighter({"name": "Drake", "hp": 25, "ac": 13, "routine": ["claw", "claw"], "attacks": [CLAW, BREATH]}),
        read_fighter({"name": "Orc", "hp": 9, "ac": 12, "morale": 7, "attacks": [SWORD, DAGGER]}),
    ],
}


def scribe(memory, script):
    """A generator that writes down what the GM would have to do, and the dice that she would have to type."""

    class Scribe(Generator):
        def ask(self, m, kind, name, pool, a, b):
            if kind == L.TOTAL and a > 1:
                return sum(self.ask(m, kind, name, pool, 1, b) for _ in range(a))
            value, word = Generator.ask(self, m, kind, name, pool, a, b), memory.program.texts[name]
            if kind == L.NATURAL:
                script[-1][1].append((word, (value >> 1,) * memory.program.dice_of(pool).number))
            elif kind == L.ONE_OF and m[R.ACTION] == 0:
                script[-1][1].append((word, value + 1))
            elif pool:
                script[-1][1].append(("damage" if word == "loss" and not m[R.PENDING] else word, value))
            return value

        def note(self, m, what, a, b):
            Generator.note(self, m, what, a, b)
            if what == L.TURN:
                self.stops, self.has_acted = takes_turns(memory.combatant(m, m[a + F.INDEX])), False

        def choose(self, code, m):
            Generator.choose(self, code, m)
            action, by, upon = m[R.ACTION], memory.name(m, m[R.BY]), memory.name(m, m[R.UPON])
            if action == K.END_TURN:
                if self.stops and (self.has_acted or not m[m[R.BY] + F.DEAD]):
                    script.append((A.Next(), []))
                return
            self.has_acted = True
            if action == K.DRAW:
                script.append((A.Draw(by), []))
            elif action in CHORES:
                place = slots(m, m[R.UPON]).index(m[R.FOR_CONDITION]) if m[R.FOR_CONDITION] else None
                script.append((A.Treat(upon, CHORES[action], condition=place, by=by), []))
            else:
                caught = [memory.name(m, one) for one in memory.fighters if m[one + F.CAUGHT] and one != m[R.UPON]]
                whom = upon if upon != by else "Ann" if by != "Ann" else "Orc"
                script.append((A.Attack(by, whom, memory.attack(m, m[R.BY], m[R.WITH]).name, also=tuple(caught)), []))

    return Scribe


@pytest.mark.parametrize(
    ("rules", "game"),
    [
        ("dragon39", None),
        ("lorenvale", None),
        ("labyrinth-lord", "osr"),
        *((CLUMSY, game) for game in (None, "dnd5e", "dnd3e", "pf2e")),
    ],
    ids=lambda value: "clumsy" if value is CLUMSY else value,
)
def test_a_campaign_given_the_simulators_dice_plays_the_same_fight(rules, game):
    system = load_rules(rules, {"initiative": "rolled" if game == "osr" else "fixed"}, game=game)
    both = BothWays(system, muster(SIDES), skipping=False)
    actions = 0
    for fight in range(4):
        script = [(A.Next(), [])]
        simulated = both.plain(fight, scribe(both.memory, script))
        assert simulated == both.compiled(fight)
        campaign = Campaign.create(campaign_path(f"same {next(CAMPAIGNS)}"), system)
        for side, sheets in SIDES.items():
            for sheet in sheets:
                campaign.do(A.Add(sheet, side))
        for action, rolls in script:
            report = campaign.do(action, rolls=rolls)
            assert not report.unused, (action, rolls)
        actions += len(script)
        for played, expected in zip(campaign.state.fighters, simulated, strict=True):
            assert replace(ageless(played, system), fighter=expected.fighter, wielding=0) == replace(
                expected, wielding=0
            )
    assert actions > 30
