"""Text without the characters that cannot be seen, some of which a terminal would obey."""

import re

from critkit.rules.documents.tree import Fields, Items, Text, Tree, at, where

UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff\ud800-\udfff]"
)
LINE_BREAKS = re.compile(r"\r\n|[\n-\r\x1c-\x1f\x85\u2028\u2029]")


def legible(tree: Tree, field: str = "") -> Tree:
    """Only a note keeps its line breaks."""
    if isinstance(tree, dict):
        return at(where(tree), Fields((legible(name), legible(part, name)) for name, part in tree.items()))
    if isinstance(tree, list):
        return at(where(tree), Items(map(legible, tree)))
    if tree.isprintable():
        return tree
    return at(where(tree), Text(LINE_BREAKS.sub("\n" if field == "note" else " ", UNSEEN.sub("", tree))))
