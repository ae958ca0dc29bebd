// How text is cut into words, the same way for the index, the query and the snippets.

/** @typedef {{ word: string, start: number, end: number }} Token */

/** A footnote mark in a hit's text stands between these. */
export const [MARK_OPENS, MARK_CLOSES] = ["\x02", "\x03"];

// Scripts that put no spaces between words, or none before a word's particles. A run is of one script,
// since Japanese writes a word in kanji or katakana, and its ending or particle in hiragana.
const SCRIPTS = ["Han", "Katakana", "Hiragana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((script) => `\\p{sc=${script}}`);
const UNSPACED = `${SCRIPTS.join("")}ーｰﾞﾟ`;
const RUN = SCRIPTS.map((script) => `${script}[${script}\\p{M}ーｰﾞﾟ]*`).join("|");
// A point or a colon between digits stays in the word, and so does a times sign: 21.43, 3:1, ×2.
const LETTER = `[a-zA-Z]|(?:\\p{Nd}[.:⁄]|×)(?=\\p{Nd})|(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}\\xad]`;
// RULE_NUMBER of rule_numbers.py, in either case: A.1, 4.3.1.II.
const RULE = "(?:[a-zA-Z]{0,2}\\d+|[a-zA-Z])(?:\\.\\d+)+(?:\\.(?:[IVX]+|[ivx]+|[a-zA-Z]))*[a-zA-Z]?" +
  "(?![a-zA-Z\\d]|[.:]\\d)";
// The dash in 3-9 or Bf-109 is no sign.
const SIGNED = "(?:[+＋]|(?<![a-zA-Z\\p{Nd}%)])[-−–－])\\p{Nd}+(?![a-zA-Z\\p{Nd}]|[.:]\\d)";
// Of the keyboard's own only the asterisk, which marks results. The others are mostly punctuation in a query.
const SYMBOL = "[*†‡]|(?![ -~−])[\\p{So}\\p{Sm}]";
// "Don't" is one word. Of "army's" and "I've", only the first part counts.
const PLAIN_WORD = `(?:${LETTER})+(?:(?<=[nN])['’][tT]\\b)?`;
const CLIPPED = "['’](?:s|m|re|ve|ll)(?!\\p{L})";
const WORD = new RegExp(
  `(${RULE}|${SIGNED}|${PLAIN_WORD}|${SYMBOL})(?:${CLIPPED})?|(${RUN})|${MARK_OPENS}[^${MARK_CLOSES}]*`,
  "gu",
);
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
// Accents, soft hyphens, emoji styles, and the vowel points of Hebrew and Arabic. Other marks tell words apart.
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|[\ufe0e-\ufe0f]|\xad/g;
/** @type {Record<string, string>} */
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };

/**
 * A word without its case and accents.
 * @param {string} word
 */
export function fold(word) {
  if (!/[^ -~]/.test(word)) return word.toLowerCase();
  const bare = word.normalize("NFKD").toLowerCase().replace(ACCENTS, "").normalize();
  return bare.replace(/[ßæœøłđðþıς]/g, (letter) => PLAIN[letter]).replace(/^[−–]/, "-").replace("×", "x");
}

/**
 * Text without spaces gives each character with the next, and then the last alone.
 * @param {string} text
 */
export function tokens(text) {
  /** @type {Token[]} */
  const found = [];
  for (const { 1: word, 2: run, index } of text.matchAll(WORD)) {
    const folded = word && fold(word);
    if (folded) found.push({ word: folded, start: index, end: index + word.length });
    if (!run) continue;
    const characters = [...run.matchAll(/\P{M}[\p{M}ﾞﾟ]*/gu)];
    characters.forEach((character, at) => {
      const pair = character[0] + (characters[at + 1]?.[0] ?? "");
      const start = index + character.index;
      found.push({ word: fold(pair), start, end: start + pair.length });
    });
  }
  return found;
}

/** What an author writes in two parts and a player may type as one: "re-roll", "set up". */
const TWO_PARTS = /^\p{L}+(?:[-‐‑]\p{L}+| (?:up|down|out|over|off))$/iu;

/**
 * Returns a further token for each two neighbours that may be typed as one word.
 * @param {string} text
 * @param {Token[]} all The text's tokens.
 */
export function joinedWords(text, all) {
  /** @type {Token[]} */
  const found = [];
  for (let at = 1; at < all.length; at++) {
    const first = all[at - 1], { word, end } = all[at];
    if (TWO_PARTS.test(text.slice(first.start, end))) {
      found.push({ word: first.word + word, start: first.start, end });
    }
  }
  return found;
}

/**
 * Without those last characters, which the pair before them already has.
 * @param {Token[]} all
 */
export const withoutTails = (all) => all.filter(({ end }, at) => !at || end !== all[at - 1].end);

/** @param {string} word */
export const isUnspaced = (word) => STARTS_UNSPACED.test(word);

/** @param {string} word */
export const hasDigit = (word) => /\p{Nd}/u.test(word);
