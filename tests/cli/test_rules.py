from pathlib import Path

import pytest

from critkit.rules.loading import SHIPPED


def check(cli, text):
    Path("house.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return cli("rules check house.yaml")


def table(*rows, die="d6"):
    """The first row is on line 6."""
    return f"fumbles: {{then: {{roll_on: t}}}}\ntables:\n  t:\n    die: {die}\n    rows:\n" + "".join(
        f"      - {{{row}}}\n" for row in rows
    )


def test_list_has_the_shipped_and_the_saved(cli, home):
    (home / "rules").mkdir(parents=True)
    (home / "rules/ours.yaml").write_text("extends: nonsense")
    listed = cli("rules list --json").json["rules"]
    assert [each["id"] for each in listed] == [*SHIPPED, "ours"]
    assert "nonsense" in listed[-1]["about"] and "Good Hits" in cli("rules list").out


def test_show_has_credit_rulings_labels_and_rows(cli):
    shown = cli("rules show orlantia").out
    assert all(word in shown for word in ("James L. R. Beach", "Ruling:", "(reconstructed)", "maiming"))
    tables = cli("rules show dragon39 --json").json["tables"]
    rows = {table["name"]: len(table["rows"]) for table in tables}
    assert rows == {"edged": 38, "blunt": 23, "missile": 21, "animal": 21, "fumble": 26}
    assert tables[0]["rows"][-1]["low"] == 100
    assert len(cli("rules show lorenvale --json").json["tables"][0]["rows"]) == 60


def test_a_printed_source_is_sound(cli):
    assert "sound: 7 tables" in check(cli, cli("rules show orlantia --source").out).out


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_system_is_sound(cli, name):
    assert cli(f"rules check {name} --json").json == {"ok": True, "problems": [], "remarks": []}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (table("roll: 1-2", "roll: 5-6"), 7, "gap: no row for 3-4"),
        (table("roll: 1-5"), 6, "gap: no row for 6"),
        (table("roll: 1-4", "roll: 4-6"), 7, "overlap: rows 1-4 and 4-6"),
        (table("roll: 6-1"), 6, "runs backwards"),
        (table("roll: 1-6, stuned: 1 round"), 6, "did you mean 'stunned'"),
        (table("roll: 1-6, then: {roll: d6}"), 6, "'roll' belongs to a row"),
        (table("roll: 1-6, text: Slips, then falls"), 6, "put quotes"),
        (table("roll: 1-6, stunned: 2"), 6, "no duration"),
        (table("roll: 1-6, if: helmm, dies: yes"), 6, "did you mean 'helm'"),
        (table("roll: 1-6, roll_on: u"), 6, "unknown table 'u'"),
        (table("roll: 1-6, roll_on: t"), 6, "endless loop"),
        (table("roll: 1-6, roll_again: 2"), 6, "endless loop"),
        (table("roll: 1-6, roll_on: u") + "  u: {die: d2, rows: [{roll: 1-2, roll_on: t}]}", 7, "endless loop"),
        (table("roll: 1-6, save: reflex 10, dies: yes"), 6, "'success' or 'failure'"),
        ("extends: dragon93", 1, "did you mean 'dragon39'"),
        ("extends: house.yaml", 1, "endless loop"),
        ("name: x\ntabels: {}", 2, "did you mean 'tables'"),
        ("extends: dragon39\noptions: {halfed: yes}", 2, "did you mean 'halved'"),
        ("extends: dragon39\ntables: {edge: {change: [{roll: 1}]}}", 2, "did you mean 'edged'"),
        ("routines: {a: {do: a}}\nfumbles: {then: {do: a}}", 1, "endless loop"),
        ("fumbles: {when: [", 2, "not valid YAML"),
        # These read well, but would do nothing, or the opposite.
        (table("roll: 1-6, damage: x2"), 6, "no blow is about to land"),
        ("triggers:\n  t: {on: hit, then: {damage: max}}", 2, "no blow is about to land"),
        ("name: x\ncriticals: {when: damage > 9, then: {dies: yes}}", 2, "no wound has been dealt"),
        (table("roll: 1-6, lose_hp: level"), 6, "hit_dice"),
        (table("roll: 1-6, end: this"), 6, "condition's 'on'"),
        (table("roll: 1-6, penalty: {to_hit: 2}"), 6, "with a minus"),
        (table("roll: 1-6, lose_hp: -1d4"), 6, "without a minus"),
        (table("roll: 1-6, hit: x0"), 6, "from 1 to 100"),
        (table("roll: 1-6, chance: 1/2, success: {dies: yes}"), 6, "percentage"),
        ("criticals: {when: natural == 19 or 20}", 1, "its own test"),
        ("criticals: {when: natural == 19-20}", 1, "two tests"),
        ("criticals: {when: 18 <= natural <= 19}", 1, "two tests"),
        ("fumbles: t\ntables: {t: {}}", 1, "roll_on: t"),
        ("health: {dead_at: 10}", 1, "did you mean -10"),
        ("criticals: {roll_on: t}", 1, "under 'then'"),
    ],
)
def test_check_names_the_file_line_and_cause(cli, text, line, cause):
    ran = check(cli, text)
    assert (ran.code, ran.out) == (2, "")
    assert f"house.yaml:{line}: " in ran.err and cause in ran.err


