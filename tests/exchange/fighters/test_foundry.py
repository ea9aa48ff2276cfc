"""Foundry works out a character's numbers in play, so an export has only what they are made from."""

import json

import pytest

from critkit.exchange.reading import read_any

SCORES = {"str": 8, "dex": 18, "con": 14, "int": 12, "wis": 16, "cha": 10}
BLOW = {"one": {"type": "attack"}}


def item(name, kind, text="", effects=(), **system):
    return {"name": name, "type": kind, "effects": effects, "system": {"description": {"value": text}, **system}}


def weapon(name, kind="simpleM", text="", **system):
    base = {"number": 1, "denomination": 6, "types": ["piercing"]}
    return item(
        name, "weapon", text, **{"type": {"value": kind}, "damage": {"base": base}, "activities": BLOW} | system
    )


def effect(key, value, how="add", **more):
    return {
        "name": key[-9:],
        "transfer": True,
        "system": {"changes": [{"key": key, "type": how, "value": value} | more]},
    }


def read(*items, ac=None, kind="character", **system):
    die = {"identifier": "die", "scale": {"1": {"faces": 6}, "5": {"faces": 8}, "11": {"faces": 10}}}
    steps = {"a": {"type": "ScaleValue", "configuration": die}}
    monk = item("Mönch", "class", identifier="monk", levels=5, advancement=steps, spellcasting={"ability": "wis"})
    system |= {
        "abilities": {key: {"value": score, "proficient": 0} for key, score in SCORES.items()},
        "attributes": {"hp": {"max": 30}, "ac": ac or {"calc": "default"}, "movement": {"walk": "30"}},
    }
    found = read_any(json.dumps({"name": "Ivo", "type": kind, "system": system, "items": [monk, *items]}))
    return found.fighters[0], " ".join(found.problems)


def numbers(attack):
    return attack.bonus, attack.damage


def test_a_die_from_the_table_of_a_class():
    base = {"custom": {"enabled": True, "formula": "@scale.monk.die + @mod"}, "types": ["bludgeoning"]}
    ivo, _ = read(weapon("Fist", "natural", damage={"base": base}, properties=["fin"]))
    assert numbers(ivo.attacks[0]) == (4 + 3, "1d8+4")


def test_proficiency_goes_by_the_characters_list():
    ivo, _ = read(weapon("Spear"), weapon("Pike", "martialM"), traits={"weaponProf": {"value": ["sim"]}})
    assert {attack.name: attack.bonus for attack in ivo.attacks} == {"Spear": -1 + 3, "Pike": -1}


def test_an_enchantment_needs_attuning_and_charges_do_not_limit_blows():
    magic = {"magicalBonus": "2", "attunement": "required", "uses": {"max": "7"}}
    ivo, _ = read(weapon("Staff", attuned=True, **magic), weapon("Rod", **magic))
    assert [(*numbers(attack), attack.uses) for attack in ivo.attacks] == [(4, "1d6+1", None), (2, "1d6-1", None)]


def test_an_enchantment_that_was_laid_on_a_weapon():
    laid = effect("system.properties", "fin") | {"type": "enchantment", "_id": "laid"}
    assert numbers(read(weapon("Spear", effects=[laid]))[0].attacks[0]) == (7, "1d6+4")


def test_effects_in_the_newest_layout():
    changes = [
        effect("system.rolls.damage.mwak.bonus", "1d8[radiant]"),
        effect("flags.dnd5e.weaponCriticalThreshold", 19, "downgrade"),
        effect("system.abilities.con.save.roll.bonus", "max(1, @abilities.cha.mod)"),
        effect("system.attributes.movement.walk", "10"),
        effect("system.attributes.ac.bonus", "5", conditions='{"k": "raging"}'),
    ]
    ivo, _ = read(weapon("Spear"), item("Gifts", "feat", effects=changes))
    assert (ivo.attacks[0].damage, ivo.attacks[0].threat) == ("1d6-1 + 1d8[radiant]", 19)
    assert (ivo.save_bonus("con"), ivo.speed, ivo.ac, ivo.left_out) == (2 + 1, 40, 14, ("the effect .ac.bonus",))


@pytest.mark.parametrize(
    ("ac", "worn", "expected"),
    [
        ({"calcs": ["unarmored", "armored", "unarmoredMonk"]}, False, 17),
        ({"calcs": ["unarmored", "armored", "unarmoredMonk"]}, True, 13 + 2),
        ({"calcs": ["natural"], "flat": 12}, False, 12),
        ({"calcs": ["armored"], "flat": 12, "override": 19}, True, 19),
        ({"calc": "default", "flat": 12}, False, 14),
        ({"calc": "custom", "formula": "@attributes.ac.armor + min(@abilities.dex.mod, 3)"}, True, 13 + 3),
    ],
)
def test_armour_class(ac, worn, expected):
    shirt = item("Shirt", "equipment", equipped=worn, type={"value": "medium"}, armor={"value": 13, "dex": 2})
    assert read(shirt, ac=ac)[0].ac == expected


