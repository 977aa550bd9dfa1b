"""What a list says of itself: its title and its opening paragraph, as plain text."""

import re
from pathlib import Path

from generator.model.problem import InputError
from generator.readers.decoding import read_unpacked
from generator.readers.entry import Document
from generator.readers.formats.markdown_list import blocks, sections
from generator.readers.formats.markdown_list.blocks import Block
from generator.readers.formats.markdown_list.furniture import without_pictures
from generator.readers.formats.markdown_list.lines import size
from generator.readers.formats.markdown_list.recognition import looks_like_list
from generator.readers.normalise.venues import VenueTable
from generator.readers.publication.private_text import has_address
from generator.text.patterns import regex

_START = 20_000  # characters
_LONGEST_NAME, _LONGEST_WELCOME = 120, 400
_INTRODUCTION = regex(r"(?i)intro(?:duction)?|about|overview|简介")
_NOT_WELCOME = regex(
    r"(?i)pull request|\bPRs?\b|\bissues?\b|\bstar\b|\bcite\b|contribut|contact|has (?:been )?moved|suggestions|please"
)


def site_settings(path: Path) -> dict[str, str]:
    """MkDocs' site_name and site_description, as far as this file gives them. A faulty file is reported elsewhere."""
    try:
        document = Document(path.name, read_unpacked(path, path.name), VenueTable())
        start = document.text[:_START]
        opening = blocks.parse(start).children if looks_like_list(document, start) else []
    except (InputError, OSError, blocks.TooDeep):
        return {}
    title = next((block for block in opening if block.kind == "heading" and _text(block)), None)
    name = _text(title) if title and title.tag == "h1" else ""
    settings = {"site_name": name if len(name) <= _LONGEST_NAME else "", "site_description": _welcome(opening, title)}
    return {key: value for key, value in settings.items() if value and not has_address(value)}


def _welcome(opening: list[Block], title: Block | None) -> str:
    for block in opening:
        is_section = block.kind == "heading" and not (block is title and block.tag == "h1")
        if block.kind in ("item", "table") or (is_section and not _INTRODUCTION.fullmatch(_text(block))):
            break
        if block.kind == "paragraph" and _is_prose(block) and (text := _first_sentences(_text(block))):
            return text
    return ""


def _is_prose(block: Block) -> bool:
    styled = [line.text[span.start : span.end] for line in block.lines for span in line.styled("link")]
    count = size(_text(block))
    return count > 3 and count > 2 * size(" ".join(styled)) and not sections.is_housekeeping(_text(block))


def _first_sentences(text: str) -> str:
    """Up to where it turns to the repository's affairs, which mean nothing without their links."""
    kept = ""
    for sentence in re.split(r"(?<=[.!?] )(?=[A-Z])|(?<=[。！])", text):
        if _NOT_WELCOME.search(sentence) or len(kept + sentence) > _LONGEST_WELCOME or sentence.startswith("Inspired"):
            break
        kept += sentence
    return re.sub(r" ?[:：.]$", ".", kept.strip())


def _text(block: Block) -> str:
    return without_pictures(" ".join(line.text for line in block.lines))
