"""Table play, exact odds and the compiled simulator are one machine, so they must agree."""

import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from typing import get_args

import pytest
from machines import BothWays, close
from msgspec.structs import replace
from naive import WHOLE, naive_odds
from random_rules import EXAMPLES, FACTS, TRIAL_EXAMPLES, RandomRules

import critkit
from critkit.analysis.chances import most_hp
from critkit.analysis.duel import exact_duel
from critkit.analysis.exact import swings
from critkit.analysis.simulation.plan import Plan
from critkit.analysis.simulation.results import muster, simulate_combatants
from critkit.analysis.swing import swing_odds
from critkit.engine.matchup import line_up
from critkit.engine.play.attack import resolve_attack
from critkit.engine.play.real_dice import RealDice
from critkit.errors import TooLarge
from critkit.rules.fighters.roster import load_encounter
from critkit.rules.fighters.sheet import Attack, read_fighter
from critkit.rules.language.effects import EFFECTS, OPERATIONS
from critkit.rules.language.trials import TRIALS
from critkit.rules.loading import SHIPPED, load_rules
from critkit.state.vocabulary import GAMES, GIFTS, MODIFIERS, MOMENTS, STOPS, Who

ORLANTIA = {"maiming": "yes", "broken_limbs": "yes", "reflex_aoo": "yes"}
SYSTEMS = [(name, {}) for name in SHIPPED] + [
    ("dragon39", {"halved": "yes"}),
    ("labyrinth-lord", {"overflow": "grievous"}),
    ("orlantia", ORLANTIA),
    ("orlantia", {"dice": "2d10"}),
    ("orlantia", {"dice": "3d20"}),
]
KNIGHT = read_fighter(
    {
        "name": "Knight",
        "hp": 4,
        "ac": 14,
        "gear": ["helm", "shield", "armour"],
        "defence": 20,
        "attacks": [{"name": "sword", "bonus": 0, "damage": "1d8+3", "threat": 18, "plus": 1}, {"name": "knife"}],
    }
)
BRUTE = read_fighter(
    {"name": "Brute", "hp": 9, "ac": 16, "attacks": [{"bonus": 6, "damage": "2d4+2", "kind": "blunt"}]}
)
ARCHER = read_fighter({"name": "Archer", "hp": 22, "ac": 12, "attacks": [{"kind": "missile", "count": 2, "uses": 5}]})


@pytest.mark.parametrize(("name", "options"), SYSTEMS)
def test_whole_fights_match_die_for_die(name, options):
    both = BothWays(
        load_rules(name, options), muster({"party": [KNIGHT, ARCHER, BRUTE], "foes": [ARCHER, BRUTE, KNIGHT]})
    )
    for fight in range(20):
        assert both.compiled(fight) == both.plain(fight)


@pytest.mark.parametrize("name", ["", "dragon39", "orlantia"])
@pytest.mark.parametrize("game", GAMES)
def test_each_games_own_fighters_match_die_for_die(game, name):
    """Between them they have routines, riders, defences, areas, cures and confirmations."""
    party = [f"{role}-5" for role in ("fighter", "cleric", "rogue", "wizard")]
    sides = load_encounter({"sides": {"party": party, "foes": ["young-dragon", "troll", "skeleton"]}}, game=game)
    fixed = {side: [replace(one, hp=str(most_hp(one))) for one in fighters] for side, fighters in sides.items()}
    both = BothWays(load_rules(name or game, game=game), muster(fixed))
    for fight in range(12):
        assert both.compiled(fight) == both.plain(fight)


def test_an_attack_rolled_again_after_a_blow_goes_by_its_new_roll():
    again = {"on": "hit", "when": "natural >= 16 and not free", "then": {"free_attack": "yes"}}
    rules = load_rules({"extends": "dnd3e", "triggers": {"again": again}})
    both = BothWays(rules, muster({"party": [KNIGHT, ARCHER, BRUTE], "foes": [ARCHER, BRUTE, KNIGHT]}))
    for fight in range(40):
        assert both.compiled(fight) == both.plain(fight)


@pytest.mark.parametrize("when", ["target.down", "target.out", "target.helpless", "critical"])
@pytest.mark.parametrize("moment", ["hit", "attack"])
def test_what_follows_a_blow_sees_what_the_blow_did(moment, when):
    spoils = {"on": moment, "when": when, "then": {"to": "attacker", "then": {"temp_hp": 5}}}
    rules = load_rules({"extends": "simple", "triggers": {"spoils": spoils}})
    both = BothWays(rules, muster({"party": [BRUTE, BRUTE, KNIGHT], "foes": [BRUTE, BRUTE, KNIGHT]}))
    fights = [both.plain(fight) for fight in range(20)]
    assert any(fighter.temp_hp for fight in fights for fighter in fight)
    assert [both.compiled(fight) for fight in range(20)] == fights


