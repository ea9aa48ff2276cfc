import re
from threading import Event

import pytest
from msgspec.structs import replace

import critkit
from critkit.analysis.simulation import compiling
from critkit.analysis.simulation.batches import USUAL_ROOM, Batches
from critkit.analysis.simulation.compiled.job import LONGEST_CAREER
from critkit.analysis.simulation.compiled.kernel import kernel
from critkit.analysis.simulation.figures import Figure, share, spread
from critkit.analysis.simulation.plan import Plan
from critkit.analysis.simulation.results import muster
from critkit.errors import CritkitError
from critkit.rules.fighters.sheet import read_fighter
from critkit.rules.loading import load_rules


def fighter(hp=30, ac=15, bonus=5, damage="1d8+3", **more):
    return {"name": "A", "hp": hp, "ac": ac, "attacks": [{"bonus": bonus, "damage": damage}], **more}


def figures(simulation):
    return simulation.to_dict() | {"seconds": 0}


def test_any_number_of_workers_gives_the_same_numbers():
    one, three, other = (
        figures(critkit.simulate("even-fight", rules="dragon39", fights=5000, seed=seed, workers=workers))
        for seed, workers in ((1, 1), (1, 3), (2, 1))
    )
    assert one == three != other
    assert sum(one["wins"].values()) + one["draws"] == one["fights"] == 5000
    assert figures(critkit.careers("routine", rules="orlantia", fights=60, seed=1, workers=1)) == figures(
        critkit.careers("routine", rules="orlantia", fights=60, seed=1, workers=4)
    )


def test_stopping_gives_the_first_fights():
    stop = Event()
    early = critkit.simulate("routine", fights=10**9, seed=1, stop=stop, progress=lambda *_: stop.set())
    assert not early.complete and 0 < early.fights < 10**9
    assert early.wins == critkit.simulate("routine", fights=early.fights, seed=1).wins


def test_wilsons_interval_as_tabled():
    assert (share(0, 10).high, share(5, 10).low) == pytest.approx((0.2775, 0.2366), abs=1e-4)


CERTAIN = {"extends": "common", "options": {"initiative": "fixed"}}  # with a large bonus, every swing hits


def test_several_attacks_a_turn_and_one_foe_at_a_time():
    flurry = fighter() | {"attacks": [{"bonus": 50, "damage": "5", "count": 3}]}
    fight = critkit.simulate(
        {"sides": {"party": [flurry], "foes": [fighter(10, bonus=-50)] * 3}}, rules=CERTAIN, fights=50
    )
    assert (fight.wins["party"], fight.rounds.value, fight.attacks) == (50, 2, 50 * (6 + 2))


@pytest.mark.parametrize(("targeting", "hurt"), [("weakest", [1, 0]), ("spread", [1, 1])])
def test_targeting(targeting, hurt):
    sides = {"party": [fighter(bonus=50, damage="1")] * 2, "foes": [fighter(10), fighter(20)]}
    fight = critkit.simulate({"sides": sides}, rules=CERTAIN, fights=50, targeting=targeting, most_swings=2)
    assert [fate.hurt.value for fate in fight.fighters[2:]] == hurt


def test_a_dropped_weapon_costs_a_turn():
    rules = CERTAIN | {"triggers": {"slip": {"on": "attack", "only": "party", "then": {"weapon dropped": "yes"}}}}
    sides = {"party": [fighter(bonus=50, damage="5")], "foes": [fighter(15, bonus=-50)]}
    assert critkit.simulate({"sides": sides}, rules=rules, fights=10).rounds.value == 5


def test_hit_points_are_rolled_for_each_fight():
    sides = {"party": [fighter(bonus=50, damage="1")], "foes": [fighter("1d7", bonus=-50)]}
    assert critkit.simulate({"sides": sides}, rules=CERTAIN, fights=20_000, seed=1).rounds.value == pytest.approx(
        4, abs=0.06
    )


def risky(effect):
    """Each fight is one swing, after which the character suffers the effect one time in ten."""
    trigger = {"on": "attack", "only": "party", "then": {"chance": 10, "success": effect}}
    rules = CERTAIN | {"triggers": {"risk": trigger}, "conditions": {"limp": {"injury": "yes", "until": "magic"}}}
    return {"encounter": {"sides": {"party": [fighter(bonus=50)], "foes": [fighter(1)]}}, "rules": rules}


def test_careers_compound():
    plan = {"career": 10, "fights": 20_000, "seed": 1}
    deadly = critkit.careers(**risky({"dying": "2 days"}) | {"rest_days": 1}, **plan)
    assert deadly.curve[-1].alive.value == pytest.approx(0.9**9, abs=0.015)  # the last fight's has a day left to run
    deadly = critkit.careers(**risky({"dies": "yes"}), **plan)
    assert [stage.alive.value for stage in deadly.curve] == pytest.approx([0.9**n for n in range(1, 11)], abs=0.015)
    maiming = critkit.careers(**risky({"limp": "yes"}), **plan).curve[-1]
    assert (maiming.alive.value, maiming.whole.value) == pytest.approx((1, 0.9**10), abs=0.015)
    assert critkit.careers(**risky({"limp": "yes"}), healer=1, **plan).curve[-1].whole.value == 1
    replaced = critkit.careers(**risky({"dies": "yes"}), recruits=True, **plan)
    assert replaced.attacks == 200_000 and replaced.curve[-1].alive.value == pytest.approx(0.9**10, abs=0.015)


