"""A category is written as the path to it, such as "Vision > Tracking", so that two "Others" can differ."""

NESTING = " > "


def names_in(category: str) -> list[str]:
    return category.split(NESTING)


def leaf_of(category: str) -> str:
    return category.rpartition(NESTING)[2]


def lineage(category: str) -> list[str]:
    """Its outermost ancestor, and so on down to itself."""
    names = names_in(category)
    return [NESTING.join(names[:depth]) for depth in range(1, len(names) + 1)]
