"""Derived titles that were published in their short form. People have cited those, so they stay."""

from collections.abc import Sequence

from generator.catalog.ledger.file import FULL, LedgerEntry
from generator.catalog.ledger.fingerprints import Fingerprint
from generator.model.problem import Problem


def was_published_short(entry: LedgerEntry, fingerprint: str) -> bool:
    """Whether the entry's page bore the short title that the paper has today. A new entry has no fingerprint."""
    if entry.title_form == FULL or not entry.fingerprint:
        return False
    return Fingerprint.unpack(entry.fingerprint).title_words == Fingerprint.unpack(fingerprint).title_words


def renewal_notes(kept: Sequence[tuple[str, str]], ledger: str) -> list[Problem]:
    """One note for them all, with the shortest as its example."""
    if not kept:
        return []
    short, full = min(kept, key=lambda titles: (len(titles[0]), titles))
    count = f"{len(kept):,} derived titles stay as they were" if len(kept) > 1 else "1 derived title stays as it was"
    message = (
        f"{count} published, though '{short}' could now be '{full}'. Set the option `derived_titles: renew` "
        "in mkdocs.yml for the fuller wording at the same addresses, or `derived_titles: keep` to end this note"
    )
    return [Problem(ledger, None, message, "note")]
