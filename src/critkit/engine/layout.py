"""Fills in the fields of a fighter and its weapons that come from the sheet."""

from functools import lru_cache
from itertools import compress
from typing import Any, get_args

from critkit.dice.terms import Name, Number, Term
from critkit.engine.combatant import Combatant
from critkit.engine.compiler.conditions import bits
from critkit.engine.compiler.folding import Meaning, constants, folded_term
from critkit.engine.compiler.program import Program
from critkit.engine.compiler.sheets import Damage, condition_named, defences_of, qualities_of
from critkit.engine.machine import code as K
from critkit.engine.machine.fighters import weapons
from critkit.engine.machine.source import Cells
from critkit.errors import CritkitError
from critkit.rules.features.triggers import key
from critkit.rules.fighters.sheet import UNARMED, Attack, Fighter, read_save
from critkit.rules.fighters.shorthand import MOST_SWINGS, traits_of
from critkit.state import fighter as F
from critkit.state import weapon as W
from critkit.state.records import Record
from critkit.state.vocabulary import SAVES, Body, ability_modifier

LATER_SWINGS = 10  # after so many, what the game takes off a swing stays the same


def _fill(m: Cells, place: int, record: Record, sheet: Any, cells: dict[int, int]) -> None:
    for field in record.sourced:
        value = sheet
        for name in field.source.split("."):
            value = getattr(value, name, None)
        m[place + field.cell] = int(value or 0)
    for cell, value in cells.items():
        m[place + cell] = int(value)


def place_sheet(program: Program, m: Cells, fighter: int, combatant: Combatant) -> None:
    """Its weapons already have their places."""
    sheet, rules = combatant.fighter, program.rules
    defences = defences_of(program, sheet)
    unaffected = {program.kinds.number(name) for text in sheet.immune if (name := condition_named(program, text))}
    traits = traits_of(sheet.traits) | ({"regenerating"} if sheet.regeneration else set())
    specials = compress(weapons(m, fighter), map(_is_special, sheet.attacks))
    defended = 0
    for defence in defences:
        defended |= defence[K.TYPES]
    cells = {
        F.PARTY: combatant.party,
        F.TRAITS: bits(program.fighter_traits, traits),
        F.FEATURES: sum({1 << rules.features.index(key(feature)) for feature in sheet.features}),
        F.BODY: 1 << get_args(Body).index(sheet.body),
        F.OWN_GEAR: bits(F.GEAR_BIT, sheet.gear),
        F.RECHARGES: any(attack.recharge for attack in sheet.attacks),
        F.FIRST_SPECIAL: next(specials, 0),
        F.CURES: any(attack.heals for attack in sheet.attacks),
        F.DEFENCES: program.write_list(defences),
        F.DEFENDED_TYPES: defended,
        F.UNAFFECTED_BY: program.write_list([[kind] for kind in sorted(unaffected)]),
        **dict(enumerate(map(sheet.save_bonus, F.OWN_SAVE_KINDS), F.OWN_SAVES)),
        **dict(enumerate(sheet.abilities.scores, F.OWN_SCORES)),
    }
    _fill(m, fighter, F.RECORD, sheet, cells)


def _is_special(attack: Attack) -> bool:
    return not attack.heals and bool(attack.quick or attack.uses is not None or attack.recharge)


