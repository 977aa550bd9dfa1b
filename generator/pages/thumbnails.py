"""Small copies of the papers' pictures and the members' photos."""

import io
import warnings
from collections.abc import Callable
from pathlib import Path

from generator.model.collection import Catalog
from generator.model.problem import Problem
from generator.model.project import Project
from generator.runtime import Workers, digest
from generator.runtime.files import stamp

LARGEST = (320, 240)  # Twice the size at which a paper's page shows it, for dense screens.
_QUALITY = 70
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP", "TIFF")  # Pillow would hand some others to Ghostscript.
_WEIGHT = 50
_FACE = (0.5, 0.25)  # Where to crop a photo. In a tall one, the face is above the middle.

Made = tuple[dict[str, bytes], list[Problem]]  # Each small copy by its path in the site.


def thumbnail_path(picture: str) -> str:
    """scripts/ui/row.js derives the same address."""
    return f"thumbnails/{picture}.webp"


def make_thumbnails(catalog: Catalog, project: Project, workers: Workers) -> Made:
    pictures = sorted({paper.image for paper in catalog.papers if paper.image and paper.image in catalog.files})
    files = {thumbnail_path(picture): catalog.files[picture] for picture in pictures}
    return _make("Making thumbnails", _thumbnail, files, project, workers)


def make_portraits(photos: dict[str, Path], project: Project, workers: Workers) -> Made:
    return _make("Making portraits", _portrait, photos, project, workers)


def _make(
    label: str,
    shrink: Callable[[Path], tuple[bytes, str]],
    by_path: dict[str, Path],
    project: Project,
    workers: Workers,
) -> Made:
    """A picture that cannot be read gets a blank copy, and a warning."""
    files = list(by_path.values())
    keys = [digest(str(file), stamp(file)) for file in files]
    made = workers.cached_map(label, shrink, keys, files.__getitem__, _WEIGHT)
    problems = [
        Problem(project.display(file), None, f"this picture gets a blank thumbnail, since {fault}")
        for file, (_, fault) in zip(files, made, strict=True)
        if fault
    ]
    return {path: content for path, (content, _) in zip(by_path, made, strict=True)}, problems


def _portrait(file: Path) -> tuple[bytes, str]:
    return _thumbnail(file, is_square=True)


def _thumbnail(file: Path, is_square: bool = False) -> tuple[bytes, str]:
    from PIL import Image, ImageOps, UnidentifiedImageError  # Most sites have no picture.

    Image.init()
    small, fault = Image.new("RGBA", (4, 3)), ""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(file, formats=[name for name in _FORMATS if name in Image.OPEN]) as picture:
                picture.draft("RGB", (2 * max(LARGEST),) * 2)
                upright = ImageOps.exif_transpose(picture)
                if upright.mode.startswith("I;16"):  # Converting would clip it to white.
                    upright = upright.convert("I").point(lambda level: level / 256)
                small = upright.convert("RGBA")
    except UnidentifiedImageError:
        fault = "it is not a PNG, JPEG, GIF or WebP picture"
    except Image.DecompressionBombError:
        fault = "it has too many pixels"
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        fault = f"it cannot be read ({getattr(error, 'strerror', None) or error})"
    if is_square:
        small = ImageOps.fit(small, (min(*small.size, max(LARGEST)),) * 2, Image.Resampling.LANCZOS, centering=_FACE)
    else:
        small.thumbnail(LARGEST, Image.Resampling.LANCZOS)
    content = io.BytesIO()
    small.save(content, "WEBP", quality=_QUALITY)
    return content.getvalue(), fault
