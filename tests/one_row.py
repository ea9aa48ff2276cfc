"""Reading a single row, as the first of a small table."""

from critkit.exchange.reading import read_any
from critkit.exchange.saving import house_rule
from critkit.rules.loading import load_rules

PRONE, DROPPED = {"knocked prone": True}, {"weapon dropped": True}
FOR_GOOD = {"for": "permanent", "injury": True}


def read(role, text):
    """The row, once it is known to load in a rule."""
    found = read_any(f"{role}\t\nd2\tResult\n1\t{text}\n2\tA scratch\n", "t.tsv")
    load_rules(house_rule(found.tables, "t"))
    return found.tables[0].rows[0]
