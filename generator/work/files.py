"""Writing a file so that a crash leaves the old one whole."""

import os
from pathlib import Path


def write_atomically(path: Path, content: bytes, durable: bool = False) -> None:
    """Replace a file in one step. A durable write also survives a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
