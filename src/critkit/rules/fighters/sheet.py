"""A fighter's sheet, as a GM writes it."""

import re
from functools import cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field, to_builtins
from msgspec.structs import astuple, fields, force_setattr, replace

from critkit.dice.notation import parse_dice
from critkit.dice.spans import as_dice
from critkit.dice.terms import bounds
from critkit.errors import CritkitError, brief, unknown
from critkit.rules.documents.files import slug
from critkit.rules.documents.legible import legible
from critkit.rules.documents.naming import only_match
from critkit.rules.documents.tree import Tree, tree_of
from critkit.rules.documents.typed import Plain, choice, key_of, typed
from critkit.rules.fighters.defences import read_defence, read_reduction
from critkit.rules.fighters.shorthand import MOST_SWINGS, plain_fighter
from critkit.state.vocabulary import ABILITIES, GAMES, ability_modifier

MOST_HP = 1_000_000
MOST_ATTACKS = 30
LONGEST_NAME = 200
SYSTEM_SHOCK = (35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 91, 95, 97, 99)  # CON 3 to 18
STANDS_IN = {"fortitude": "con", "reflex": "dex", "will": "wis"}
TWIN_SAVES = STANDS_IN | {ability: save for save, ability in STANDS_IN.items()}
OLD_STANDS_IN = {"wands": "reflex", "paralysis": "fortitude"}  # the old school's other two saves

