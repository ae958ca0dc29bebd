// Reads a map's places and its route from its picture.
import { all, one } from "../common/dom.js";

/** @typedef {{ x: number, y: number }} Point In units of the drawing. */

/**
 * @typedef {object} Dot
 * @property {string} id
 * @property {string} title
 * @property {number} x
 * @property {number} y
 * @property {string} side Where the build found room for its name.
 * @property {string[]} marks
 * @property {number} rank The lower, the more its name matters.
 */

export const RANKS = { chosen: 0, end: 0, "on-route": 1, lit: 2, crossed: 3, none: 4 };

/**
 * Returns the dots of a map, with those first whose names matter most.
 * @param {SVGSVGElement} svg
 * @param {string[]} chosen The ids of those that the player has tapped.
 */
export function dotsOf(svg, chosen) {
  const { dots: listed = "", marks = "{}" } = one(".names", svg).dataset;
  /** @type {Map<string, Dot>} */
  const dots = new Map();
  for (const line of listed.split("\n")) {
    const [id, x, y, side, ...words] = line.split(" "), title = words.join(" ");
    dots.set(id, { id, title, x: Number(x), y: Number(y), side, marks: [], rank: RANKS.none });
  }
  for (const [mark, ids] of Object.entries({ ...JSON.parse(marks), chosen })) {
    for (const id of /** @type {string[]} */ (ids)) {
      const dot = dots.get(id);
      if (!dot) continue;
      dot.marks.push(mark);
      dot.rank = Math.min(dot.rank, RANKS[/** @type {keyof RANKS} */ (mark)]);
    }
  }
  return [...dots.values()].sort((one, other) => one.rank - other.rank);
}

/**
 * Returns the two ends of each leg of a map's route.
 * @param {SVGSVGElement} svg
 * @returns {Point[][]}
 */
export function routeOf(svg) {
  const lines = all(".leg.lit", svg).flatMap((path) => path.getAttribute("d")?.split("M").slice(1) ?? []);
  return lines.map((line) => {
    const numbers = line.split(/[ LQ]/).map(Number);
    return [numbers.slice(0, 2), numbers.slice(-2)].map(([x, y]) => ({ x, y }));
  });
}
