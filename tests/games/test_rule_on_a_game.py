"""Which game is played, and what the rule and the game each bring."""

import pytest
from game_table import ANN, BOB, dealt, levels, sheet, struck
from table import DAY, Fight

import critkit
from critkit.rules.loading import PUBLISHED, SHIPPED
from critkit.state.vocabulary import GAMES


def on(game, rules):
    return critkit.load_rules(rules, game=game)


def test_the_game_is_the_one_named_or_else_the_encounters(cli, tmp_path):
    (tmp_path / "ford.yaml").write_text("game: pf2e\nsides: {party: [fighter-1], foes: [dnd3e/orc]}")
    for more, game in [("", "pf2e"), ("--game osr", "osr")]:
        told = cli(f"simulate ford.yaml --rules dragon39 --fights 2 --json {more}").json["caveats"]
        assert f"Orc has dnd3e numbers, but this is played on {game}." in told


def test_a_campaign_keeps_its_game(cli):
    for line in ("new --rules dragon39 --game dnd5e", "add orc --side foes", "damage orc 20"):
        assert cli(f"play {line} --campaign c.critkit").code == 0
    (orc,) = cli("play show --json --campaign c.critkit").json["fighters"]
    assert (orc["max_hp"], orc["hp"], orc["dead"]) == (15, 0, False)


def test_home_games():
    homes = {name: critkit.load_rules(name).home_game for name in (*PUBLISHED, "plain", "simple")}
    assert {name: home for name, home in homes.items() if home} == {
        "dragon39": "osr",
        "labyrinth-lord": "osr",
        "orlantia": "dnd3e",
        "lorenvale": "dnd3e",
    }


@pytest.mark.parametrize("rules", PUBLISHED)
def test_with_no_game_named_an_article_keeps_the_common_ground(rules):
    fight = Fight(rules, {"current_hp": 1})
    fight.apply(ANN, {"lose_hp": 3})
    fight.apply(BOB, {"prone": "2 rounds"})
    fight.take_turn(ANN)
    assert (fight.status(ANN).hp, fight.has(ANN), fight.status(BOB).can_attack) == (-2, set(), False)


def test_a_home_game_lends_the_conditions_that_the_common_ground_lacks():
    fight = Fight("orlantia")
    fight.apply(ANN, "paralysed")
    assert fight.status(ANN).modifiers["ac"] == -9


def test_a_rule_brings_its_automatic_hits_and_misses():
    assert dealt(on("dnd5e", "dragon39"), {}, "attack=20", ac=40) == 0
    assert dealt(on("pf2e", "labyrinth-lord"), {"damage": "1d8"}, "attack=20 confirm=1", ac=40) == 8


def test_a_rule_brings_its_criticals_in_place_of_the_games():
    assert dealt(on("dnd5e", "simple"), {"damage": "1d8+3", "threat": 19}, "attack=20 damage=4") == 14
    assert dealt(on("pf2e", "simple"), {"damage": "1d8+3"}, "attack=19 damage=4", ac=5) == 7


@pytest.mark.parametrize(
    ("game", "rolls", "damage"),
    [
        ("dnd5e", "damage=4 damage=2", 9),
        ("dnd3e", "confirm=10 damage=4 damage=2", 12),
        ("pf2e", "damage=4", 14),
        ("osr", "damage=4", 7),
    ],
)
def test_a_rule_with_no_criticals_of_its_own_takes_the_games(game, rolls, damage):
    assert dealt(on(game, "lorenvale"), {"damage": "1d8+3"}, f"attack=20 {rolls}") == damage


def test_the_game_brings_initiative_dying_and_rest():
    fight = Fight(on("dnd5e", "dragon39"), {"current_hp": 1})
    fight.order(), fight.order()
    fight.apply(ANN, {"lose_hp": 30})
    assert (fight.dice_for("initiative"), fight.status(ANN).hp) == (["d20", "d20"], 0)
    fight.rolling("death=20", fight.rest, ANN, DAY)
    assert fight.status(ANN).hp == 100


def test_the_game_says_what_a_rows_stun_means_and_the_row_how_long_it_lasts():
    rule = {"criticals": {"when": 20, "then": {"stunned": "3 rounds"}}}
    for game, flags, ac in [("dnd5e", True, 0), ("dnd3e", False, -2), ("osr", False, 0)]:
        fight = Fight(on(game, rule)).swing("attack=20")
        stun = fight.combatants[BOB].conditions[0]
        assert (stun.left, "exposed" in stun.flags, fight.status(BOB).modifiers["ac"]) == (3, flags, ac)


def test_a_delayed_death_is_not_the_games_dying():
    fight = Fight(on("dnd5e", "dragon39"))
    fight.apply(ANN, {"dying": "1 round"})
    fight.take_turn(ANN)
    assert (fight.status(ANN).dead, fight.dice_for("death")) == (True, [])


def test_a_rules_own_conditions_keep_their_healing():
    fight = Fight(on("dnd5e", "dragon39"), {"current_hp": 50})
    fight.apply(ANN, "useless leg")
    fight.treat(ANN, "", hp=49)
    assert fight.has(ANN) == {"useless leg"}
    fight.treat(ANN, "", hp=1)
    assert not fight.has(ANN)


