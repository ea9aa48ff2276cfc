"""Wordings and layouts in which a number is easily lost, or taken from the wrong place."""

import json

import pytest

from critkit.exchange.reading import read_any

THIRD = "Eel\nAC 14, touch 12, flat-footed 12\nhp 20 (3d8+6)\n{}\nFort +5, Ref +4, Will +1\nMelee bite +5 (1d6+3)\n"
FIFTH = "Eel\nArmor Class 14\nHit Points 20\n{}\nActions\nBite. Melee Weapon Attack: +5 to hit. Hit: {}.\n{}\n"
SECOND = "Eel Creature 2\nAC 18; Fort +9, Ref +7, Will +5\nHP 30\nMelee jaws +9 ({}), Damage 1d8+4 piercing\n"
ZAP = (
    "{} must make a DC 12 Dexterity saving throw, taking 7 (2d6) cold damage on a failure or half as much on a success."
)


def only(text):
    (fighter,) = read_any(text).fighters
    return fighter


def fifth(traits="", hit="6 (1d6 + 3) piercing damage", actions=""):
    return only(FIFTH.format(traits, hit, actions))


def note(lines):
    return only(f"```statblock\nname: Eel\n{lines}\n```\n")


def monster(**more):
    return only(json.dumps({"name": "Eel", "ac": [14], "hp": {"average": 20}, "dex": 14, "cr": "5"} | more))


def test_a_table_before_a_stat_block_does_not_hide_it():
    table = "| d4 | Weather |\n|--|--|\n| 1 | Fog |\n| 2 | Rain |\n| 3 | Hail |\n| 4 | Sun |\n\n"
    assert only(table + THIRD.format("")).name == "Eel"


def test_a_name_in_a_table_of_one_row():
    table = "| Name | HP | AC |\n|--|--|--|\n| Eel | 20 | 14 |\n\n"
    assert only(table + "Bite. Melee Weapon Attack: +5 to hit. Hit: 4 (1d8) damage.").name == "Eel"


@pytest.mark.parametrize(("whom", "targets"), [("All other creatures within 30 feet", 3), ("One creature", 1)])
def test_an_area_with_no_shape(whom, targets):
    zap = fifth(actions=f"Zap (Recharge 6). {ZAP.format(whom)}").attacks[1]
    assert (zap.targets, zap.half, zap.note) == (targets, True, "")


def test_an_action_that_needs_a_spell_slot_is_used_once():
    zap = fifth(actions=f"Zap (Needs a Spell Slot). {ZAP.format('It')}").attacks[1]
    assert (zap.name, zap.uses) == ("Zap", 1)


def test_more_damage_after_two_hands():
    hit = "4 (1d8) piercing damage if used with two hands, plus 3 (1d6) cold damage"
    assert fifth(hit=hit).attacks[0].damage == "1d8 + 1d6[cold]"


def test_a_trait_named_for_a_weakness_is_only_a_trait():
    assert fifth("Drought Weakness. On land, its attack rolls have disadvantage.").left_out == ("Drought Weakness",)


@pytest.mark.parametrize("text", ["One friend gets 9 hp back.", "Il mord plus fort sous la pluie."])
def test_a_trait_in_shorthand_or_another_language_is_reported(text):
    assert monster(trait=[{"name": "Knack", "entries": [text]}]).left_out == ("Knack",)


def test_other_dice_of_an_action_read_by_its_numbers_are_reported():
    action = {"name": "Morsure", "desc": "2d4, ou 1d4 hors de l'eau", "attack_bonus": 4, "damage_dice": "2d4"}
    assert monster(actions=[action]).left_out == ("other effects of Morsure",)


@pytest.mark.parametrize(
    ("given", "initiative"),
    [({"initiative": {"proficiency": 2}}, 2 + 2 * 3), ({"initiative": 7}, 7), ({"modifier": 5}, 5)],
)
def test_initiative_of_its_own(given, initiative):
    assert monster(**given).initiative == initiative


@pytest.mark.parametrize(
    "others",
    [
        "Rage (Ex): While it rages, its stats are these:\nAC 12, touch 10\nhp 26\nStr 20\n",
        "Base Statistics Out of water, it has\nAC 12, touch 10; hp 26; Melee bite +2\n(1d6); Str 20\nStatistics\n",
    ],
)
def test_the_numbers_for_another_state_are_passed_over(others):
    eel = only(THIRD.format("") + others + "Base Atk +2\nStr 16, Dex 14, Con 14\n")
    assert (eel.hp, eel.ac, eel.to_dict()["abilities"]["str"]) == ("20", 14, 16)


