"""The kinds of page that a conference has."""
