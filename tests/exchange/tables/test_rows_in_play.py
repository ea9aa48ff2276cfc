"""The conditions that only imported rows have, at the table. Ann has +5 for 1d8+3, and Bob has 100 hp."""

from table import ATTACKER, DAY, TARGET, THIRD, Fight

import critkit
from critkit.analysis.chances import is_only_text, shares_of
from critkit.exchange.reading import read_any
from critkit.exchange.saving import house_rule
from critkit.rules.loading import load_rules


def after_a_critical(row, **more):
    tables = read_any(f"Critical hits (d2)\n1 {row}\n2 A scratch\n").tables
    return Fight(house_rule(tables, "mine", "dnd5e"), **more).swing("attack=20 table=1")


def test_a_save_that_recurs_is_made_on_each_turn():
    fight = after_a_critical("For 1 minute, the foe must make a DC 12 Con save each turn or be stunned.")
    assert [fight.take_turn(TARGET, f"save={roll}") for roll in (11, 12, 11)] == [False, True, False]


def test_a_wound_wakes_the_unconscious_but_not_the_blow_that_felled_it():
    fight = after_a_critical("The foe is unconscious for 1 minute or until it takes damage.")
    assert fight.has(TARGET) == {"unconscious until hurt", "prone"}
    assert fight.swing("attack=15,15").has(TARGET) == {"prone"}


def test_a_table_within_a_row_is_rolled():
    row = "Roll a d6: 1-2 the foe is blinded, 3-5 it takes an extra 4 damage"
    tables = read_any(f"Critical hits (d2)\n1 {row}\n2 A scratch\n").tables
    fights = [Fight(house_rule(tables, "mine", "dnd5e")).swing(f"attack=20 table=1 result={n}") for n in (2, 3, 6)]
    assert [(fight.has(TARGET), fight.verdict.damage) for fight in fights] == [
        ({"blinded"}, 19),
        (set(), 23),
        (set(), 19),
    ]


def test_the_gm_is_asked_which_of_several_results_it_is():
    row = "Choose one: the foe is blinded, the foe is deafened, or the foe is poisoned."
    assert after_a_critical(row, choose={"the_first": "no"}).has(TARGET) == {"deafened"}
    assert after_a_critical(row, choose={"the_first": "no", "the_second": "no"}).has(TARGET) == {"poisoned"}


def test_a_score_that_is_set_never_rises():
    for score, harm in ((14, {"cha-10"}), (3, set())):
        fight = after_a_critical("Its Charisma is reduced to 4.", bob={"abilities": {"cha": score}})
        assert {word for word in fight.harm(TARGET) if word.startswith("cha")} == harm


def test_only_a_large_enough_cure_ends_what_asks_for_one():
    fight = after_a_critical("The foe is deafened until it is healed for 10 hp.")
    fight.treat(TARGET, "magic", hp=4)
    assert fight.has(TARGET) == {"deafened until 10 hp are healed"}
    fight.treat(TARGET, "magic", hp=10)
    assert fight.has(TARGET) == set()


def test_a_hit_ends_what_lasts_until_one():
    fight = after_a_critical("The foe has -2 to hit until it lands a hit.")
    assert fight.swing("attack=2", TARGET, ATTACKER).has(TARGET) == {"penalty until it hits"}
    assert fight.swing("attack=15", ATTACKER, TARGET).has(TARGET) == {"penalty until it hits"}
    assert fight.swing("attack=15", TARGET, ATTACKER).has(TARGET) == set()


def test_each_of_the_foes_makes_its_own_save():
    tables = read_any("Critical hits (d2)\n1 All enemies that see it must pass a DC 12 Wis save or be deafened\n2 Ow\n")
    fight = Fight(house_rule(tables.tables, "mine", "dnd5e"), foes=["Cy"]).swing("attack=20 table=1 save=12 save=11")
    assert (fight.has(TARGET), fight.has(THIRD)) == (set(), {"deafened"})


