// A query's words, and the terms that each may stand for.
import { GRADES } from "./vocabulary.js";
import { hasDigit, isUnspaced, tokens, withoutTails } from "./words.js";

/** @import { Match, Vocabulary } from "./vocabulary.js" */
/** @import { Token } from "./words.js" */
/**
 * @typedef {object} Typed
 * @property {string} word
 * @property {string} typed
 * @property {boolean} isRequired A hex, a rule's number or a number with a sign. No hit may lack it.
 * @property {boolean} isShort One or two letters start too many words to be completed anywhere but in names.
 * @property {boolean} isSmall It helps a hit a little, but a hit without it still has all the words.
 *
 * @typedef {Typed & Match} Word
 */

/** A ranking keeps a bit for each. */
const MOST_WORDS = 30;
const LONGEST_WORD = 64;
/** "NN 42" is a hex if a game has that hex, and has no word "NN". */
const SPLIT_HEX = /(?<=^|\s)([a-z]{1,3})[ -](\d+)\b/gi;

/**
 * @param {string} query
 * @param {Vocabulary} vocabulary
 * @returns {Word[]}
 */
export function parse(query, vocabulary) {
  const text = query.normalize("NFKC").replace(
    SPLIT_HEX,
    (typed, letters, number) =>
      !vocabulary.has(letters.toLowerCase()) && vocabulary.has((letters + number).toLowerCase())
        ? letters + number
        : typed,
  );
  const given = knownPairs(withoutTails(tokens(text)).slice(0, MOST_WORDS), vocabulary).slice(0, MOST_WORDS);
  // "rule 12.5" is only its number.
  const namesRule = given.length === 2 && vocabulary.language.meansRule(given[0].word) &&
    hasDigit(given[1].word);
  const all = given.slice(namesRule ? 1 : 0);
  const words = all.map(({ word, start, end }) => {
    const typed = text.slice(start, end).slice(0, LONGEST_WORD);
    const isShort = word.length < 3 && !hasDigit(word) && !isUnspaced(word);
    const isNumber = /^\d+$/.test(word);
    // The 8 in "sea vs sea 8" is the player's own amount, and must not favour another line for its band 5-8.
    const isAmount = isNumber && all.length > 2;
    const isAbbreviation = /^\p{Lu}{2,}$/u.test(typed) && text !== text.toUpperCase();
    const isSmallWord = vocabulary.language.isSmall(word) && !isAbbreviation;
    return {
      word,
      typed,
      ...vocabulary.match(word.slice(0, LONGEST_WORD), typed, !isShort || end === text.length),
      isRequired: hasDigit(word) && !isNumber,
      isShort,
      // An asterisk after a word may be meant as a wildcard.
      isSmall: isAmount || word === "*" || isSmallWord,
    };
  });
  joinNeighbours(words, vocabulary);
  // A whole number alone may be a chapter's.
  if (words.length === 1 && /^\d+$/.test(words[0].word)) alsoFinds(words[0], `${words[0].word}.0`);
  return words.every(({ isSmall }) => isSmall) ? words.map((word) => ({ ...word, isSmall: false })) : words;
}

/**
 * Lets "break down" find "breakdown".
 * @param {Word[]} words
 * @param {Vocabulary} vocabulary
 */
function joinNeighbours(words, vocabulary) {
  for (let at = 1; at < words.length; at++) {
    const pair = words.slice(at - 1, at + 1), joined = pair[0].word + pair[1].word;
    if (pair.some(({ isSmall, word }) => isSmall || hasDigit(word) || isUnspaced(word))) continue;
    if (!vocabulary.has(joined)) continue;
    for (const each of pair) alsoFinds(each, joined);
  }
}

/**
 * @param {Word} word
 * @param {string} term
 */
function alsoFinds(word, term) {
  // The vocabulary keeps the old map for later queries.
  word.terms = new Map([...word.terms, [term, GRADES.same]]);
}

/**
 * In text without spaces, a pair of characters that no game has lies across two words. It gives way to
 * those of its characters that are in no known pair.
 * @param {Token[]} all
 * @param {Vocabulary} vocabulary
 */
function knownPairs(all, vocabulary) {
  const known = all.filter(({ word }) => !isUnspaced(word) || vocabulary.has(word));
  const found = [...known];
  for (const { word, start } of all.filter((token) => !known.includes(token))) {
    let at = start;
    for (const character of word.match(/\P{M}\p{M}*/gu) ?? []) {
      const end = at + character.length;
      if (!found.some((token) => token.start <= at && at < token.end)) {
        found.push({ word: character, start: at, end });
      }
      at = end;
    }
  }
  return found.sort((a, b) => a.start - b.start);
}