@pytest.mark.parametrize("heading", ["EelCR 2", "Eel CR 2\nXP 600\nMerfolk druid 2\nRogue 1\nN Medium humanoid"])
def test_the_name_in_a_first_edition_heading(heading):
    assert only(THIRD.format("").replace("Eel", heading)).name == "Eel"


def test_what_a_third_edition_ability_mentions_is_not_the_creatures_own():
    eel = only(THIRD.format("SQ hum (friends gain DR 2/evil)\nSong (Su): Will DC 15 negates. ML 9th\nSR 12"))
    assert (eel.save_bonus("will"), eel.left_out[-2:]) == (1, ("Song", "SR 12"))
    assert not {"morale", "damage_reduction"} & eel.to_dict().keys()


def test_damage_reduction_in_capitals():
    assert only(THIRD.format("SQ Damage Reduction 5/Cold Iron")).to_dict()["damage_reduction"] == "5/cold iron"


@pytest.mark.parametrize("text", ["Eel: AC 13, HP 11, Bite +4, 2d4+2", "Eel\nHP 11\nAC 13\nBite +4, 2d4+2 piercing"])
def test_a_comma_does_not_part_a_bonus_from_its_damage(text):
    assert [(attack.bonus, attack.damage) for attack in only(text).attacks] == [(4, "2d4+2")]


def test_flat_footed_tells_the_game():
    assert only("Eel\nAC 14, touch 12, flat-footed 12\nhp 20\nAttack: bite +5 (1d6)").game == "dnd3e"


def test_a_swarm_in_a_first_edition_note():
    swarm = note(
        "layout: Basic Pathfinder 1e Layout\nAC: 14, touch 14\nHP: 20\n"
        "HP_extra: regeneration 2; regeneration weakness fire\n"
        "saves: Fort +5, Ref +4, Will +1\nimmune: swarm traits, weapon damage\nmelee: swarm (2d6)\n"
        "pf1e_stats: [1, 15, 12, None, 10, 2]"
    ).to_dict()
    assert (swarm["game"], swarm["ac"], swarm["saves"]) == ("dnd3e", 14, {"fort": 5, "ref": 4, "will": 1})
    assert swarm["regeneration"] == {"hp": 2, "stopped_by": ("fire",)}
    assert "physical" in swarm["immune"] and "crit-immune" in swarm["traits"]
    assert (swarm["attacks"][0]["damage"], swarm["attacks"][0]["save"]) == ("2d6", "ref 60")


def test_a_bare_link_in_a_note():
    assert note("ac: 14\nhp: 20\ncr: 1\nsource:\n- [My Book](books/mine.md)").ac == 14


def test_the_traits_of_a_strike_in_capitals():
    (jaws,) = only(SECOND.format("Agile, Magical, Deadly d8")).attacks
    assert {"agile", "magical"} <= {*jaws.traits} and jaws.deadly == "d8"


def test_the_metal_and_runes_of_a_pathbuilder_weapon():
    axe = {"name": "Axe", "die": "d8", "attack": 9, "damageType": "S", "mat": "Cold Iron (Low-Grade)"}
    axe |= {"runes": ["Frost", "Keen"], "extraDamage": ["1d6 Cold"]}
    build = {"name": "Eel", "level": 1, "acTotal": {"acTotal": 17}, "attributes": {"classhp": 8, "ancestryhp": 8}}
    hero = only(json.dumps({"build": build | {"weapons": [axe]}}))
    assert ("cold iron" in hero.attacks[0].traits, hero.left_out) == (True, ("Keen rune", "class features"))


@pytest.mark.parametrize(
    ("special", "immune"),
    [("immune to normal weapons", "nonmagical"), ("magic or silver weapon to hit", "nonmagical except silver")],
)
def test_old_school_immunity_to_weapons(special, immune):
    eel = only(f"Eel: HD 1d6 hp; AC 6[13]; Atk bite (1d4); Save 18; Special: {special}.")
    assert (eel.hp, list(eel.immune), eel.left_out) == ("1d6", [immune], ())


