"""A map's dots are strokes of almost no length, which an engine might not paint."""

from io import BytesIO

from other_browsers.browsers import find, open_page
from PIL import Image
from support import serving

#: Beside the middle of Riga's dot, on the side where no leg runs.
IN_THE_DOT = """
const svg = arguments[0];
const [, x, y] = svg.querySelector(".names").dataset.dots.match(/^riga (\\S+) (\\S+)/m);
const dot = new DOMPoint(Number(x), Number(y)).matrixTransform(svg.getScreenCTM());
const colour = getComputedStyle(svg.querySelector(".dots.on-route > path")).stroke;
return [(dot.x - 3) * devicePixelRatio, (dot.y + 3) * devicePixelRatio, colour];
"""


def test_a_dot_on_the_route_is_painted_in_the_accent_colour(page, examples_dist):
    with serving(examples_dist) as server:
        open_page(page, f"{server.url}nevsky/calc/supply/?from=riga&sources=narwia")
        svg = find(page, "[data-state=ready] .frame > svg:has(.named)")
        page.execute_script("arguments[0].scrollIntoView({ block: 'end' })", svg)
        picture = Image.open(BytesIO(page.get_screenshot_as_png())).convert("RGB")
        x, y, colour = page.execute_script(IN_THE_DOT, svg)
    assert f"rgb{picture.getpixel((x, y))}" == colour
