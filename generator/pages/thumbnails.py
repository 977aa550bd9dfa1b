"""Small copies of the papers' pictures."""

import io
import warnings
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


def thumbnail_path(picture: str) -> str:
    """scripts/ui/row.js derives the same address."""
    return f"thumbnails/{picture}.webp"


def make_thumbnails(catalog: Catalog, project: Project, workers: Workers) -> tuple[dict[str, bytes], list[Problem]]:
    """Each thumbnail by its path in the site. A picture that cannot be read gets a blank one, and a warning."""
    pictures = sorted({paper.image for paper in catalog.papers if paper.image and paper.image in catalog.files})
    files = [catalog.files[picture] for picture in pictures]
    keys = [digest(str(file), stamp(file)) for file in files]
    made = workers.cached_map("Making thumbnails", _thumbnail, keys, files.__getitem__, _WEIGHT)
    problems = [
        Problem(project.display(file), None, f"this picture gets a blank thumbnail, since {fault}")
        for file, (_, fault) in zip(files, made, strict=True)
        if fault
    ]
    return {thumbnail_path(picture): content for picture, (content, _) in zip(pictures, made, strict=True)}, problems


def _thumbnail(file: Path) -> tuple[bytes, str]:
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
    small.thumbnail(LARGEST, Image.Resampling.LANCZOS)
    content = io.BytesIO()
    small.save(content, "WEBP", quality=_QUALITY)
    return content.getvalue(), fault
