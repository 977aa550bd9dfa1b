"""Papers withdrawn from arXiv. Its API has no mark for them: a notice stands in the comment or in the abstract."""

import re

from generator.readers.entry import Fields

_WORK = r"(?:paper|article|submission|manuscript|preprint|work|draft|note|version)"
_HERE = (
    r"(?:the |this )?(?:arxiv|archive|repository|server)"
    r"|(?:further |public )?(?:consideration|publication|circulation|distribution|view)\b(?! (?:at|for|in)\b)"
)
_NOT_ELSEWHERE = rf"\b(?! from (?!{_HERE}))"  # As in "withdrawn from the conference".
_IS_WITHDRAWN = (
    r"(?:has|have|is|was) (?:(?:been|being|now|hereby|\w+ly) )*"
    rf"(?:withdrawn|retracted|removed(?= by arxiv)){_NOT_ELSEWHERE}"
)
_WE_WITHDRAW = (
    r"(?:we|i|the authors?) (?:(?:have|has|are|am|hereby|would|like|wish|want|need|decided?|request|to|\w+ly) )*"
    r"(?:withdrawn?|withdrawing|withdrew)"
)
# About this very paper, wherever it stands, unless it is quoted or follows "an earlier version of".
_PLAIN_NOTICE = (
    r"(?<![\"“'‘`])(?<! of )\b"
    rf"(?:this (?:\w+ )?{_WORK}s? {_IS_WITHDRAWN}|{_WE_WITHDRAW} (?:this|our|my) {_WORK}{_NOT_ELSEWHERE})"
)
# In the middle of an abstract, these may be about any paper.
_SHORT_NOTICE = (
    rf"(?:the |our )?{_WORK} {_IS_WITHDRAWN}|{_WE_WITHDRAW} the {_WORK}{_NOT_ELSEWHERE}"
    rf"|(?:(?:this |the )?{_WORK} )?withdrawn"
    r"(?= ?(?:[.:;!()\]*]|-+ |$)| by (?:the )?(?:author|arxiv|admin|submitter)| due to| because)"
)
# These two are slow to compile and seldom needed, so they stay text until then.
_IN_ABSTRACT = rf"(?i)^[\s(\[*]*(?:arxiv admin note: )?(?:{_SHORT_NOTICE})|{_PLAIN_NOTICE}"
_IN_COMMENT = (
    rf"(?i){_PLAIN_NOTICE}|\b{_WE_WITHDRAW} it{_NOT_ELSEWHERE}"
    rf"|(?:^|[.;:,!(\[*]) ?(?:{_SHORT_NOTICE})"
    rf"|^(?:{_WORK} )?withdrawn{_NOT_ELSEWHERE}|^withdrawal (?:due|because|request)"
)
_KEPT_ABSTRACT = re.compile(r"(?is)\b(?:original|old|previous) abstract(?: follows| was)?[:.]\s*(.+)")


def note_withdrawal(fields: Fields, comment: str = "") -> None:
    """Mark an arXiv entry as withdrawn if it says so, and take the notice out of its abstract."""
    abstract = str(fields.get("abstract") or "")
    if not re.search("withdr|retracted|removed", f"{abstract} {comment}".lower()):  # Far quicker than the patterns.
        return
    notice = re.search(_IN_ABSTRACT, abstract)
    if notice:
        fields["abstract"] = _without_notice(abstract, notice.start())
    if notice or re.search(_IN_COMMENT, comment):
        fields["withdrawn_from_arxiv"] = True


def _without_notice(abstract: str, start: int) -> str:
    """Keep the sentences before the notice. Those after it give the reasons, unless a label says otherwise."""
    labelled = _KEPT_ABSTRACT.search(abstract, start)
    if labelled:
        return labelled[1]
    sentences = re.match(r"(?s).*[.?!](?=\s)", abstract[:start])
    return sentences[0] if sentences else ""
