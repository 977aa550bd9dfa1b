"""Splitting text into words."""

from hypothesis import given, settings
from hypothesis import strategies as st

from generator.enrich.analysis import words


@settings(max_examples=500)
@given(st.text("asZ1_  --..,;:()+#'$\n", max_size=30))
def test_the_shortcut_for_simple_text_changes_nothing(text):
    assert words.split_words(text) == words._TOKEN.findall(text)