def check_one_swing(rules, attacker, target, tries):
    exact = swing_odds(rules, attacker, target)
    pair, _ = line_up(attacker, target, most_hp)
    fixed = load_rules(rules, {"initiative": "fixed"})
    fates = simulate_combatants(fixed, pair, Plan(fights=tries, seed=1, most_swings=1)).fighters
    assert close(fates[0].dead.value, exact.attacker_dies, tries)
    assert close(fates[1].dead.value, exact.target_dies, tries)
    return exact, fates


@pytest.mark.parametrize(("name", "options"), SYSTEMS)
def test_exact_odds_match_the_simulator_and_the_table(name, options):
    rules, tries = load_rules(name, options), 400
    exact, fates = check_one_swing(rules, KNIGHT, BRUTE, 1_000_000)
    if name not in ("orlantia", "labyrinth-lord"):  # where a free attack can hurt the target too
        assert close(fates[1].hurt.value, exact.hit, 1_000_000)
    played = [resolve_attack(rules, KNIGHT, BRUTE, RealDice(seed)) for seed in range(tries)]
    for flag in ("hit", "critical", "fumble"):
        assert close(sum(getattr(outcome, flag) for outcome in played) / tries, getattr(exact, flag), tries)
    seen = Counter(outcome.damage for outcome in played)
    assert set(seen) <= set(exact.damage)
    assert all(close(seen[damage] / tries, chance, tries) for damage, chance in exact.damage.items())


ONE_TURN = {
    "conditions": {"leaving": {"on": {"turn over": "fled"}}},
    "triggers": {"leave": {"on": "turn", "then": "leaving"}},
    "options": {"initiative": "fixed"},
}


@pytest.mark.parametrize("game", [None, "dnd5e"])
@pytest.mark.parametrize("name", ["dragon39", "orlantia", "labyrinth-lord"])
def test_a_routine_under_a_large_table_matches_the_simulator(name, game):
    """The simulated fight is one turn long, as the beast then flees. Both are frail, so every way to drop counts."""
    claw = {"name": "claw", "bonus": -2, "damage": "1d6+2", "count": 2, "traits": ["natural"]}
    beast, tries = read_fighter({"name": "Beast", "hp": 3, "ac": 11, "side": "foes", "attacks": [claw]}), 1_000_000
    knight = replace(KNIGHT, hp="7", ac=10, defence=0)
    exact = swing_odds(load_rules(name, game=game), beast, knight, routine=True)
    pair, _ = line_up(beast, knight, most_hp)
    one_turn = load_rules({"extends": name, **ONE_TURN}, game=game)
    attacker, target = simulate_combatants(one_turn, pair, Plan(fights=tries, seed=1)).fighters
    assert min(exact.attacker_dies, exact.target_drops) > 0
    assert close(attacker.dead.value, exact.attacker_dies, tries)
    assert close(target.dead.value, exact.target_dies, tries)
    assert close(target.down.value, exact.target_drops, tries)


@pytest.mark.parametrize(
    ("steps", "game"),
    [
        ({"lose_hp": "damage / 2"}, "dnd5e"),
        ({"to": "attacker", "heal": "damage"}, "pf2e"),
        ({"if": "hp % 2 == 1", "dies": "yes"}, "dnd3e"),
        ({"if": "hp * 2 <= max_hp", "stunned": "1 round"}, "dnd5e"),
        ({"save": {"type": "con", "dc": "10 + damage"}, "failure": {"lose_hp": "1d2"}}, "osr"),
        ({"to": "attacker", "lose_hp": "target.hp"}, None),
        ({"to": "attacker", "then": [{"lose_hp": 3}, {"lose_hp": 3}]}, "dnd5e"),
        ({"temp_hp": "damage"}, None),
    ],
)
def test_rules_that_read_damage_and_hit_points_match_the_naive_count(steps, game):
    rules = load_rules({"extends": "simple", "triggers": {"odd": {"on": "hit", "then": steps}}}, game=game)
    claw = {"bonus": 5, "damage": "1d3", "count": 3}
    beast = read_fighter({"name": "Beast", "hp": 5, "current_hp": 4, "ac": 11, "side": "foes", "attacks": [claw]})
    victim = read_fighter({"name": "Victim", "hp": "1d2+4", "ac": 11})
    assert swing_odds(rules, beast, victim, routine=True) == naive_odds(rules, beast, victim, routine=True)


def test_chains_too_rare_to_matter_are_cut_short_within_the_stated_error():
    rows = {
        1: {"roll_again": 2},
        2: {"to": "target", "free_attack": "yes"},
        3: {"lose_hp": 2},
        "4-100": {"prone": "yes"},
    }
    fumbles = {"fumbles": {"then": {"roll_on": "slips"}}, "tables": {"slips": {"die": "d100", "rows": rows}}}
    rules = load_rules({"extends": "simple", **fumbles})
    frail = read_fighter({"name": "A", "hp": 2, "ac": 11, "attacks": [{"damage": "1d2"}]})
    cut, whole = swing_odds(rules, frail, frail, effort=WHOLE._replace(exact_paths=10)), naive_odds(rules, frail, frail)
    assert whole.error == 0 < cut.error <= Fraction(1, 10**9) and "one in a billion" in cut.caveats[0]
    pairs = [(cut.attacker_dies, whole.attacker_dies), (cut.target_drops, whole.target_drops)]
    pairs += [(one.chance, other.chance) for one, other in zip(cut.rows, whole.rows, strict=True)]
    assert all(abs(one - other) <= cut.error for one, other in pairs) and sum(cut.damage.values()) == 1


