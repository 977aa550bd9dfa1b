"""Guarded text reads the same through the owner's extensions and macros as without them."""

from html import unescape

import jinja2
import markdown
from hypothesis import example, given, settings
from hypothesis import strategies as st

from generator.pages.front_matter import as_markup
from generator.pages.markdown_pages import guarded
from generator.text import RichText

PYMDOWN = ["arithmatex", "caret", "critic", "emoji", "keys", "magiclink", "mark", "smartsymbols", "snippets", "tilde"]
EXTENSIONS = ["smarty", "attr_list", "footnotes", "wikilinks", *(f"pymdownx.{name}" for name in PYMDOWN)]
PLAIN, EXTENDED = markdown.Markdown(), markdown.Markdown(extensions=EXTENSIONS)
PIECES = [
    *"a1 '\"^~$:=+-./{}%#@()", "(c)", "(TM)", "(r)", ":100:", "==", "++", "ctrl", "--", "...", ". . .", "+/-", "=/=",
    "-->", "<--", "1/2", "c/o", "1st", "22nd", "3rd", "4th", "www.owl.org", "a@owl.org", "[[", "]]", "[^1]", "$x^2$",
    "$f'(c)$", "`a--b`", "*so*", " https://owl.org/a--b~c ",
]  # fmt: skip


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
@example("](c)")
@example("1:100:1, a==b==c, x^a^, H~2~O, ++ctrl++, {% raw, {#, {{ a }}")
def test_on_random_text(typed):
    text = RichText.parse(f"So {typed} end").markdown()
    safe = guarded(text)
    assert unescape(safe) == unescape(text)
    assert jinja2.Template(safe).render() == safe
    assert unescape(EXTENDED.reset().convert(safe)) == unescape(PLAIN.reset().convert(text))
    assert unescape(jinja2.Template(as_markup(typed)).render()) == typed


def test_ordinary_prose_stays_readable():
    text = "Owls: a long-term study (in 2 parts), of 3.5% and/or more."
    assert guarded(text) == text
