// Finds room for each place's name at the present zoom, and leaves out those that have none.
import { RANKS } from "./dots.js";

/** @typedef {import("./dots.js").Dot} Dot */
/** @typedef {import("./dots.js").Point} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const HEIGHT = 12, GAP = 8, DOT = 4, DOT_ON_ROUTE = 5.9, LINE = 2, BOLD = 1.1;
/** Kept free at the frame's sides, since a name is set a little wider than it measures. */
const EDGE = 4;
/** The scale past which map.css lets dots shrink. */
const DOTS_SHRINK_FROM = 2.2;
/** The middle of a name, in half its widths and in pixels, from its dot. @type {Record<string, number[]>} */
const SIDES = { right: [1, 0], left: [-1, 0], below: [0, 13], above: [0, -13] };
/** Those on the slant come last. */
const ALL_SIDES = [...Object.values(SIDES), [1, 9], [1, -9], [-1, 9], [-1, -9]];

/** The width of each name. @type {Map<string, number>} */
const widths = new Map();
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
  meets(box) {
    for (let row = Math.floor(box.top / HEIGHT) - 1; row * HEIGHT < box.bottom; row++) {
      for (const other of this.#rows.get(row) ?? []) if (meet(box, other)) return true;
    }
    return false;
  }
}

/**
 * Returns where a dot's name may stand, in pixels from the dot, in the order to try them.
 * @param {Dot} dot
 */
function boxesOf({ title, side, rank }) {
  if (!widths.has(title)) widths.set(title, pen.measureText(title).width);
  const width = (widths.get(title) ?? 0) * (rank <= RANKS["on-route"] ? BOLD : 1);
  return [SIDES[side], ...ALL_SIDES].map(([across, down]) => {
    const left = across * (width / 2 + (down ? GAP - 2 : GAP)) - width / 2;
    return { left, top: down - HEIGHT / 2, right: left + width, bottom: down + HEIGHT / 2 };
  });
}

/**
 * Returns points along a leg, so close that no name fits between them.
 * @param {Point[]} ends
 * @param {number} scale
 */
function pointsAlong([start, end], scale) {
  const count = Math.ceil(Math.hypot(end.x - start.x, end.y - start.y) / scale / HEIGHT), points = [];
  for (let at = 1; at < count; at++) {
    points.push({ x: start.x + (end.x - start.x) * at / count, y: start.y + (end.y - start.y) * at / count });
  }
  return points;
}

/** @type {(radius: number) => Box} */
const square = (radius) => ({ left: -radius, top: -radius, right: radius, bottom: radius });

/**
 * Returns where each name that has room stands, in pixels from its dot.
 * @param {Dot[]} dots
 * @param {Point[][]} route
 * @param {number} scale Units of the drawing for each pixel.
 * @param {Box} frame What is in view, in pixels from the drawing's origin.
 */
export function placeNames(dots, route, scale, frame) {
  /** @type {(point: Point, box: Box) => Box} */
  const at = ({ x, y }, { left, top, right, bottom }) => (
    { left: x / scale + left, top: y / scale + top, right: x / scale + right, bottom: y / scale + bottom }
  );
  const shrunk = Math.min(1, DOTS_SHRINK_FROM / scale);
  const round = square(DOT * shrunk), roundOnRoute = square(DOT_ON_ROUTE * shrunk);
  const inView = dots.filter((dot) => meet(at(dot, round), frame));
  const rounds = new Boxes(), line = new Boxes(), taken = new Boxes();
  for (const dot of inView) rounds.add(at(dot, dot.rank > RANKS["on-route"] ? round : roundOnRoute));
  for (const point of route.flatMap((leg) => pointsAlong(leg, scale))) line.add(at(point, square(LINE)));
  /** @type {(box: Box) => boolean} */
  const fits = (box) =>
    box.left > frame.left + EDGE && box.right < frame.right - EDGE && box.top > frame.top &&
    box.bottom < frame.bottom && !taken.meets(box);

  /** @type {(dot: Dot) => Box | undefined} */
  function bestBox(dot) {
    // The name of a place on the route may cover something. From afar, only those of its ends may.
    const mayCover = !dot.rank || (dot.rank === RANKS["on-route"] && scale < DOTS_SHRINK_FROM);
    let best, least = Infinity;
    for (const box of boxesOf(dot)) {
      const there = at(dot, box), coversDot = rounds.meets(there);
      if ((coversDot && !mayCover) || !fits(there)) continue;
      const harm = 2 * Number(coversDot) + Number(line.meets(there));
      if (!harm) return box;
      if (mayCover && harm < least) [best, least] = [box, harm];
    }
    return best;
  }

  /** @type {Map<Dot, Box>} */
  const names = new Map();
  for (const dot of inView) {
    const box = bestBox(dot);
    if (!box) continue;
    names.set(dot, box);
    // Two names that touch would read as one.
    taken.add(at(dot, { ...box, left: box.left - 5, right: box.right + 5 }));
  }
  return names;
}

/**
 * Returns the text of a name, which keeps its size at any scale.
 * @param {Dot} dot
 * @param {Box} box
 * @param {number} scale
 */
export function nameOf({ title, x, y, marks }, box, scale) {
  const text = document.createElementNS("http://www.w3.org/2000/svg", "text");
  text.textContent = title;
  text.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  text.setAttribute("x", box.left.toFixed());
  text.setAttribute("y", (box.bottom - 2).toFixed());
  text.classList.add("named", ...marks);
  return text;
}
