"""Exact odds against published figures, hand calculation and icepool."""

from fractions import Fraction as F

import icepool
import pytest
from icepool import d, d20

import critkit
from critkit.analysis.exact.budget import EFFORTS, Effort
from critkit.dice.likelihood import one_in
from critkit.errors import TooLarge


def fighter(hp=30, ac=15, attack=None, **more):
    return {"name": "A", "hp": hp, "ac": ac, "attacks": [{"bonus": 5, "damage": "1d8+3"} | (attack or {})], **more}


def chances(die):
    return {outcome: F(ways, die.denominator()) for outcome, ways in die.items() if ways}


@pytest.mark.parametrize(("ac", "mean"), [(15, "3.7375"), (20, "1.86875")])
def test_third_edition_as_worked_out_on_the_paizo_forums(ac, mean):
    assert critkit.odds(rules="dnd3e", bonus=4, ac=ac, damage="1d6+3", threat=18).mean_damage == F(mean)


@pytest.mark.parametrize(("bonus", "mean"), [(10, "6"), (5, "3.5"), (0, "1")])
def test_pathfinder_as_pf2calc_has_it(bonus, mean):
    assert critkit.odds(rules="pf2e", bonus=bonus, ac=20, damage="2d6+3").mean_damage == F(mean)


def test_fifth_edition_with_advantage():
    assert critkit.odds(rules="dnd5e", ac=15, advantage=True).critical == F("0.0975")
    assert critkit.odds(rules="dnd5e", ac=15, disadvantage=True).critical == F("0.0025")


@pytest.mark.parametrize(
    ("dice", "threat", "chance"), [("2d10", 20, "1"), ("2d10", 19, "3"), ("2d10", 18, "5"), ("3d20", 20, "0.725")]
)
def test_orlantias_other_dice(dice, threat, chance):
    lowest_fails = {"2d10": F(99, 100), "3d20": 1 - F("0.00725")}[dice]
    odds = critkit.odds(rules="orlantia", options={"dice": dice}, bonus=30, ac=10, threat=threat)
    assert odds.critical == F(chance) / 100 * lowest_fails


BLOW = d(8) + 3
MISS = icepool.Die([0])


def hits(roll):
    return roll == 20 or (roll != 1 and roll + 5 >= 15)


def dragon39(roll):
    multiplier = icepool.Die({2: 31, 3: 31, 1: 37})  # of 99: with no shield, 64 is rolled again
    critical = (d(100) <= roll + 5 - 15).if_else(multiplier * BLOW, BLOW)
    return critical if roll + 5 >= 15 else MISS


def labyrinth_lord(second):
    def row(number):  # 00 rolls twice more, and the damage is doubled if either is 91-99
        twice = icepool.Die({11: 90**2, 22: 99**2 - 90**2})
        return twice if number >= 100 else 22 if number >= 91 else 11

    return (d(100) + (50 if second == 20 else 25 if second >= 18 else 0)).map(row) if hits(second) else 11


DAMAGE = {
    "plain": lambda roll: BLOW if hits(roll) else MISS,
    "simple": lambda roll: 2 * BLOW if roll == 20 else BLOW if hits(roll) else MISS,
    "dnd3e": lambda roll: d20.map(hits).if_else(2 @ BLOW, BLOW) if roll == 20 else BLOW if hits(roll) else MISS,
    "dnd5e": lambda roll: 2 @ d(8) + 3 if roll == 20 else BLOW if hits(roll) else MISS,
    "pf2e": lambda roll: 2 * BLOW if roll == 20 else BLOW if hits(roll) else MISS,
    "sophia": lambda roll: d20.map(hits).if_else(BLOW, 0) if roll == 1 else BLOW if hits(roll) else MISS,
    "dragon39": dragon39,
    "labyrinth-lord": lambda roll: d20.map(labyrinth_lord) if roll == 20 else BLOW if hits(roll) else MISS,
}
DAMAGE["orlantia"] = DAMAGE["lorenvale"] = DAMAGE["dnd3e"]


@pytest.mark.parametrize("rules", DAMAGE)
def test_the_whole_distribution_is_icepools(rules):
    assert critkit.odds(fighter(), fighter(), rules=rules).damage == chances(d20.map(DAMAGE[rules]))


def test_dragon39s_nested_fumbles():
    """With hit points to spare, a fumbler dies only of a critical on self: 87-88, then 6 of 99 edged rolls."""
    odds = critkit.odds(fighter(hp=500), fighter(), rules="dragon39")
    fumble, again = F(sum(range(1, 10)), 2000), F(2, 98) * F(6, 99)
    assert odds.fumble == fumble
    assert odds.attacker_dies == fumble * (F(2, 100) * F(6, 99) + sum(1 - (1 - again) ** n for n in (2, 3)) / 100)
    slips = next(row for row in odds.rows if (row.table, row.low) == ("fumble", 1))
    assert slips.chance == fumble * (F(19, 100) + sum(1 - F(79, 98) ** n for n in (2, 3)) / 100)


