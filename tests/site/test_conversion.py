"""The HTML that is made straight from a page's values is what Python-Markdown makes of its Markdown."""

import json
from html import unescape
from pathlib import Path

import markdown
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator.model.project import Project
from generator.pages.markdown_pages import MarkdownRenderer, as_html
from generator.pages.outputs import MarkdownPage
from generator.text import RichText
from tests.site.parsing import parsed

RENDERER = MarkdownRenderer(Project(Path()))
REFERENCE = markdown.Markdown(extensions=["toc", "tables", "fenced_code"])
PIECES = [
    *"aZé猫1 \u00a0\u2028.,:!-+=~'\"(){}$%/@#*_&<>|`", "  ", "\n\n", " & ", "a_b", "https://a.b/_c_?d=e#f",
    " *an owl* ", " **owl**", "[owl](https://a.b/c)", "`a_b`", "$x_1^2$", "$a<b$", r"\emph{owl}", "$$y$$",
    r"\[", r"\]", r"\*", r"\_", "\\\\", "&amp;", "&#95;", "&lt;", "<br>", "<em>", "&pi;", "<code>", "</code>",
]  # fmt: skip
TEXT = st.lists(st.sampled_from(PIECES), max_size=7).map("".join)


def assert_agrees(page):
    html, [heading] = as_html(page)
    assert parsed(html) == parsed(REFERENCE.reset().convert(RENDERER.render(page)))
    [expected] = REFERENCE.toc_tokens
    assert (heading["id"], unescape(heading["name"])) == (expected["id"], unescape(expected["name"]))


def paper_page(title, abstract):
    return MarkdownPage("paper.md.j2", {}, {"title": RichText.parse(title), "abstract": RichText.parse(abstract)})


@settings(max_examples=1000)
@given(TEXT, TEXT)
def test_on_random_text(title, text):
    assume(RichText.parse(title))
    assert_agrees(paper_page(title, text))
    assert_agrees(MarkdownPage("section.md.j2", {}, {"title": title, "description": text}))


def test_on_real_papers(shared_data):
    for paper in json.loads((shared_data / "conferences/ICLR_2024.json").read_text("utf-8")):
        assert_agrees(paper_page(paper["title"], paper["abstract"]))
