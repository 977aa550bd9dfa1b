"""British spellings as American ones. scripts/engine/variants.js has the same rules.

Both the index and the query go through them, so a rule that also catches some other word does no harm,
as long as it catches all the forms of that word.
"""

import re

_RULES = [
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
_COMPILED = [(re.compile(pattern), replacement) for pattern, replacement in _RULES]
_MAY_APPLY = re.compile(
    "[iy]s[aei]|our|[bt]r[ei]|enc[ei]|ogue|ll[ei]|[ao]e|mme|grey|artef|agei|dgem|scep|lph|moul|nium"
)


def american(word: str) -> str:
    if _MAY_APPLY.search(word):
        for pattern, replacement in _COMPILED:
            if pattern.search(word):  # Far quicker than a `sub` that finds nothing.
                word = pattern.sub(replacement, word, count=1)
    return word