def test_injuries_and_helms():
    def eye(gear):
        odds = critkit.odds(fighter(), fighter(gear=gear), rules="dragon39")
        return (
            next(each.chance for each in odds.injuries if (each.name, each.who) == ("eye lost", "target"))
            / odds.critical
        )

    assert (eye(["shield"]), eye(["shield", "helm"])) == (F(3, 100), F(1, 100))


def test_lorenvale_kills_the_fumbler():
    """At 1 hp and a 1-point weapon only 00 can kill, on a failed Fortitude save."""
    odds = critkit.odds(fighter(hp=1, attack={"damage": "1"}), fighter(), rules="lorenvale")
    assert odds.attacker_dies == F(1, 20) * F(1, 100) * F(14, 20)
    assert odds.text_only == {"fumble": F(5, 100)}


def test_hit_points_given_as_dice_are_weighed():
    dies = d20.map(DAMAGE["simple"]) >= 2 @ d(8)
    assert critkit.odds(fighter(), fighter(hp="2d8"), rules="simple").target_dies == chances(dies)[True]
    dies = d20.map(DAMAGE["dnd5e"]) >= 2 * d(8)
    assert critkit.odds(fighter(), fighter(hp="1d8"), rules="dnd5e").target_dies == chances(dies)[True]


def test_an_attackers_hit_points_are_weighed_only_if_it_can_be_hurt():
    """Otherwise these would be too many pairs of totals. In Pathfinder, twice the maximum in one blow kills."""
    dies = d20.map(DAMAGE["pf2e"]) >= 2 * (4 @ d(8))
    assert critkit.odds(fighter(hp="9d8"), fighter(hp="4d8"), rules="pf2e").target_dies == chances(dies)[True]
    clumsy = {"extends": "pf2e", "fumbles": {"when": 1, "then": {"lose_hp": 6}}}
    assert critkit.odds(fighter(hp="1d8"), fighter(), rules=clumsy).attacker_dies == F(1, 20) * F(3, 8)


def test_sophias_choices_and_monsters():
    assert critkit.odds(fighter(), fighter(), rules="sophia", choose={"recover": "no"}).critical == F(1, 20)
    assert critkit.odds(fighter(), fighter(), rules="sophia").critical == F(1, 20) + F(1, 20) * F(11, 20)
    assert critkit.odds(fighter(), fighter(defence=50), rules="sophia", choose={"recover": "no"}).hit == F(6, 20)
    assert critkit.odds(fighter(), fighter(hp=1, traits=["unslain-by-mundane"]), rules="sophia").target_dies == 0


def test_too_large_a_question_is_refused():
    with pytest.raises(TooLarge, match="too many outcomes"):
        critkit.odds(ac=10, damage="900d1000")


def test_the_command(cli):
    odds = cli("odds --bonus 5 --ac 15 --damage 1d8+3 --json").json
    assert (odds["hit"], odds["mean_damage"], odds["attacker_dies"]) == ("11/20", "9/2", "0")
    assert [line["hit"] for line in cli("odds --bonus 5 --sweep ac=14..15 --json").json["sweep"]] == ["3/5", "11/20"]
    assert cli("odds 2d6 --json").json["distribution"]["7"] == "1/6"
    assert "1 in 20" in cli("odds fighter-1 orc").out
    assert "reconstructed" in cli("odds fighter-1 orc --rules orlantia").out
    assert cli("odds fighter-1 orc --choose recovr=yes").code == 2


def test_exploding_criticals_with_a_large_rider():
    """Half of all swings deal 6d6, and one in twenty deals twelve d6 that each explode at most twenty times."""
    rogue = {"name": "Rogue", "hp": 9, "ac": 10, "attacks": [{"bonus": 5, "damage": "1d6", "rider": "5d6"}]}
    exploding = F(7, 2) * sum(F(1, 6) ** times for times in range(21))
    found = critkit.odds(rogue, ac=15, rules="exploding-criticals")
    assert found.mean_damage == F(21, 2) + 12 * exploding / 20


def test_exploding_criticals_beside_a_large_table():
    """A total of 15 + n is a critical n times in 100. Of 99 rows, 31 double the damage and 31 triple it."""
    found = critkit.odds(fighter(hp=60), fighter(hp=60), rules="exploding-criticals+dragon39", game="dnd5e")
    critical, exploding = F(sum(range(11)), 2000), F(9, 2) * sum(F(1, 8) ** times for times in range(21)) + 3
    assert found.mean_damage == (F(11, 20) - critical) * F(15, 2) + critical * exploding * F(62 + 93 + 37, 99)


def test_a_row_comes_up_at_least_once_in_a_routine_that_ends_with_its_target():
    """Any two hits drop the target, so a third swing comes only after at most one. Each hit has the row on a d4's 1."""
    rows = {1: "Marked", "2-4": "Not marked"}
    rules = {"tables": {"t": {"die": "d4", "rows": rows}}, "triggers": {"t": {"on": "hit", "then": {"roll_on": "t"}}}}
    attacker = fighter(attack={"bonus": 4, "damage": "1d2+2", "count": 3})
    found = critkit.odds(attacker, fighter(hp=6), rules=rules, routine=True)
    assert found.rows[0].chance == F(3, 8) * F(1, 4) + F(1, 2) * (1 - F(3, 4) ** 2)


