"""What an imported table does in play, and what the import says of it."""

from fractions import Fraction
from pathlib import Path

import pytest
from one_row import read

import critkit

SWING = "attack --bonus 5 --ac 10 --damage 1d8+3 --rules mine --json"
INJURIES = "Lasting injuries (d2)\n1 You lose a leg.\n2 A torn shoulder (-2 to hit).\n"
DEATH = "Death and dismemberment (d2)\n1 You lose a leg.\n2 Instant death.\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(cli, text, more=""):
    Path("table.txt").write_text(text, encoding="utf-8")
    ran = cli(f"import table.txt --save mine {more}")
    assert ran.code == 0, ran.err


def names(fighter):
    return [condition["name"] for condition in fighter["conditions"]]


def test_each_row_says_what_it_does_and_which_words_are_still_text(cli):
    Path("t.txt").write_text("Critical hits (d2)\n1 Double damage, and it forgets 2 spells.\n2 The crowd gasps\n")
    rows = cli("import t.txt --json").json["tables"][0]["rows"]
    assert [(row["understood"], row["unread"]) for row in rows] == [
        ("the blow deals double damage", ["it forgets 2 spells"]),
        ("", ["The crowd gasps"]),
    ]
    assert "1 of those only in part" in cli("import t.txt").out


def test_a_role_can_be_tried_before_saving(cli):
    Path("t.txt").write_text("Ours (d2)\n1 You fall prone\n2 You trip\n")
    row = cli("import t.txt --role injury --json").json["tables"][0]["rows"][0]
    assert row["understood"] == "the victim is prone"
    assert "injury-on-drop" in cli("import t.txt --as injury-on-drops-x").err


@pytest.mark.parametrize(
    ("role", "on_a_critical", "on_dropping"),
    [("", True, True), ("--as injury-on-critical", True, False), ("--as injury-on-drop", False, True)],
)
def test_injuries_are_rolled_on_a_critical_or_on_dropping(cli, role, on_a_critical, on_dropping):
    save(cli, INJURIES, role)
    Path("hero.yaml").write_text("{name: Hero, hp: 40, ac: 10}")
    Path("weak.yaml").write_text("{name: Weak, hp: 40, current_hp: 1, ac: 10}")
    cli("play new --rules mine")
    for fighter, side in (("hero.yaml", "party"), ("weak.yaml", "party"), ("ogre", "foes")):
        assert cli(f"play add {fighter} --side {side}").code == 0
    cli("play attack ogre hero --roll attack=20 --roll damage=2 --roll damage=2 --roll table=1")
    cli("play attack ogre weak --roll attack=15 --roll damage=2 --roll table=1")
    hero, weak, _ = cli("play show --json").json["fighters"]
    assert ("lost leg" in names(hero), "lost leg" in names(weak)) == (on_a_critical, on_dropping)


def test_a_table_of_death_says_who_dies_where_0_hp_would_kill(cli):
    save(cli, DEATH, "--base osr")
    Path("weak.yaml").write_text("{name: Weak, hp: 1, ac: 10}")
    cli("play new --rules mine")
    cli("play add weak.yaml --side party")
    cli("play add ogre --side foes")
    cli("play attack ogre weak --roll attack=15 --roll table=1")
    weak = cli("play show --json").json["fighters"][0]
    assert (weak["dead"], "lost leg" in names(weak)) == (False, True)


@pytest.mark.parametrize("game", ["dnd5e", "dnd3e", "pf2e", "osr"])
def test_getting_up_costs_the_turn_where_the_row_says_so(cli, game):
    save(cli, "Critical hits (d2)\n1 The foe is knocked prone. It must spend a turn getting up.\n2 Ow\n")
    confirm = "--roll confirm=20" if game == "dnd3e" else ""
    swing = cli(f"{SWING} --hp 99 --game {game} --roll attack=20 --roll table=1 {confirm}").json
    assert not swing["target"]["can_attack"]


def test_the_next_attack_has_advantage_and_the_one_after_has_not(cli):
    save(cli, "Critical hits (d2)\n1 The next attack against the foe has advantage.\n2 Ow\n")
    cli("play new --rules mine")
    cli("play add fighter-1 --side party")
    cli("play add ogre --side foes")
    cli("play attack fighter ogre --roll attack=20 --roll table=1")
    assert cli("play attack fighter ogre --roll attack=2,18 --json").json["hit"]
    assert names(cli("play show --json").json["fighters"][1]) == []