def check_duel(rules, first, second, tries, choices=None):
    exact = exact_duel(rules, first, second, choices)
    pair, _ = line_up(first, second, most_hp)
    simulated = simulate_combatants(rules, pair, Plan(fights=tries, seed=2, choices=choices or {}))
    for figure, chance in zip(simulated.win_rates.values(), exact.wins, strict=True):
        assert close(figure.value, chance, tries)


@pytest.mark.parametrize("initiative", ["rolled", "fixed"])
@pytest.mark.parametrize("name", ["plain", "simple", "dnd3e", "dnd5e", "pf2e", "sophia"])
def test_exact_duels_match_the_simulator(name, initiative):
    check_duel(load_rules(name, {"initiative": initiative}), ARCHER, KNIGHT, 300_000)


def test_the_best_answer_is_simulated_too():
    check_duel(load_rules("sophia"), replace(ARCHER, attacks=(Attack(count=2),)), BRUTE, 1_000_000, {"recover": "best"})


def test_a_free_attack_may_be_made_with_another_weapon_than_the_first():
    """The bow misses half the time, and the sword's free attack then hits half the time, and kills."""
    triggers = {
        "riposte": {"on": "miss", "when": "weapon.missile", "then": {"free_attack": "yes"}},
        "keen": {"on": "hit", "when": "weapon.edged", "then": {"dies": "yes"}},
    }
    archer = {"name": "A", "hp": 9, "ac": 11, "attacks": [{"name": "bow", "kind": "missile"}, {"name": "sword"}]}
    found = critkit.odds(archer, ac=11, rules={"triggers": triggers}, adjacent=True)
    assert found.target_dies == Fraction(1, 4)


def test_a_confirmation_goes_by_what_hits():
    """Only a 20 threatens, and the second roll hits on 6 to 20."""
    rules = {"extends": "dnd3e", "to_hit": {"always_misses": "1-5"}}
    assert critkit.odds(bonus=30, ac=15, rules=rules).critical == Fraction(15, 400)


def check_random_rules(source, monkeypatch, compared):
    rules = source.rules()
    first, second, third = source.fighters(rules, "ABC")
    one, two, three = (replace(each, hp=str(most_hp(each))) for each in (first, second, third))
    both = BothWays(rules, muster({"party": [one, replace(three, name="D")], "foes": [two, three]}))
    for fight in range(4):
        assert both.compiled(fight) == both.plain(fight)
    adjacent, routine = source.dice.random() < 0.5, source.dice.random() < 0.5
    with monkeypatch.context() as patch, suppress(TooLarge):
        patch.setattr(swings, "MOST_PATHS", 10_000)
        cut = swing_odds(rules, first, second, adjacent=adjacent, routine=routine, effort=WHOLE)
        for seed in range(0 if routine else 15):
            assert resolve_attack(rules, first, second, RealDice(seed), adjacent=adjacent).damage in cut.damage
        whole = naive_odds(rules, first, second, adjacent=adjacent, routine=routine)
        assert cut.to_dict() | {"injuries": []} == whole.to_dict()
        compared["odds"] += 1
    with monkeypatch.context() as patch, suppress(TooLarge):
        patch.setattr("critkit.analysis.exact.state_graph.MOST_PATHS", 3_000)
        check_duel(rules, first, second, 50_000)
        compared["duels"] += 1


def test_random_rules(monkeypatch):
    source, compared = RandomRules(random.Random(1)), Counter()
    for _ in range(40):
        check_random_rules(source, monkeypatch, compared)
    assert compared["odds"] >= 28
    declared = {*FACTS, *OPERATIONS, *EXAMPLES, *TRIALS, *MODIFIERS, *STOPS, *GIFTS, *MOMENTS, *get_args(Who)}
    assert declared - source.used == set()


def test_every_word_has_an_example():
    assert {*OPERATIONS, *EXAMPLES, "roll_on", "roll_again"} == EFFECTS.keys()
    assert TRIAL_EXAMPLES.keys() == TRIALS.keys()


def test_random_duels():
    """Random rules are seldom small enough for an exact duel, so these are random fighters on the games as written."""
    source, compared = RandomRules(random.Random(2)), 0
    for name in ["dnd5e", "dnd3e", "pf2e", "osr", "simple"] * 8:
        rules = load_rules(name)
        with suppress(TooLarge):
            check_duel(rules, *source.fighters(rules, "AB"), 100_000)
            compared += 1
    assert compared >= 20
