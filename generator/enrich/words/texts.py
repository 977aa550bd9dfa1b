"""The texts that say what a paper is about, split into the words that topics, related papers and the map count."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from generator.enrich.words.corpus import Corpus, Words
from generator.enrich.words.forms import base_form, continues_sentence, ends_in_stop, split_words
from generator.model.fields import NO_TEXT
from generator.model.paper import Paper
from generator.text import RichText

_NO_WORD = "*"  # `split_words` passes over it.
_NARROWER = re.compile(": | > | - ")


class PaperText(NamedTuple):
    title: RichText
    abstract: RichText
    keywords: tuple[str, ...]

    @classmethod
    def of(cls, paper: Paper) -> "PaperText":
        """A paper's texts, less a derived title, which only repeats a piece of the abstract."""
        return cls(NO_TEXT if paper.title_derived else paper.title, paper.abstract, paper.keywords)

    def subjects(self) -> list[str]:
        """The keywords, with "Computer Vision: Segmentation" or "Birds > Owls" cut to its narrowest part."""
        return [_NARROWER.split(keyword.removesuffix(": General"))[-1] for keyword in self.keywords]

    def texts(self) -> tuple[str, str, str]:
        """Title, abstract and keywords."""
        return self.title.readable(), self.abstract.readable(), " ; ".join(self.subjects())


class SplitTexts(NamedTuple):
    """Many texts end to end, word by word."""

    words: Words  # As `split_words` gives them.
    bases: Words  # The base form of each.

    @classmethod
    def of(cls, texts: Iterable[str], corpus: Corpus) -> "SplitTexts":
        runs = corpus.runs(texts)
        # Blank out stops that end no sentence, as in "et al. found". Only the next run can show that.
        stops = np.flatnonzero(runs.where(ends_in_stop))
        inner = stops[runs[stops + 1].where(continues_sentence)]
        runs.numbers[inner] = [runs.lexicon[run[:-1] + _NO_WORD] for run in runs[inner].strings()]
        words = runs.divided(split_words)
        return cls(words, words.mapped(base_form))
