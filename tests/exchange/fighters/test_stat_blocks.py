from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from critkit.errors import CritkitError
from critkit.exchange.fighters import fighters_in_text

BLOCKS = {
    "Ghast\nArmor Class: 4\nHit Dice: 4\nAttacks: 3 (2 claws, bite)\nDamage: 1d4/1d4/1d8": (
        ("Ghast", "4d8", 16),
        [(2, 4, "1d4"), (1, 4, "1d8")],
    ),
    "Owlbear: AC 5; HD 5+2; hp 27; #AT 3; Dmg 1-6/1-6/2-12; THAC0 15": (
        ("Owlbear", "27", 15),
        [(2, 5, "1d6"), (1, 5, "2d6")],
    ),
    "Here is a hobgoblin (AC 5; HD 1+1; hp 7; #AT 1; D 2-7; THAC0 18).": (
        ("Hobgoblin", "7", 15),
        [(1, 2, "1d6+1")],
    ),
    "Bog Ghoul\nIt is hungry.\n\nAC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + paralysis),\nTHAC0 18 [+1]": (
        ("Bog Ghoul", "9", 14),
        [(2, 2, "1d3")],
    ),
    "TROLL\nARMOR CLASS: 4\nHIT DICE: 6 + 6\nNO. OF ATTACKS: 2\nDAMAGE/ATTACK: 5-8/5-8": (
        ("Troll", "6d8+6", 16),
        [(2, 6, "1d4+4")],
    ),
    "Brute\nLarge Giant\nHit Dice: 6d8+36 (63 hp)\nArmor Class: 8, touch 8\nBase Attack/Grapple: +4/+14\n"
    "Attack: Claw +9 melee (1d6+6)\nFull Attack: 2 claws +9 melee (1d6+6) and bite +4\nmelee (1d6+3)": (
        ("Brute", "63", 8),
        [(2, 9, "1d6+6"), (1, 4, "1d6+3")],
    ),
    "Aldric CR 7\nDEFENSE\nAC 23, touch 11\nhp 72 (8d10+24)\nFort +8\nMelee +1 longsword +15/+10 (1d8+7/17–20)": (
        ("Aldric", "72", 23),
        [(1, 15, "1d8+7")],
    ),
    "> ## Husk\n> - **Armor Class** 8\n> - **Hit Points** 22 (3d8 + 9)\n> ### Actions\n"
    "> ***Multiattack.*** It makes two melee attacks.\n> ***Sword.*** *Melee Weapon Attack:* +5 to hit. *Hit:* "
    "7 (1d8 + 3) slashing damage, or 8 (1d10 + 3) slashing damage with two hands, plus 3 (1d6) fire damage.": (
        ("Husk", "22", 8),
        [(2, 5, "1d8+3 + 1d6[fire]")],
    ),
    "Boss\nAC 17 Initiative +2 (12)\nHP 21 (6d6)\nActions\nScimitar. Melee Attack Roll: +4, reach 5 ft. Hit: "
    "5 (1d6 + 2) Slashing damage, plus 2 (1d4) Slashing damage if it had Advantage.": (
        ("Boss", "21", 17),
        [(1, 4, "1d6+2")],
    ),
}


@pytest.mark.parametrize(("block", "expected"), BLOCKS.items())
def test_a_stat_block_gives_its_numbers(block, expected):
    (fighter,) = fighters_in_text(block).fighters
    assert (fighter.name, fighter.hp, fighter.ascending_ac) == expected[0]
    assert [(attack.count, attack.bonus, attack.damage) for attack in fighter.attacks] == expected[1]


def test_several_blocks_in_one_paste():
    found = fighters_in_text("\n\n".join(BLOCKS))
    assert [fighter.name for fighter in found.fighters] == [head[0] for head, _ in BLOCKS.values()]


