"""Give every paper its topics, shared keywords and related papers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import NamedTuple

from generator.enrich.related.pairs import Pairs
from generator.enrich.related.similarity import related_papers, similar_pairs
from generator.enrich.topics.discovery import discover, group_into_areas
from generator.enrich.topics.key_phrases import KeyPhrase, key_phrases
from generator.enrich.topics.profiles import profile_papers
from generator.enrich.topics.tagging import MAX_TOPICS, SIMILAR_PAPERS, Evidence, Tagging, tag_papers
from generator.enrich.topics.vocabulary import DEFAULT_AREA, Vocabulary
from generator.enrich.words.corpus import Corpus, cached_batches
from generator.enrich.words.forms import LONGEST_ACRONYM, acronym_in, base_form
from generator.enrich.words.texts import PaperText
from generator.model.collection import Likeness, Topic
from generator.model.paper import Paper
from generator.runtime import Workers

# A few strays in a large collection have too little in common to be worth topics of their own.
LARGE_COLLECTION, FEW_STRAYS = 1000, 0.02
# A topic of more than this share and number of the papers says little, so a paper with no other still lacks one.
PERVASIVE, FEWEST_PERVASIVE = 0.5, 30
OTHER_FIELD = 0.2  # When this share of the papers lack a topic, the others may get the collection's own terms too.
APPLIED_FIELD = 0.5  # From this usual fit on, "machine learning" and the like are the collection's own subject.

_WORD = re.compile(r"[^\s\-‐‑–_]+")
_DEFINITION = re.compile(r"(?P<long>[^()]+ [^()]+) \((?P<short>[^\s()]{2,10})\)")  # As in "barn owl (BO)".


class Subjects(NamedTuple):
    topics: list[Topic]  # Those in use.
    likeness: Likeness | None


class _Kind(NamedTuple):
    """The vocabulary's topics, or the discovered ones."""

    topics: list[Topic]
    evidence: list[Evidence]  # For each paper.


def add_topics_and_related(
    papers: list[Paper], vocabulary: Vocabulary, workers: Workers, automatic: bool = True
) -> Subjects:
    """Enrich papers that are in order of id. Without `automatic`, they get only the topics that corrections name."""
    if not papers:
        return Subjects([], None)
    corpus = Corpus()
    profiles = profile_papers(papers, vocabulary, corpus, workers)
    words = [profile.words for profile in profiles]
    pairs = similar_pairs(words, [paper.id for paper in papers], workers)
    tagging = tag_papers(profiles, pairs, vocabulary)
    discovered: list[Evidence] = [{} for _ in papers]
    if automatic and vocabulary.discover:
        discovered = _discovered(papers, tagging, pairs, vocabulary, corpus, workers)
    vocabulary_topics = [Topic(topic.name, topic.area, topic.description) for topic in vocabulary.topics]
    evidence = tagging.evidence if automatic else [{} for _ in papers]
    topics = _give_topics(papers, _Kind(vocabulary_topics, evidence), _Kind(_as_topics(discovered, pairs), discovered))

    spellings = shared_spellings((paper.keywords for paper in papers), vocabulary.synonyms)
    related = related_papers(pairs, tagging.scores, [paper.topics for paper in papers])
    for paper, others in zip(papers, related, strict=True):
        paper.shown_keywords = tuple(dict.fromkeys(spellings[keyword] for keyword in paper.keywords))
        paper.related = tuple(papers[other].id for other in others)

    used = {name for paper in papers for name in paper.topics}
    likeness = Likeness(words, pairs, tagging.scores, vocabulary_topics, vocabulary.digest, corpus)
    return Subjects([topic for topic in topics.values() if topic.name in used], likeness)


def _discovered(
    papers: list[Paper], tagging: Tagging, pairs: Pairs, vocabulary: Vocabulary, corpus: Corpus, workers: Workers
) -> list[Evidence]:
    """The topics that each paper gets from the collection's own terms."""
    sizes = Counter(chain.from_iterable(tagging.evidence))
    pervasive = {name for name, size in sizes.items() if size > max(PERVASIVE * len(papers), FEWEST_PERVASIVE)}
    read = [number for number, paper in enumerate(papers) if paper.fixed_topics is None]
    lacking = [number for number in read if pervasive.issuperset(tagging.evidence[number])]
    if not lacking or (len(papers) >= LARGE_COLLECTION and len(lacking) < FEW_STRAYS * len(papers)):
        return [{} for _ in papers]
    if len(lacking) < OTHER_FIELD * len(papers):
        read = lacking
    keys = [papers[number].digest for number in read]
    found = cached_batches(
        workers, "Finding key phrases", key_phrases, keys, lambda at: PaperText.of(papers[read[at]]), corpus
    )
    phrases = {number: list(map(KeyPhrase._make, own)) for number, own in zip(read, found, strict=True)}
    taken = [*vocabulary.ignore, *sizes, *(topic.name for topic in vocabulary.topics if not topic.needs_field)]
    if tagging.usual_fit >= APPLIED_FIELD and sizes:
        taken += vocabulary.field_phrases
    evidence = discover(papers, phrases, set(lacking), pairs, taken)
    return [evidence.get(number, {}) for number in range(len(papers))]


