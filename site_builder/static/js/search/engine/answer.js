// From a query to all that the page shows for it.
import { bestHits } from "./folding.js";
import { Ranking } from "./rank.js";
import { snippet } from "./snippet.js";

/** @import { Hit } from "./hits.js" */
/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {import("./index.js").GameIndex} [index]
 * @property {boolean} [failed]
 * @property {string} [lost] The player's choices of options that it no longer has.
 */
/** @typedef {ReturnType<typeof shown>} Shown */
/** @typedef {ReturnType<typeof answer>[number]} Group */

/** How many hits the first game shows, then the second and the third. Further games wait to be asked for. */
const FIRST_SHOWN = [8, 3, 2];
const MORE = 20;
/** In a further game, a hit that lacks words must reach this share of the best score. */
const NEAR = 0.6;
/** Characters. A cell gets more, since its last sentence is often the exception. */
const ROOM = { cell: 260, text: 150, note: 120, about: 70 };

/**
 * The hits by game: the current game, then those with a hit that has all the words, the best first.
 * @param {Game[]} games
 * @param {string} current
 * @param {import("./query.js").Word[]} words
 * @param {string[]} more A game's id for each time that more of its hits were asked for; "" for more games.
 */
export function answer(games, current, words, more) {
  const ranked = games.flatMap(({ id, title, index }) =>
    index ? { id, title, ranking: new Ranking(index, words) } : []
  );
  const best = Math.max(0, ...ranked.map(({ ranking }) => ranking.best));
  return ranked
    .map((game) => ({
      ...game,
      numbers: game.ranking.passing(game.id === current || game.ranking.best === best ? 0 : best * NEAR),
    }))
    .filter(({ numbers }) => numbers.length)
    .sort((a, b) =>
      Number(b.id === current) - Number(a.id === current) ||
      Number(b.ranking.hasWhole) - Number(a.ranking.hasWhole) || b.ranking.best - a.ranking.best
    )
    .map(({ id, title, ranking, numbers }, place) => {
      const first = FIRST_SHOWN[place] ?? (more.includes("") ? 2 : 0);
      const most = first + MORE * more.filter((each) => each === id).length;
      const { listed, left } = bestHits(ranking, numbers, most);
      const hits = listed.map((each) => shown(each, ranking));
      const isOther = id !== current && games.some((game) => game.id === current);
      return {
        id,
        title,
        isOther,
        lost: games.find((game) => game.id === id)?.lost,
        hits,
        count: hits.length + left,
        left,
        hasAllWords: ranking.hasWhole,
      };
    });
}

/**
 * @param {import("./folding.js").Listed} listed
 * @param {Ranking} ranking
 */
function shown({ at, hit, twins, inside }, ranking) {
  const { url, label, within, cell, cells = [] } = hit;
  const others = twins.map(({ cell: twin }) => twin?.topic === cell?.topic ? twin?.subject : twin?.topic);
  /** The headings that cross this one at these cells. @param {Hit[]} some */
  const across = (some) =>
    titles(some.map(({ cell }) => cell?.subject.url === url ? cell.topic : cell?.subject));
  /** A topic's own words can narrow the answer: "Invasions that start in the box". @param {Hit} hit */
  const about = ({ cell }) =>
    snippet(cell?.topic.url === url ? "" : cell?.topic.text ?? "", ranking, ROOM.about);
  return {
    url,
    source: [label, within].filter(Boolean).join(" · "),
    title: snippet(hit.title, ranking),
    about: about(hit),
    ...said(hit, ranking),
    cells: inside.map((same) => ({
      title: snippet(across(same), ranking),
      about: about(same[0]),
      ...said(same[0], ranking),
    })),
    sameFor: snippet(titles(others), ranking, ROOM.note),
    covers: snippet(inside.length ? "" : across(cells), ranking, ROOM.note),
    lacks: ranking.lacks(at),
  };
}

/** @param {(Hit | undefined)[]} hits */
const titles = (hits) => hits.map((hit) => hit?.title).join(", ");

/**
 * @param {Hit} hit
 * @param {Ranking} ranking
 */
function said({ verdict = "", text = "", notes = [], cell }, ranking) {
  return {
    verdict,
    text: snippet(text, ranking, cell ? ROOM.cell : ROOM.text),
    notes: notes.map(([style, label, text]) => ({ style, label, text: snippet(text, ranking, ROOM.note) })),
  };
}