def test_psionic_modes_are_no_attack():
    eel = only("Eel\nARMOR CLASS: 5\nHIT DICE: 2\nNO. OF ATTACKS: 2\nDAMAGE/ATTACK: 1-4/1-8\nAttack/Defense Modes: Nil")
    assert [attack.damage for attack in eel.attacks] == ["1d4", "1d8"]


def test_saves_in_lower_case_beside_a_sentence_that_starts_with_will():
    eel = only("Eel\nAC 5 [14] Hd 2 (9hp) Att Bite (1d6) THAC0 18 sv D12 W13 P14 B15 S16\nShy: Will flee from light.")
    assert eel.save_bonus("will") == 15 - 16


def test_abilities_as_initials_and_modifiers_and_short_traits():
    eel = only("Eel\nAC 13, HP 9, ATK 1 bite +2 (1d6), S +2, D +1, C +0, I -3, W +1, Ch -2\nSlick Skin. Acid immune.")
    assert (eel.to_dict()["abilities"]["int"], eel.left_out) == (4, ("Slick Skin",))


@pytest.mark.parametrize(
    "parts",
    [
        "--- Left Wing ---\nHP: 8\nAC: 11\nResistances fire 5\n\n--- Tail ---\nHP: 6\nAC: 12\n",
        "## Body Parts\n\nLure: AC 16, HP 4\nGullet: AC 9, HP 12\n",
        "| Part | AC | HP |\n|--|--|--|\n| Head | 16 | 8 |\n| Lure | 12 | 6 |\n",
        "Head (AC 16, HP 8)\nTail (AC 12, HP 6)\n",
    ],
)
def test_body_parts_are_not_fighters(parts):
    eel = only(f"{SECOND.format('agile')}\n{parts}")
    assert (eel.hp, eel.ac, eel.left_out[0]) == ("30", 18, "body parts")
    assert not eel.resistant


def test_actions_after_a_body_part_are_the_creatures():
    eel = fifth("\nHead: AC 16, HP 5\n")
    assert ([attack.name for attack in eel.attacks], eel.left_out) == (["Bite"], ("body parts",))


@pytest.mark.parametrize("other", ["Claw: AC 12, HP 9, Speed 30 ft., Melee pinch +2 (1d4)", "Porter: AC 12, HP 9"])
def test_a_small_creature_after_another_is_no_body_part(other):
    assert len(read_any(f"{THIRD.format('')}\n{other}\n").fighters) == 2


@pytest.mark.parametrize("name", [{}, {"name": ""}, {"name": None}])
def test_a_monster_with_no_name_is_still_a_monster(name):
    found = read_any(json.dumps({"monster": [{"ac": [14], "hp": {"average": 20}, "cr": "1"} | name]}))
    assert (found.tables, [(each.name, each.ac) for each in found.fighters]) == ([], [("Unnamed", 14)])
    assert "Unnamed: no name was found for it" in found.problems


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"name": "E\x1be\x9bl\u202e\x07", "ac": [14], "hp": {"average": 20}, "cr": "1"}),
        json.dumps({"name": "E\x1be\x9bl\u202e\x07", "ac": 14, "hp": 20}),
        'name: "E\\eel\\a"\nac: 14\nhp: 20\n',
        "E\x07e\x08l: AC 14, HP 20, Speed 30 ft.",
    ],
)
def test_a_name_loses_its_control_characters(text):
    assert only(text).name == "Eel"


def test_only_a_note_keeps_its_line_breaks():
    sheet = {"name": "Old\nEel", "ac": 14, "hp": 20, "note": "Shy.\r\nOld\x1b.", "attacks": [{"name": "bi\x00te"}]}
    eel = only(json.dumps(sheet))
    assert (eel.name, eel.note, eel.attacks[0].name) == ("Old Eel", "Shy.\nOld.", "bite")


def test_healing_only_in_some_place_is_left_out():
    second = only(SECOND.format("agile").replace("HP 30", "HP 30, fast healing 3 (while in mud)"))
    assert not second.regeneration and second.left_out == ("healing while in mud",)
    trait = "Mudbath. {}, the eel regains 3 hit points at the start of its turn."
    assert fifth(trait.format("While in mud")).left_out == ("Mudbath",)
    assert fifth(trait.format("If it has at least 1 hit point")).regeneration.hp == 3


def test_traits_in_a_mapping():
    eel = note(
        "cr: 1\nac: 14\nhp: 20\ntraits:\n  0: {name: Slick, desc: Attacks slide off it.}\n  Spark: It deals damage."
    )
    assert eel.left_out == ("Slick", "Spark")


