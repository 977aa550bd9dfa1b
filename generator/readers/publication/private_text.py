"""Keeping e-mail addresses and local file paths out of every published field."""

import re

from generator.readers.publication.meetings import Signs, holds_sign, without_meeting_details
from generator.text.cleaning import SENTENCE_OPENERS

_LETTERS = "A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ"
_LOCAL = r"[\wÀ-ɏЀ-ӿ.+%'-]"
_MAILBOX = rf"(?:\{{[^{{}}@]{{1,300}}\\?\}}|(?<!{_LOCAL}){_LOCAL}{{1,64}}(?:\\_{_LOCAL}{{1,64}}){{0,4}})"
_AT = r"(?:[@＠]|&#0*64;|&commat;|\{@\}| ?[\[({](?i:at)[\])}] ?)"
_DOT = r"(?:\.| ?[\[({](?i:dot)[\])}] ?)"
# Neither mAP@0.5 nor pass@k.Models is an address, and nor is Fe@C60.The, where a new sentence starts.
_METRIC = r"(?:\d{1,2}|\d*[kKN]|\d+00)\.(?!(?i:com|org|net|edu)\b)"
_ENDING = rf"(?!(?:{'|'.join(sorted(SENTENCE_OPENERS))}),? )[{_LETTERS}]{{2,24}}(?![{_LETTERS}])"
_ADDRESS = re.compile(
    rf"(?:mailto:)?(?:[\w.]{{1,64}}(?=\{{@))?{_MAILBOX}{_AT}"
    rf"(?!{_METRIC})(?:[\d{_LETTERS}_-]{{1,63}}{_DOT}){{1,6}}{_ENDING}",
    re.ASCII,  # Chinese sets an address in its text with no spaces.
)
_SIGNS_OF_AT: Signs = {
    "@": ("@",),
    "＠": ("＠",),
    "&": ("&#", "&commat;"),
    ")": ("at)", "At)", "AT)"),
    "]": ("at]", "At]", "AT]"),
    "}": ("at}", "At}", "AT}"),
}
_ROOTS = "Users|home|Volumes|mnt|media|tmp|root|scratch|private|var|opt|srv|nfs|gpfs|workspace|content|data"
_PATH = re.compile(
    rf"""(?<![A-Za-z0-9_/.~\\])(?:
        file:/[^\s<>"]{{1,400}}
      | (?:[A-Za-z]\\?:[\\/]{{1,2}}|\\\\[\w.-]{{2,60}}\\|/(?:{_ROOTS})/|~/)
        [\w .,()&+\\/-]{{1,300}}?\.(?:pdf|docx?|xlsx?|pptx?|txt|csv|tex|bib|html?|json|zip|png|jpg|py)\b
      | (?:[A-Za-z]\\?:[\\/]{{1,2}}(?:Users|Documents)[\\/]|/(?:Users|home|Volumes)/|~/(?=\w{{2,40}}/))[^\s<>"]{{1,400}}
      | (?<![^\s("'“])(?P<folder>
          (?:[C-Z]:[\\/]{{1,2}}|\\\\[\w.-]{{2,60}}\\|/(?:{_ROOTS})/)[\w.$-]{{1,80}}[\\/][\w.\\/-]{{1,300}}
        )
    )(?<![.,;)])""",
    re.VERBOSE,
)
# Quick signs of a path. Each starts with a literal, which the regex engine finds fast.
_FORWARD_PATH = re.compile(rf"/(?:(?:{_ROOTS})/|(?<=~/)|(?<=file:/)|(?<=:/)(?!/))")
_BACKWARD_PATH = re.compile(r"\\(?<=[:\\]\\)")
_LOCAL_LINK = re.compile(r"(?i)file:|zotero:|internal-pdf:|:?[a-z]\\?:[\\/]|\\\\|~/|:?/(users|home|volumes|mnt|tmp)/")


def without_private(text: str, stand_in: bool = False) -> str:
    """In running text a stand-in shows that something was taken out."""
    if holds_sign(text, _SIGNS_OF_AT):
        text = _ADDRESS.sub("[e-mail removed]" if stand_in else "", text)
    if ("/" in text and _FORWARD_PATH.search(text)) or ("\\" in text and _BACKWARD_PATH.search(text)):
        text = _PATH.sub(lambda path: path[0] if _is_tex(path) else "[path removed]" if stand_in else "", text)
    return text


def has_address(text: str) -> bool:
    text = text.replace("%40", "@")
    return holds_sign(text, _SIGNS_OF_AT) and bool(_ADDRESS.search(text))


def _is_tex(path: re.Match[str]) -> bool:
    """As the map in $F:\\Omega\\to X$ is."""
    if not path["folder"] or "\\" not in path[0]:
        return False
    in_formula = path.string.count("$", 0, path.start()) % 2 == 1
    return in_formula or bool(re.search(r"\\(?:to|times|mapsto|rightarrow|math[a-z]+)\b", path[0]))


def is_local(link: str) -> bool:
    return bool(_LOCAL_LINK.match(link))


def shown(text: str) -> str:
    """Messages end up in public CI logs, so they keep private values out too."""
    is_private = has_address(text) or is_local(text) or without_meeting_details(text) != text
    return "" if is_private else f" {text[:80]!r}"


def fit_for_logs(text: str) -> str:
    """A text that a message must quote, with stand-ins for whatever is private."""
    return without_private(without_meeting_details(text, stand_in=True), stand_in=True)
