"""Markdown lists of papers, as kept in the README of an "awesome" repository.

`reader` runs the steps: markup (a tree of blocks), outline (what is under what), entries, judging (which are papers)
and details (their fields). `recognition` and `layout` load none of these for a file that is no list.
"""
