"""Ids, and the ledger that keeps every published address leading to its paper."""
