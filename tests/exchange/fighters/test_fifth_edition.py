import json

import pytest

from critkit.exchange.reading import read_any

HIT = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: "
ACTIONS = {
    "Bite": HIT + "7 (1d8 + 3) piercing damage.",
    "Claw": HIT + "5 (1d4 + 3) slashing damage.",
    "Rusty Sword": HIT + "10 (2d6 + 3) slashing damage.",
    "Sling": "Ranged Weapon Attack: +4 to hit, range 30/120 ft., one target. Hit: 12 (4d4 + 2) bludgeoning damage.",
    "Howl": "Each creature near it must succeed on a DC 11 Wisdom saving throw or be cursed.",
}
BLAST = "Each creature in {} must make a DC 13 Dexterity saving throw, taking 21 (6d6) fire damage on a failed save"


def read(actions, traits=(), **more):
    entries = [[{"name": name, "desc": text} for name, text in dict(each).items()] for each in (actions, traits)]
    monster = {"name": "Gnasher", "armor_class": 12, "hit_points": 30, "actions": entries[0], "traits": entries[1]}
    found = read_any(json.dumps(monster | more))
    return found.fighters[0], " ".join(found.problems)


@pytest.mark.parametrize(
    ("turn", "routine", "reported"),
    [
        ("makes three attacks: one with its bite and two with its claws.", "Bite Claw Claw", False),
        ("makes two Claw attacks and one Bite attack.", "Claw Claw Bite", False),
        ("makes a bite attack and a claw attack.", "Bite Claw", False),
        ("attacks twice with its claws and once with its bite.", "Claw Claw Bite", False),
        ("makes two attacks with its sword and one with its bite.", "Sword Sword Bite", False),
        ("attacks with its bite and its claw.", "Bite Claw", False),
        ("attacks twice.", "Sword Sword", False),
        ("makes three attacks: two with its claws and one with its horn.", "Claw Claw", True),
        ("makes two melee attacks.", "Sword Sword", False),
        ("makes two melee attacks, each one with a different weapon.", "Sword Bite", False),
        ("makes two ranged attacks.", "Sling Sling", False),
        ("makes three attacks, using Claw or Sling in any combination.", "Claw Claw Claw", False),
        ("makes two attacks, only one of which can be with its sword.", "Sword Bite", False),
        (
            "makes either two melee attacks--one with its bite and one with its claw--or two sling attacks.",
            "Bite Claw",
            False,
        ),
        ("makes two attacks: two with its spear or one with its bite and one with its claws.", "Bite Claw", True),
        ("makes two Claw attacks, two Sling attacks, or one of each.", "Claw Claw", False),
        ("makes two attacks, using Sword, Sling, or a combination of them.", "Sword Sword", False),
        ("makes two sword attacks or hurls two slings.", "Sword Sword", True),
        ("makes two ranged attacks or three melee attacks, but can use its bite only once.", "Sword Sword Sword", True),
        ("may make three claw attacks per turn.", "Claw Claw Claw", False),
        ("makes two claw attacks. The second has disadvantage.", "Claw Claw", True),
        ("can use its Howl. It then makes two claw attacks.", "Claw Claw", True),
        ("makes two claw attacks. It can replace one of them with a bite attack.", "Claw Claw", True),
        ("makes one claw attack. If that hits, it can make one bite attack.", "Claw", True),
        ("makes two claw attacks. If it has a sword drawn, it can also make a sword attack.", "Claw Claw Sword", True),
        ("makes 1d4 + 1 bite attacks.", "Bite Bite Bite", True),
        ("makes as many bite attacks as it has heads.", "Bite Bite Bite", True),
        ("makes a number of attacks equal to half its level.", "", True),
    ],
)
def test_multiattack_becomes_a_routine(turn, routine, reported):
    fighter, problems = read({"Multiattack": f"The gnasher {turn}"} | ACTIONS, {"Heads": "It has three heads."})
    assert [name.split()[-1] for name in fighter.routine] == routine.split()
    assert ("Multiattack" in problems) == reported
    assert ("Multiattack" in fighter.left_out) == (not routine)