def test_check_reports_several_mistakes_and_tries_each_option(cli):
    assert check(cli, table("roll: 1-3, stuned: yes", "roll: 4-6, dyes: yes")).err.count("house.yaml") == 2
    assert "--option n=0" in check(cli, "options: {n: {values: [1, 0]}}\ncriticals: {then: {damage: x$n}}").err


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("tables: {t: {die: d2, rows: [{roll: 1-2}]}}", "no rule rolls on table 't'"),
        ("routines: {r: {dies: yes}}", "nothing does routine 'r'"),
        (table("roll: 1-6", "roll: 7"), "cannot reach"),
        (table("roll: 1-6, text: Stunned for 1d4 rounds"), "only text"),
    ],
)
def test_check_remarks_on_likely_slips(cli, text, remark):
    check(cli, text)
    assert remark in cli("rules check house.yaml --json").json["remarks"][0]


def nested(line, levels):
    return "".join(line.format(n=n, below=n - 1) + "\n" for n in range(1, levels))


def routines(body):
    calls = nested("  r{n}: [" + ", ".join(["{{do: r{below}}}"] * 9) + "]", 9)
    return f"fumbles: {{then: {{do: r8}}}}\nroutines:\n  r0: {body}\n{calls}"


OVERSIZED = {
    "aliases": ("a0: &a0 [x, x]\n" + nested("a{n}: &a{n} [*a{below}, *a{below}, *a{below}]", 30), "alias"),
    "aliased text": ("name: &a " + "a" * 100_000 + "\nrulings: [" + "*a, " * 200 + "]", "alias"),
    "expressions": ("name: &a " + "hp+" * 140 + "1\nfumbles: {then: [" + "{heal: *a}, " * 999 + "]}", "characters"),
    "dice": ("fumbles: {then: {heal: 10000d6}}", "at most 200 dice"),
    "brackets": ("name: " + "[" * 20_000, "nest"),
    "bytes": ("#" * 2_000_001, "larger than 2 MB"),
    "not text": (b"name: \xff\xfe\x00", "UTF-8"),
    "routines": (routines("{heal: 1}"), "multiply"),
    "empty routines": (routines("[" + "{}, " * 5000 + "]"), "multiply"),
    "long routines": (routines("{heal: " + "+".join(["hp"] * 140) + "}"), "multiply"),
    "blanks": (
        "fumbles: {then: {do: {routine: r25, x: aa}}}\nroutines:\n  r0: {say: $x}\n"
        + nested("  r{n}: {{do: {{routine: r{below}, x: $x$x$x}}}}", 26),
        "grows",
    ),
    "tables": (
        "tables:\n  t0: {die: d2, rows: [{roll: 1-2}]}\n"
        + nested("  t{n}: {{die: d2, rows: [{{roll: 1-2, roll_on: {{table: t{below}, times: 10}}}}]}}", 9),
        "5,000 steps",
    ),
    "table dice": (table("roll: 1-9", die="200d200kh100"), "at most 20 dice"),
    "rolls": ("criticals: {then: {damage: {rolls: 100, dice_rolls: 100}}}", "from 1 to 100"),
    "number": ("criticals: {when: hp > " + "9" * 30 + "}", "at most 1,000,000,000"),
    "options": (f"options: {{n: {{values: {list(range(5000))}}}}}", "100 values"),
    "definitions": ("routines:\n" + nested("  r{n}: {{}}", 2000), "at most 1,000 routines"),
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_an_oversized_file_is_refused(cli, name):
    text, cause = OVERSIZED[name]
    ran = check(cli, text)
    assert ran.code == 2 and cause in ran.err and len(ran.err) < 3000


def test_the_list_is_grouped_and_has_the_features(cli):
    listed = cli("rules list --json").json
    kinds = {each["id"]: each["kind"] for each in listed["rules"]}
    assert [kinds[name] for name in ("sophia", "osr", "massive-damage")] == ["article", "game", "ready-made"]
    assert "halfling-lucky" in [each["id"] for each in listed["features"]]
    out = cli("rules list").out
    assert out.index("dragon39") < out.index("Ready-made") < out.index("max-plus-roll") < out.index("pack-tactics")


def test_show_names_the_game_and_what_cures_each_injury(cli):
    assert "Played on Pathfinder second edition." in cli("rules show lingering-injuries --game pf2").out
    lasts = {each["injury"]: each["lasts"] for each in cli("rules show lingering-injuries --json").json["injuries"]}
    assert lasts["Cracked ribs"] == "For 10 days, or until magical healing."
    assert lasts["Lost eye"] == "Until regeneration."


def test_the_compiled_listing_follows_the_rules(cli):
    simple, confirmed = (cli(f"rules show {rules} --compiled").out for rules in ("simple", "simple+confirmed-fumbles"))
    assert "\nattack roll:\n" in simple and "'off balance'" in simple
    assert (" confirm name=" in simple, " confirm name=" in confirmed) == (False, True)


def test_every_shipped_rule_has_a_listing(cli):
    for name in [each["id"] for each in cli("rules list --json").json["rules"]]:
        assert "deal_damage" in cli(f"rules show {name} --compiled --json").json["listing"]