def test_guesses_are_reported():
    assert fighters_in_text("Orc: AC 6, HD 1, hp 5, #AT 1, D 1-8").problems == [
        "Orc: AC 6 is taken as descending",
        "Orc: no THAC0 or attack bonus is given, so +1 is assumed",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Hits\n1-10 Dented: AC -1, hp 2 lost\n11-50 Double\n51-00 An imp appears (AC 13, hp 10, Atk +5, dmg 1d4)",
        "On a critical the target has AC 10 and loses 5 hp.",
    ],
)
def test_other_text_holds_no_fighters(text):
    assert fighters_in_text(text) is None


@given(
    st.sampled_from(list(BLOCKS)), st.integers(0, 250), st.integers(0, 9), st.text("0129d+-/x(),;:[]\n\t ") | st.text()
)
def test_any_text_is_read_or_refused(block, at, cut, noise):
    with suppress(CritkitError):
        found = fighters_in_text(block[:at] + noise + block[at + cut :])
        assert found is None or found.fighters


@pytest.mark.parametrize(
    ("line", "attack"),
    [
        ("Wolf: AC 7, HD 2+2, hp 11, bite 1d6", ("bite", 2, "1d6")),
        ("Troll: AC 4, HD 3, hp 20, regenerates 1d4, 2 claws 1d6", ("claws", 3, "1d6")),
        ("Brute: AC 15, HP 30, +5 to hit, 1d12+3 slashing", ("weapon", 5, "1d12+3")),
        ("Thug: AC 12, HP 20, mace +4 (1d6+2)", ("mace", 4, "1d6+2")),
        ("Gnoll HD 2 AC 14 Axe 1d8 Move 12", ("Axe", 2, "1d8")),
        ("Bors: AC 2; hp 38; THAC0 16; #AT 1; Dmg 1-8 (sword +1)", ("sword +1", 4, "1d8")),
        (
            "Cutter Creature -1\nCE Small Humanoid\nPerception +2\nAC 16; Fort +5\nHP 6\n"
            "Melee [one-action] knife +8 [+4/+0] (agile, finesse), Damage 1d6 slashing",
            ("knife", 8, "1d6"),
        ),
    ],
)
def test_an_attack_is_read_however_it_is_labelled(line, attack):
    (fighter,) = fighters_in_text(line).fighters
    assert line.startswith(fighter.name)
    assert [(each.name, each.bonus, str(each.damage)) for each in fighter.attacks] == [attack]


def test_gear_after_the_damage_is_no_attack():
    found = fighters_in_text("Aldo: AC 3, hp 29, THAC0 18, #AT 1, Dmg 1d6+1 (mace), plate mail, shield")
    assert (set(found.fighters[0].gear), found.problems) == ({"armour", "shield"}, [])


def test_a_challenge_rating_after_the_name_does_not_hide_a_block():
    found = fighters_in_text("Gnoll: AC 14, HD 2\n\nKobold (CR 1/4) AC 12, HP 5")
    assert [fighter.name for fighter in found.fighters] == ["Gnoll", "Kobold"]


@pytest.mark.parametrize(
    ("written", "needed"),
    [
        ("Save F4", (10, 11, 12, 13, 14)),
        ("Save As: Fighter: 4", (10, 11, 12, 13, 14)),
        ("Save as 7th-level fighter", (8, 9, 10, 10, 12)),
        ("SV MU6", (11, 12, 11, 14, 12)),
        ("Save D1", (8, 9, 10, 13, 12)),
        ("Save NM", (14, 15, 16, 17, 18)),
        ("Save As: Normal Man", (14, 15, 16, 17, 18)),
    ],
)
def test_saves_by_class_and_level_are_looked_up(written, needed):
    (brute,) = fighters_in_text(f"Brute: AC 5, HD 4, #AT 1, Dmg 1-10, {written}, ML 8").fighters
    kinds = ("fortitude", "wands", "paralysis", "reflex", "will")
    assert tuple(15 - brute.save_bonus(kind) for kind in kinds) == needed


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Wolf Rider: AC 6, HD 1, #AT 1, Dmg 1-6", ["weapon"]),
        ("Dire Wolf: AC 6, HD 4, #AT 1, Dmg 2-8", ["bite"]),
        ("Troll: AC 4, HD 6, #AT 3, Dmg 1-6/1-6/1-10", ["claw", "bite"]),
    ],
)
def test_a_nameless_attack_is_named_for_its_maker(line, names):
    assert [attack.name for attack in fighters_in_text(line).fighters[0].attacks] == names


