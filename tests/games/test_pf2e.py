"""Pathfinder second edition, by the rules of its Player Core."""

import pytest
from game_table import ANN, BOB, dealt, levels, struck, swings, turns
from table import DAY, HOUR, Fight

BREATH = {"save": "reflex 15", "damage": "4d6", "half": "yes"}


@pytest.mark.parametrize(
    ("weapon", "rolls", "damage"),
    [
        ({}, "damage=5", 16),
        ({"rider": "1d6"}, "damage=5 rider=2", 20),
        ({"deadly": "1d10"}, "damage=5 damage=9", 25),
        ({"fatal": 12}, "damage=11 damage=9", 37),  # what only a critical gives, such as this die, is not doubled
    ],
)
def test_a_critical_doubles_the_total(weapon, rolls, damage):
    assert dealt("pf2e", {"damage": "1d8+3"} | weapon, f"attack=20 {rolls}") == damage


def test_fatal_and_deadly_add_nothing_to_an_ordinary_hit():
    fight = Fight("pf2e", {"weapon": {"fatal": 12, "deadly": "1d10"}}).swing("attack=19")
    assert (fight.outcome, fight.dice_for("damage")) == ("hit 11", ["1d8"])


@pytest.mark.parametrize(
    ("natural", "bonus", "damage"),
    [(15, 10, 0), (14, 10, 7), (5, 10, 7), (4, 10, 15), (6, 0, 15), (5, 0, 30), (20, 0, 0), (20, -6, 7), (1, 14, 15)],
)
def test_a_basic_save_takes_none_half_all_or_double(natural, bonus, damage):
    rolls = f"save={natural} damage=15" if damage else f"save={natural}"
    assert dealt("pf2e", BREATH, rolls, saves={"ref": bonus}) == damage


def test_at_0_hp_a_character_is_unconscious_and_dying_1_or_2_from_a_critical():
    fight = struck("pf2e", 15)
    assert (fight.status(ANN).hp, levels(fight)) == (0, {"unconscious": 0, "prone": 0, "near death": 1})
    assert levels(struck("pf2e", 15, "attack=20"))["near death"] == 2


@pytest.mark.parametrize(("save", "dying"), [(6, 1), (5, 2)])
def test_a_critically_failed_save_is_dying_2(save, dying):
    fight = Fight("pf2e", {"current_hp": 1}, {"weapon": BREATH}).swing(f"save={save}", BOB, ANN)
    assert levels(fight)["near death"] == dying


def test_the_fallen_move_to_just_before_the_turn_that_dropped_them():
    fight = Fight("pf2e", {"current_hp": 1}, foes=["Dan"])
    assert fight.order("initiative=5 initiative=10 initiative=15") == [2, BOB, ANN]
    fight.next_turn()
    fight.next_turn()
    fight.swing("attack=15", BOB, ANN)
    fight.next_turn()
    assert (fight.new_order, fight.dice_for("death")) == ([(2, 15), (ANN, 10), (BOB, 10)], [])


@pytest.mark.parametrize(("damage", "dead"), [(39, False), (40, True)])
def test_twice_the_maximum_in_one_blow_kills(damage, dead):
    assert struck("pf2e", damage, hp=20).status(ANN).dead == dead
    assert Fight("pf2e", {"weapon": {"damage": damage}}, {"hp": 20}).swing("attack=15").status(BOB).dead == dead


@pytest.mark.parametrize(("roll", "dying"), [(20, 0), (19, 1), (12, 1), (11, 3), (3, 3), (2, 4), (1, 4)])
def test_a_recovery_check_at_dying_2(roll, dying):
    fight = turns(struck("pf2e", 15, "attack=20"), roll)
    assert (levels(fight).get("near death", 0), fight.status(ANN).dead) == (dying, dying == 4)


@pytest.mark.parametrize(("roll", "dying"), [(11, 0), (10, 2), (2, 2), (1, 3)])
def test_a_recovery_check_at_dying_1(roll, dying):
    assert levels(turns(struck("pf2e", 15), roll)).get("near death", 0) == dying


def test_wounded_rises_whenever_dying_ends_and_adds_to_the_next():
    fight = turns(struck("pf2e", 15), 11)
    assert (levels(fight)["wounded"], fight.status(ANN).hp, "stable" in fight.has(ANN)) == (1, 0, True)
    fight.treat(ANN, "magic", hp=1)
    assert levels(fight) == {"wounded": 1, "prone": 0}
    for wounded in (1, 2):
        fight.apply(ANN, {"lose_hp": 1})
        assert levels(fight)["near death"] == 1 + wounded
        fight.treat(ANN, "magic", hp=1)
        assert levels(fight) == {"wounded": wounded + 1, "prone": 0}
    fight.apply(ANN, {"lose_hp": 1})
    assert fight.status(ANN).dead