def test_a_bonus_that_is_no_number_is_reported():
    ivo, problems = read(weapon("Spear"), bonuses={"mwak": {"attack": "1d4 + 1"}})
    assert ivo.attacks[0].bonus == 3 and "'1d4' is no plain number" in problems


def test_cantrips_grow_with_level():
    damage = {"parts": [{"number": 1, "denomination": 8, "types": ["fire"], "scaling": {"mode": "whole"}}]}
    dart = {"type": "attack", "attack": {"type": {"value": "ranged"}}, "damage": damage}
    glow = {"type": "save", "save": {"ability": ["dex"], "dc": {"calculation": "spellcasting"}}, "damage": damage}
    ivo, _ = read(
        *(item(name, "spell", level=0, activities={"a": it}) for name, it in [("Dart", dart), ("Glow", glow)])
    )
    assert [(*numbers(each), each.save, each.half) for each in ivo.attacks] == [
        (6, "2d8", "", False),
        (None, "2d8", "dex 14", False),
    ]


def test_sneak_attack_needs_the_right_weapon():
    weapons = [weapon("Dirk", properties=["fin"]), weapon("Spear"), weapon("Spear")]
    ivo, _ = read(item("Rogue", "class", levels=3), item("Sneak Attack", "feat"), *weapons)
    assert [(attack.name, attack.rider) for attack in ivo.attacks] == [("Dirk", "2d6"), ("Spear", "")]


def test_dice_in_a_weapons_words_are_reported():
    _, problems = read(weapon("Brand", text="While lit, it burns for 2d6 more."))
    assert "While lit" in problems


STING = "Melee Weapon Attack: +2 to hit. Hit: 2 (1d6 - 1) piercing damage"
SAVED = ", and the target must succeed on a DC 11 Constitution saving throw or take 7 (2d6) poison damage."


@pytest.mark.parametrize(
    ("parts", "text", "damage", "said"),
    [
        ([["2d6", "poison"]], STING + SAVED, "1d6-1", ""),
        ([], f"{STING} plus 7 (2d6) poison damage.", "1d6-1 + 2d6[poison]", ""),
        ([], STING.replace("1d6", "3d6"), "1d6-1", "but 3d6-1 by its words"),
        ([], STING.replace("+2", "+9"), "1d6-1", "not the +9 of its words"),
    ],
)
def test_a_monsters_words_beside_its_numbers(parts, text, damage, said):
    filed = {"actionType": "mwak", "damage": {"parts": [["1d6 + @mod", "piercing"], *parts]}}
    ivo, problems = read(item("Sting", "weapon", text, **filed), kind="npc")
    assert ivo.attacks[0].damage == damage and said in problems and bool(problems) == bool(said)


def test_a_breath_with_no_words():
    filed = {"actionType": "save", "save": {"ability": "con", "dc": 13, "scaling": "flat"}, "recharge": {"value": 5}}
    more = {"activation": {"type": "action"}, "damage": {"parts": [["4d6", "cold"]]}}
    ivo, _ = read(item("Puff", "feat", target={"type": "cone", "value": 30}, **filed, **more), kind="npc")
    (puff,) = ivo.attacks
    assert (puff.damage, puff.save, puff.half, puff.targets, puff.recharge) == ("4d6", "con 13", True, 3, 5)


@pytest.mark.parametrize(
    "text",
    [
        "[[/attack extended]]. Hit: [[/damage average extended]].",
        "Melee Attack Roll: [[/attack extended]]. Hit: [[/damage 1d6 + @mod piercing]] Piercing damage.",
        "[[/roll 1d20 + 2]] to hit. Hit: [[/damage formula=1d6-1 type=piercing average=true]] damage.",
    ],
)
def test_rolls_inside_a_monsters_words(text):
    ivo, problems = read(weapon("Spear", text=text), kind="npc")
    assert (*numbers(ivo.attacks[0]), problems) == (2, "1d6-1", "")


@pytest.mark.parametrize(("feats", "shots"), [([], 1), (["Crossbow Expert"], 2)])
def test_a_weapon_that_must_be_loaded_shoots_once(feats, shots):
    feats = [item(name, "feat") for name in ("Extra Attack", *feats)]
    ivo, _ = read(weapon("Spear"), weapon("Crossbow", "simpleR", properties=["lod"]), *feats)
    assert {attack.name: attack.count for attack in ivo.attacks} == {"Spear": 2, "Crossbow": shots}


def test_a_magic_shield_is_worth_its_enchantment_too():
    shield = item("Shield", "equipment", equipped=True, type={"value": "shield"}, armor={"value": 2, "magicalBonus": 1})
    ivo, _ = read(shield)
    assert (ivo.ac, ivo.shield_ac) == (10 + 4 + 3, 3)


def test_an_archer_shoots_and_a_weapons_own_critical_damage_is_named():
    vicious = {"one": {"type": "attack", "damage": {"critical": {"bonus": "2d6"}}}}
    large = {"base": {"number": 1, "denomination": 12, "types": ["piercing"]}}
    archer, _ = read(
        weapon("Club", equipped=True), weapon("Bow", "simpleR", equipped=True, damage=large, activities=vicious)
    )
    assert archer.attacks[0].name == "Bow"
    assert "the extra damage of Bow on a critical" in archer.left_out
