// Unpacks a game's file into its hits, one for each cell among them.

/**
 * @typedef {[style: string, label: string, text: string]} Note
 *
 * @typedef {object} Hit
 * @property {string} kind One of search/kinds.py, or "cell".
 * @property {string} [label] The word that is shown for its kind.
 * @property {string} url
 * @property {string} title
 * @property {string} [text]
 * @property {string} [within]
 * @property {string[]} [aliases]
 * @property {string} [keywords]
 * @property {string} [number] A rule's or a chapter's own.
 * @property {string[]} [headings] The titles of the sections that it is part of.
 * @property {string[]} [parents] The numbers of the rules that it is part of.
 * @property {Note[]} [notes]
 * @property {string} [verdict]
 * @property {{ subject: Hit, topic: Hit, answer: object }} [cell] Cells that say the same share `answer`.
 * @property {Hit[]} [cells] Those of a subject or a topic.
 *
 * @typedef {object} Matrix
 * @property {Hit[]} subjects
 * @property {(Hit & { id: string })[]} topics
 * @property {[text: string, verdict: string, notes: Note[], keywords: string][]} answers
 * @property {number[][]} cells
 *
 * @typedef {object} GameFile
 * @property {import("./synonyms.js").Group[]} synonyms
 * @property {Hit[]} hits
 * @property {Matrix[]} matrices
 * @property {Record<string, { title: string, choices: string[], default: string }>} [options]
 */

/** What a match is worth in each part of a hit. By its number, a rule comes before its parts and its citers. */
const WEIGHTS = { number: 8, parent: 3, name: 3, title: 2.5, heading: 2, text: 1, context: 0.6 };
/** What a bare heading counts for, and a note, an example or an index beside the numbered rules. */
const LESSER = 0.5;

/**
 * Whether it is a passage of the rulebook. Several may have one address.
 * @param {Hit} hit
 */
export const isPassage = ({ kind }) => kind === "rule" || kind === "section" || kind === "page";

/** @param {GameFile} file */
export function unpack({ hits, matrices }) {
  return [...matrices.flatMap(matrixHits), ...hits];
}

/**
 * @param {Matrix} matrix
 * @returns {Hit[]}
 */
function matrixHits({ subjects, topics, answers, cells }) {
  const rows = subjects.map((subject, row) =>
    topics.map((topic, column) => {
      const answer = answers[cells[row][column]];
      const [text, verdict, notes, keywords] = answer;
      const [url, title] = [`${subject.url}#${topic.id}`, `${subject.title}: ${topic.title}`];
      const cell = { subject, topic, answer };
      return { kind: "cell", url, title, within: subject.within, text, verdict, notes, keywords, cell };
    })
  );
  return [
    ...subjects.map((subject, row) => ({ ...subject, cells: rows[row] })),
    ...topics.map((topic, column) => ({ ...topic, cells: rows.map((row) => row[column]) })),
    ...rows.flat(),
  ];
}

/**
 * A factor on each hit's score.
 * @param {Hit[]} hits
 */
export function priorsOf(hits) {
  const hasRules = hits.some(({ kind }) => kind === "rule");
  return Float32Array.from(hits, (hit) => {
    // A place with only its name answers nothing, so it comes after the texts that name it.
    if (hit.kind === "place" && !hit.text) return WEIGHTS.context / WEIGHTS.name;
    // A sheet has the title of the chart that it prints.
    if (hit.kind === "sheet") return LESSER;
    return isPassage(hit) && (!hit.text || (hasRules && hit.kind !== "rule")) ? LESSER : 1;
  });
}

/**
 * Calls `take` with each text that finds the hit, and with what a match there is worth.
 * @param {Hit} hit
 * @param {(text: string | undefined, weight: number, isName?: boolean) => void} take
 */
export function eachText(hit, take) {
  const name = isPassage(hit) ? WEIGHTS.title : WEIGHTS.name;
  for (const named of hit.cell ? [hit.cell.subject, hit.cell.topic] : [hit]) {
    take(named.title, name, true);
    for (const alias of named.aliases ?? []) take(alias, name, true);
    if (named === hit) continue;
    take(named.keywords, WEIGHTS.context);
    take(named.text, WEIGHTS.context);
  }
  take(hit.keywords, WEIGHTS.context);
  take(hit.text, WEIGHTS.text);
  take(hit.within, WEIGHTS.context);
  take(hit.number, WEIGHTS.number, true);
  for (const number of hit.parents ?? []) take(number, WEIGHTS.parent, true);
  for (const heading of hit.headings ?? []) take(heading, WEIGHTS.heading, true);
  take(hit.label, WEIGHTS.context);
  for (const [style, label, text] of hit.notes ?? []) {
    if (style === "aside") continue;
    if (style !== "footnote") take(label, WEIGHTS.context);
    take(text, WEIGHTS.context);
  }
}
