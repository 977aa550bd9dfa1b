"""Keeping e-mail addresses and local file paths out of every published field."""

import re

# The ending must be a real kind of domain, since mAP@0.5 and pass@k.We are not addresses.
_ENDING = (
    r"(?:com|org|edu|net|gov|mil|int|info|biz|name|dev|app|tech|cat|xyz|email|online|science|example|test|[a-z]{2})"
)
_LOCAL = r"[\wÀ-ɏ.+%'-]"
_MAILBOX = rf"(?:\{{[^{{}}@]{{1,300}}\\?\}}|(?<!{_LOCAL}){_LOCAL}{{1,64}}(?:\\_{_LOCAL}{{1,64}}){{0,4}})"
_DOMAIN = r"(?!\d{1,2}\.)(?:[\w-]{1,63}\.){1,6}"
_ADDRESS = re.compile(
    rf"(?:mailto:)?(?:[\w.]{{1,64}}(?=\{{@))?{_MAILBOX}(?:@|&#0*64;|&commat;|\{{@\}}){_DOMAIN}"
    rf"(?:{_ENDING}|COM|ORG|EDU|NET|GOV|(?:AC|CO)\.[A-Z]{{2}})(?![A-Za-z-])",
    re.ASCII,  # Chinese sets an address in its text with no spaces.
)
_PATH = re.compile(
    r"""(?<![A-Za-z0-9_/.~\\])(?:
        file:/[^\s<>"]{1,400}
      | (?:[A-Za-z]\\?:[\\/]{1,2}|\\\\[\w.-]{2,60}\\|/(?:Users|home|Volumes|mnt|media|tmp|root)/|~/)
        [\w .,()&+\\/-]{1,300}?\.(?:pdf|docx?|xlsx?|pptx?|txt|csv|tex|bib|html?|json|zip|png|jpg|py)\b
      | (?:[A-Za-z]\\?:[\\/]{1,2}(?:Users|Documents)[\\/]|/(?:Users|home|Volumes)/|~/(?=\w{2,40}/))[^\s<>"]{1,400}
    )(?<![.,;)])""",
    re.VERBOSE,
)
# Quick signs of a path. Each starts with a literal, which the regex engine finds fast.
_FORWARD_PATH = re.compile(r"/(?:(?:Users|home|Volumes|mnt|media|tmp|root)/|(?<=~/)|(?<=file:/)|(?<=:/)(?!/))")
_BACKWARD_PATH = re.compile(r"\\(?<=[:\\]\\)")
_LOCAL_LINK = re.compile(r"(?i)file:|zotero:|internal-pdf:|:?[a-z]\\?:[\\/]|\\\\|~/|:?/(users|home|volumes|mnt|tmp)/")


def without_private(text: str, stand_in: bool = False) -> str:
    """In running text a stand-in shows that something was taken out."""
    if "@" in text or ("&" in text and ("&#" in text or "&commat;" in text)):
        text = _ADDRESS.sub("[e-mail removed]" if stand_in else "", text)
    if ("/" in text and _FORWARD_PATH.search(text)) or ("\\" in text and _BACKWARD_PATH.search(text)):
        text = _PATH.sub("[path removed]" if stand_in else "", text)
    return text


def has_address(text: str) -> bool:
    is_possible = "@" in text or "%40" in text or "&#" in text
    return is_possible and bool(_ADDRESS.search(text.replace("%40", "@")))


def is_local(link: str) -> bool:
    return bool(_LOCAL_LINK.match(link))


def shown(text: str) -> str:
    """Messages end up in public CI logs, so they keep private values out too."""
    return "" if has_address(text) or is_local(text) else f" {text[:80]!r}"
