"""An abstract cut down for a description or a feed."""


def shortened(text: str, length: int) -> str:
    text = one_paragraph(text[: 2 * length])
    return text if len(text) <= length else text[:length].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


def one_paragraph(text: str) -> str:
    return text.replace("\n\n", " ") if "\n" in text else text  # One character is far quicker to find than two.
