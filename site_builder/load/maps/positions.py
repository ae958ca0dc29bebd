"""Where a map's places are drawn: at the author's positions, over the author's picture, or as laid out."""

import posixpath
from collections.abc import Sequence
from typing import NamedTuple

from calculators.kit.rules.maps import Backdrop, Side
from calculators.kit.rules.numbers import exact_number
from calculators.kit.words import shorten

from ...images import PAGE_IMAGE, checked_image, size_of
from ...limits import MOST_PLACES_LAID_OUT
from ...output import digest
from ...problems import Located, Problems
from ...urls import image_url
from .. import schema
from ..files import IMAGE_SUFFIXES, ProjectFiles
from ..ids import to_id
from .layout import Point, laid_out
from .lettering import lettering


class Positions(NamedTuple):
    #: The x and y of each place and the side of its name, in the order of the file.
    places: list[tuple[int, int, Side]]
    backdrop: Backdrop | None
    #: The picture, by its URL.
    images: dict[str, bytes]


def positions_of(
    game: str,
    file: schema.MapFile,
    titles: Sequence[str],
    links: Sequence[tuple[int, int]],
    files: ProjectFiles,
    problems: Problems,
) -> Positions | None:
    """Returns None on an error. `links` has the numbers of the two places of each."""
    before = problems.errors
    points = _typed_points(file, problems)
    if problems.errors > before:
        return None
    points = points or laid_out(len(titles), tuple(sorted({(min(ends), max(ends)) for ends in links})))
    scale, sides, _clashes = lettering(points, titles, links)
    backdrop, images = None, {}
    if file.picture and (found := _picture(game, file.picture, files, problems)):
        url, images[url], (width, height) = found
        backdrop = Backdrop(url, round(width * scale), round(height * scale))
        for id, (x, y) in zip(file.places, points, strict=True):
            if not (0 <= x <= width and 0 <= y <= height):
                problems.warn(
                    id, f"'{id}' lies outside the picture, which is {width:g} by {height:g} pixels."
                )
    places = [(round(x * scale), round(y * scale), side) for (x, y), side in zip(points, sides, strict=True)]
    return Positions(places, backdrop, images)


def _typed_points(file: schema.MapFile, problems: Problems) -> list[Point]:
    """Returns no points if no place has a position."""
    if not any(place.at for place in file.places.values()):
        if file.picture:
            problems.error(
                file.picture, "over a picture, each place needs its position, as in at: [120, 45]."
            )
        elif len(file.places) > MOST_PLACES_LAID_OUT:
            limit = f"the limit of {MOST_PLACES_LAID_OUT:,} places with no position"
            problems.error(file.title, f"this map is past {limit}. Give each one, as in at: [120, 45].")
        return []
    points: dict[Point, Located] = {}
    for id, place in file.places.items():
        numbers = [number for text in place.at if (number := exact_number(text)) is not None]
        if not place.at:
            problems.error(id, f"'{id}' has no position, as other places have. Add one, as in at: [120, 45].")
        elif len(numbers) != 2 or len(place.at) != 2:
            typed = shorten(", ".join(place.at))
            problems.error(place.at[0], f"write two numbers, from the left and from the top, not {typed}.")
        elif (first := points.setdefault((float(numbers[0]), float(numbers[1])), id)) is not id:
            problems.error(place.at[0], f"'{id}' lies where '{first}' does, on line {first.line}. Move one.")
    return list(points)


def _picture(
    game: str, name: Located, files: ProjectFiles, problems: Problems
) -> tuple[str, bytes, tuple[float, float]] | None:
    """Returns its URL, the bytes to publish, and the size of the author's file."""
    data = files.media(name, IMAGE_SUFFIXES, posixpath.dirname(name.path))
    image = checked_image(name, data, PAGE_IMAGE, problems) if data is not None else None
    if data is None or image is None:
        return None
    size = size_of(data)
    if size is None:
        problems.error(name, f"{shorten(name)} does not say how large it is. Save it with a viewBox.")
        return None
    stem = to_id(posixpath.splitext(posixpath.basename(name))[0]) or "map"
    return image_url(game, f"{stem}-{digest(image.data)}{image.suffix}"), image.data, size
