"""The papers' pictures and the members' photos as the site has them: small copies, and no camera metadata."""

import io
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.model.problem import Problem
from generator.model.project import Project
from generator.runtime import Workers, digest
from generator.runtime.files import stamp

if TYPE_CHECKING:  # Most sites have no picture, so each function loads Pillow itself.
    from PIL.Image import Image

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
LARGEST = (320, 240)  # Twice the size at which a paper's page shows it, for dense screens.
_THUMBNAIL_QUALITY, _COPY_QUALITY = 70, 95
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP", "TIFF")  # Pillow would hand some others to Ghostscript.
# Pillow's `info` shows what else is in these. A JPEG may have its maker's own segments, or a video after its end.
_SHOWN_WHOLE = ("PNG", "GIF", "WEBP")
_WEIGHT = 50  # One picture takes as long as this many papers.
_FACE = (0.5, 0.25)  # Where to crop a photo. In a tall one, the face is above the middle.
# Pillow's names for what only says how to draw a picture. Anything else in a file counts as metadata.
_DRAWING_FACTS = {
    "aspect", "background", "bbox", "blend", "chromaticity", "default_image", "disposal", "dpi", "duration",
    "extension", "gamma", "icc_profile", "interlace", "loop", "srgb", "timestamp", "transparency", "version",
}  # fmt: skip


class Picture(NamedTuple):
    """What one reading of a picture finds."""

    thumbnail: bytes
    has_metadata: bool
    fault: str  # Why it cannot be read, if so. Its thumbnail is then blank.


def thumbnail_path(picture: str) -> str:
    """scripts/ui/row.js derives the same address."""
    return f"thumbnails/{picture}.webp"


def read_pictures(
    files: Mapping[str, Path], project: Project, workers: Workers, as_portraits: bool = False
) -> tuple[dict[str, Picture], list[Problem]]:
    """Each picture under its file's key, and a warning for each that cannot be read."""
    paths = list(files.values())
    keys = [digest(str(file), stamp(file)) for file in paths]
    label = "Making portraits" if as_portraits else "Making thumbnails"
    found = workers.cached_map(label, partial(_read, is_portrait=as_portraits), keys, paths.__getitem__, _WEIGHT)
    pictures = dict(zip(files, map(Picture._make, found), strict=True))
    problems = [
        Problem(project.display(files[name]), None, f"a blank is published in this picture's place, since {fault}")
        for name, (_, _, fault) in pictures.items()
        if fault
    ]
    return pictures, problems


def without_metadata(file: Path) -> bytes:
    """A copy at full size, which keeps only the pixels, the colours, the way up and any animation."""
    from PIL import ExifTags, Image, ImageSequence

    with _opened(file) as picture:
        picture.load()
        exif = Image.Exif()
        orientation = picture.getexif().get(ExifTags.Base.Orientation)
        if orientation:
            exif[ExifTags.Base.Orientation] = orientation
        options: dict[str, Any] = {"exif": exif, "icc_profile": picture.info.get("icc_profile"), "comment": b""}
        kind = picture.format
        if kind == "JPEG":
            options["quality"] = "keep"
        elif kind in ("PNG", "GIF", "WEBP"):
            durations = [frame.copy().info.get("duration", 0) for frame in ImageSequence.Iterator(picture)]
            picture.seek(0)
            options["quality"] = _COPY_QUALITY
            if len(durations) > 1:
                options |= {"save_all": True, "duration": durations}
        elif kind == "MPO":  # A phone's JPEG, with further pictures after the one that browsers show.
            kind, options["quality"] = "JPEG", _COPY_QUALITY
        else:  # Another format under a picture's name.
            kind, picture = "PNG", picture.convert("RGBA")
        content = io.BytesIO()
        picture.save(content, kind, **options)
    return content.getvalue()


@contextmanager
def _opened(file: Path) -> Iterator["Image"]:
    from PIL import Image

    Image.init()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with Image.open(file, formats=[name for name in _FORMATS if name in Image.OPEN]) as picture:
            yield picture


def _read(file: Path, is_portrait: bool) -> tuple[bytes, bool, str]:
    """A Picture as a plain tuple, which the cache can hold."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    small, has_metadata, fault = Image.new("RGBA", (4, 3)), False, ""
    try:
        with _opened(file) as picture:
            picture.draft("RGB", (2 * max(LARGEST),) * 2)
            upright = ImageOps.exif_transpose(picture)
            has_metadata = picture.format not in _SHOWN_WHOLE or not _DRAWING_FACTS.issuperset(picture.info)
            if upright.mode.startswith("I;16"):  # Converting would clip it to white.
                upright = upright.convert("I").point(lambda level: level / 256)
            small = upright.convert("RGBA")
    except UnidentifiedImageError:
        fault = "it is not a PNG, JPEG, GIF or WebP picture"
    except Image.DecompressionBombError:
        fault = "it has too many pixels"
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        fault = f"it cannot be read ({getattr(error, 'strerror', None) or error})"
    if is_portrait:
        side = min(*small.size, max(LARGEST))
        small = ImageOps.fit(small, (side, side), Image.Resampling.LANCZOS, centering=_FACE)
    else:
        small.thumbnail(LARGEST, Image.Resampling.LANCZOS)
    content = io.BytesIO()
    small.save(content, "WEBP", quality=_THUMBNAIL_QUALITY)
    return content.getvalue(), has_metadata, fault
