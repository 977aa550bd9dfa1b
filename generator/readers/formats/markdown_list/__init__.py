"""Markdown lists of papers, as kept in the README of an "awesome" repository.

blocks (the tree) -> outline (what is under what) -> finding (entries) -> judging (papers) -> fields
"""

from collections.abc import Iterator, Sequence

from generator.readers.entry import Document, Entry, Skipped
from generator.readers.formats.markdown_list import blocks, sections
from generator.readers.formats.markdown_list.choosing import Choice
from generator.readers.formats.markdown_list.exported import take_exported
from generator.readers.formats.markdown_list.facts import Facts
from generator.readers.formats.markdown_list.fields import fields_of
from generator.readers.formats.markdown_list.finding import drafts_in
from generator.readers.formats.markdown_list.judging import judged
from generator.readers.formats.markdown_list.layout import region_in
from generator.readers.formats.markdown_list.outline import outline
from generator.readers.formats.markdown_list.recognition import looks_like_list
from generator.readers.formats.markdown_list.sections import Found

__all__ = ["looks_like_list", "read"]


def read(document: Document) -> Iterator[Entry | Skipped]:
    text = document.text
    if document.is_refreshed:
        line, start, end = region_in(text, document.file)
        text = text[:start] + "\n" * text.count("\n", start, end) + text[end:]
        yield Skipped(line, "the marked region is written by the build, so it is not read", "note")
    try:
        root, choice = blocks.parse(text), Choice(document)
    except blocks.TooDeep as error:
        raise document.refusal(error.args[0], "has lists, quotations or tags nested too deeply to read") from None
    found = [*take_exported(root, document), *_inferred(root, document, choice)]
    choice.report_unknown(each.headings for each in found)
    for line, headings, outcome in sorted(found, key=lambda each: each.line):
        if reason := choice.reason_to_skip(headings):
            yield Skipped(line, reason, "note")
        else:
            yield outcome if isinstance(outcome, Skipped) else Entry(line, outcome)


def _inferred(root: blocks.Block, document: Document, choice: Choice) -> Iterator[Found]:
    facts = Facts(document.venues)
    verdicts = list(judged(drafts_in(outline(root, facts, document.columns), facts), facts, choice))
    wrappers = _wrappers([draft.section.categories for draft, skipped in verdicts if not skipped])
    for draft, skipped in verdicts:
        block, path = draft.node.block, draft.section.categories[wrappers:]
        path = (*(name for name in path[:-1] if not sections.is_any_list(name)), *path[-1:])
        columns = {**block.attributes, "unread": block.unread, "cells": block.cells} if block.kind == "row" else {}
        outcome = skipped or fields_of(draft.details, draft.section.places, path) | columns
        yield Found(block.number, draft.section.headings, outcome)


def _wrappers(paths: Sequence[tuple[str, ...]]) -> int:
    """How many outer headings, such as "Papers", stand over the whole list and so set nothing apart."""
    depth = 0
    while len(names := {path[depth : depth + 1] for path in paths}) == 1 and (name := "".join(*names)):
        is_outer = all(len(path) > depth + 1 for path in paths)
        if not (sections.is_any_list(name) or (is_outer and sections.LIST_NAME.search(name))):
            break
        depth += 1
    return depth