def test_what_hangs_on_a_kill_waits_for_the_blow():
    row = "If this kills the foe, you gain 5 temporary hit points."
    assert [after_a_critical(row, bob={"hp": hp}).status(ATTACKER).temp_hp for hp in (19, 20)] == [5, 0]


def test_a_falling_maximum_kills_when_none_is_left():
    row = "Its maximum hp drops by 1 each day. If its maximum hp drops to 0, it dies."
    fight = after_a_critical(row, bob={"hp": 30})
    fight.rest(TARGET, 29 * DAY)
    assert not fight.status(TARGET).dead
    fight.rest(TARGET, DAY)
    assert fight.status(TARGET).dead


def test_a_bleeding_ability_falls_further_each_turn():
    fight = after_a_critical("Normal damage and 2 Str bleed.")
    fight.take_turn(TARGET)
    fight.take_turn(TARGET)
    assert "str-4" in fight.harm(TARGET)


def test_maximum_damage_can_also_ignore_resistance():
    weapon, defence = {"weapon": {"type": "slashing"}}, {"resistant": ["slashing"]}
    assert after_a_critical("Maximum damage, ignoring resistance", ann=weapon, bob=defence).verdict.damage == 11


def test_a_rows_own_words_are_kept_and_timed_but_figures_still_warn_of_them():
    fight = after_a_critical("The foe can't swim for 1 round.")
    assert fight.has(TARGET) == {"“can't swim”"}
    fight.take_turn(TARGET)
    assert fight.has(TARGET) == set()
    tables = read_any("Critical hits (d2)\n1 The foe glows for 1 hour\n2 Double damage\n").tables
    assert shares_of(load_rules(house_rule(tables, "mine")), is_only_text) == {"critical hits": 0.5}


def test_unread_words_stay_with_the_saved_row_so_that_play_and_figures_tell_of_them():
    tables = read_any(
        "Critical hits (d2)\n1 The foe falls prone. Frobnicate 3d6 of its wyrd.\n2 Double damage\n"
    ).tables
    rule = house_rule(tables, "mine", "dnd5e")
    odds = critkit.odds("fighter-5", "ogre", rules=rule)
    assert odds.partly_text == {"critical hits": 0.5}
    assert any(caveat.startswith("50% of “Critical hits” is in part only text") for caveat in odds.caveats)
    played = critkit.attack("fighter-5", "ogre", rules=rule, rolls={"attack": 20, "table": 1})
    assert "Yours to apply: Frobnicate 3d6 of its wyrd" in [line.text for line in played.lines]


def test_a_critical_failure_takes_the_place_of_a_failure():
    row = "The foe attempts a DC 18 Will save. Failure: frightened 1. Critical Failure: blinded for 1 round."
    rule = house_rule(read_any(f"Critical hits (d2)\n1 {row}\n2 A scratch\n").tables, "mine", "pf2e")
    after = [Fight(rule).swing(f"attack=20 table=1 save={roll}").has(TARGET) for roll in (19, 12, 2)]
    assert after == [set(), {"frightened"}, {"blinded"}]


def test_each_of_several_abilities_is_halved_by_its_own_score():
    fight = after_a_critical("Its Str and Dex drop by half.", bob={"abilities": {"str": 16, "dex": 8}})
    assert "str-8" in fight.harm(TARGET) and "dex-4" in fight.harm(TARGET)


def test_the_attackers_other_foes_can_be_hurt():
    fight = after_a_critical("Each enemy next to you takes 3 damage.", foes=["Cat"], adjacent=True)
    assert (fight.harm(ATTACKER), fight.harm(THIRD)) == (set(), {"hp-3"})


def test_a_second_foe_takes_an_ordinary_blow_and_the_target_its_critical():
    row = "Double damage, and normal damage to another foe within reach."
    fight = after_a_critical(row, foes=["Cat"], choose={"in_the_way": "Cat"})
    assert (fight.harm(TARGET), fight.harm(THIRD)) == ({"hp-22"}, {"hp-11"})
