"""When conditions start and end, and what they cost meanwhile."""

from fractions import Fraction

import pytest
from table import ATTACKER, KIT, TARGET, Fight, words

import critkit
from critkit.errors import CritkitError


def afflicted(*steps, **more):
    fight = Fight("plain", **more)
    fight.apply(ATTACKER, list(steps))
    return fight


def test_a_fumble_on_ones_own_turn_does_not_use_up_a_round():
    fight = Fight("simple", {"weapon": {"count": 2}})
    fight.begin_turn(ATTACKER)
    fight.swing("attack=1")
    with pytest.raises(CritkitError, match="cannot attack"):
        fight.swing()
    fight.end_turn()
    assert [fight.take_turn(ATTACKER) for _ in range(2)] == [False, True]


def test_only_the_bearers_turns_count_even_on_tied_initiative():
    fight = afflicted({"stunned": "2 rounds"})
    for _ in range(3):
        assert sorted(fight.order("initiative=7 initiative=7")) == [ATTACKER, TARGET]
        fight.take_turn(TARGET)
    assert [fight.take_turn(ATTACKER) for _ in range(3)] == [False, False, True]


def test_a_penalty_lasts_to_the_end_of_the_turn():
    fight = afflicted({"penalty": {"to_hit": -2, "ac": -2}})
    assert fight.swing("attack=8", TARGET, ATTACKER).verdict.hit
    fight.begin_turn(ATTACKER)
    assert not fight.swing("attack=11").verdict.hit
    fight.end_turn()
    assert fight.harm(ATTACKER) == {"hp-11"}


def test_an_initiative_penalty_counts_initiative_rolls():
    fight = afflicted({"penalty": {"initiative": -4, "for": "2 rounds"}})
    for _ in range(3):
        fight.take_turn(ATTACKER)
    assert [fight.order("initiative=10 initiative=7")[0] for _ in range(3)] == [TARGET, TARGET, ATTACKER]


def test_in_fixed_order_only_going_last_moves_anyone():
    assert afflicted({"penalty": {"initiative": -40}}, initiative="fixed").order() == [ATTACKER, TARGET]
    fight = afflicted({"goes last": "yes"}, initiative="fixed")
    assert [fight.order()[0] for _ in range(2)] == [TARGET, ATTACKER]
    assert not fight.rolls


def test_the_same_condition_keeps_the_longer_time_and_different_penalties_add():
    assert afflicted(*({"stunned": f"{n} rounds"} for n in (2, 3, 1))).harm(ATTACKER) == words("no-act 3r")
    assert afflicted(*({"penalty": {"to_hit": n}} for n in (-1, -2, -2))).harm(ATTACKER) == words("hit-3 1r")


@pytest.mark.parametrize(("kind", "to_hit"), [("missile", -2), ("edged", 0)])
def test_lost_dex_comes_off_ac_reflex_initiative_and_missiles(kind, to_hit):
    fight = afflicted({"penalty": {"dex": -3}}, ann={"abilities": {"dex": 14}, "weapon": {"kind": kind}})
    modifiers = fight.status(ATTACKER).modifiers
    assert [modifiers[name] for name in ("ac", "reflex", "initiative", "saves", "to_hit")] == [-2, -2, -2, 0, to_hit]


@pytest.mark.parametrize(("kind", "dex", "change"), [("edged", 10, -4), ("missile", 10, 0), ("edged", 18, 0)])
def test_lost_str_comes_off_the_blows_that_use_it(kind, dex, change):
    ann = {"abilities": {"str": 16, "dex": dex}, "weapon": {"kind": kind, "bonus": 10, "damage": "9"}}
    fight = afflicted({"penalty": {"str": -8}}, ann=ann)
    assert fight.status(ATTACKER).modifiers["to_hit"] == change
    assert fight.swing("attack=18").verdict.damage == 9 + change


def test_lost_con_comes_off_fortitude_and_each_levels_hit_points():
    fight = afflicted({"penalty": {"con": -8}}, ann={"hp": 42, "hit_dice": 5})
    assert fight.status(ATTACKER).hp == 42 - 4 * 5
    sapped = {"on": "hit", "then": [{"penalty": {"con": -8}}, {"save": "fortitude 11", "failure": "dies"}]}
    odds = critkit.odds(bonus=50, ac=10, hp=99, rules={"to_hit": {"always_misses": "no"}, "triggers": {"t": sapped}})
    assert odds.target_dies == Fraction(14, 20)


def test_a_lost_shield_takes_its_own_ac_with_it_once():
    fight = afflicted({"shield dropped": "yes", "useless shield arm": "yes"}, ann={"gear": KIT, "shield_ac": 3})
    assert fight.status(ATTACKER).ac == 12


def test_a_lost_weapon_is_picked_up_or_replaced():
    armed = {"attacks": [{"name": "axe"}, {"name": "knife"}]}
    fight = afflicted({"weapon dropped": "yes"}, ann=armed)
    assert not fight.status(ATTACKER).can_attack
    for held in ("axe", "knife"):
        fight.begin_turn(ATTACKER)
        assert fight.rearm() and fight.status(ATTACKER).wielding == held
        assert not fight.swings_left()
        fight.end_turn()
        fight.apply(ATTACKER, {"weapon broken": "yes"})
    assert fight.swing("attack=19").dice_for("damage") == ["1d2"]


@pytest.mark.parametrize(("bonus", "face", "harm"), [(50, 1, {"dead"}), (-50, 20, set())])
def test_the_lowest_save_fails_and_the_highest_succeeds(bonus, face, harm):
    fight = Fight("plain", {"saves": {"will": bonus}})
    fight.rolling(f"save={face}", fight.apply, ATTACKER, {"save": "will 15", "failure": {"dies": "yes"}})
    assert fight.harm(ATTACKER) == harm


def test_rounds_pass_in_a_rest():
    fight = afflicted({"stunned": "3 rounds"})
    fight.rest(ATTACKER, 12)
    assert fight.harm(ATTACKER) == words("no-act 1r")
    fight.rest(ATTACKER, 6)
    assert not fight.harm(ATTACKER)


def test_a_condition_can_count_the_attackers_turns():
    """Until the end of your next turn: Bob's own turn does not use it up."""
    rules = {"criticals": {"then": {"stunned": {"for": "1 round", "turns_of": "attacker"}}}}
    fight = Fight(rules)
    fight.begin_turn(ATTACKER)
    fight.swing("attack=20").end_turn()
    assert not fight.take_turn(TARGET)
    fight.begin_turn(ATTACKER)
    assert fight.has(TARGET) == {"stunned"}
    fight.end_turn()
    assert fight.has(TARGET) == set()