@pytest.mark.parametrize(
    ("hit", "damage", "then", "whole"),
    [
        ("(1d6 + 2) piercing damage.", "1d6+2", "", True),
        ("1d6+2 piercing.", "1d6+2", "", True),
        ("5 (1d6 + 2) piercing damage plus 3 (1d4 + 1) fire damage.", "1d6+2 + 1d4[fire]+1[fire]", "", True),
        ("5 (1d6 + 2) piercing damage, or 6 (1d8 + 2) piercing damage if used with two hands.", "1d6+2", "", True),
        ("1 piercing damage plus 2 (1d4) fire damage if it had advantage.", "1", "", False),
        ("1 piercing damage, and the target is grappled (escape DC 12).", "1", "", False),
        (
            "1 piercing damage. If the target is a Large or smaller creature, it has the Prone condition.",
            "1",
            {"prone": "yes"},
            True,
        ),
        (
            "1 piercing damage. If the target is a Small or smaller creature, it has the Prone condition.",
            "1",
            "",
            False,
        ),
        (
            "1 piercing damage. The target must succeed on a DC 11 Strength saving throw or be knocked prone.",
            "1",
            {"save": "str 11", "failure": {"prone": "yes"}},
            True,
        ),
        (
            "1 piercing damage, and the target must make a DC 11 Constitution saving throw, taking 9 (2d8) poison "
            "damage on a failed save, or half as much damage on a successful one.",
            "1",
            {"save": "con 11", "failure": {"lose_hp": "2d8[poison]"}, "success": {"lose_hp": "2d8[poison] / 2"}},
            True,
        ),
        (
            "1 piercing damage. The target must succeed on a DC 10 Constitution saving throw or be paralyzed for 1 "
            "minute. The target can repeat the saving throw at the end of each of its turns.",
            "1",
            {"save": "con 10", "failure": {"paralysed": {"for": "10 rounds", "ends_on_save": "con 10"}}},
            True,
        ),
        (
            "1 piercing damage. The target must succeed on a DC 10 Wisdom saving throw or be stunned until dawn.",
            "1",
            "",
            False,
        ),
    ],
)
def test_what_follows_a_hit(hit, damage, then, whole):
    fighter, _ = read({"Bite": HIT + hit})
    assert [(each.damage, each.type, each.then) for each in fighter.attacks] == [(damage, "piercing", then)]
    assert fighter.left_out == (() if whole else ("other effects of Bite",))


@pytest.mark.parametrize(
    ("title", "text", "expected"),
    [
        ("Fire (Recharge 5–6)", BLAST.format("a 30-foot cone") + ", or half as much on a success.", (True, 3, 5, None)),
        ("Fire (3/Day)", BLAST.format("a 15-foot cone") + ".", (False, 2, None, 3)),
        (
            "Fire (Recharge 6)",
            "Dexterity Saving Throw: DC 13, each creature in a 90-foot-long Line. Failure: 21 (6d6) Fire damage. "
            "Success: Half damage.",
            (True, 2, 6, None),
        ),
        (
            "Breaths (Recharge 4-6)",
            f"It uses one of the following breaths.\nFire Breaths. {BLAST.format('a 60-foot cone')}.\n"
            f"Hot Breaths. {BLAST.format('a 5-foot cone')}.",
            (False, 3, 4, None),
        ),
    ],
)
def test_a_breath_calls_for_a_save(title, text, expected):
    fighter, _ = read({title: text, "Bite": ACTIONS["Bite"]})
    bite, breath = fighter.attacks
    assert (bite.name, breath.save, breath.damage, breath.type) == ("Bite", "dex 13", "6d6", "fire")
    assert (breath.half, breath.targets, breath.recharge, breath.uses) == expected


