"""Tells a file's format by its content, and opens it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from critkit.errors import CritkitError
from critkit.exchange.sources.archive import unpacked
from critkit.exchange.sources.refusals import refuse_binary, refuse_code, refuse_zip
from critkit.exchange.tables import markdown
from critkit.exchange.tables.delimited import cells_in
from critkit.exchange.tables.html import grids_in, text_in
from critkit.exchange.tables.layout import undecorated
from critkit.exchange.tables.roll20 import COMMAND

LARGEST_FILE = 20_000_000  # JSON, workbooks, Word files and PDFs
LONGEST_PAGE = 5_000_000
LONGEST_TEXT = 2_000_000
DELIMITED = (".csv", ".tsv")
JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]|\s*\[\s*["\[]')
PAGE = re.compile(
    r"(?i)\s*(?:<\?xml[^>]{0,200}>\s*)?<(?:!doctype|html|head|body|table|div|meta|script|style|title|ol|ul|p|h[1-6])\b"
)
# What a paste brings along from a chat or a terminal: code fences, opening comments and colour codes.
FENCE = re.compile(r"(?m)^```\w{0,20} ?$")
WRAPPING = re.compile(r"\A(?://.*\n)+|\x1b\[[0-9;]{0,20}m")
SPACE = re.compile(r"\s*")

Grid = tuple[str, list[list[str]]]  # a title, and rows of cells


class Source(Struct):
    format: str  # json, workbook, page, markdown, roll20, delimited or text
    text: str = ""
    grids: list[Grid] = []  # of a workbook or a page, or the cells that a text may be parted into
    page: str = ""  # HTML
    documents: list[Any] = []  # JSON
    guesses: list[str] = []


def opened(content: bytes | str, suffix: str) -> Source:
    _refuse_over(content, LARGEST_FILE, "a file")
    guesses: list[str] = []
    if isinstance(content, str):
        source = _from_text(content, suffix)
    elif content.startswith(b"PK\x03\x04"):
        source = _from_zip(content, guesses)
    elif content.startswith(b"%PDF"):
        from critkit.exchange.sources.pdf import pdf_as_html

        source = from_page(pdf_as_html(content))
    else:
        refuse_binary(content)
        source = _from_text(_decoded(content, guesses), suffix)
    source.guesses = guesses
    return source


def from_page(page: str) -> Source:
    _refuse_over(page, LONGEST_PAGE, "a web page or a document's text")
    text = text_in(page)
    _refuse_over(text, LONGEST_TEXT, "text")
    return Source("page", text, grids_in(page), page)


def _from_zip(content: bytes, guesses: list[str]) -> Source:
    parts = unpacked(content)
    refuse_zip(parts)
    if "word/document.xml" in parts:
        from critkit.exchange.sources.word import word_as_html

        return from_page(word_as_html(parts))
    if bundle := [_clean(_decoded(part, guesses)) for name, part in parts.items() if name.endswith((".json", ".db"))]:
        return Source("json", documents=list(_documents("\n".join(bundle))))
    from critkit.exchange.sources.workbook import sheets_in

    return Source("workbook", grids=sheets_in(content, parts))


def _from_text(text: str, suffix: str) -> Source:
    text = _clean(text)
    if JSON.match(text):
        return Source("json", text, documents=list(_documents(text)))
    _refuse_over(text, LONGEST_PAGE, "a web page or text")
    if COMMAND.search(text):
        return Source("roll20", text)
    text = markdown.unfolded(text if suffix in DELIMITED or markdown.has_table(text) else undecorated(text))
    is_markdown = suffix in (".md", ".markdown") or (suffix not in DELIMITED and markdown.has_table(text))
    if not is_markdown and (suffix in (".html", ".htm") or PAGE.match(text) or "</table>" in text.lower()[-200:]):
        return from_page(text)
    _refuse_over(text, LONGEST_TEXT, "text")
    if is_markdown:
        return Source("markdown", text)
    refuse_code(text, suffix)
    cells = cells_in(text, suffix)
    return Source("delimited" if suffix in DELIMITED else "text", text, [("", cells)] if cells else [])


def _refuse_over(content: bytes | str, most: int, what: str) -> None:
    if len(content) > most:
        raise CritkitError(f"it is larger than {most // 1_000_000} MB, the limit for {what}")


def _decoded(content: bytes, guesses: list[str]) -> str:
    import chardet

    detected = chardet.detect(content, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=LARGEST_FILE)
    encoding = detected["encoding"] or "utf-8"
    if not encoding.lower().startswith(("utf", "ascii")):
        guesses.append(f"its encoding is guessed to be {encoding}; if any letters look wrong, save it as UTF-8")
    return content.decode(encoding, "replace")


def _clean(text: str) -> str:
    if "\0" in text.rstrip("\0"):
        raise CritkitError("it is not text or a workbook; save it as UTF-8 text, CSV or xlsx")
    text = re.sub("[\ud800-\udfff]", "\ufffd", text.lstrip("\ufeff").rstrip("\0\x1a"))
    text = re.sub("\r\n?|[\f\v\u2028\u2029]", "\n", text).replace("\xa0", " ")
    return WRAPPING.sub("", text if "```statblock" in text else FENCE.sub("", text))


def _documents(text: str) -> Iterator[Any]:
    """JSON, whole or one document a line."""
    decoder, place = json.JSONDecoder(strict=False, parse_float=_number), 0
    try:
        while (space := SPACE.match(text, place)) and space.end() < len(text):
            document, place = decoder.raw_decode(text, space.end())
            yield document
    except json.JSONDecodeError as error:
        raise CritkitError(f"not valid JSON at line {error.lineno}: {error.msg}") from None
    except (RecursionError, ValueError):
        raise CritkitError("the JSON is nested too deeply, or holds a number that is too long") from None


def _number(text: str) -> float:
    """Some programs write 15 as 15.0."""
    return int(number) if (number := float(text)).is_integer() else number
