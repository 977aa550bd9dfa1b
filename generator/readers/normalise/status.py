"""How a paper was presented, and what kind of work it is."""

import re
from functools import lru_cache

from generator.model.paper import WorkKind

# The first that a text names wins.
_STATUSES = {
    "Oral": "oral orals",
    "Spotlight": "spotlight spotlights spotlightposter",
    "Highlight": "highlight highlights",
    "Poster": "poster posters",
    "Findings": "findings",
    "Talk": "talk talks",
    "Long": "long",
    "Short": "short",
    "Industry": "industry",
    "System Demonstrations": "demonstrations",
    "Demo": "demo demos",
    "Workshop": "workshop",
    "Tutorial": "tutorial",
    "Main": "main",
    "Technical": "technical",
}
_STATUS_OF_WORD = {word: status for status, words in _STATUSES.items() for word in words.split()}
STATUS_WORDS = frozenset(_STATUS_OF_WORD)
HONOUR = re.compile(r"(?i)\b(best|outstanding|distinguished)( student)? paper\b|\bnotable.top.\d+%")
_COMING = re.compile(r"in press|forthcoming|to appear")
_IN_PLACE_OF_YEAR = re.compile(rf"{_COMING.pattern}|accepted|submitted|under review|in revision|in preparation")
_MOST_WORDS_OF_STATUS = 3
_KINDS: dict[WorkKind, str] = {
    "chapter": "chapter|chap$|inbook|incollection|book,? ?section",
    "conference": "conference|proceedings|^conf$|^cpaper$|^c$",
    "thesis": "thes|dissertation",
    "report": "report|^rprt$",
    "preprint": "preprint|posted.content|unpublished|^unpb$|manuscript|informal",
    "journal": "journal|^article$|^e?jour$|^jfull$|^review$|^letter$|^j$",
    "book": "book|monograph|^b$",
    "other": "^other$|webpage|weblog|software|dataset|patent|^online$|^elec$|^gen$",
}


@lru_cache(maxsize=1024)
def status_in(text: str) -> str | None:
    """Find a known status. Other words are passed over, since the column may as well hold someone's "to read"."""
    named = {_STATUS_OF_WORD.get(word) for word in re.findall("[a-z]+", text.lower())}
    for status in _STATUSES:
        if status in named:
            return status
    honour = HONOUR.search(text)
    return honour[0].replace("-", " ").capitalize() if honour else None


def state_in(text: str, is_year: bool = False) -> str | None:
    """Read a text that only says "in press" or the like. In the place of a year, earlier stages count too."""
    words = text.lower().strip(" .()[]{}").replace("inpress", "in press").replace("-", " ")
    pattern = _IN_PLACE_OF_YEAR if is_year else _COMING
    return words if pattern.fullmatch(words) else None


def is_plain_status(text: str) -> bool:
    """Tell whether a field that could hold anything holds a status and nothing else."""
    words = text.lower().replace("system ", "").split()
    if not words or len(words) > _MOST_WORDS_OF_STATUS:
        return False
    other_words = set(words) - STATUS_WORDS - {"rejected", "withdrawn"}
    return not other_words or bool(HONOUR.match(text))


@lru_cache(maxsize=1024)
def kind_in(text: str) -> WorkKind | None:
    return next((kind for kind, pattern in _KINDS.items() if re.search(pattern, text.lower())), None)
