"""Fighter files as GMs type them."""

import pytest

from critkit.errors import CritkitError
from critkit.rules.documents.tree import parse_tree
from critkit.rules.fighters.sheet import read_fighter
from critkit.rules.fighters.shorthand import FIGHTER_TRAITS, WEAPON_TRAITS
from critkit.rules.loading import load_rules


def sheet(lines):
    return read_fighter(parse_tree(f"name: Ann\nhp: 10\nac: 12\n{lines}", "ann.yaml"))


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Gear: Helmet, armor", "gear: [helm, armour]"),
        ("Hit Dice: 5.0", "hit_dice: 5"),
        ("abilities: {Strength: 16, DEX: 08}", "abilities: {str: 16, dex: 8}"),
        ("saves: {fortitude: +3, reflex: −1}", "saves: {fort: 3, ref: -1}"),
        ("attacks: {damage: 2-8, kind: Bludgeoning}", "attacks: [{damage: 2d4, kind: blunt}]"),
        ("attacks: [{threat: 19–20, multiplier: ×3}]", "attacks: [{threat: 19, multiplier: 3}]"),
    ],
)
def test_another_spelling_is_the_same_fighter(typed, clean):
    assert sheet(typed) == sheet(clean)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hit_dise: 3", "did you mean 'hit_dice'"),
        ("traits: [crit-imune]", "did you mean 'crit-immune'"),
        ("traits: [anmial]", "did you mean 'animal'"),
        ("traits: [shield]", "belongs under 'gear'"),
        ("attacks: [{traits: [supernatrual]}]", "did you mean 'supernatural'"),
        ("attacks: [{damage: 1d}]", "cannot read '1d'"),
        ("attacks: [{threat: 17-19}]", "whole number"),
        ("bab: 99999999999999999999999", "must be from"),
        ("hp: 3", "given twice"),
    ],
)
def test_a_mistake_is_named_with_its_line(line, cause):
    with pytest.raises(CritkitError, match=f"^ann.yaml:4: .*{cause}"):
        sheet(line)


def test_a_trait_of_ones_own_is_kept():
    assert sheet("traits: [undead, animated, cold-immune]").traits == ("undead", "animated", "cold-immune")


def test_the_usual_traits_are_those_of_the_common_ground():
    traits = load_rules("plain").file.traits
    assert (traits.fighter, traits.weapon) == (FIGHTER_TRAITS, WEAPON_TRAITS)


def test_a_sheet_in_a_players_words():
    attacks = [{"name": "longsword", "to hit": "+7", "dmg": "1d8"}, {"name": "longbow"}]
    fighter = read_fighter({"name": "Brenna", "hit points": 38, "Armor Class": 18, "level": 5, "attacks": attacks})
    assert (fighter.hp, fighter.ac, fighter.hit_dice, fighter.attacks[0].bonus) == ("38", 18, 5, 7)
    assert (fighter.attack_named("sword"), fighter.attack_named("bow")) == ([0], [1])
    with pytest.raises(CritkitError, match="unknown attack"):
        fighter.attack_named("long")


def test_equal_sheets_give_the_same_mapping():
    bare = read_fighter({"name": "Ada", "hp": 9, "ac": 12, "attacks": [{"bonus": 3}]})
    sword = {"name": "weapon", "bonus": 3, "damage": "1d6", "kind": "edged"}
    full = read_fighter({"name": "Ada", "hp": 9, "ac": 12, "speed": 30, "abilities": {"str": 10}, "attacks": [sword]})
    expected = {"name": "Ada", "hp": 9, "ac": 12, "attacks": ({"bonus": 3, "damage": "1d6"},)}
    assert bare.to_dict() == full.to_dict() == expected


def test_control_characters_are_left_out_of_a_sheet():
    attacks = [{"name": "a\x07xe\u202e"}]
    ada = read_fighter({"name": "Ada\x1b\nBold", "hp": 9, "ac": 12, "attacks": attacks, "note": "one\r\ntwo\x00"})
    assert (ada.name, ada.attacks[0].name, ada.note) == ("Ada Bold", "axe", "one\ntwo")
    with pytest.raises(CritkitError, match="name"):
        read_fighter({"name": "\x1b\x07", "hp": 9, "ac": 12})