def test_penalties_that_stack_are_carried_from_swing_to_swing():
    """Each hit costs the target 5 AC, so after h hits a swing hits (2 + h) times in 4."""
    rules = {
        "extends": "common",
        "conditions": {"dented": {"stacks": "yes", "ac": -5, "until": "repair"}},
        "triggers": {"dent": {"on": "hit", "then": "dented"}},
    }
    found = critkit.odds(fighter(attack={"bonus": 4, "damage": "1", "count": 3}), fighter(), rules=rules, routine=True)
    assert (found.damage[3], found.damage[0]) == (F(1, 2) * F(3, 4), F(1, 8))


def test_fighters_share_a_cut_of_the_rules_only_where_the_rules_cannot_tell_them_apart():
    """The same rules are asked about one after another. Half of all swings hit, and a hit kills on either ground."""
    kills = {"on": "hit", "when": "target.hit_dice < 3 or weapon.blunt", "then": {"dies": "yes"}}
    rules = critkit.load_rules({"triggers": {"kills": kills}})
    for hit_dice, kind, chance in [(5, "edged", 0), (2, "edged", F(1, 2)), (5, "blunt", F(1, 2)), (5, "edged", 0)]:
        attacker, target = fighter(attack={"bonus": 4, "kind": kind}), fighter(hit_dice=hit_dice)
        assert critkit.odds(attacker, target, rules=rules).target_dies == chance


@pytest.mark.parametrize("effort", ["quick", "usual"])
def test_a_routine_too_long_to_count_is_answered_within_the_error_that_it_states(effort):
    """Only a 1 fumbles, and nothing can stop the four swings. Each fumble's rows add a penalty of their own."""
    rows = {n: {"penalty": {("to_hit", "damage")[n % 2]: -n, "for": "1 hour", "stacks": "yes"}} for n in range(2, 21)}
    table = {"die": "d20", "rows": {1: {"roll_again": 2}} | rows}
    rules = {"extends": "dnd5e", "fumbles": {"then": {"roll_on": "slips"}}, "tables": {"slips": table}}
    found = critkit.odds(fighter(attack={"count": 4}), fighter(hp=200), rules=rules, routine=True, effort=effort)
    assert 0 < found.error < F(1, 100) and "exact to within one in" in found.caveats[0]
    assert 0 <= 1 - F(19, 20) ** 4 - found.fumble <= found.error and sum(found.damage.values()) == 1


def test_a_routine_that_would_be_too_rough_is_refused(monkeypatch):
    monkeypatch.setitem(EFFORTS, "usual", Effort(10, 10, 10, 10))
    with pytest.raises(TooLarge, match="ask for one swing, or for a duel or a simulation"):
        critkit.odds(fighter(attack={"count": 3}), fighter(hp=60), rules="dragon39", game="pf2e", routine=True)


@pytest.mark.parametrize(
    ("chance", "error", "said"),
    [(0, 0, "never"), (0, 3e-7, "under 1 in 3 million"), (4e-5, 7e-5, "under 1 in 9,000"), (2e-4, 1e-6, "1 in 5,000")],
)
def test_a_chance_near_its_error_is_given_only_a_limit(chance, error, said):
    assert one_in(chance, error) == said


def test_rows_of_text_in_a_table_that_nothing_rolls_on_are_not_warned_of():
    tables = {name: {"die": "d2", "rows": {1: "A story", 2: {"prone": "yes"}}} for name in ("slips", "spare")}
    found = critkit.odds(ac=15, rules={"fumbles": {"then": {"roll_on": "slips"}}, "tables": tables})
    assert len(found.caveats) == 1 and "50% of “slips”" in found.caveats[0].lower()


def test_a_routine_cuts_short_its_rarest_chains_within_the_stated_error(monkeypatch):
    """Two swings can each fumble into several wounds, and the rarest of those chains have a chance under 1 in 10¹⁶."""
    rows = {1: {"roll_again": 3}, 2: {"lose_hp": "1d2"}, "3-100": "Nothing"}
    rules = {"fumbles": {"then": {"roll_on": "slips"}}, "tables": {"slips": {"die": "d100", "rows": rows}}}
    pair, asked = (fighter(hp=9, attack={"count": 2}), fighter()), {"rules": rules, "game": "dnd5e", "routine": True}
    whole = critkit.odds(*pair, **asked)
    monkeypatch.setitem(EFFORTS, "usual", EFFORTS["usual"]._replace(exact_work=0))
    cut = critkit.odds(*pair, **asked)
    assert whole.error == 0 < cut.error < F(1, 10**9) and "one in a billion" in cut.caveats[0]
    pairs = [(cut.attacker_dies, whole.attacker_dies), (cut.hit, whole.hit), (cut.damage[0], whole.damage[0])]
    pairs += [(one.chance, other.chance) for one, other in zip(cut.rows, whole.rows, strict=True)]
    assert all(abs(one - other) <= cut.error for one, other in pairs) and sum(cut.damage.values()) == 1
