"""Fifth edition, by the System Reference Document 5.1."""

from fractions import Fraction

import pytest
from game_table import ANN, BOB, dealt, levels, struck, swings, turns
from table import HOUR, Fight

from critkit.engine.play.real_dice import RealDice
from critkit.engine.play.table_play import TablePlay

BOW = {"weapon": {"kind": "missile"}}


@pytest.mark.parametrize(
    ("attack", "rolls", "damage"),
    [
        ({"damage": "1d8+3"}, "damage=2 damage=5", 10),
        ({"damage": "1d8+3", "rider": "2d6"}, "damage=2 damage=5 rider=4 rider=9", 23),
        ({"damage": "1d8+3-1d4"}, "damage=2 damage=5 damage=4", 6),
        ({"damage": "1d8+3", "multiplier": 3}, "damage=2 damage=5", 10),
    ],
)
def test_a_critical_rolls_every_die_twice_but_one_that_is_subtracted(attack, rolls, damage):
    assert dealt("dnd5e", attack, f"attack=20 {rolls}") == damage


def test_at_0_hp_a_character_is_unconscious_and_prone():
    fight = struck("dnd5e", 29)
    assert (fight.status(ANN).hp, fight.status(ANN).dead) == (0, False)
    assert fight.has(ANN) == {"near death", "unconscious", "prone"}


def test_damage_left_over_that_reaches_the_maximum_kills():
    status = struck("dnd5e", 30).status(ANN)
    assert (status.hp, status.dead) == (0, True)


@pytest.mark.parametrize(("damage", "dead"), [(199, False), (200, True)])
def test_a_foe_at_0_hp_is_out_and_rolls_nothing(damage, dead):
    fight = Fight("dnd5e", {"weapon": {"damage": damage}}).swing("attack=15")
    fight.take_turn(BOB)
    assert (fight.status(BOB).out, fight.status(BOB).dead, fight.status(BOB).hp) == (True, dead, 0)
    assert not fight.dice_for("death")


@pytest.mark.parametrize(
    ("rolls", "fate"),
    [
        ((10, 19, 10), "stable"),
        ((9, 2, 9), "dead"),
        ((9, 10, 9, 10), "near death"),
        ((9, 10, 9, 10, 10), "stable"),
        ((9, 10, 9, 10, 9), "dead"),
        ((1,), "near death"),
        ((1, 9), "dead"),
        ((9, 1), "dead"),
    ],
)
def test_death_saves(rolls, fate):
    fight = turns(struck("dnd5e", 10), *rolls)
    assert ({"dead"} if fight.status(ANN).dead else fight.has(ANN) & {"stable", "near death"}) == {fate}
    assert set(fight.dice_for("death")) == {"d20"}


def test_a_20_wakes_a_character_to_stand_and_act_that_turn():
    fight = turns(struck("dnd5e", 10), 9, 9)
    fight.rolling("death=20", fight.begin_turn, ANN)
    assert (fight.status(ANN).hp, fight.has(ANN)) == (1, {"prone"})
    fight.treat(ANN, "stand", by=ANN)
    assert (swings(fight), fight.has(ANN)) == ([5], set())


def test_left_alone_a_dying_character_survives_as_published():
    start = struck("dnd5e", 10)
    known = {}

    def survives(combatants):
        ann = combatants[ANN]
        tallies = frozenset((condition.name, condition.level) for condition in ann.conditions)
        if ann.dead or ("near death", 0) not in tallies:
            return Fraction(not ann.dead)
        if tallies not in known:
            plays = [TablePlay(start.rules, combatants, dice=RealDice(0, [("death", str(n))])) for n in range(1, 21)]
            for play in plays:
                play.begin_turn(ANN)
            known[tallies] = sum(survives(play.combatants) for play in plays) / 20
        return known[tallies]

    assert survives(start.combatants) == Fraction("0.595125")


def test_a_wound_while_dying_is_a_failure_and_a_critical_two():
    arrow = Fight("dnd5e", {"current_hp": 0}, BOW).swing("attack=15", BOB, ANN)
    sword = Fight("dnd5e", {"current_hp": 0}).swing("attack=15,2", BOB, ANN)
    assert (arrow.verdict.critical, levels(arrow)["failed death saves"]) == (False, 1)
    assert (sword.verdict.critical, levels(sword)["failed death saves"]) == (True, 2)


def test_a_wound_ends_stability_and_the_count_begins_again():
    fight = turns(struck("dnd5e", 10), 9, 9, 10, 10, 10)
    fight.apply(ANN, {"lose_hp": 1})
    assert levels(fight) == {"near death": 0, "failed death saves": 1, "unconscious": 0, "prone": 0}


@pytest.mark.parametrize(("damage", "dead"), [(19, False), (20, True)])
def test_maximum_hp_in_one_blow_kills_the_dying(damage, dead):
    fight = struck("dnd5e", 25)
    fight.apply(ANN, {"lose_hp": damage})
    assert fight.status(ANN).dead == dead