def place_weapons(program: Program, m: Cells, fighter: int, combatant: Combatant) -> None:
    """After every fighter's sheet, since only the qualities that some defence asks about are kept."""
    sheet, first = combatant.fighter, m[fighter + F.WEAPONS]
    for place, attack in enumerate(combatant.attacks):
        _place_weapon(program, m, fighter, first + place * W.SIZE, sheet, attack)
    places = routine_of(sheet)
    m[fighter + F.ROUTINE] = program.write_list([[first + place * W.SIZE] for place in places])
    means = (m[first + place * W.SIZE + W.MEAN] // combatant.attacks[place].swings for place in places)
    m[fighter + F.ROUTINE_MEAN] = sum(means)


def routine_of(sheet: Fighter) -> list[int]:
    """The attack for each swing. One with several bonuses that is named once makes all of its swings."""
    named = [sheet.attack_named(name)[0] for name in sheet.routine]
    attacks, swings = (*sheet.attacks, UNARMED), []
    for place in named:
        swings += [place] * (len(attacks[place].later_bonuses) + 1 if named.count(place) == 1 else 1)
    return [place for place in swings if not attacks[place].quick][:MOST_SWINGS]


def _place_weapon(program: Program, m: Cells, fighter: int, weapon: int, sheet: Fighter, attack: Attack) -> None:
    damage, traits = Damage(attack), traits_of(attack.traits)
    if "bite" in traits:
        traits.add("natural")
    save, dc = read_save(attack.save) if attack.save else ("flat", 0)
    uses, qualities = -1 if attack.uses is None else attack.uses, qualities_of(program, attack)
    typed_parts = damage.write(program, by_type=not attack.heals)
    strength = ability_modifier(sheet.abilities.str_)
    unarmed_bonus = strength if attack is UNARMED and sheet.thac0 is None else 0
    cells = {
        W.USES: uses,
        W.OWN_USES: uses,
        W.KIND: W.KIND_BIT[attack.kind],
        W.AGAINST: F.RANGED_AC if W.KIND_BIT[attack.kind] & W.RANGED else F.MELEE_AC,
        W.HELD: "natural" not in traits and attack.kind != "spell",
        W.TRAITS: bits(program.weapon_traits, traits),
        W.TYPE: program.type_bit(damage.type),
        W.TYPES: sum(map(program.type_bit, damage.types)) | qualities,
        W.QUALITIES: qualities,
        W.STRENGTH: 0 if W.KIND_BIT[attack.kind] & W.RANGED else strength,
        W.SAVE: SAVES.index(save),
        W.DC: max(dc, 1) if attack.save else 0,
        W.CURE: bool(attack.heals),
        W.SPECIAL: _is_special(attack),
        W.EFFECT: program.rules.effects.index(key(attack.then)) + 1 if attack.then else 0,
        W.MEAN: damage.mean() * attack.swings if m[fighter + F.FIRST_SPECIAL] else 0,
        W.OWN_BONUS: sheet.bonus_with(attack) + unarmed_bonus,
        W.OWN_DAMAGE: damage.bonus,
        W.OWN_PROPERTIES: len(attack.properties),
        W.TYPED_PARTS: typed_parts,
        W.PARTS: typed_parts if attack.save or len(damage.types) == 1 else damage.write(program, by_type=False),
        W.OWN_SERIES: bool(attack.later_bonuses),
    }
    _fill(m, weapon, W.RECORD, attack, cells)
    m[weapon + W.LATER_BONUSES] = program.write_list([[later] for later in _later(program, m, fighter, weapon, attack)])


def _later(program: Program, m: Cells, fighter: int, weapon: int, attack: Attack) -> list[int]:
    """What each swing of a turn adds to the bonus: by the sheet if it says, and otherwise by the game."""
    if attack.later_bonuses:
        return [0, *(bonus - m[weapon + W.OWN_BONUS] for bonus in attack.later_bonuses)]
    if (term := program.rules.terms["later_swings"]) == Number(0):
        return []
    holders = {"weapon": [weapon], "attacker": [fighter], "subject": [fighter], "target": []}
    return _for_each_swing(folded_term(term, constants(program, m, holders)))


@lru_cache(maxsize=64)
def _for_each_swing(term: Term) -> list[int]:
    known = [folded_term(term, _on_swing(swing + 1)) for swing in range(LATER_SWINGS)]
    if len(numbers := [each.value for each in known if isinstance(each, Number)]) < len(known):
        raise CritkitError("later_swings can depend only on 'swing', and on the attacker's and the weapon's sheet")
    return numbers


def _on_swing(swing: int) -> Meaning:
    return lambda name: Number(swing) if name == "swing" else Name(name)
