"""One row of the workshop, close up: which of its words became what, and the effects that it may have."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from critkit.errors import CritkitError
from critkit.exchange.mechanics.roles import roles_in, setting_of
from critkit.exchange.mechanics.rows import RowReading, read_row
from critkit.exchange.mechanics.saying import Sayer
from critkit.exchange.mechanics.subjects import Setting
from critkit.exchange.mechanics.vocabulary import Step, vocabulary
from critkit.rules.documents.tree import plain, tree_of
from critkit.rules.system import Rules
from critkit.web.forms.drafts import Draft, TypedTable


class Piece(Struct):
    """A stretch of the row's text: colour, unread, or read as something."""

    text: str
    said: str = ""
    unread: bool = False


class Offer(Struct):
    said: str
    step: Step


# A row with no steps at all is taken to be unfinished, and every figure then comes with a warning.
ONLY_COLOUR = Offer("it is only colour, with no effect", {"say": "No effect."})
# These are rare in a table, but a verdict that lacks one is far off, so they are always a tap away.
GRAVE: tuple[Step, ...] = ({"lost eye": True}, {"lost arm": True}, {"lost leg": True}, {"dies": True})


class Review(Struct):
    pieces: list[Piece]
    became: dict[str, list[str]]  # each effect in words, with the words that it came from
    likely: list[Offer]  # from the row's own unread words
    usual: list[Offer]
    subject: str  # whom an effect falls on unless she says otherwise
    colour: Offer | None  # for a row that has no effects yet
    is_partly_text: bool
    has_a_save: bool


def review_of(draft: Draft, table: TypedTable, rules: Rules) -> Review:
    row = table.rows[draft.row - 1]
    setting = setting_of(draft.shown, roles_in(rules)[draft.shown], [each.text for each in table.rows], rules.tables)
    sayer, reading = Sayer(rules.tables, rules), read_row(row.text, setting)
    pieces = list(_pieces(row.text, reading, sayer, setting))
    became: dict[str, list[str]] = {}
    for piece in pieces:
        if piece.said:
            became.setdefault(piece.said, []).append(piece.text)
    usual = list(vocabulary().usual[setting.role])
    usual += [step for step in GRAVE if not any(step.keys() == other.keys() for other in usual)]
    if draft.whom not in ("", setting.subject):
        usual = [step for step in usual if "damage" not in step]
    has = ""
    with suppress(CritkitError):  # the check says what is wrong with the row
        has = _said(row.steps(), sayer, setting)
    offers = [
        [Offer(said, plain(tree_of(step))) for step in steps if (said := _said(step, sayer, setting)) not in has]
        for steps in (reading.likely, [falling_on(draft.whom, step, setting.subject) for step in usual])
    ]
    likely, others = offers
    others = [offer for offer in others if offer not in likely]
    colour = None if row.effects else ONLY_COLOUR
    return Review(pieces, became, likely, others, setting.subject, colour, row.is_partly_text, row.has_a_save)


def falling_on(whom: str, step: Step, subject: str) -> Step:
    return step if whom in ("", subject) else {"to": whom} | step


def _said(step: Step, sayer: Sayer, setting: Setting) -> str:
    try:
        return sayer.said(step, setting)
    except CritkitError:
        return ""


def _pieces(text: str, reading: RowReading, sayer: Sayer, setting: Setting) -> Iterator[Piece]:
    at = 0
    for span in reading.spans:
        if span.end > at:
            yield Piece(text[at : span.start])
            said = _said(span.step, sayer, setting) if span.step else ""
            yield Piece(text[max(at, span.start) : span.end], said, unread=not said)
            at = span.end
    yield Piece(text[at:])
