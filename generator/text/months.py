"""The months in English, for whatever reads or writes a date."""

MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
)  # fmt: skip
MONTH_ABBREVIATIONS = tuple(name[:3].lower() for name in MONTH_NAMES)  # As BibTeX writes them.
