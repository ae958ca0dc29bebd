"""Makes a picture that a browser can show of an image file."""

import io
import re
from pathlib import Path

from PIL import Image

from calculators.kit.words import shorten

from ....limits import MOST_MEDIA_BYTES
from .document import Document, Picture

HIDDEN_TEXT, HIDDEN_PICTURES = "Hidden text", "Hidden pictures"
#: In points. A shape that is thinner is a line, and hides no letter.
THINNEST_COVER = 4
#: The left, top, right and bottom of the part that shows, as shares of the whole.
Crop = tuple[float, float, float, float]
#: What programs put in for a description: the file's path on the author's computer, or a guess of their own.
_NO_DESCRIPTION = re.compile(
    r"^(?:[a-z]:[\\/]|\\\\|~?/\w+/|file:|https?:|cid:)|[\\/:](?:users|home|desktop|documents)[\\/:]"
    r"|\.(?:png|jpe?g|gif|bmp|tiff?|webp|svg|[ew]mf|psd)$"
    r"|description automatically generated|ai-generated content",
    re.IGNORECASE,
)
_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "GIF": ".gif", "WEBP": ".webp", "AVIF": ".avif"}


def cover_doubt(words: str) -> str:
    """Returns what to say of an opaque shape or box, which has these words of its own."""
    shape = f"a box with {shorten(' '.join(words.split()))}" if words.strip() else "a shape"
    return f"{shape} may cover text or a picture near here. What it covers is imported too: delete that."


def file_under(folder: Path, name: str) -> bytes:
    """Empty unless it is in or under the folder, so that a book cannot publish the author's other files."""
    try:
        path = (folder / name).resolve()
        is_near = path.is_relative_to(folder.resolve()) and path.is_file()
        return path.read_bytes() if is_near and path.stat().st_size <= MOST_MEDIA_BYTES else b""
    except (OSError, ValueError):
        return b""


def web_picture(data: bytes, description: str) -> Picture | None:
    """None if it is no image, or of a kind that cannot be converted."""
    if b"<svg" in data[:2000]:
        return Picture(data, ".svg", description)
    try:
        with Image.open(io.BytesIO(data)) as image:
            if image.format in _SUFFIXES:
                return Picture(data, _SUFFIXES[image.format], description)
            if image.format not in ("BMP", "TIFF"):
                return None
            stream = io.BytesIO()
            image.convert("RGBA").save(stream, "PNG")
            return Picture(stream.getvalue(), ".png", description)
    except (OSError, ValueError, Image.DecompressionBombError):
        return None


def is_path(text: str) -> bool:
    return _NO_DESCRIPTION.search(text) is not None


def public_description(description: str, document: Document) -> str:
    if description and is_path(description):
        document.dropped["Files' paths and automatic descriptions of pictures"].append(description)
        return ""
    return description


def cropped(picture: Picture | None, crop: Crop | None, document: Document) -> Picture | None:
    """Returns only the part that the source shows, or None if that cannot be cut out."""
    if picture is None or crop is None or max(crop[0], crop[1], 1 - crop[2], 1 - crop[3]) < 0.005:
        return picture
    document.dropped["Cropped parts of pictures"].append(picture.description or "a picture")
    try:
        with Image.open(io.BytesIO(picture.data)) as image:
            sizes = image.size * 2
            left, top, right, bottom = (round(min(max(crop[at], 0), 1) * sizes[at]) for at in range(4))
            part, stream = image.crop((left, top, right, bottom)), io.BytesIO()
            if image.format == "JPEG":
                part.save(stream, "JPEG", quality=92)
                return Picture(stream.getvalue(), ".jpg", picture.description)
            part.convert("RGBA").save(stream, "PNG")
            return Picture(stream.getvalue(), ".png", picture.description)
    except (OSError, ValueError, SystemError, Image.DecompressionBombError):
        return None
