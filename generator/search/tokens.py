"""Text into words, and words into stems. The scripts in scripts/engine/ do the same in the browser."""

import re
from collections.abc import Iterable

from generator.enrich.words.forms import STEMMER
from generator.text import fold

# Indexed, so that phrases are exact, but a query need not match them and they do not add to a title's length.
STOP_WORDS = frozenset(
    ("a", "an", "and", "are", "as", "at", "be", "by", "for", "from", "in", "is", "it", "its", "of", "on", "or",
     "our", "s", "that", "the", "this", "to", "via", "we", "with",
     # These make a question of a subject.
     "how", "what", "when", "where", "whether", "which", "who", "why",
     "can", "could", "did", "do", "does", "should", "was", "were", "would")
)  # fmt: skip
# Written both ways: pre-training and pretraining.
BOUND_PREFIXES = frozenset(
    ("anti", "auto", "bi", "co", "cross", "de", "fine", "hyper", "inter", "intra", "meta", "mini", "multi", "non",
     "over", "post", "pre", "pseudo", "re", "semi", "sub", "super", "un", "under")
)  # fmt: skip

# Scripts without spaces: each character is a word, and a query's characters must stand together.
UNSPACED = "\u0e01-\u0e30\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003134f"
_WORD = re.compile(
    r"[a-z]{2,40}+(?![^\W_])"  # The usual case, first for speed.
    r"|[a-z](?:\+\+|[#*](?!\*))(?![a-z])"  # C++, C#, A*
    r"|[a-z]{2,40}+(?=[0-9]{1,9}[a-z]?(?![a-z0-9]))"  # GPT4 is GPT-4
    rf"|[^\W_{UNSPACED}]{{1,40}}|[{UNSPACED}]|\+\+"  # A very long word is cut into several.
)
_PLURAL_ACRONYM = re.compile("[b-df-hj-np-tv-z]{2,}u?(?<!s)s")  # LLMs and GPUs, which Snowball leaves alone.
_DASH = re.compile("[\u2010-\u2015]")
_ENGLISH = re.compile("[a-z]+")

# A Greek letter with no other beside it is a symbol, and people type its name: ε-greedy is epsilon greedy.
GREEK_LETTERS = dict(zip(
    "αβγδεζηθικλμνξοπρστυφχψω",
    ("alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta", "theta", "iota", "kappa", "lambda", "mu", "nu", "xi",
     "omicron", "pi", "rho", "sigma", "tau", "upsilon", "phi", "chi", "psi", "omega"),
    strict=True,
))  # fmt: skip
_LONE_GREEK_LETTER = re.compile("(?<![α-ω])[α-ω](?![α-ω])")

NAME_SUFFIXES = ("jr", "sr", "ii", "iii", "iv")

# British spellings as American ones. Both the index and the query go through these rules, so one that also catches
# some other word does no harm, as long as it catches all the forms of that word.
# The browser runs these patterns too, so they must mean the same in JavaScript.
SPELLING_RULES = [
    # Not noise, pairwise, supervise, precise, surprise, promise or advertise.
    (r"(?<=...)(?<![aeiouvw])(?<![^i]c|pr)(?<!pr[eo]m|vert)is(?=(?:e[ds]?|ers?|ing|ation\w*|ab\w+)$)", "iz"),
    (r"(?<=..l)ys(?=(?:e[ds]?|ers?|ing|able)$)", "yz"),
    (r"(arm|behavi|col|endeav|fav|flav|harb|hon|hum|lab|neighb|od|rig|rum|savi?|tum|vap|vig)our", r"\1or"),
    (r"(calib|cent|fib|lit|met|theat)r(?:e(?=s?$|line|point)|(?=ed$|ing$))", r"\1er"),
    (r"(def|lic|off|pret)enc(?=e|ing)", r"\1ens"),
    (r"(anal|catal|dial|homol)ogue(?=s?$)", r"\1og"),
    (r"(dial|duel|fuel)l(?=ed|ing)", r"\1"),
    (r"(an|[hk]|orthop|^p|cyclop)ae(?=m[aio]|di|sth)", r"\1e"),
    (r"(^|f)oe(?=dem|soph|str|t[au])", r"\1e"),
    (r"programme(?=s?$)", "program"),
    (r"manoeuvr(?:e(?=s?$))?", "maneuver"),
    (r"^grey(?=s?$|scale)", "gray"),
    ("artefact", "artifact"),
    ("^ageing", "aging"),
    ("dgement", "dgment"),
    ("^sceptic", "skeptic"),
    ("sulph", "sulf"),
    ("^mould", "mold"),
    ("aluminium", "aluminum"),
]
_COMPILED = [(re.compile(pattern), replacement) for pattern, replacement in SPELLING_RULES]
_MAY_APPLY = re.compile(
    "[iy]s[aei]|our|[bt]r[ei]|enc[ei]|ogue|ll[ei]|[ao]e|mme|grey|artef|agei|dgem|scep|lph|moul|nium"
)


def tokenize(text: str) -> list[str]:
    folded = fold(text)
    if not folded.isascii():
        folded = _LONE_GREEK_LETTER.sub(lambda letter: GREEK_LETTERS[letter[0]], folded.replace("ς", "σ"))
    return _WORD.findall(folded)


def stem(word: str) -> str:
    if not _ENGLISH.fullmatch(word):
        return word
    if word[-1] == "s" and _PLURAL_ACRONYM.fullmatch(word):
        return word[:-1]
    return str(STEMMER.stemWord(american(word)))


def name_words(name: str) -> list[str]:
    """The words of a name, which are the same with or without accents, dots and typography."""
    plain = _DASH.sub("-", fold(name)).replace("’", "'")
    parts = plain.replace(".", " ").replace(",", " ").split()
    return [part for part in parts if part != "-"]  # People type a dash where a form demands a family name.


def name_key(name: str) -> str:
    """The key that a name is looked up by. Its last word comes first, so names with other middle names are near."""
    parts = name_words(name)
    suffix = []
    if len(parts) > 2 and parts[-1] in NAME_SUFFIXES:
        suffix = [parts.pop()]
    return " ".join(parts[-1:] + parts[:-1] + suffix)


def in_browser_order(keys: Iterable[str]) -> list[str]:
    """Sort as JavaScript compares strings: by UTF-16 code unit, which differs from Python only beyond U+FFFF."""
    ordered = sorted(keys)
    joined = "".join(ordered)
    if len(_utf16(joined)) > 2 * len(joined):
        ordered.sort(key=_utf16)
    return ordered


def _utf16(text: str) -> bytes:
    return text.encode("utf-16-be", "surrogatepass")


def american(word: str) -> str:
    if _MAY_APPLY.search(word):
        for pattern, replacement in _COMPILED:
            if pattern.search(word):  # Far quicker than a `sub` that finds nothing.
                word = pattern.sub(replacement, word, count=1)
    return word
