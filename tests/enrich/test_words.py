"""Texts as arrays of word numbers, against the same work done one word at a time."""

import pickle

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.enrich.topics.key_phrases import key_phrases
from generator.enrich.topics.profiles import Profiler, profile_papers
from generator.enrich.topics.vocabulary import builtin_vocabulary
from generator.enrich.words.arrays import IntLookup
from generator.enrich.words.corpus import Corpus, PhraseFinder
from generator.enrich.words.forms import base_forms, split_words
from generator.enrich.words.texts import PaperText, SplitTexts
from generator.runtime import Workers
from tests.enrich.invented import paper


def texts_of(pieces, most):
    return st.lists(st.sampled_from(pieces), max_size=most).map(lambda chosen: " ".join("".join(chosen).split()))


@settings(max_examples=500)
@given(st.lists(texts_of([*"asZ1_   --..?,;:()+#'$。猫", "www.", "https://"], 20), max_size=4))
def test_reading_run_by_run_gives_the_words_of_the_whole_text(texts):
    words, bases = SplitTexts.of(texts, Corpus())
    assert words.by_text() == list(map(split_words, texts))
    assert bases.by_text() == list(map(base_forms, texts))


def test_each_word_is_worked_on_once():
    corpus, asked = Corpus(), []

    def length(word):
        asked.append(word)
        return len(word)

    assert corpus.runs(["an owl", "owl"]).values(length).tolist() == [2, 3, 0, 3, 0]
    assert corpus.runs(["", "an eagle owl"]).values(length).tolist() == [0, 2, 5, 3, 0]
    assert sorted(asked) == ["an", "eagle", "owl"]


def test_a_corpus_that_was_sent_to_another_process_still_reads():
    corpus = Corpus()
    SplitTexts.of(["Barn owls"], corpus)
    assert SplitTexts.of(["Owls"], pickle.loads(pickle.dumps(corpus))).bases.by_text() == [["owl"]]


def test_texts_that_workers_split_are_not_split_again(monkeypatch):
    papers = [paper(f"Owl{number % 7} {number}", f"We count robots of kind {number % 11}.") for number in range(2000)]
    corpus, texts = Corpus(), [each.title.plain for each in papers]
    with Workers(2) as workers:
        profiles = profile_papers(papers, builtin_vocabulary(), corpus, workers)
    assert profiles == profile_papers(papers, builtin_vocabulary(), Corpus(), Workers())
    monkeypatch.delattr(Corpus, "_split")
    assert corpus.runs(texts).by_text() == [text.split() for text in texts]


@given(st.sets(st.integers(-(2**40), 2**40) | st.integers(0, 9)).map(list), st.lists(st.integers(-1, 9)))
def test_wanted_numbers_are_found(wanted, others):
    places, which = IntLookup(wanted).among(np.array(others, np.int64))
    expected = [(at, wanted.index(other)) for at, other in enumerate(others) if other in wanted]
    assert list(zip(places.tolist(), which.tolist(), strict=True)) == expected


@given(st.lists(st.text("abc", min_size=1, max_size=3)), st.lists(st.text("abcd", max_size=9)))
def test_every_phrase_is_found_and_none_across_texts(phrases, texts):
    starts, numbers = PhraseFinder(phrases).find(Corpus().runs(map(" ".join, texts)))
    whole = "|".join(texts)
    expected = [(at, n) for at in range(len(whole)) for n, phrase in enumerate(phrases) if whole.startswith(phrase, at)]
    assert sorted(zip(starts.tolist(), numbers.tolist(), strict=True)) == expected


PROSE = texts_of(
    ["federated ", "learning ", "(FL) ", "FL ", "rule lists (RL) ", "RL ", "(", ")", ". ", "We ", "such as ", "non-"], 9
)
PROFILER = Profiler(builtin_vocabulary())


@settings(max_examples=100, deadline=None)
@given(st.lists(st.builds(paper, PROSE, PROSE, st.lists(PROSE, max_size=2)).map(PaperText.of), min_size=2, max_size=4))
def test_a_paper_does_not_depend_on_the_others_in_its_batch(papers):
    """A rebuild reads only the papers that changed, and must equal a fresh build."""
    assert PROFILER(Corpus(), papers) == [PROFILER(Corpus(), [each])[0] for each in papers]
    assert key_phrases(Corpus(), papers) == [key_phrases(Corpus(), [each])[0] for each in papers]