def _as_topics(discovered: list[Evidence], pairs: Pairs) -> list[Topic]:
    return [
        Topic(name, area, f"Papers whose keywords or key phrases include “{name}”, and those closest to them.", True)
        for name, area in group_into_areas(discovered, pairs).items()
    ]


def _give_topics(papers: list[Paper], known: _Kind, discovered: _Kind) -> dict[str, Topic]:
    """The kind of topic that reaches more papers comes first, in each paper and in the table that this returns."""
    names = {topic.name.casefold() for topic in discovered.topics}  # A built-in topic that no paper has may share one.
    known = known._replace(topics=[topic for topic in known.topics if topic.name.casefold() not in names])
    first, second = sorted((known, discovered), key=lambda kind: -sum(map(bool, kind.evidence)))
    topics = _all_topics([*first.topics, *second.topics], papers)
    for paper, leading, following in zip(papers, first.evidence, second.evidence, strict=True):
        if leading:  # Then a topic of the other kind needs the paper's own words.
            following = {name: quotes for name, quotes in following.items() if quotes != (SIMILAR_PAPERS,)}
        own = islice((leading | following).items(), MAX_TOPICS)
        paper.evidence = {topics[name.casefold()].name: quotes for name, quotes in own}
        paper.topics = tuple(paper.evidence)
        if paper.added_topics or paper.removed_topics or paper.fixed_topics is not None:
            _correct_topics(paper, topics)
    return topics


def _all_topics(given: list[Topic], papers: list[Paper]) -> dict[str, Topic]:
    """These topics and those that corrections name, by their case-folded names."""
    topics: dict[str, Topic] = {}
    for topic in given:
        topics.setdefault(topic.name.casefold(), topic)
    corrected: set[str] = set()
    for paper in papers:
        corrected.update(paper.added_topics, paper.fixed_topics or ())
    for name in sorted(corrected):
        topics.setdefault(name.casefold(), Topic(name, DEFAULT_AREA, ""))
    return topics


def _correct_topics(paper: Paper, topics: dict[str, Topic]) -> None:
    names = paper.topics if paper.fixed_topics is None else paper.fixed_topics
    keys = dict.fromkeys(name.casefold() for name in (*names, *paper.added_topics))
    removed = {name.casefold() for name in paper.removed_topics}
    paper.topics = tuple(topics[key].name for key in keys if key not in removed)
    paper.evidence = {name: paper.evidence[name] for name in paper.topics if name in paper.evidence}


def shared_spellings(keyword_lists: Iterable[Sequence[str]], synonyms: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The spelling to show for each keyword. Case, hyphens and plurals are ignored, and acronyms join long forms."""
    uses = Counter(keyword for keywords in keyword_lists for keyword in keywords)
    meanings: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
    for short, long in synonyms:
        meanings[_key(short)].add((short, _key(long)))
    spelling_of: dict[str, str] = {}
    for keyword in uses:
        spelling, acronym = _without_acronym(" ".join(keyword.split()).rstrip(".,;") or keyword)
        spelling_of[keyword] = spelling
        if acronym:
            meanings[_key(acronym)].add((acronym, _key(spelling)))

    key_of = {spelling: _key(spelling) for spelling in set(spelling_of.values())}
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for keyword, spelling in spelling_of.items():
        votes[key_of[spelling]][spelling] += uses[keyword]
    favourites = {key: _favourite(spellings) for key, spellings in votes.items()}

    shown = {}
    for keyword, spelling in spelling_of.items():
        key = key_of[spelling]
        # An acronym joins a long form only if the collection has that, and just one.
        long_keys = {long for short, long in meanings.get(key, ()) if long in favourites and _spells(spelling, short)}
        if len(long_keys) == 1:
            key = long_keys.pop()
        shown[keyword] = favourites[key]
    return shown


def _without_acronym(keyword: str) -> tuple[str, str | None]:
    """Part a keyword from the acronym that it defines, if it defines one."""
    defined = keyword.endswith(")") and _DEFINITION.fullmatch(keyword)
    if defined:
        acronym = acronym_in(defined["short"])
        if acronym and acronym[0].lower() == keyword[0].lower():
            return defined["long"], acronym
    return keyword, None


def _spells(spelling: str, acronym: str) -> bool:
    """Whether a keyword's capitals let it be this acronym: gan may be GAN, but GaN is not."""
    return spelling.islower() or spelling.istitle() or acronym_in(spelling) == acronym_in(acronym)


def _key(keyword: str) -> str:
    """What all spellings of a keyword share. Signs such as + and # stay, so C, C++ and C# differ."""
    is_shouted = " " in keyword and keyword.isupper()
    words = _WORD.findall(keyword.lower() if is_shouted else keyword)
    return "".join(map(base_form, words)) or keyword


def _favourite(spellings: Counter[str]) -> str:
    """The commonest, but one all in capitals only if it is short enough for an acronym or there is no other."""

    def rank(spelling: str) -> tuple[bool, int, str]:
        is_shouted = spelling.isupper() and len(spelling) > LONGEST_ACRONYM
        return is_shouted, -spellings[spelling], spelling

    return min(spellings, key=rank)