def test_a_trait_that_only_brings_a_condition_is_reported():
    assert fifth("Stare. The nearest foe has the Frightened condition.").left_out == ("Stare",)


def test_spells_under_no_title_are_reported():
    assert fifth("Proficiency Bonus: +2\nIts spellcasting ability is Wisdom.").left_out == ("spells",)


def test_an_alignment_is_not_a_name():
    assert only("# Eel\nCN\nPerception +4\nAC 18\nHP 30\nMelee jaws +9, Damage 1d8 piercing").name == "Eel"


def test_an_infobox_with_icons():
    box = "> | :LiTag: Type | Large Beast |\n> | :LiShield: AC | 14 |\n> | :LiHeart: HP | 20 |\n"
    scores = "| | STR | DEX | CON | INT | WIS | CHA |\n|-|-|-|-|-|-|-|\n| Score | 12 | 16 | 10 | 2 | 10 | 4 |\n"
    eel = only(f"# Eel\n\n{box}\n{scores}\nActions\nBite. Melee Weapon Attack: +5 to hit. Hit: 4 (1d8) damage.")
    assert (eel.name, eel.ac, eel.save_bonus("dex"), eel.left_out) == ("Eel", 14, 3, ())


@pytest.mark.parametrize(
    ("limit", "uses", "recharge"),
    [("(3rd-Level Spell; 2/Day)", 2, None), ("(Recharges on a 5 or 6)", None, 5), ("(Twice per Day)", 2, None)],
)
def test_limits_on_an_action(limit, uses, recharge):
    zap = fifth(actions=f"Zap {limit}. {ZAP.format('It')}").attacks[1]
    assert (zap.name, zap.uses, zap.recharge) == ("Zap", uses, recharge)


@pytest.mark.parametrize(
    "text",
    [
        "It must make a Dexterity saving throw (DC 12), taking 7 (2d6) cold damage on a failure, or half on a success.",
        "It must make a DC 12 Dexterity saving throw. It takes 7 (2d6) cold damage on a failed save, or half damage.",
        "DC 12 Dex save, 2d6 cold (half on success)",
        "It deals 2d6 cold damage (DC 12 Dex save for half).",
    ],
)
def test_ways_to_word_a_save(text):
    zap = fifth(actions=f"Zap. {text}").attacks[1]
    assert (zap.damage, zap.save, zap.half, zap.note) == ("2d6", "dex 12", True, "")


@pytest.mark.parametrize("title", ["Tail swipe. ", "Tail swipe - ", "**Tail swipe** ", "#### Tail swipe\n"])
def test_ways_to_title_an_action(title):
    tail = fifth(actions=f"{title}Melee Weapon Attack: 4 to hit. Hit: 4 (1d8) bludgeoning damage.").attacks[1]
    assert (tail.name, tail.bonus, tail.damage) == ("Tail swipe", 4, "1d8")


def test_a_note_that_lists_its_attacks():
    eel = only("# Eel\nAC: 14 | HP: 20\nSaves: DEX+4\n**Attacks:**\n- **Fin (x2):** +5 to hit, 1d6+3 slashing\n")
    assert (eel.attacks[0].name, eel.attacks[0].count, eel.attacks[0].bonus, eel.saves.dex) == ("Fin", 2, 5, 4)


def test_saves_in_a_row_under_the_scores():
    table = "|STR|DEX|CON|INT|WIS|CHA|\n|10|12|14|8|8|8|\n|Mod|+0|+1|+2|-1|-1|-1|\n|Save|+0|+3|+2|-1|-1|-1|"
    assert fifth(traits=table).saves.dex == 3


def test_a_number_that_grows_is_reported():
    record = {"name": "Eel", "ac": [{"special": "11 + its level"}], "hp": {"special": "5 + five times its level"}}
    record["cr"] = 1
    problems = " ".join(read_any(json.dumps(record)).problems)
    assert "11 + its level" in problems and "5 + five times" in problems


def test_what_is_said_of_a_list_of_defences_holds_for_all():
    eel = monster(resist=["acid", {"resist": ["cold", "fire"], "note": "(Winter Only)"}])
    assert (eel.resistant, eel.left_out) == (("acid",), ("resistance to cold, fire (winter only)",))