BITE = "Actions\nBite. Melee Attack Roll: +4, reach 5 ft. Hit: 6 (1d8 + 2) Piercing damage.\n"
NUMBERS = "AC 12\nHP 19 (3d10 + 3)\nSpeed 30 ft.\nSenses Passive Perception 10\n"


@pytest.mark.parametrize(
    "text",
    [
        f"> ## Newt\n> *Large tree, unaligned*\n{NUMBERS}{BITE}",
        f"## Newt\n{NUMBERS}{BITE}\n## To paste\n\nNewt\n{NUMBERS}{BITE}",
        "# Newt\n## Stat block\n| Stat | Value |\n|---|---|\n| Type | Fey |\n| Armor Class | 12 |\n"
        f"| Hit Points | 19 (3d10 + 3) |\n| Habitat | Swamp |\n\n{BITE}",
        "Newt\nCreature 1\n[N] [Small] [Animal]\nPerception +4\nAC 12; Fort +5, Ref +5, Will +2\nHP 19\n"
        "Melee [one-action] Bite +4, Damage 1d8+2 piercing",
    ],
)
def test_one_creature_is_found_under_its_own_name(text):
    (newt,) = fighters_in_text(text).fighters
    assert (newt.name, newt.hp, newt.ac, [attack.name for attack in newt.attacks]) == ("Newt", "19", 12, ["Bite"])


def test_hit_points_in_scientific_notation_are_not_taken_for_their_first_digit():
    found = fighters_in_text("Name\tHP\tAC\nAda\t2.0E+01\t15\nBo\t14\t13\n")
    assert [fighter.name for fighter in found.fighters] == ["Bo"]


@pytest.mark.parametrize(
    "notes",
    [
        "Cur\nAC 13, HP 11\nBite +4 to hit, 2d4+2 piercing, DC 11 Str save or prone",
        "Cur\nAC 13\nHP 11\nBite: +4 to hit, 2d4+2 piercing (DC 11 STR or prone)",
        "Cur\nAC 13\nHP 11\nBite: +4 to hit, 2d4+2 piercing; Str save DC 11 or knocked prone.",
        "Cur: AC 13, HP 11, bite +4 (2d4+2, DC 11 Str save or prone)",
        "Cur: AC 13, HP 11, bite +4 (2d4+2), Str save DC 11 or prone",
        "Cur: AC 13, HP 11, bite +4 2d4+2 and DC 11 Str save or be knocked prone",
        "Cur: AC 13, HP 11, Attack: bite +4 (2d4+2), DC 11 Str save or prone, 2 claws +2 (1d4)",
        "Name|AC|HP|Attack|Bonus|Damage\nCur|13|11|Bite|+4|2d4+2; DC 11 Str save or prone",
    ],
)
def test_a_save_in_a_gms_shorthand_is_played(notes):
    cur = fighters_in_text(notes).fighters[0]
    bite = cur.attacks[0]
    assert (bite.name.lower(), bite.bonus, bite.damage, bite.note, cur.left_out) == ("bite", 4, "2d4+2", "", ())
    assert bite.then == {"save": "str 11", "failure": {"prone": "yes"}}


@pytest.mark.parametrize(
    "block", ["Cur\nAC 13, HP 11\nBite +4 to hit, 2d4+2 piercing, {}", "Cur: AC 13, HP 11, Attack: bite +4 (2d4+2, {})"]
)
@pytest.mark.parametrize(
    "rest", ["after a charge DC 11 Str save or prone", "DC 11 Str save or prone if Small", "DC 11 Con save or stunned"]
)
def test_a_save_that_hangs_on_something_or_has_no_end_stays_a_note(block, rest):
    bite = fighters_in_text(block.format(rest)).fighters[0].attacks[0]
    assert (bite.then, bite.note) == ("", rest)