def test_healing_counts_from_0_and_clears_the_death_saves():
    fight = turns(struck("dnd5e", 25), 9, 12)
    fight.treat(ANN, "magic", hp=4)
    assert (fight.status(ANN).hp, fight.has(ANN)) == (4, {"prone"})


def test_one_huge_blow_calls_for_no_save():
    assert not struck("dnd5e", 60, hp=100, most=100).dice_for("save")


def test_the_stable_wake_in_1d4_hours_and_only_then_does_a_long_rest_begin():
    fight = turns(struck("dnd5e", 10), 10, 10)
    fight.take_turn(ANN, "death=10 duration=3")
    assert fight.dice_for("duration") == ["1d4"]
    for hours, hp in [(2.9, 0), (3, 1), (10.9, 1), (11, 20)]:
        later = TablePlay(fight.rules, fight.combatants)
        later.rest(ANN, int(hours * HOUR))
        assert later.status(ANN).hp == hp


def test_eight_hours_restore_uses():
    fight = Fight("dnd5e", {"weapon": {"uses": 2}}).swing("attack=2")
    fight.rest(ANN, 7 * HOUR)
    assert fight.status(ANN).uses == {"sword": 1}
    fight.rest(ANN, 8 * HOUR)
    assert fight.status(ANN).uses == {"sword": 2}


def kept(condition, on, ann=None):
    """Which die Ann's attack keeps when one of the two has a condition."""
    fight = Fight("dnd5e", ann)
    fight.apply(on, condition)
    return fight.swing().dice_for("attack")[0].removesuffix("1")


@pytest.mark.parametrize(
    ("condition", "own", "adjacent", "afar"),
    [
        ("prone", "2d20kl", "2d20kh", "2d20kl"),
        ("blinded", "2d20kl", "2d20kh", "2d20kh"),
        ("restrained", "2d20kl", "2d20kh", "2d20kh"),
        ("poisoned", "2d20kl", "d20", "d20"),
        ("frightened", "2d20kl", "d20", "d20"),
        ("invisible", "2d20kh", "2d20kl", "2d20kl"),
        ("stunned", None, "2d20kh", "2d20kh"),
        ("paralysed", None, "2d20kh", "2d20kh"),
        ("unconscious", None, "2d20kh", "d20"),  # it falls prone, and the two cancel
    ],
)
def test_advantage_from_conditions(condition, own, adjacent, afar):
    assert (kept(condition, BOB), kept(condition, BOB, BOW)) == (adjacent, afar)
    assert not own or kept(condition, ANN) == own


def test_standing_costs_no_attack():
    fight = Fight("dnd5e", {"weapon": {"count": 2}})
    fight.apply(ANN, "prone")
    fight.begin_turn(ANN)
    fight.treat(ANN, "stand", by=ANN)
    assert (swings(fight), fight.dice_for("attack")) == ([5, 5], ["d20", "d20"])


@pytest.mark.parametrize("condition", ["stunned", "paralysed", "unconscious"])
@pytest.mark.parametrize(("save", "damage"), [("str", 10), ("dex", 10), ("con", 0)])
def test_the_senseless_take_no_actions_and_fail_str_and_dex_saves(condition, save, damage):
    fight = Fight("dnd5e", {"weapon": {"save": f"{save} 2", "damage": 10}})
    fight.apply(BOB, condition)
    assert (fight.swing().verdict.damage, fight.take_turn(BOB)) == (damage, False)


@pytest.mark.parametrize(("condition", "critical"), [("stunned", False), ("paralysed", True), ("unconscious", True)])
def test_a_hit_from_beside_the_helpless_is_a_critical(condition, critical):
    near, far = Fight("dnd5e"), Fight("dnd5e", BOW)
    for fight in near, far:
        fight.apply(BOB, condition)
    assert near.swing("attack=2,10").verdict.critical == critical
    assert near.swing("attack=2,9").outcome == "miss"
    assert far.swing("attack=10" if condition == "unconscious" else "attack=2,10").outcome == "hit 11"


def test_one_whom_bleeding_has_just_killed_rolls_no_death_save():
    """Each turn's bleeding is a failure, as is the first save, so the second turn's bleeding kills."""
    fight = Fight("dnd5e")
    fight.apply(ANN, {"bleeding": "yes", "lose_hp": "100"})
    fight.take_turn(ANN, "death=5")
    fight.take_turn(ANN)
    assert fight.status(ANN).dead and fight.dice_for("death") == ["d20"]


@pytest.mark.parametrize(("save", "left"), [(12, []), (11, ["paralysed"])])
def test_paralysis_that_a_strength_save_ends_does_not_fail_that_save(save, left):
    fight = Fight("dnd5e")
    fight.apply(ANN, {"paralysed": {"ends_on_save": "str 12"}})
    fight.begin_turn(ANN)
    fight.rolling(f"save={save}", fight.end_turn)
    assert list(levels(fight)) == left