@pytest.mark.parametrize(("attack", "dying"), [(13, 2), (14, 3)])  # against AC 9
def test_a_hit_while_dying_adds_1_and_a_critical_2(attack, dying):
    assert levels(struck("pf2e", 10).swing(f"attack={attack}", BOB, ANN))["near death"] == dying


@pytest.mark.parametrize(("con", "seconds", "healed"), [(16, 8 * HOUR, 15), (8, DAY, 5), (16, 2 * DAY, 30)])
def test_a_night_heals_the_con_modifier_times_the_level(con, seconds, healed):
    fight = Fight("pf2e", {"current_hp": 10, "hit_dice": 5, "abilities": {"con": con}})
    fight.rest(ANN, seconds)
    assert fight.status(ANN).hp == 10 + healed


@pytest.mark.parametrize(
    ("conditions", "to_hit", "ac", "reflex"),
    [
        (["prone"], -2, -2, 0),
        (["prone", "off-guard", "blinded"], -2, -2, 0),
        (["blinded"], 0, -2, 0),
        (["paralysed"], 0, -2, 0),
        (["unconscious"], -2, -6, -4),
        ([{"frightened": 2}, {"sickened": 1}], -2, -2, -2),
    ],
)
def test_the_numbers_of_conditions(conditions, to_hit, ac, reflex):
    fight = Fight("pf2e")
    fight.apply(ANN, conditions)
    assert [fight.status(ANN).modifiers[name] for name in ("to_hit", "ac", "reflex")] == [to_hit, ac, reflex]


@pytest.mark.parametrize(("save", "left"), [(10, []), (9, ["frightened"])])
def test_fear_that_a_save_ends_gets_its_save(save, left):
    fight = Fight("pf2e")
    fight.apply(ANN, {"frightened": {"ends_on_save": "flat 10"}})
    fight.begin_turn(ANN)
    fight.rolling(f"save={save}", fight.end_turn)
    assert list(levels(fight)) == left


@pytest.mark.parametrize(("lasts", "dice"), [("3 rounds", "save=10"), ("1 round", "")])
def test_a_condition_acts_as_the_turn_ends_before_a_save_or_its_time_ends_it(lasts, dice):
    smouldering = {"for": lasts, "ends_on_save": "flat 10", "on": {"turn over": {"lose_hp": 3}}}
    fight = Fight({"extends": "pf2e", "conditions": {"smouldering": smouldering}})
    fight.apply(ANN, "smouldering")
    fight.begin_turn(ANN)
    fight.rolling(dice, fight.end_turn)
    assert (fight.status(ANN).hp, levels(fight)) == (97, {})


def test_wounded_ends_at_a_maximum_that_an_injury_has_lowered():
    fight = Fight("pf2e")
    fight.apply(ANN, [{"wounded": 1}, {"penalty": {"max_hp": -10, "for": "permanent"}}])
    fight.rest(ANN, HOUR)
    assert fight.status(ANN).hp == 90 and "wounded" not in levels(fight)


def test_standing_costs_one_of_three_actions():
    fight = Fight("pf2e", {"weapon": {"count": 3}}, adjacent=True)
    fight.apply(ANN, "prone")
    fight.begin_turn(ANN)
    fight.treat(ANN, "stand", by=ANN)
    assert swings(fight) == [5, 0]


@pytest.mark.parametrize(
    ("condition", "left"),
    [
        ({"stunned": 1}, [2, 3, 3]),
        ({"stunned": 4}, [0, 2, 3]),
        ({"stunned": "2 rounds"}, [0, 0, 3]),
        ({"slowed": {"level": 1, "for": "2 rounds"}}, [2, 2, 3]),
        ({"slowed": 1}, [2, 3, 3]),
    ],
)
def test_the_stunned_and_slowed_lose_so_many_actions(condition, left):
    fight = Fight("pf2e", {"weapon": {"count": 3}})
    fight.apply(ANN, condition)
    for expected in left:
        fight.begin_turn(ANN)
        assert len(swings(fight)) == expected
        fight.end_turn()


@pytest.mark.parametrize(("chance", "outcome"), [(50, "miss"), (51, "hit 11")])
def test_half_the_attacks_of_the_blind_miss(chance, outcome):
    fight = Fight("pf2e")
    fight.apply(ANN, "blinded")
    assert fight.swing(f"attack=15 chance={chance}").outcome == outcome


def test_fright_eases_as_each_turn_ends():
    fight = Fight("pf2e")
    fight.apply(ANN, {"frightened": 2})
    fight.take_turn(ANN)
    assert levels(fight) == {"frightened": 1}
