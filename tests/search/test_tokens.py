import json
import lzma
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.enrich.words.corpus import Corpus
from generator.search.tokens import in_browser_order, name_key, stem, tokenize

EXAMPLES = json.loads(Path(__file__).with_name("examples.json").read_text("utf-8"))
TWINS = [("words", tokenize, "tokenize"), ("stems", stem, "stem"), ("names", name_key, "nameKey")]
AWKWARD = st.text("abeisyZ019 +#*-_.’éßøİςΣ图ガ한ก²ﬁ𠮷\u0301\u00a0", max_size=20)


@pytest.fixture(scope="module")
def in_browser(engine_for):
    page = engine_for([])
    script = "([name, inputs]) => JSON.stringify(JSON.parse(inputs).map((input) => window[name](input)))"
    return lambda name, inputs: json.loads(page.evaluate(script, [name, json.dumps(list(inputs))]))


@pytest.mark.parametrize(("kind", "function", "twin"), TWINS)
def test_python_gives_the_examples(kind, function, twin):
    assert {text: function(text) for text in EXAMPLES[kind]} == EXAMPLES[kind]


@pytest.mark.parametrize(("kind", "function", "twin"), TWINS)
def test_javascript_gives_the_examples(in_browser, kind, function, twin):
    assert in_browser(twin, EXAMPLES[kind]) == list(EXAMPLES[kind].values())


@settings(max_examples=15)
@given(st.lists(AWKWARD, min_size=40, max_size=40))
def test_both_agree_on_awkward_text(in_browser, texts):
    assert in_browser("tokenize", texts) == list(map(tokenize, texts))
    assert in_browser("nameKey", texts) == list(map(name_key, texts))


def test_both_agree_on_real_words(in_browser, shared_data):
    with lzma.open(shared_data / "scale/papers.jsonl.xz", "rt", encoding="utf-8") as lines:
        chunks = sorted({chunk for line in islice(lines, 2000) for chunk in json.loads(line)["abstract"].split()})
    assert in_browser("tokenize", chunks) == list(map(tokenize, chunks))
    words = sorted(set(tokenize(" ".join(chunks))))
    assert in_browser("stem", words) == list(map(stem, words))


@given(st.lists(AWKWARD | st.text(), max_size=8))
def test_the_lexicon_numbers_the_words_that_tokenize_finds(texts):
    texts = [*texts, *EXAMPLES["words"]]
    assert Corpus().runs(texts).divided(tokenize).by_text() == list(map(tokenize, texts))


def test_keys_are_sorted_by_utf16_code_unit():
    assert in_browser_order(["\ufa0e", "𠮷", "z"]) == ["z", "𠮷", "\ufa0e"]
