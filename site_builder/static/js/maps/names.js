// Sets each place's name where there is room at the present zoom, and leaves out those that have none.

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/**
 * @typedef {object} Dot
 * @property {HTMLElement} node
 * @property {string} id
 * @property {number} x In units of the drawing.
 * @property {number} y
 * @property {number} rank The lower, the more its name matters.
 * @property {Box} [name] Where its name stands, in pixels from the dot.
 */

const HEIGHT = 12, GAP = 8, DOT = 4, BOLD = 1.1;
/** Kept free at the frame's sides, since a name is set a little wider than it measures. */
const EDGE = 4;
/** The scale past which map.css lets dots shrink. */
const DOTS_SHRINK_FROM = 2.2;
/** The order in which names get their turn. */
const RANKS = [".chosen, .end", ".on-route", ".lit", ".crossed", "*"];
const ON_ROUTE = 1;
export const LIT = 2;
/** The middle of a name, in half its widths and in pixels, from its dot. Those on the slant come last. */
const SIDES = [[1, 0], [-1, 0], [0, 13], [0, -13], [1, 9], [1, -9], [-1, 9], [-1, -9]];

/** Each name's width, and the side that the build gave it. @type {Map<string, number[]>} */
const measured = new Map();
/** Measures text without laying out the page. The font is that of map.css. */
const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
pen.font = "12.5px system-ui, sans-serif";

/** @type {(one: Box, other: Box) => boolean} */
export const meet = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** Boxes no higher than a name, kept by rows, since a large map has too many to try each against each. */
class Boxes {
  /** @type {Map<number, Box[]>} */
  #rows = new Map();

  /** @param {Box} box */
  add(box) {
    const row = Math.floor(box.top / HEIGHT);
    if (!this.#rows.has(row)) this.#rows.set(row, []);
    this.#rows.get(row)?.push(box);
  }

  /** @param {Box} box */
  meeting(box) {
    const found = [];
    for (let row = Math.floor(box.top / HEIGHT) - 1; row * HEIGHT < box.bottom; row++) {
      for (const other of this.#rows.get(row) ?? []) if (meet(box, other)) found.push(other);
    }
    return found;
  }
}

/**
 * Returns the dots of a map, with those first whose names matter most.
 * @param {SVGSVGElement} svg
 * @returns {Dot[]}
 */
export function dotsOf(svg) {
  const nodes = /** @type {HTMLElement[]} */ ([...svg.querySelectorAll("[data-place]")]);
  const dots = nodes.map((node) => {
    const [x, y] = (node.getAttribute("transform")?.match(/-?\d+/g) ?? []).map(Number);
    return { node, id: node.dataset.place ?? "", x, y, rank: RANKS.findIndex((each) => node.matches(each)) };
  });
  return dots.sort((one, other) => one.rank - other.rank);
}

/** @param {Dot} dot */
function measure({ node, id, rank }) {
  const text = /** @type {SVGTextElement} */ (node.lastElementChild), key = `${id} ${text.textContent}`;
  if (!measured.has(key)) {
    const x = Number(text.getAttribute("x")), y = Number(text.getAttribute("y"));
    const side = x ? Number(x < 0) : 2 + Number(y < 0);
    measured.set(key, [pen.measureText(text.textContent ?? "").width, side]);
  }
  const [width, side] = measured.get(key) ?? [];
  return { text, width: width * (rank <= ON_ROUTE ? BOLD : 1), side };
}

/**
 * @param {Dot[]} dots
 * @param {number} scale Units of the drawing for each pixel.
 * @param {Box} frame What is in view, in pixels from the drawing's origin.
 */
export function setNames(dots, scale, frame) {
  /** @type {(dot: Dot, box: Box) => Box} */
  const at = ({ x, y }, { left, top, right, bottom }) => (
    { left: x / scale + left, top: y / scale + top, right: x / scale + right, bottom: y / scale + bottom }
  );
  const radius = DOT * Math.min(1, DOTS_SHRINK_FROM / scale);
  const round = { left: -radius, top: -radius, right: radius, bottom: radius };
  const inView = dots.filter((dot) => meet(at(dot, round), frame));
  const rounds = new Boxes(), taken = new Boxes();
  for (const dot of inView) rounds.add(at(dot, round));
  /** @type {(box: Box, others: Box[]) => boolean} */
  const isClear = (box, others) =>
    box.left > frame.left + EDGE && box.right < frame.right - EDGE && box.top > frame.top &&
    box.bottom < frame.bottom &&
    !others.some((other) => meet(box, other));
  for (const dot of dots) dot.name = undefined;
  for (const dot of inView) {
    const { text, width, side } = measure(dot);
    const boxes = [SIDES[side], ...SIDES].map(([across, down]) => {
      const left = across * (width / 2 + (down ? GAP - 2 : GAP)) - width / 2;
      return { left, top: down - HEIGHT / 2, right: left + width, bottom: down + HEIGHT / 2 };
    });
    const reach = at(dot, { left: -width - GAP, top: -20, right: width + GAP, bottom: 20 });
    const names = taken.meeting(reach), near = names.concat(rounds.meeting(reach));
    dot.name = boxes.find((box) => isClear(at(dot, box), near));
    // The name of a place on the route may cover another's dot. From afar, only those of its ends may.
    if (!dot.rank || (dot.rank === ON_ROUTE && scale < DOTS_SHRINK_FROM)) {
      dot.name ??= boxes.find((box) => isClear(at(dot, box), names));
    }
    if (!dot.name) continue;
    // Two names that touch would read as one.
    taken.add(at(dot, { ...dot.name, left: dot.name.left - 5, right: dot.name.right + 5 }));
    setAttributes(text, {
      x: dot.name.left.toFixed(),
      y: (dot.name.bottom - 2).toFixed(),
      "text-anchor": "start",
    });
  }
  for (const { node, name } of dots) node.classList.toggle("named", Boolean(name));
}

/**
 * @param {Element} node
 * @param {Record<string, string>} attributes
 */
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}