def test_a_copy_of_a_monster_in_the_same_file():
    def action(name, bonus):
        return {"name": name, "entries": [f"{{@atk mw}} {{@hit {bonus}}} to hit. {{@h}}{{@damage 1d8}} cold damage."]}

    eel = {
        "name": "Eel",
        "source": "X",
        "ac": [14],
        "hp": {"average": 20},
        "action": [action("Bite", 3), action("Fin", 2)],
    }
    changes = [
        {"mode": "replaceArr", "replace": "Bite", "items": action("Maw", 7)},
        {"mode": "removeArr", "names": "Fin"},
        {"mode": "appendArr", "items": [action("Tail", 6)]},
    ]
    copy = {"name": "Eel", "source": "X", "_mod": {"action": changes, "*": {"mode": "scalarAddHit", "scalar": 1}}}
    king, _ = read_any(json.dumps({"monster": [{"name": "King", "hp": {"average": 50}, "_copy": copy}, eel]})).fighters
    assert (king.hp, king.ac, [(each.name, each.bonus) for each in king.attacks]) == (
        "50",
        14,
        [("Maw", 7), ("Tail", 6)],
    )
    assert king.left_out == ("its change scalarAddHit to Eel",)


@pytest.mark.parametrize(
    ("strike", "damage", "count"),
    [
        ("`pf2:1` fin +9 (), Damage 1d6 + 4 slashing + 1d6 acid", "1d6+4 + 1d6[acid]", 3),
        ("fin +9 (agile) 1d6+4 slashing plus 1d4 persistent bleed and 1d6 acid", "1d6+4 + 1d6[acid]", 3),
        ("[two-actions] fin +9, Damage 1d6+4 slashing plus 1d6 acid if it is wet", "1d6+4", 1),
        *((f"{cost} fin +9, Damage 1d6+4 slashing", "1d6+4", 1) for cost in (">>", "[AA]", "❖❖", "►►►")),
        *((f"{cost} fin +9, Damage 1d6+4 slashing", "1d6+4", 3) for cost in (">", "[A]", "❖")),
    ],
)
def test_ways_to_word_a_strike(strike, damage, count):
    fin = only(f"{SECOND.format('magical')}Melee {strike}\n").attacks[1]
    assert (fin.name, fin.bonus, fin.damage, fin.count) == ("fin", 9, damage, count)


def test_a_strike_that_cannot_be_read_is_reported():
    assert only(f"{SECOND.format('magical')}Ranged net +7 (range 20 feet), which entangles\n").left_out == ("net",)


def test_abilities_in_a_pathfinder_block_on_one_line():
    puff = "Cold Puff Two Actions (cold) It deals 3d6 cold damage in a 15-foot cone (DC 18 basic Reflex save)."
    more = f" plus Grab {puff} It can't use Cold Puff again for 1d4 rounds. Sneak Attack The eel deals 1d6 more."
    eel = only(SECOND.format("magical").replace("HP 30", "HP 30; Hardness 3").replace("\n", " ").strip() + more)
    assert [(each.name, each.rider, each.save) for each in eel.attacks] == [
        ("jaws", "1d6", ""),
        ("Cold Puff", "", "reflex 18"),
    ]
    assert (eel.attacks[0].note, eel.resistant) == ("plus Grab", ("all 3",))


def test_a_block_wrapped_as_a_pdf_wraps_it():
    eel = only(
        "Space Eel\nSmall beast, unaligned\nArmor Class 14\nHit Points 20\n"
        "Damage Resistances slashing from nonmagical\nattacks that aren't adamantine\n"
        "Magic Resistance. The eel has advantage on saves against spells.\n"
        "Actions\nMultiattack. The eel makes two Bite attacks and can use\nHum.\n"
        "Bite. Melee Weapon Attack: +5 to hit. Hit: 6 (1d6 + 3)\nPiercing damage. It has the\nProne condition.\n"
    )
    assert (eel.name, eel.routine, eel.left_out) == ("Space Eel", ("Bite", "Bite"), ("Magic Resistance",))
    assert (eel.resistant, eel.attacks[0].then) == (("nonmagical slashing except adamantine",), {"prone": "yes"})


def test_actions_picked_at_random_are_not_made_at_will():
    eel = fifth(actions=f"Odd Rays. It shoots one of these at random:\n1. Cold Ray. {ZAP.format('It')}")
    assert (len(eel.attacks), eel.left_out) == (1, ("Odd Rays", "Cold Ray"))


