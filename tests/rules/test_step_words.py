import pytest

from critkit.exchange.mechanics.step_words import row_in_words
from critkit.rules.documents.tree import parse_tree
from critkit.rules.loading import SHIPPED, load_rules


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("damage: x2", "the blow deals double damage"),
        ("damage: '+1d6[fire]'", "the target takes an extra 1d6 fire damage"),
        ("to: friend, hit: half", "a friend in reach is struck with the weapon for half damage"),
        ("to: attacker, weapon dropped: yes", "the attacker drops the weapon"),
        (
            "stunned: {for: 1 round, turns_of: attacker}",
            "the target is stunned until the end of the attacker's next turn",
        ),
        ("penalty: {ac: -2, for: 3 days, until: magic}", "the target has -2 AC for 3 days, or until magical healing"),
        ("slowed: {speed: 1/4}", "the target moves at 25% of its speed for 1 round"),
        ("unless: helm, dies: yes", "if the target has no helm, the target dies"),
        ("if: weapon.ranged, lose_hp: 2", "if the weapon is ranged, the target takes 2 damage"),
        (
            "save: con 10 + attacker.hit_dice, failure: {dying: 1d4 rounds}",
            "the target makes a CON save, DC 10 + the attacker's level "
            "(on a failure the target dies in 1d4 rounds unless it has full hp or raise dead)",
        ),
        ("chance: 25, success: dies", "there is a 25% chance that the target dies"),
    ],
)
def test_steps_are_said_with_whom_they_fall_on(step, words):
    reader = load_rules("dnd5e").reader.fork()
    row = reader.read_row(parse_tree(f"{{roll: 1, {step}}}", "row"))
    assert row_in_words(row, reader.conditions, "the target") == words


@pytest.mark.parametrize("system", SHIPPED)
def test_every_shipped_row_with_steps_can_be_said(system):
    rules = load_rules(system)
    for table in rules.tables.values():
        for row in table.rows:
            said = row_in_words(row, rules.reader.conditions, "the target")
            assert bool(said) == bool(row.steps or row.again_if), row.text
            assert "{" not in said
