"""Topics from a vocabulary, and topics discovered in the collection."""