def test_damage_to_an_ability_is_not_taken_for_hit_points():
    assert only(THIRD.format("").replace("1d6+3", "1d6 Charisma drain")).left_out == ("bite",)
    assert fifth(hit="3 (1d6) Strength damage").left_out == ("Bite",)


def test_an_average_that_the_dice_do_not_give_is_reported():
    problems = read_any(FIFTH.format("", "16 (1d6 + 3) cold damage", "")).problems
    assert "Eel: Bite is read as 1d6 + 3, though its average is given as 16" in problems


def test_what_a_third_edition_type_brings():
    eel = only(THIRD.format("Immune undead traits\nAura dread (30 ft., DC 12)").replace("1d6+3", "1d6+3 + 1d4 cold"))
    assert {"poison", "stunned"} <= {*eel.immune} and "crit-immune" in eel.traits and eel.left_out == ("dread",)
    assert (eel.attacks[0].damage, eel.attacks[0].rider) == ("1d6+3", "1d4[cold]")


def test_a_defence_in_the_singular():
    assert only(SECOND.format("agile").replace("HP 30", "HP 30\nResistance cold 5")).resistant == ("cold 5",)


@pytest.mark.parametrize("entry", ['[Bite, "{}"]', "name: Bite\n    desc: {}"])
def test_looser_ways_to_write_a_notes_actions(entry):
    bite = entry.format("Melee Weapon Attack: +4 to hit. Hit: 4 (1d8) cold damage.")
    eel = note(f"extends: Pike\nac: 12\nhp: 9\nactions:\n  - {bite}")
    assert (eel.attacks[0].name, eel.attacks[0].bonus, eel.left_out) == ("Bite", 4, ("what it has from Pike",))


def test_an_old_school_trait_that_starts_with_a_sign():
    eel = only("Eel\nAC 7, HD 2+1d8, Att 1 x bite (1d6), THAC0 19\nHates light: -1 to attack rolls by day.")
    assert (eel.hp, eel.left_out) == ("2d8+1", ("Hates light",))


def test_third_edition_monsters_side_by_side():
    rows = [
        "\tEel\tEel King",
        "Hit Dice:\t2d8 (9 hp)\t6d8 (27 hp)",
        "Armor Class:\t12, touch 12\t15, touch 11",
        "Attack:\tFin +2 melee (1d4)\tFin +7 melee (1d8)",
        "Full Attack:\t2 fins +2 melee (1d4)\t4 fins +7 melee (1d8)",
        "Special Qualities:\t-\tDamage reduction 5/silver",
        "Saves:\tFort +3, Ref +2, Will +0\tFort +6, Ref +4, Will +2",
    ]
    eel, king = read_any("\n".join(rows)).fighters
    assert (eel.name, eel.hp, eel.attacks[0].count, eel.saves.fort) == ("Eel", "9", 2, 3)
    assert (king.name, king.game, king.attacks[0].count, king.damage_reduction) == ("Eel King", "dnd3e", 4, "5/silver")


@pytest.mark.parametrize(
    "line",
    [
        "Attacks: Axe +5 to hit, 1d8+3 slashing; Bow +4 to hit, 1d6+2 piercing",
        "Attack: axe (+5 to hit, 1d8+3 slashing), bow (+4 to hit, 1d6+2 piercing)",
    ],
)
def test_attacks_listed_on_one_line(line):
    eel = only(f"Eel\nHP 20/20 · AC 14\nStrength 16, Dexterity 14\n{line}")
    assert [(each.name.title(), each.bonus, each.damage, each.note) for each in eel.attacks] == [
        ("Axe", 5, "1d8+3", ""),
        ("Bow", 4, "1d6+2", ""),
    ]
    assert (eel.hp, eel.abilities.dex) == ("20", 14)


@pytest.mark.parametrize("body", [FIFTH.format("", "4 (1d8) cold damage", ""), THIRD.format("").removeprefix("Eel\n")])
def test_front_matter_that_sums_up_a_block_is_no_second_fighter(body):
    assert only(f'---\nname: Eel\nsummary: "A fish; AC 14, HP 20, XP 50"\n---\n{body}').name == "Eel"


