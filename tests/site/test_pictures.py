"""What a camera wrote into a paper's picture is not published."""

import pytest
from PIL import ExifTags, Image, ImageSequence, PngImagePlugin

from tests.support import paperindex, write_config, write_records

SECRET = b"Invented Owner"
SIDEWAYS = 6


def camera_data():
    exif = Image.Exif()
    exif[ExifTags.Base.Artist], exif[ExifTags.Base.Orientation] = SECRET.decode(), SIDEWAYS
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    return exif


def text_chunk():
    chunks = PngImagePlugin.PngInfo()
    chunks.add_text("Author", SECRET.decode())
    return chunks


FRAMES = {"save_all": True, "append_images": [Image.new("RGB", (40, 20), "blue")]}
MOVING = FRAMES | {"duration": [100, 300], "loop": 0}
SAVED_WITH = {
    "exif.jpg": {"exif": camera_data()},
    "xmp.JPEG": {"xmp": SECRET},
    "comment.jpg": {"comment": SECRET},
    "phone.jpg": {"format": "MPO", "exif": camera_data(), **FRAMES},
    "scan.jpg": {"format": "TIFF", "artist": SECRET.decode()},
    "exif.png": {"exif": camera_data()},
    "text.png": {"pnginfo": text_chunk()},
    "exif.webp": {"exif": camera_data(), "xmp": SECRET},
    "moving.webp": {"xmp": SECRET, **MOVING},
    "moving.gif": {"comment": SECRET, **MOVING},
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("pictures")
    (root / "img").mkdir()
    for name, options in (SAVED_WITH | {"clean.png": {}, "poster.jpg": {"exif": camera_data()}}).items():
        Image.new("RGB", (40, 20), "red").save(root / "img" / name, **options)
    (root / "img/unknown.jpg").write_bytes(b"ftypheic" + SECRET)
    Image.new("RGB", (40, 20), "red").save(root / "img/trailer.jpg")
    (root / "img/trailer.jpg").write_bytes((root / "img/trailer.jpg").read_bytes() + SECRET)
    names = [*SAVED_WITH, "clean.png", "unknown.jpg", "trailer.jpg"]
    papers = [{"title": f"Invented Picture {number}", "image": name} for number, name in enumerate(names)]
    write_records(root, [*papers, {"title": "Invented Poster", "poster": "poster.jpg"}])
    write_config(root, {"sources": [{"path": "papers", "files": ["img"]}]})
    paperindex("build", cwd=root)
    return root


@pytest.mark.parametrize("name", [*SAVED_WITH, "poster.jpg", "unknown.jpg", "trailer.jpg"])
def test_no_metadata_is_published(root, name):
    published = root / "site/files/img" / name
    assert SECRET in (root / "img" / name).read_bytes()
    assert SECRET not in published.read_bytes()
    assert set(Image.open(published).getexif()) <= {ExifTags.Base.Orientation}


@pytest.mark.parametrize("name", ["exif.jpg", "phone.jpg", "exif.png", "exif.webp"])
def test_a_cleaned_picture_keeps_its_size_and_its_way_up(root, name):
    picture = Image.open(root / "site/files/img" / name)
    assert (picture.size, picture.getexif()[ExifTags.Base.Orientation]) == ((40, 20), SIDEWAYS)


@pytest.mark.parametrize("name", ["moving.gif", "moving.webp"])
def test_an_animation_keeps_its_frames(root, name):
    frames = ImageSequence.all_frames(Image.open(root / "site/files/img" / name))
    assert [frame.info["duration"] for frame in frames] == [100, 300]


def test_a_picture_with_no_metadata_is_copied_as_it_is(root):
    assert (root / "site/files/img/clean.png").read_bytes() == (root / "img/clean.png").read_bytes()
