"""Turning a MarkdownPage into Markdown, through templates/pages/ or the owner's replacements, and into HTML."""

import re
from functools import cached_property
from html import unescape
from typing import Any

import jinja2
from markdown.extensions.toc import slugify, unique

from generator.model.problem import InputError
from generator.model.project import Project
from generator.pages import front_matter
from generator.pages.outputs import MarkdownPage, Output
from generator.pages.template_errors import TemplateLoader, blamed_on_templates
from generator.runtime.resources import TEMPLATES, folder_digest
from generator.text import RichText

_TAG = re.compile("<[^>]*>")

# Every branch starts with a literal, for speed.
_MARKUP = r"\\.|<[^>]*>|`[^`]*`|\]\([^)]*\)|&#?\w+;"  # Longer than one character, and passed over.
_SYNTAX = (
    r"\"|'|\^|~|\$|@",  # Quotes, superscripts, subscripts, maths and mentions.
    r":(?=[-+\w])",  # Emoji.
    r"=(?=[=/])|\+(?=[+/])|-(?=-)|\.(?= ?\.)",  # Marks, keys, arrows, dashes and ellipses.
    r"\((?=(?i:c|r|tm)\))|/(?<=[\dc]/)(?=[\do])",  # (c), 1/2 and c/o.
    *(f"{digit}(?=st|nd|rd|th)" for digit in range(10)),
    r"\#(?=\d)|\.(?<=www\.)",  # Issues and addresses.
    r"%(?<=\{%)|\#(?<=\{\#)",  # Jinja.
)
_RISKY = re.compile("|".join((_MARKUP, *_SYNTAX)))


class MarkdownRenderer:
    def __init__(self, project: Project) -> None:
        self.folders = [TEMPLATES / "pages"]
        named = project.options.page_templates
        if named:
            if not (project.root / named).is_dir():
                raise InputError(named, None, "the page_templates folder does not exist")
            self.folders.insert(0, project.root / named)
        self.digest = bytes.fromhex(folder_digest(*self.folders)[:16])

    def __getstate__(self) -> dict[str, object]:
        return {"folders": self.folders, "digest": self.digest}

    @cached_property
    def environment(self) -> jinja2.Environment:
        environment = jinja2.Environment(
            loader=TemplateLoader(self.folders),
            auto_reload=False,
            undefined=jinja2.StrictUndefined,
            keep_trailing_newline=True,
            trim_blocks=True,
        )
        environment.filters["markdown"] = _as_markdown
        return environment

    def key_of(self, output: Output) -> bytes:
        return output.key + self.digest if output.path.endswith(".md") else output.key

    def render(self, page: MarkdownPage) -> str:
        is_owners = len(self.folders) > 1
        meta = front_matter.as_read(page.values) if is_owners else {}  # Ours do not use it.
        with blamed_on_templates(self.folders[0] if is_owners else None):
            return self.environment.get_template(page.template).render(page.context, meta=meta)


def as_html(page: MarkdownPage) -> tuple[str, list[Any]]:
    """What our own templates' Markdown means, which is a heading and at most a paragraph, and its table of contents."""
    title = _rich(page.context["title"]).html(links=False)
    name = " ".join(_TAG.sub("", title).split())
    anchor = unique(slugify(unescape(name), "-"), set())
    html = f'<h1 id="{anchor}">{title}</h1>'
    paragraph = _rich(page.context.get("abstract") or page.context.get("description") or "")
    if paragraph:
        html += f"\n<p>{paragraph.html()}</p>"
    return html, [{"level": 1, "id": anchor, "name": name, "children": []}]


def _rich(text: RichText | str) -> RichText:
    return text if isinstance(text, RichText) else RichText.parse(text)


def _as_markdown(text: RichText | str, links: bool = True) -> str:
    return guarded(_rich(text).markdown(links))


def guarded(markdown: str) -> str:
    """Keep a paper's text from the owner's Markdown extensions and macros.

    One character of whatever they would take for their syntax is written as an entity.
    """
    return _RISKY.sub(lambda found: f"&#{ord(found[0])};" if len(found[0]) == 1 else found[0], markdown)
