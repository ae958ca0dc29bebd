"""An author's images: scaled to their use, or left out with a warning."""

import base64
import random
from io import BytesIO
from itertools import product
from xml.etree.ElementTree import canonicalize, fromstring

import pytest
from PIL import ExifTags, Image
from PIL.PngImagePlugin import PngInfo

from site_builder.images import checked_image, scaled
from site_builder.problems import Located, Problems

BOX = (100, 50)
PRIVATE = "the owner's name"
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3000 1000"><path d="M0 0h3v1H0z"/></svg>'


def noise(size, mode="RGB"):
    return Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def opened(file):
    return Image.open(BytesIO(file.data))


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP", "AVIF"])
def test_a_large_image_is_scaled_and_keeps_its_shape(format):
    assert opened(scaled(saved(noise((400, 400)), format), BOX)).size == (50, 50)


def test_a_small_image_a_drawing_and_an_animation_keep_their_format_and_size():
    assert scaled(saved(noise((20, 20)), "JPEG"), BOX).suffix == ".jpg"
    small = noise((20, 20)).quantize(8)
    assert opened(scaled(saved(small), BOX)).convert("RGB").tobytes() == small.convert("RGB").tobytes()
    assert canonicalize(scaled(b"\xef\xbb\xbf" + SVG, BOX).data.decode()) == canonicalize(SVG.decode())
    for format in ("GIF", "PNG", "WEBP"):
        frames = [Image.new("RGB", (200, 200), colour) for colour in ("red", "blue")]
        file = saved(frames[0], format, save_all=True, append_images=frames[1:], duration=[100, 700], loop=0)
        animation = opened(scaled(file, BOX))
        animation.seek(1)
        assert animation.convert("RGB").getpixel((0, 0))[2] > 250
        assert (animation.format, animation.size, animation.info["duration"]) == (format, (200, 200), 700)


def with_private_data(size, format, frames=1):
    exif, texts = Image.Exif(), PngInfo()
    exif[ExifTags.Base.Artist] = PRIVATE
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (52, 31, 0)
    texts.add_text("Author", PRIVATE)
    more = {"save_all": True, "append_images": [noise(size, "L")]} if frames > 1 else {}
    secret = PRIVATE.encode()
    file = saved(noise(size), format, exif=exif, xmp=secret, comment=secret, pnginfo=texts, **more)
    assert secret in file
    # A phone puts a film after its photo.
    return file + secret if format == "JPEG" else file


@pytest.mark.parametrize("size", [(20, 20), (400, 400)])
@pytest.mark.parametrize(
    ("format", "frames"),
    [*product(["PNG", "GIF", "WEBP"], [1, 2]), ("JPEG", 1), ("MPO", 2), ("AVIF", 1)],
)
def test_an_image_loses_its_owner_and_its_position(format, frames, size):
    made = scaled(with_private_data(size, format, frames), BOX)
    assert PRIVATE.encode() not in made.data and not opened(made).getexif()


def test_a_drawing_loses_its_editors_notes_and_those_of_a_photo_in_it():
    photo = base64.b64encode(with_private_data((20, 20), "JPEG")).decode()
    drawing = f"""<!-- {PRIVATE} --><svg xmlns="http://www.w3.org/2000/svg"
        xmlns:i="urn:editor" i:path="{PRIVATE}"
        xmlns:xlink="http://www.w3.org/1999/xlink" content="{PRIVATE}"><metadata>{PRIVATE}</metadata>
        <i:view>{PRIVATE}</i:view><text>Hill <title>{PRIVATE}</title>112</text>
        <image xlink:href="data:image/jpeg;base64,{photo}"/></svg>"""
    made = scaled(drawing.encode(), BOX).data
    text, image = fromstring(made)
    inside = base64.b64decode(image.get("{http://www.w3.org/1999/xlink}href").partition(",")[2])
    assert (text.tag, text.text) == ("{http://www.w3.org/2000/svg}text", "Hill 112")
    assert PRIVATE.encode() not in made + inside and Image.open(BytesIO(inside)).size == (20, 20)


def test_a_heavy_photograph_becomes_a_jpeg_even_if_it_fits():
    photograph = saved(noise((400, 400)))
    made = scaled(photograph, (400, 400))
    assert (made.suffix, opened(made).size) == (".jpg", (400, 400))
    assert len(made.data) < len(photograph) / 3


def test_transparency_a_cameras_turn_and_a_scanners_grey_survive():
    clear = noise((400, 400), "RGBA")
    clear.paste((0, 0, 0, 0), (0, 0, 100, 100))
    assert opened(scaled(saved(clear), BOX)).getpixel((0, 0))[3] == 0
    turned = Image.Exif()
    turned[0x0112] = 6
    assert opened(scaled(saved(noise((400, 200)), "JPEG", exif=turned), BOX)).size == (25, 50)
    grey = saved(Image.new("I;16", (400, 400), 0x8000), compress_level=0)
    assert opened(scaled(grey, BOX)).getpixel((9, 9)) == (128, 128, 128)


def warning_for(data):
    problems = Problems()
    assert checked_image(Located.at("map.png", "content/g/a.md", 7), data, BOX, problems) is None
    (problem,) = problems.found
    return str(problem)


def test_an_empty_image_is_a_warning_at_its_line():
    assert warning_for(b"").startswith(
        "content/g/a.md:7: warning: the image 'map.png' is empty, so it is left"
    )


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP", "AVIF", "SVG"])
@pytest.mark.parametrize("share", [0.02, 0.5, 0.9])
def test_a_cut_off_image_is_a_warning(format, share):
    whole = SVG if format == "SVG" else saved(noise((40, 40)), format)
    assert "is cut off" in warning_for(whole[: int(len(whole) * share)])


def test_a_web_page_saved_in_an_images_place_is_a_warning():
    assert "not an image" in warning_for(b"<html><body>Log in</body></html>")
