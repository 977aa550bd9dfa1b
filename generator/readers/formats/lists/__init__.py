"""Lists of papers in Markdown, in a web page or in plain text, as people write them by hand.

`reader` runs the steps: a tree of blocks from `markup`, the keeper's pattern if there is one, outline (what is under
what), entries, judging (which are papers) and details (their fields). `recognition` and `layout` load none of these.
"""
