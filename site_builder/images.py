"""Checks an author's images, and scales each to the use that is made of it."""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from math import inf
from typing import TYPE_CHECKING, NamedTuple
from xml.etree import ElementTree

from calculators.kit.words import shorten

from .problems import Located, Problems

if TYPE_CHECKING:
    from PIL.Image import Image

#: The most pixels across and down that each use needs. A page's image fills a sheet at 250 dots an inch.
PAGE_IMAGE = (2000, 4000)
APP_ICON = (1024, 512)
#: Large enough for the pages' header too.
SHEET_LOGO = (460, 125)

#: What both browsers and Typst read. Pillow calls a camera's JPEG with a preview in it MPO.
_SUFFIXES = {"GIF": ".gif", "JPEG": ".jpg", "MPO": ".jpg", "PNG": ".png", "WEBP": ".webp"}
#: A file up to this size is not worth encoding again, unless it has too many pixels.
_LIGHT_BYTES = 300_000
#: Lines and lettering stay sharp as PNG, so JPEG is used only where it is this many times smaller.
_JPEG_GAIN = 3


class ImageFile(NamedTuple):
    #: Follows the content, whatever the author's file was called.
    suffix: str
    data: bytes


class BadImage(Exception):
    """Its message says what is wrong with the file, as in "is empty"."""


def checked_image(name: Located, data: bytes, box: tuple[int, int], problems: Problems) -> ImageFile | None:
    """The image that `name` refers to, scaled to fit `box`. One that cannot be shown gives a warning."""
    try:
        return scaled(data, box)
    except BadImage as fault:
        advice = "Save it again as PNG, JPEG, GIF, WebP or SVG."
        problems.warn(name, f"the image {shorten(name)} {fault}, so it is left out. {advice}")
        return None


@lru_cache(maxsize=256)
def scaled(data: bytes, box: tuple[int, int]) -> ImageFile:
    """An image of at most `box` pixels. A drawing, an animation or a small image keeps its bytes."""
    if not data.strip():
        raise BadImage("is empty")
    if _is_svg(data):
        return ImageFile(".svg", data)
    # Imported late, since most projects have no photograph or scan.
    from PIL import Image, ImageOps

    try:
        image = Image.open(BytesIO(data), formats=["AVIF", "BMP", "GIF", "JPEG", "PNG", "TIFF", "WEBP"])
        upright = ImageOps.exif_transpose(image)
        is_animation = image.format != "MPO" and getattr(image, "is_animated", False)
    except Image.DecompressionBombError as error:
        raise BadImage("has too many pixels") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError) as error:
        raise BadImage("is cut off, damaged or not an image") from error
    suffix = _SUFFIXES.get(image.format or "")
    fits = upright.width <= box[0] and upright.height <= box[1]
    if suffix and (is_animation or (fits and len(data) <= _LIGHT_BYTES)):
        return ImageFile(suffix, data)
    smaller = _encoded(upright, box)
    # A scan in few colours can be lighter whole than scaled, since scaling blends them.
    if suffix and len(data) <= len(smaller.data):
        return ImageFile(suffix, data)
    return smaller


def size_of(data: bytes) -> tuple[float, float] | None:
    """Returns the width and height of an image that `scaled` takes, or None for a drawing that gives none."""
    if _is_svg(data):
        svg = ElementTree.fromstring(data)
        typed = (
            [svg.get("width", ""), svg.get("height", "")],
            svg.get("viewBox", "").replace(",", " ").split()[2:],
        )
        for pair in typed:
            with suppress(ValueError):
                width, height = (float(text.removesuffix("px")) for text in pair)
                return (width, height) if 0 < width < inf and 0 < height < inf else None
        return None
    from PIL import Image, ImageOps

    return ImageOps.exif_transpose(Image.open(BytesIO(data))).size


def _is_svg(data: bytes) -> bool:
    try:
        return ElementTree.fromstring(data).tag.rpartition("}")[2] == "svg"
    except (ElementTree.ParseError, LookupError, ValueError):
        return False


def _encoded(image: "Image", box: tuple[int, int]) -> ImageFile:
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
    if image.mode.startswith("I"):
        # Pillow would clip the 16 bits of a scanner's grey to white.
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA")
    image.thumbnail(box)
    is_opaque = image.getchannel("A").getextrema() == (255, 255)
    png, jpeg = BytesIO(), BytesIO()
    if is_opaque:
        image = image.convert("RGB")
        image.save(jpeg, "JPEG", quality=85, icc_profile=profile)
    image.save(png, "PNG", icc_profile=profile)
    if is_opaque and jpeg.tell() * _JPEG_GAIN < png.tell():
        return ImageFile(".jpg", jpeg.getvalue())
    return ImageFile(".png", png.getvalue())