Bonus = Annotated[int, Meta(ge=-1000, le=1000)]
Amount = Annotated[int, Meta(ge=0, le=1000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Kind = Literal["edged", "blunt", "thrusting", "missile", "spell"]
Gear = Literal["helm", "shield", "armour"]
Body = Literal["humanoid", "quadruped", "winged", "other"]


class Sheet(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    def given(self) -> dict[str, Any]:
        """The fields that differ from their defaults. msgspec alone keeps one that is only equal to its default."""
        same = {name for name, own, default in _defaults(type(self)) if getattr(self, own) == default}
        return {name: value for name, value in to_builtins(self).items() if name not in same}


@cache
def _defaults(kind: type[Sheet]) -> list[tuple[str, str, Any]]:
    return [(each.encode_name, each.name, each.default) for each in fields(kind)]


class Abilities(Sheet, frozen=True):
    str_: Amount = field(default=10, name="str")
    dex: Amount = 10
    con: Amount = 10
    int_: Amount = field(default=10, name="int")
    wis: Amount = 10
    cha: Amount = 10

    @property
    def scores(self) -> tuple[int, ...]:
        return astuple(self)


class Saves(Sheet, frozen=True):
    """Whole bonuses. `Fighter.save_bonus` says what stands in for one that is left out."""

    fort: Bonus | None = None
    ref: Bonus | None = None
    will: Bonus | None = None
    wands: Bonus | None = None
    paralysis: Bonus | None = None
    str_: Bonus | None = field(default=None, name="str")
    dex: Bonus | None = None
    con: Bonus | None = None
    int_: Bonus | None = field(default=None, name="int")
    wis: Bonus | None = None
    cha: Bonus | None = None


SAVE_FIELDS = dict(zip((*STANDS_IN, *OLD_STANDS_IN, *ABILITIES), Saves.__struct_fields__, strict=True))


class Regeneration(Sheet, frozen=True):
    hp: Amount
    stopped_by: tuple[str, ...] = ()  # types of damage, or weapons' traits


class Attack(Sheet, frozen=True):
    name: str = "weapon"
    bonus: Bonus | None = None  # where left out, the fighter's own
    later_bonuses: tuple[Bonus, ...] = ()  # a file writes these after the first: `bonus: [15, 10]`
    damage: str = "1d6"
    type: str = ""  # of damage; where left out, from `kind`
    rider: str = ""  # dice, such as sneak attack, that a critical treats apart from the weapon's
    rider_once: bool = False  # in a turn
    kind: Kind = "edged"
    count: Annotated[int, Meta(ge=1, le=100)] = 1
    threat: Annotated[int, Meta(ge=1, le=100)] = 20
    multiplier: Annotated[int, Meta(ge=1, le=20)] = 2
    plus: Annotated[int, Meta(ge=-100, le=100)] = 0
    traits: tuple[str, ...] = ()
    properties: tuple[str, ...] = ()
    uses: Amount | None = None
    recharge: Annotated[int, Meta(ge=2, le=6)] | None = None  # once spent, it comes back on this or more on a d6
    save: str = ""  # such as `dex 17`, in place of an attack roll
    half: bool = False  # damage on a successful save
    targets: Annotated[int, Meta(ge=1, le=200)] = 1
    heals: str = ""  # dice: this is a cure, not an attack
    quick: bool = False  # made as well as the turn's swings, once a turn
    fatal: Annotated[int, Meta(ge=2, le=100)] | None = None  # the sides of the weapon's dice on a critical
    deadly: str = ""  # dice added to a critical
    then: Plain = ""  # steps, in the rules' words, that befall the target on a hit or a failed save
    note: str = ""

    def __post_init__(self) -> None:
        for name in ("damage", "rider", "heals", "deadly"):  # a campaign's stored sheets may hold spans too
            force_setattr(self, name, as_dice(getattr(self, name)))
        for dice in filter(None, (self.damage, self.rider, self.heals, self.deadly)):
            if max(map(abs, bounds(parse_dice(dice)))) > MOST_HP:
                raise CritkitError(f"damage can be at most {MOST_HP:,}, not {brief(dice)}")
        if self.save:
            read_save(self.save)
        if self.save and self.heals:
            raise CritkitError(f"{brief(self.name)} can call for a save or heal, but not both")
        if not self.save and (self.half or (self.targets > 1 and not self.heals)):
            raise CritkitError(f"{brief(self.name)} needs a 'save', such as dex 15, to have 'half' or 'targets'")
        if len(self.later_bonuses) >= MOST_SWINGS:
            raise CritkitError(f"an attack can have at most {MOST_SWINGS} bonuses")

    def given(self) -> dict[str, Any]:
        """With its damage even if that is the usual 1d6, which a reader would otherwise miss."""
        given = super().given()
        first = {name: given[name] for name in ("name", "bonus") if name in given}
        return given if self.heals else first | {"damage": self.damage} | given

    @property
    def swings(self) -> int:
        """In a turn, where the fighter has no routine."""
        return len(self.later_bonuses) + 1 if self.later_bonuses else self.count


def read_save(save: str) -> tuple[str, int]:
    """The kind and DC of `dex 17`, `Reflex DC 20` or `DC 13 Constitution`."""
    words = [word for word in save.lower().split() if word not in ("dc", "basic", "save")]
    numbers, kinds = ([word for word in words if word.isdecimal() == wanted] for wanted in (True, False))
    if len(numbers) != 1 or len(kinds) != 1 or len(numbers[0]) > 3:
        raise CritkitError(f"a save is like 'dex 17' or 'reflex 15', not {brief(save)}")
    return choice(kinds[0], (*STANDS_IN, *OLD_STANDS_IN, *ABILITIES), "kind of save"), int(numbers[0])


UNARMED = Attack(name="bare hands", damage="1d2", kind="blunt", traits=("natural",))


class Fighter(Sheet, frozen=True):
    name: str
    hp: str  # the maximum: a number or dice
    game: str = ""  # whose numbers these are
    current_hp: Annotated[int, Meta(ge=-MOST_HP, le=MOST_HP)] | None = None
    temp_hp: Annotated[int, Meta(ge=0, le=MOST_HP)] = 0
    ac: Bonus | None = None
    ac_descending: Bonus | None = None
    thac0: Bonus | None = None
    hit_dice: Amount = 1
    bab: Bonus = 0
    abilities: Abilities = Abilities()
    saves: Saves = Saves()
    gear: tuple[Gear, ...] = ()
    shield_ac: Amount = 1
    armour_ac: Amount = 4
    armour_plus: Amount = 0
    traits: tuple[str, ...] = ()
    defence: Percent = 0
    initiative: Bonus = 0
    speed: Annotated[int, Meta(ge=0, le=10_000)] = 30
    body: Body = "humanoid"
    system_shock: Percent | None = None
    side: str = ""  # `party` or `foes`, for rules that bind one side, where no encounter says
    immune: tuple[str, ...] = ()  # these three as `read_defence` reads them
    resistant: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    damage_reduction: str = ""
    regeneration: Regeneration | None = None
    morale: Annotated[int, Meta(ge=2, le=12)] | None = None
    stats: dict[str, Bonus] = {}  # numbers of the GM's own, for rules to read
    features: tuple[Plain, ...] = ()  # shipped ones by name, or triggers written in place
    routine: tuple[str, ...] = ()  # one turn's swings, by the attacks' names
    attacks: tuple[Attack, ...] = ()
    left_out: tuple[str, ...] = ()  # what it has that no figure counts, such as spells or legendary actions
    note: str = ""

    def __post_init__(self) -> None:
        if not self.name.strip() or len(self.name) > LONGEST_NAME:
            raise CritkitError(f"a fighter's name must be 1 to {LONGEST_NAME} characters")
        if self.ac is None and self.ac_descending is None:
            raise CritkitError(f"{self.name} needs 'ac' or 'ac_descending'")
        if self.ac is not None and self.ac_descending is not None and self.ac != 20 - self.ac_descending:
            raise CritkitError(f"ac {self.ac} and ac_descending {self.ac_descending} disagree; give one of them")
        most = bounds(parse_dice(self.hp))[1]
        if not 1 <= most <= MOST_HP:
            raise CritkitError(f"hp must be from 1 to {MOST_HP:,}, not {brief(self.hp)}")
        if self.current_hp is not None and self.current_hp > most:
            raise CritkitError(f"current_hp {self.current_hp} is above the maximum, hp {self.hp}")
        if len(self.attacks) > MOST_ATTACKS:
            raise CritkitError(f"a fighter can have at most {MOST_ATTACKS} attacks")
        if self.game and self.game not in GAMES:
            raise unknown("game", self.game, GAMES)
        defences = (*self.immune, *self.resistant, *self.vulnerable)
        if max(len(defences), len(self.routine), len(self.stats), len(self.features)) > MOST_SWINGS:
            raise CritkitError(f"a fighter can have at most {MOST_SWINGS} each of defences, swings, stats and features")
        for defence in defences:
            read_defence(defence)
        if self.damage_reduction:
            read_reduction(self.damage_reduction)
        for name in self.routine:
            if (attack := (*self.attacks, UNARMED)[self.attack_named(name)[0]]).heals:
                raise CritkitError(f"{brief(attack.name)} is a cure, so it cannot be part of a routine")

    @property
    def ascending_ac(self) -> int:
        return self.ac if self.ac is not None else 20 - (self.ac_descending or 0)

    @property
    def ac_as_typed(self) -> int:
        return self.ascending_ac if self.ac_descending is None else self.ac_descending

    @property
    def shock_chance(self) -> int:
        if self.system_shock is not None:
            return self.system_shock
        return SYSTEM_SHOCK[min(max(self.abilities.con, 3), 18) - 3]

    @property
    def is_old_school(self) -> bool:
        return self.game == "osr" or self.ac_descending is not None

    def save_bonus(self, kind: str) -> int:
        """CON, DEX and WIS stand in for Fortitude, Reflex and Will, and the reverse; or else an ability's modifier."""
        for given in (kind, TWIN_SAVES.get(kind, kind)):
            if (bonus := getattr(self.saves, SAVE_FIELDS[given])) is not None:
                return int(bonus)
        if kind in OLD_STANDS_IN:
            return self.save_bonus(OLD_STANDS_IN[kind])
        return 0 if kind in STANDS_IN else ability_modifier(self.abilities.scores[ABILITIES.index(kind)])

    def bonus_with(self, attack: Attack) -> int:
        if attack.bonus is not None:
            return attack.bonus
        return self.bab if self.thac0 is None else 20 - self.thac0

    def attack_named(self, name: str) -> list[int]:
        """The places of the attacks with this name, part of it, or number from 1. Bare hands come after the last."""
        names = [attack.name for attack in (*self.attacks, UNARMED)]
        if places := [place for place, own in enumerate(names) if slug(name) in (slug(own), str(place + 1))]:
            return places
        ending = [own for own in names if slug(name) and slug(own).endswith(slug(name))]  # `bow` for a longbow
        if meant := only_match(name, names) or (len(set(ending)) == 1 and not name.isdecimal() and ending[0]):
            return self.attack_named(meant)
        raise unknown(f"attack of {self.name}", name, names)

    def to_dict(self) -> dict[str, Any]:
        """The mapping that a fighter file holds."""
        sheet = self.given()
        if self.attacks:
            sheet["attacks"] = tuple(attack.given() for attack in self.attacks)
        for attack in sheet.get("attacks", ()):
            if later := attack.pop("later_bonuses", ()):
                attack["bonus"] = [attack.get("bonus", self.bonus_with(UNARMED)), *later]
        for name in ("resistant", "vulnerable"):
            amounts = {
                re.sub(r" ?[0-9]+", "", entry, count=1): read_defence(entry).amount for entry in getattr(self, name)
            }
            if any(amounts.values()):
                sheet[name] = amounts
        return sheet | {"hp": int(self.hp) if self.hp.isdecimal() else self.hp}


def read_fighter(sheet: Tree) -> Fighter:
    """Check a mapping, from a file or from Python, and make a fighter of it."""
    fighter = typed(plain_fighter(legible(tree_of(sheet))), Fighter, "a fighter")
    return (
        replace(fighter, stats={key_of(name): value for name, value in fighter.stats.items()})
        if fighter.stats
        else fighter
    )
