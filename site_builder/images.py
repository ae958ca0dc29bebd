"""Checks an author's images, scales each to the use that is made of it, and strips its own data."""

import sys
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any, NamedTuple

from calculators.kit.words import shorten

from .drawings import bare_drawing, drawing_size, read_drawing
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
_MEDIA_TYPES = {".jpg": "jpeg", ".svg": "svg+xml"}
#: What an image needs beside its pixels. All else may be private, such as a GPS position.
_NEEDED = ("background", "duration", "icc_profile", "loop", "transparency")
#: A file up to this size keeps its format, unless it has too many pixels.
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
    """Returns an image of at most `box` pixels, written anew. A drawing or an animation keeps its size."""
    if not data.strip():
        raise BadImage("is empty")
    # Imported late, since most projects have no image.
    from PIL import Image

    try:
        if (drawing := read_drawing(data)) is not None:
            return ImageFile(".svg", bare_drawing(drawing, _embedded))
        image = Image.open(BytesIO(data), formats=["AVIF", "BMP", "GIF", "JPEG", "PNG", "TIFF", "WEBP"])
        return _scaled_pixels(image, box, len(data))
    except Image.DecompressionBombError as error:
        raise BadImage("has too many pixels") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, RecursionError) as error:
        raise BadImage("is cut off, damaged or not an image") from error


def _embedded(data: bytes) -> tuple[str, bytes]:
    # Not scaled, since a drawing may size it by its pixels.
    suffix, data = scaled(data, (sys.maxsize, sys.maxsize))
    return f"image/{_MEDIA_TYPES.get(suffix, suffix[1:])}", data


def _scaled_pixels(image: "Image", box: tuple[int, int], file_size: int) -> ImageFile:
    from PIL import ImageOps, ImageSequence

    suffix = _SUFFIXES.get(image.format or "")
    if suffix and suffix != ".jpg" and getattr(image, "is_animated", False):
        return _in_own_format([frame.convert("RGBA") for frame in ImageSequence.Iterator(image)], suffix)
    upright = ImageOps.exif_transpose(image)
    fits = upright.width <= box[0] and upright.height <= box[1]
    if suffix and fits and file_size <= _LIGHT_BYTES:
        return _in_own_format([upright], suffix)
    smaller = _encoded(upright, box)
    # A scan in few colours can be lighter whole than scaled, since scaling blends them.
    if suffix and file_size <= len(smaller.data):
        return min(_in_own_format([upright], suffix), smaller, key=lambda file: len(file.data))
    return smaller


def _in_own_format(frames: list["Image"], suffix: str) -> ImageFile:
    first, file = frames[0], BytesIO()
    for frame in frames:
        _forget_private_data(frame)
    options: dict[str, Any] = {"quality": 90, "icc_profile": first.info.get("icc_profile")}
    if frames[1:]:
        durations = [frame.info.get("duration", 0) for frame in frames]
        options |= {"save_all": True, "append_images": frames[1:], "duration": durations}
    if frames[1:] and suffix == ".gif":
        # Each frame is whole, so none may show through the next.
        options["disposal"] = 2
    first.save(file, "JPEG" if suffix == ".jpg" else suffix[1:], **options)
    return ImageFile(suffix, file.getvalue())


def _forget_private_data(image: "Image") -> None:
    image.info = {key: value for key, value in image.info.items() if key in _NEEDED}


def size_of(data: bytes) -> tuple[float, float] | None:
    """Returns the width and height of an image that `scaled` takes, or None for a drawing that gives none."""
    if (drawing := read_drawing(data)) is not None:
        return drawing_size(drawing)
    from PIL import Image, ImageOps

    return ImageOps.exif_transpose(Image.open(BytesIO(data))).size


def _encoded(image: "Image", box: tuple[int, int]) -> ImageFile:
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
    if image.mode.startswith("I"):
        # Pillow would clip the 16 bits of a scanner's grey to white.
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA")
    _forget_private_data(image)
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