def test_a_save_that_needs_a_grappled_target_is_left_out():
    fighter, _ = read({"Squeeze": BLAST.replace("in {}", "grappled by it") + "."})
    assert (fighter.attacks, fighter.left_out) == ((), ("Squeeze",))


def test_traits_are_played_or_named():
    traits = {
        "Pack Tactics": "It fights well in a crowd.",
        "Regeneration": "It regains 5 hit points at the start of its turn, unless it takes acid or fire damage.",
        "Sneak Attack (1/Turn)": "It deals 7 (2d6) more damage.",
        "Magic Resistance": "It has advantage on saving throws against spells.",
        "Keen Nose": "It smells well.",
    }
    fighter, _ = read({"Bite": ACTIONS["Bite"]}, traits, legendary_actions=[{"name": "Leap", "desc": "It leaps."}])
    assert (fighter.game, fighter.features) == ("dnd5e", ("pack-tactics",))
    assert (fighter.regeneration.hp, fighter.regeneration.stopped_by) == (5, ("acid", "fire"))
    assert (fighter.attacks[0].rider, fighter.attacks[0].rider_once) == ("2d6", True)
    assert fighter.left_out == ("Magic Resistance", "legendary actions")


@pytest.mark.parametrize(
    ("listed", "resistant"),
    [
        ("Cold, Fire", ("cold", "fire")),
        ("cold; bludgeoning, piercing, and slashing from nonmagical attacks", ("cold", "nonmagical")),
        (["bludgeoning", "piercing", "and slashing from nonmagical weapons"], ("nonmagical",)),
        ("bludgeoning, piercing, slashing from nonmagical attacks that aren't silvered", ("nonmagical except silver",)),
        ("piercing from nonmagical attacks", ("nonmagical piercing",)),
        ("fire; cold, acid and thunder while in darkness", ("fire",)),
    ],
)
def test_resistances(listed, resistant):
    fighter, _ = read({}, damage_resistances=listed, cr=1)
    assert fighter.resistant == resistant
    assert bool(fighter.left_out) == ("darkness" in listed)


@pytest.mark.parametrize(
    ("actions", "routine", "damage"),
    [
        ("Multiattack. It attacks three times with a melee weapon.\n{} 5 (1d6 + 2) slashing damage.", 3, "1d6+2"),
        ("Multiattack. It attacks twice with one of its weapons.\n{} 5 (1d6 + 2 slashing damage).", 2, "1d6+2"),
        ("{} 5 (1d6 + 2) slashing damage plus 3 (1d6) damage of the type that it resists.", 0, "1d6+2 + 1d6"),
        (
            "Whirl. It moves 30 feet. Each creature that it passes must make a DC 14 Dexterity saving throw. "
            "On failed save, a target takes 9 (2d8) slashing damage.",
            0,
            "2d8",
        ),
    ],
)
def test_looser_wordings_of_actions_are_read(actions, routine, damage):
    axe = "Axe. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit:"
    (newt,) = read_any(f"Newt\nArmor Class 12\nHit Points 19\nActions\n{actions.format(axe)}").fighters
    assert (len(newt.routine), newt.attacks[0].damage) == (routine, damage)


@pytest.mark.parametrize("aside", ["<!-- to do: check +2 -->", "(`monsters:newt`)"])
def test_a_headings_aside_is_no_part_of_the_name(aside):
    (newt,) = read_any(f"## Newt {aside}\n**Armor Class** 12\n**Hit Points** 9\n**Speed** 20 ft.").fighters
    assert newt.name == "Newt"


def test_a_block_pasted_three_times_is_three_fighters():
    block = "## Newt\n**AC** 15\n**HP** 26\n### Actions\n**Bite.** +5 to hit. Hit: 7 (1d8 + 3) damage.\n"
    assert [one.name for one in read_any(block * 3).fighters] == ["Newt"] * 3