def test_joined_rules_both_play_and_the_later_wins():
    weapon = {"damage": "1d8+3"}
    assert dealt("simple+max-plus-roll", weapon, "attack=20 damage=4") == 15
    assert dealt("max-plus-roll+simple", weapon, "attack=20 damage=4") == 14
    assert Fight("simple+max-plus-roll").swing("attack=1").outcome == "fumble"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("rules", SHIPPED)
def test_every_rule_plays_on_every_game(rules, game):
    system = on(game, rules)
    for natural in (1, 20):
        outcome = critkit.attack("ogre", "fighter-1", rules=system, rolls={"attack": natural}, seed=natural)
        assert outcome.hit == (natural == 20) or outcome.fumble
    assert 0.2 < critkit.odds(sheet("Ann", {"bonus": 5, "damage": "3"}), sheet("Bob"), rules=system).hit < 0.8
    assert len(critkit.careers("level-1", rules=system, fights=1, career=2, workers=1, seed=1).curve) == 2


# A rule's own names


@pytest.mark.parametrize("name", ["stable", "near death", "down", "dropped", "raise", "throw", "treat", "rolled"])
def test_a_rules_condition_leaves_the_games_dying_alone(name):
    own = {"conditions": {name: {"ac": -3}}, "triggers": {"mark": {"on": "hit", "then": {name: "yes"}}}}
    fight = struck(critkit.load_rules({"extends": "dnd5e"} | own), 10)
    assert fight.status(ANN).modifiers["ac"] == -3
    fight.take_turn(ANN, "death=1")
    fight.take_turn(ANN, "death=2")
    assert fight.status(ANN).dead


def test_a_rules_routines_triggers_traits_and_options_leave_the_games_alone():
    own = {
        "extends": "dnd5e",
        "options": {"critical": {"values": ["yes", "no"]}, "down": {"default": 0}},
        "traits": {"fighter": ["stable"]},
        "routines": {"fall": {"slowed": "5 rounds"}, "fail": {"dazed": "5 rounds"}},
        "triggers": {"dropping": {"on": "hit", "when": "critical", "then": [{"do": "fall"}, {"do": "fail"}]}},
    }
    fight = Fight(critkit.load_rules(own), {"current_hp": 1, "traits": ["stable"]}).swing("attack=15", BOB, ANN)
    fight.apply(ANN, {"lose_hp": 1})
    assert levels(fight) == dict.fromkeys(["near death", "unconscious", "prone", "slowed", "dazed"], 0) | {
        "failed death saves": 1
    }


def test_a_rules_own_poison_invisibility_and_wounds_mean_only_what_it_says():
    own = {"conditions": {name: {"ac": -1} for name in ("poisoned", "invisible", "wounded")}}
    fight = Fight(on("dnd5e", own))
    for who in ANN, BOB:
        fight.apply(who, ["poisoned", "invisible"])
    assert fight.swing().dice_for("attack") == ["d20"]
    fight = Fight(on("pf2e", own))
    fight.apply(ANN, [{"wounded": {"level": 2}}, {"lose_hp": 100}])
    assert levels(fight)["near death"] == 1


def test_a_rules_options_named_morale_or_death_frighten_and_kill_nobody():
    own = {"extends": "dragon39", "options": {name: {"values": ["yes", "no"]} for name in ("morale", "death")}}
    for game in None, "osr":
        fight = Fight(on(game, own), foes=["Dan"])
        fight.apply(ANN, {"lose_hp": 99})
        fight.apply(BOB, {"lose_hp": 100})
        assert [fight.status(who).out for who in range(3)] == [False, True, False]


def test_a_rules_own_massive_damage_replaces_the_games():
    own = {"on": "wound", "when": "damage >= 50", "then": {"save": "fortitude 10", "failure": "dies"}}
    rules = critkit.load_rules({"extends": "dnd3e", "triggers": {"massive damage": own}})
    assert struck(rules, 50, "attack=15 save=10", hp=100, most=100).dice_for("save") == ["d20"]


@pytest.mark.parametrize(
    ("game", "rolls", "damage"),
    [
        ("dnd5e", "damage=4 damage=2", 4 + 2 + 3),
        ("dnd3e", "confirm=10 damage=4 damage=2", 4 + 3 + 2 + 3),
        ("pf2e", "damage=4", 2 * (4 + 3)),
        ("osr", "damage=4", 4 + 3),  # it has no critical damage
    ],
)
def test_a_table_on_top_of_the_usual_critical_damage_takes_each_games(game, rolls, damage):
    then = [{"damage": {"dice_rolls": 2, "riders": "yes"}}, {"roll_on": "tales"}]
    rule = {"extends": "dnd5e", "criticals": {"then": then}, "tables": {"tales": {"die": "d1", "rows": {1: "A story"}}}}
    assert dealt(on(game, rule), {"damage": "1d8+3"}, f"attack=20 {rolls}") == damage
