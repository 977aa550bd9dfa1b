"""The shortcut for simple pages gives exactly what Python-Markdown does."""

import json

import markdown
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.mkdocs_site.conversion import Converter
from generator.text import RichText

EXTENSIONS = ["toc", "tables", "fenced_code", "admonition"]
CONVERTER, REFERENCE = Converter(EXTENSIONS, {}), markdown.Markdown(extensions=EXTENSIONS)
PIECES = [
    *"aZé猫1 \u00a0\u2028.,:!-+=~'\"(){}$%/@#*_&", "  ", " & ", "a_b", "<https://a.b/_c_?d=e#f>",
    " *an owl* ", " **owl**",
    r"\[", r"\]", r"\*", r"\_", "\\\\", "&amp;", "&#95;", "&lt;", "<br>", "<math>", "</math>", '<mo lspace="0">',
    "<em>", '<a href="https://a.b/&#95;">', "&pi;", "<code>", "</code>",
]  # fmt: skip
TEXT = st.lists(st.sampled_from(PIECES), max_size=7).map("".join)


def assert_agrees(text):
    html, headings = CONVERTER.convert(text)
    assert html == REFERENCE.reset().convert(text)
    assert headings[0].items() <= REFERENCE.toc_tokens[0].items()


@settings(max_examples=1500)
@given(TEXT, st.booleans(), st.sampled_from("b1("))
def test_on_random_text(text, in_title, start):
    assert_agrees(f"# 猫{text}\n\nb\n" if in_title else f"# Owls\n\n{start}{text}\n")


def test_on_real_papers(shared_data):
    for paper in json.loads((shared_data / "conferences/ICLR_2024.json").read_text("utf-8")):
        title, abstract = RichText.parse(paper["title"]), RichText.parse(paper["abstract"])
        assert_agrees(f"# {title.markdown(links=False)}\n\n{abstract.markdown()}\n")
