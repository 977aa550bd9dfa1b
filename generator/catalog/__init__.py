"""From records to papers: identity, merging, corrections and the address ledger."""

from generator.catalog.assembly import Account, Assembly, assemble

__all__ = ["Account", "Assembly", "assemble"]
