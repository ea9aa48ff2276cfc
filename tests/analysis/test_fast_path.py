"""What the fast path plays from tables must go die for die as the interpreter plays it from the rules."""

from itertools import product

import pytest
from machines import BothWays
from msgspec.structs import replace

from critkit.analysis.chances import most_hp
from critkit.analysis.simulation.compiled.fast_path.rounds import _sort_few
from critkit.analysis.simulation.results import muster
from critkit.engine.machine.initiative import FEW
from critkit.rules.fighters.roster import load_encounter
from critkit.rules.fighters.sheet import read_fighter
from critkit.rules.loading import load_rules
from critkit.state import fighter as F

PARTY = [f"{role}-10" for role in ("fighter", "cleric", "rogue", "wizard")]
SQUIRE = read_fighter({"name": "Squire", "hp": 9, "ac": 12, "attacks": [{"bonus": 4, "damage": "1d6+1"}]})
WALL = read_fighter({"name": "Wall", "hp": 90, "ac": 17, "attacks": [{"bonus": 4, "damage": "1d6+1"}]})


def fights_alike(rules, sides, count=40):
    fixed = {side: [replace(one, hp=str(most_hp(one))) for one in fighters] for side, fighters in sides.items()}
    both = BothWays(rules, muster(fixed))
    fights = [both.plain(fight) for fight in range(count)]
    assert [both.compiled(fight) for fight in range(count)] == fights
    return both, [fighter for fight in fights for fighter in fight]


def has_snapshots(both):
    return both.setup.memory.m[both.setup.memory.fighters[0] + F.FALLS_TO] != 0


@pytest.mark.parametrize("foes", [["young-dragon"], ["young-dragon", "young-dragon"]])
def test_drops_death_saves_and_cures(foes):
    sides = load_encounter({"sides": {"party": PARTY, "foes": foes}}, game="dnd5e")
    both, fighters = fights_alike(load_rules("dnd5e"), sides)
    assert has_snapshots(both)
    assert any(condition.name == "failed death saves" for one in fighters for condition in one.conditions)


def test_a_gms_own_way_of_dying():
    dying = {
        "fading": {"on": {"turn": [{"throw": {"fade": "d6"}}, {"if": "rolled <= 2", "dies": "yes"}]}},
        "gasping": {"for": "12 seconds", "on": {"expiry": {"if": "1d4 > 2", "end": "fading"}}},
    }
    dropping = {"on": "drop", "only": "party", "then": ["gasping", "fading"]}
    rules = load_rules({"health": {"dead_at": -30}, "conditions": dying, "triggers": {"dropping": dropping}})
    both, fighters = fights_alike(rules, {"party": [SQUIRE, SQUIRE, WALL], "foes": [WALL, SQUIRE]})
    assert has_snapshots(both)
    assert {one.dead for one in fighters if one.party and one.hp <= 0} == {True, False}


def test_a_fall_that_touches_others_is_left_to_the_interpreter():
    grief = {"on": "drop", "only": "party", "then": {"to": "allies", "then": {"temp_hp": 3}}}
    rules = load_rules({"extends": "dnd5e", "triggers": {"grief": grief}})
    both, _ = fights_alike(rules, {"party": [SQUIRE, SQUIRE, WALL], "foes": [WALL, SQUIRE]})
    assert not has_snapshots(both)


@pytest.mark.parametrize("game", ["dnd5e", "pf2e"])
def test_areas_of_two_types_among_three_sides(game):
    blast = {"name": "blast", "save": "dex 14", "damage": "2d6 + 1d6[cold]", "type": "fire", "half": "yes"}
    mage = read_fighter({"name": "Mage", "hp": 30, "ac": 11, "attacks": [{}, blast | {"targets": 3, "uses": 3}]})
    imp = read_fighter({"name": "Imp", "hp": 20, "ac": 12, "resistant": ["fire"]})
    fights_alike(load_rules(game), {"party": [mage, SQUIRE], "foes": [imp, mage], "others": [SQUIRE, mage]})


@pytest.mark.parametrize("game", [None, "dnd5e", "pf2e"])
def test_free_attacks_that_wound_and_that_drop(game):
    opening = {"on": "miss", "when": "not free", "then": {"to": "foes", "then": {"free_attack": {"bonus": 2}}}}
    rules = load_rules({"extends": "simple", "triggers": {"opening": opening}}, game=game)
    fights_alike(rules, {"party": [SQUIRE, SQUIRE, WALL], "foes": [SQUIRE, SQUIRE, SQUIRE, SQUIRE]})


def test_an_order_that_is_rolled_once_follows_a_penalty():
    slowing = {"on": "hit", "when": "natural >= 17", "then": {"penalty": {"initiative": -9, "for": "2 rounds"}}}
    rules = load_rules({"extends": "dnd5e", "triggers": {"slowing": slowing}})
    fights_alike(rules, {"party": [WALL, SQUIRE, SQUIRE], "foes": [WALL, SQUIRE, SQUIRE]}, 20)


@pytest.mark.parametrize("game", [None, "dnd5e"])
def test_wounds_that_only_count_the_seconds(game):
    """Their bearers go on by their plans, until one runs out or bleeds its bearer dry as a turn begins."""
    wounds = {
        "gash": {"bleeds": "3 per round", "until": "magic"},
        "bruise": {"for": "18 seconds", "to_hit": -2, "on": {"expiry": {"lose_hp": "1d6"}}},
    }
    cut = {"on": "hit", "when": "natural >= 16", "then": {"if": "natural >= 19", "gash": "yes", "else": "bruise"}}
    rules = load_rules({"extends": "simple", "conditions": wounds, "triggers": {"cut": cut}}, game=game)
    breath = {"name": "breath", "save": "dex 13", "damage": "2d6", "targets": 2, "recharge": 5}
    drake = read_fighter({"name": "Drake", "hp": 40, "ac": 12, "attacks": [{"bonus": 4, "damage": "1d6"}, breath]})
    _, fighters = fights_alike(rules, {"party": [WALL, SQUIRE, SQUIRE], "foes": [drake, WALL]})
    assert {condition.name for one in fighters for condition in one.conditions} >= set(wounds)


def test_the_sorting_network_sorts():
    """One that sorts every row of zeros and ones sorts anything (Knuth's zero-one principle)."""
    for keys in product((0, 1), repeat=FEW):
        cells = list(keys)
        _sort_few(cells, 0)
        assert cells == sorted(keys, reverse=True)