def test_reactions_with_odd_titles_are_listed():
    assert fifth(actions="Reactions\nDuck & Weave. It moves.").left_out == ("Duck & Weave",)
    assert fifth(actions="Reactions\nWhen it is hit, it moves.").left_out == ("unnamed action",)


def test_a_count_that_touches_its_attack():
    eel = only("Eel: AC 4 [15], HD 2 (9hp), Att 2×fin (1d4) + 1×gaze (sleep), THAC0 18")
    assert ([(each.name, each.count) for each in eel.attacks], eel.left_out) == ([("fin", 2)], ("gaze",))


@pytest.mark.parametrize(
    "lines",
    [
        "Multiattack: two melee or two ranged attacks\nFin +4 to hit, 1d6+2 slashing (avg 5)",
        "Multiattack: two Fin attacks, +4 to hit, 1d6+2 slashing each",
        "Multiattack: two fin attacks; it may replace one with a bow attack\nFin +4, 1d6+2 slashing",
    ],
)
def test_a_multiattack_in_a_short_note(lines):
    eel = only(f"Eel - the lookout\nAC 13, HP 16\n{lines}\nBow +4 to hit, 1d8+2 piercing, range 80/320\n")
    assert (eel.routine, eel.attacks[0].damage, eel.left_out) == (("Fin", "Fin"), "1d6+2", ())
    assert eel.attacks[1].kind == "missile"


def test_an_old_school_list_of_immunities():
    eel = only("Eel: AC 4, HD 2, THAC0 18, Dmg 1-6, SD immune to sleep, hold, and cold")
    assert (eel.immune, eel.left_out) == (("sleep", "hold", "cold"), ())


def test_a_strikes_traits_before_its_bonus():
    strike = "attacks:\n  - name: Melee fin\n    desc: (agile) +9 Damage 1d6+2 slashing"
    (fin,) = note(f"abilityMods: [1, 1, 1, 1, 1, 1]\nac: 18\nhp: 30\n{strike}").attacks
    assert (fin.name, fin.bonus, "agile" in fin.traits) == ("fin", 9, True)


@pytest.mark.parametrize("gap", [", ", "; ", "\t", " | "])
@pytest.mark.parametrize("thac0", [[], ["THAC0 18"]])
def test_lines_that_are_all_alike_are_no_spreadsheet(gap, thac0):
    lines = [["Eel", "AC 4", "HD 3", "hp 17", "Dmg 1d8", *thac0], ["Newt", "AC 9", "HD 1", "hp 5", "Dmg 1d4", *thac0]]
    fighters = read_any("\n".join(map(gap.join, lines))).fighters
    assert [(one.name, one.ac_descending, one.hp, one.attacks[0].damage) for one in fighters] == [
        ("Eel", 4, "17", "1d8"),
        ("Newt", 9, "5", "1d4"),
    ]


def reworded(*changes):
    blow = "{@atk mw} {@hit 5} to hit. {@h}7 ({@damage 1d8 + 3}) piercing damage."
    turn = {"name": "Multiattack", "entries": ["The eel makes two Bite attacks."]}
    eel = {"name": "Eel", "ac": [14], "hp": {"average": 20}, "action": [turn, {"name": "Bite", "entries": [blow]}]}
    mod = [{"mode": "replaceTxt", "replace": old, "with": new, "flags": "i"} for old, new in changes]
    king = {"name": "King", "_copy": {"name": "Eel", "_mod": {"*": mod}}}
    return read_any(json.dumps({"monster": [king, eel]})).fighters


def test_a_copy_in_other_words():
    king, eel = reworded(("the eel", "the king"), ("two", "three"), ("5", "9"), ("piercing", "cold"))
    assert (king.routine, king.attacks[0].bonus, king.attacks[0].type) == (("Bite",) * 3, 5, "cold")
    assert (king.left_out, eel.routine) == ((), ("Bite",) * 2)


def test_a_rewording_that_is_not_made_is_reported():
    assert reworded(("(one|two)", "three"))[0].left_out == ("its change replaceTxt to Eel",)


@pytest.mark.parametrize(("area", "caught"), [(" in a 30-foot cone.", 3), (", 15 ft cone", 2), ("", 1)])
def test_an_area_that_is_named_after_the_damage(area, caught):
    breath = fifth(actions=f"Frost (Recharge 6): 4d8 cold damage (DC 13 Con save for half){area}").attacks[1]
    assert (breath.save, breath.targets, breath.note) == ("con 13", caught, "")