def mean_critical(row, base, game):
    """1d6+3, with 2d6 of sneak attack and a deadly d8. The means are 6.5, 7 and 4.5."""
    rule = critkit.house_rule(critkit.read(f"Critical hits (d2)\n1 {row}\n2 {row}").tables, "Ours", base=base)
    rapier = {"bonus": 0, "damage": "1d6+3", "rider": "2d6", "deadly": "d8"}
    rogue, wall = {"name": "Rogue", "hp": 9, "ac": 10, "attacks": [rapier]}, {"name": "Wall", "hp": 999, "ac": 20}
    odds = critkit.odds(rogue, wall, rules=rule, game=game)  # only a 20 hits
    ordinary = (odds.hit - odds.critical) * Fraction(27, 2)
    return (odds.mean_damage - ordinary) / odds.critical


@pytest.mark.parametrize("base", ["dnd5e", "dnd3e", "pf2e", "osr"])
@pytest.mark.parametrize(
    ("game", "usual", "double"),
    [("dnd5e", 3 + 2 * 10.5, 2 * 13.5), ("dnd3e", 20, 20), ("pf2e", 27 + 4.5, 27 + 4.5), ("osr", 13.5, 20)],
)
def test_critical_damage_follows_the_game_that_is_played(base, game, usual, double):
    assert mean_critical("No effect.", base, game) == usual
    assert mean_critical("Double damage.", base, game) == double
    assert mean_critical("Normal damage.", base, game) == 13.5


HERO = {"name": "Hero", "hp": 40, "ac": 10, "hit_dice": 5, "attacks": [{"bonus": 5, "damage": "1d8+3"}]}


def played(table, game, rolls, attacker=HERO, target=HERO | {"name": "Foe"}):
    rule = critkit.house_rule(critkit.read(table).tables, "Ours")
    return critkit.attack(attacker, target, rules=rule, game=game, rolls=rolls, seed=1)


@pytest.mark.parametrize("game", ["dnd5e", "pf2e", "osr"])
@pytest.mark.parametrize(("left", "hp"), [("1 hit point", 1), ("half its maximum hit points", 20)])
def test_a_row_that_sets_hit_points_has_the_last_word(game, left, hp):
    table = f"Critical hits (d2)\n1 The target is reduced to {left}.\n2 No effect."
    weak = HERO | {"attacks": [{"bonus": 5, "damage": "1d4"}]}
    assert played(table, game, {"attack": 20, "table": 1}, weak).target.hp == hp


def test_each_table_says_for_itself_when_damage_is_doubled():
    tables = "Slashing criticals (d2)\n1 No effect.\n2 Nothing happens.\n\n"
    tables += "Fire criticals (d2)\n1 Double damage.\n2 No effect."
    rule = critkit.house_rule(critkit.read(tables).tables, "Ours")
    wall = HERO | {"name": "Wall", "ac": 50}  # only a 20 hits it
    sword, bolt = ({"damage": "1d8+3"} | more for more in ({}, {"kind": "spell", "type": "fire"}))
    means = [20 * critkit.odds(HERO | {"attacks": [each]}, wall, rules=rule).mean_damage for each in (sword, bolt)]
    assert means == [2 * 4.5 + 3, (15 + 7.5) / 2]


@pytest.mark.parametrize(
    ("row", "fits"),
    [
        ("Your blade is chipped: -1 to hit until repaired.", {}),
        ("Your bowstring snaps.", {"attacks": [{"kind": "missile"}]}),
        ("Your shield cracks: -2 AC until repaired.", {"gear": ["shield"]}),
    ],
)
def test_a_mishap_to_gear_spares_whoever_has_none(row, fits):
    table, rolls = f"Fumbles (d2)\n1 {row}\n2 No effect.", {"attack": 1, "table": 1}
    bear = HERO | {"attacks": [{"name": "bite", "traits": ["natural"]}]}
    assert played(table, "dnd5e", rolls, HERO | fits).attacker.conditions
    assert not played(table, "dnd5e", rolls, bear).attacker.conditions


def test_only_the_cure_that_a_row_names_stops_its_death():
    row = read("Critical hits", "It dies in 3 rounds unless it receives a regenerate spell.")
    assert row.steps == {"dying": {"for": "3 rounds", "until": "regeneration"}}


@pytest.mark.parametrize(("against", "kind"), [("paralysis", "paralysis"), ("wands", "wands"), ("poison", "fortitude")])
def test_old_school_saves_keep_their_columns(against, kind):
    row = read("Critical hits", f"Save vs. {against} or fall prone.")
    assert row.steps["save"] == f"{kind} 15"
