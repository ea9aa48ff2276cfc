"""The cells of one of a fighter's attacks."""

from typing import get_args

from critkit.state.records import Record, bit_of
from critkit.state.vocabulary import Kind

RECORD = Record()
field, section = RECORD.field, RECORD.section
KIND_BIT = bit_of(get_args(Kind))
MISSILE, SPELL = KIND_BIT["missile"], KIND_BIT["spell"]
RANGED = MISSILE | SPELL

section("fight")
USES = field("uses")  # below zero for no limit
UNCHARGED = field("uncharged")

section("derived")
USABLE = field("usable", reads="weapon")
BONUS = field("bonus", reads="to_hit, melee_to_hit, status, bab, plus, str, dex")
DAMAGE = field("damage_bonus", reads="damage, plus, str")
WEAKENED = field("weakened", reads="damage_dealt")  # the percentage of damage lost
PLUS = field("plus", fact=True)
PROPERTIES = field("properties", fact=True)

SHEET = section("sheet")
KIND = field("kind", bits=get_args(Kind))
AGAINST = field("against")  # the cell of a fighter that has the AC to beat
HELD = field("held")
TRAITS = field("traits")
TYPE = field("type")  # of damage, as a bit
STRENGTH = field("strength", fact=True)
THREAT = field("threat", fact=True, source="threat")
MULTIPLIER = field("multiplier", fact=True, source="multiplier")
SWINGS = field("swings", source="swings")
QUICK = field("quick", source="quick")
RIDER_ONCE = field("rider_once", source="rider_once")
RECHARGE = field("recharge", source="recharge")
TARGETS = field("targets", source="targets")
HALF = field("half", fact=True, source="half")
SAVE = field("save")  # the kind that it calls for
DC = field("dc", fact=True)  # or 0 where it rolls to hit
CURE = field("cure")  # it heals, by its parts
SPECIAL = field("special")  # an attack that is quick or limited
EFFECT = field("effect")  # which of the fighters' own `then` steps are this one's, from 1
MEAN = field("mean")  # damage in a turn, in hundredths
OWN_BONUS = field("own_bonus")
OWN_DAMAGE = field("own_damage")
OWN_PLUS = field("own_plus", source="plus")
OWN_PROPERTIES = field("own_properties")
OWN_USES = field("own_uses")
QUALITIES = field("qualities")  # as bits, its traits and magic, for the target's defences
TYPES = field("types")  # as bits, every type of damage that it deals, and its qualities
# These are lists in the code, each after its length, or 0 for none.
PARTS = field("parts")  # of its damage
TYPED_PARTS = field("typed_parts")  # the same, with each type apart
LATER_BONUSES = field("later_bonuses")  # what each swing of a turn adds to the bonus
OWN_SERIES = field("own_series")  # those count this weapon's swings, rather than all of the turn's

# For the simulator's fast path.
OUTCOMES = field("outcomes")  # where its table of them is, or 0
BLOWS = field("blows")  # where the dice are listed for each shape of its blow
PLAIN_DICE = field("plain_dice")  # the pool that is all its damage but the bonus, if it is that simple
OTHER_DICE = field("other_dice")  # a second such pool, or 0
ELABORATE = field("elaborate")  # the bits of an outcome that call for a listed blow instead
PLAN = field("plan")  # where the swings of a turn with this in hand are listed, or 0
OPENS_WITH = field("opens_with")  # the weapon of the first of them
WHOLE_TURN = field("whole_turn")  # it is an area attack with a table, and one use of it is all of a turn

SIZE = RECORD.size