@pytest.mark.parametrize("plan", [{"fights": 0}, {"workers": 0}, {"fights": 10**20}, {"targeting": "weakst"}])
def test_a_bad_plan_is_refused(plan):
    with pytest.raises(CritkitError):
        critkit.simulate("routine", **plan)


def test_the_commands(cli, tmp_path):
    assert cli("simulate level-1 --fights 100 --json").json["fights"] == 100
    assert "Ever maimed" in cli("simulate routine --rules dragon39 --career 10 --fights 50").out
    (tmp_path / "odd.yaml").write_text("sides: {party: [{name: <script>x, hp: 20, ac: 15}], foes: [kobold]}")
    ran = cli("compare odd.yaml -r orlantia -r simple --option maiming=yes --fights 2000 -o report.html --json")
    simple = ran.json["cards"][1]
    assert (simple["novice_fumbles"], simple["master_fumbles"]) == pytest.approx((0.05, 1 - 0.95**4))
    assert simple["dummy"]["hurt"]["value"] == 0 and ran.json["cards"][0]["dummy"]["hurt"]["value"] > 0
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "<svg" in page and "reconstructed" in page and "&lt;script&gt;x" in page
    assert not re.search("<script|https?:|src=", page)
    assert "straw dummy" in cli("compare -r plain --fights 500").out
    assert cli("compare -r plain --option maiming=yes").code == 2


def test_an_imported_party_is_a_group(cli, tmp_path):
    (tmp_path / "ours.csv").write_text("name,hp,ac,damage\nTam,12,15,1d8\nWren,9,13,1d6\n")
    assert cli("import ours.csv --save party").code == 0
    fates = cli('simulate --party party --foes "2 x orc, goblin" --fights 10 --json').json["fighters"]
    assert [(fate["name"], fate["side"]) for fate in fates[:3]] == [
        ("Tam", "party"),
        ("Wren", "party"),
        ("Orc 1", "foes"),
    ]
    assert cli("compare --party party -r plain --fights 100 --json").json["foes"][0] == "Gnoll 1"
    cli("play new")
    cli("play add party")
    assert [each["side"] for each in cli("play show --json").json["fighters"]] == ["party", "party"]
    assert cli("simulate --party party").code == 2


def afflicting(condition):
    trigger = {"on": "attack", "then": {"curse": "yes"}}
    return CERTAIN | {"conditions": {"curse": condition}, "triggers": {"always": trigger}}


def test_the_downed_still_bleed():
    rules = afflicting({"on": {"turn": {"lose_hp": 1}}}) | {"health": {"dead_at": -3}}
    sides = {"party": [fighter(1, bonus=-50), fighter(10, bonus=-50)], "foes": [fighter(50, bonus=-50)]}
    assert [fate.dead.value for fate in critkit.simulate({"sides": sides}, rules=rules, fights=5).fighters] == [1, 0, 0]


def test_memory_grows_for_many_conditions_and_rules_that_never_stop_are_refused():
    sides = {"party": [fighter(bonus=50, damage="1")], "foes": [fighter(100, bonus=-50)]}
    assert critkit.simulate({"sides": sides}, rules=afflicting({"stacks": "yes"}), fights=5).rounds.value == 100
    doubling = afflicting({"stacks": "yes", "on": {"turn": {"curse": "yes"}}})
    with pytest.raises(CritkitError, match="too many conditions"):
        critkit.simulate({"sides": sides}, rules=doubling, fights=1)


def test_a_condition_that_acts_every_turn_does_not_stop_a_long_rest():
    sides = {"party": [fighter(bonus=50, damage="1")], "foes": [fighter(100, bonus=-50)]}
    nagging = afflicting({"for": "10 days", "injury": "yes", "on": {"turn": {"save": "con 10", "failure": "dazed"}}})
    assert critkit.careers({"sides": sides}, rules=nagging, career=2, fights=2).curve[-1].whole.value == 1


def test_the_longest_career_of_the_most_fighters_takes_little_memory():
    crowd = muster(dict.fromkeys(("party", "foes"), [read_fighter(fighter())] * 100))
    setup = Batches(load_rules("dragon39"), crowd, Plan(fights=1, career=LONGEST_CAREER), USUAL_ROOM).setup
    cells = setup.tally_size + len(setup.dice) + len(setup.memory.code) + 2 * len(setup.memory.m)
    assert 8 * cells < 12_000_000


@pytest.mark.parametrize("rules", ["dragon39", "dnd5e"])
def test_uncompiled_fights_give_the_same_numbers(rules, monkeypatch):
    def figures():
        found = critkit.careers("even-fight", rules=rules, game="dnd5e", career=3, fights=4, seed=5)
        return replace(found, seconds=0)

    kernel()
    compiled = figures()
    monkeypatch.setattr(compiling, "is_ready", lambda: False)
    monkeypatch.setattr(compiling, "has_finished", lambda: False)
    monkeypatch.setattr(compiling, "start", lambda tell: None)
    assert figures() == compiled


@pytest.mark.parametrize(
    ("value", "error", "said"),
    [
        (0.99997, 0.0002, "99.997% ±0.020"),
        (0.996, 0.012, "99.6% ±1.2"),
        (0.004, 0.012, "0.4% ±1.2"),
        (0.0002, 0.00001, "0.020% ±0.001"),
        (0.5, 0.031, "50% ±3"),
    ],
)
def test_a_share_is_not_rounded_to_all_or_none_nor_its_error_to_nothing(value, error, said):
    assert spread(Figure(value, value - error, value + error)) == said
