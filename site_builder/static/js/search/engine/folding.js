// Keeps an answer from being listed twice, by folding cells and passages into the hit that already shows them.
import { isPassage } from "./hits.js";

/** @import { Hit } from "./hits.js" */
/**
 * @typedef {object} Listed
 * @property {number} at Its number in the index.
 * @property {Hit} hit
 * @property {Hit[]} twins Other cells that say the same, for the same subject or topic.
 * @property {Hit[][]} inside A heading's cells, if it shows them. Those that say the same are together.
 */

/** A cell joins a better one that says the same if it has this share of its score. */
const TWIN = 0.7;
/** How many characters of its cells a heading may show. */
const ROOM = 600;
/** A heading with no more cells than this shows them, however long they are. */
const FEW_CELLS = 3;

/**
 * The best `most` of these hits, and how many of the others they leave unshown.
 * @param {import("./rank.js").Ranking} ranking
 * @param {number[]} numbers The best first.
 * @param {number} most
 */
export function bestHits(ranking, numbers, most) {
  const { scores, index } = ranking;
  /** @type {Listed[]} */
  const listed = [];
  /** @type {Set<Hit>} */
  const onShow = new Set();
  /** @type {Set<string>} */
  const addresses = new Set();
  let left = 0;
  for (const at of numbers) {
    const hit = index.hits[at];
    if (onShow.has(hit) || (isPassage(hit) && addresses.has(hit.url))) continue;
    addresses.add(hit.url);
    const leader = hit.cell &&
      listed.find((each) =>
        areTwins(each.hit, hit) && scores[at] >= scores[each.at] * TWIN &&
        ranking.isWhole(at) === ranking.isWhole(each.at)
      );
    if (leader) leader.twins.push(hit);
    else if (listed.length < most) {
      const cells = hit.cells ?? [];
      const inside = cells.some((cell) => onShow.has(cell)) ? [] : briefAnswers(cells);
      listed.push({ at, hit, twins: [], inside });
      for (const cell of inside.flat()) onShow.add(cell);
    } else {
      left += 1;
      continue;
    }
    onShow.add(hit);
  }
  return { listed, left };
}

/**
 * @param {Hit} one
 * @param {Hit} other
 */
function areTwins({ cell: one }, { cell: other }) {
  return one?.answer === other?.answer && (one?.topic === other?.topic || one?.subject === other?.subject);
}

/**
 * A heading's cells, those that say the same together. All or none, since a part would pass for the whole.
 * @param {Hit[]} cells
 */
function briefAnswers(cells) {
  /** @type {Hit[][]} */
  const groups = [];
  let length = 0;
  for (const hit of cells) {
    const { cell, text = "", notes = [] } = hit;
    const same = groups.find(([{ cell: other }]) =>
      other?.answer === cell?.answer && other?.topic.text === cell?.topic.text
    );
    if (same) same.push(hit);
    else groups.push([hit]);
    // A name in a list takes about 10 characters, and a new line about 30.
    length += same ? 10 : 30 + text.length + notes.join().length;
    if (length > ROOM && cells.length > FEW_CELLS) return [];
  }
  return groups;
}
