// The words of all games, in MiniSearch's radix tree, which finds them by their start or despite a typo.
/*! MiniSearch, by Luca Ongaro, under the MIT licence: see search/notices.txt */
import SearchableMap from "minisearch/SearchableMap";
import { spanned } from "./ranges.js";
import { hasDigit, isUnspaced } from "./words.js";

/**
 * @typedef {Map<string, number>} Terms Words of the games, each with its grade.
 *
 * @typedef {object} Match What a typed word may stand for.
 * @property {Terms} terms A hit with one of these has the word.
 * @property {Terms} longer Words that only start with it, where it is a word itself: transport, for TR.
 * @property {boolean} isGuess Whether it was taken for a typo.
 */

/** What a match is worth: the word itself, its plural or synonym, its family, a part of a word, a long shot. */
export const GRADES = { exact: 1, same: 0.9, family: 0.8, part: 0.5, faint: 0.25 };
const SHORTEST_WITH_TYPO = 4;
const SHORTEST_CLIPPED = 3;
const SHORTEST_IN_COMPOUND = 4;
const REMEMBERED_WORDS = 64;

export class Vocabulary {
  /** @type {SearchableMap<null>} */
  #tree = new SearchableMap();
  /** Each word's stem. @type {Map<string, string>} */
  #stems = new Map();
  /** Each stem's words. @type {Map<string, string[]>} */
  #families = new Map();
  /** A keystroke changes one word, so the others' matches are kept. @type {Map<string, Match>} */
  #matches = new Map();

  /** @param {import("./language.js").Language} language */
  constructor(language) {
    this.language = language;
  }

  /**
   * @param {string} term
   * @param {string} written As the author wrote it.
   */
  add(term, written) {
    if (this.#stems.has(term)) return;
    const stem = this.language.stem(written);
    this.#stems.set(term, stem);
    this.#tree.set(term, null);
    if (!hasDigit(term)) this.#families.set(stem, [...this.#families.get(stem) ?? [], term]);
    if (this.#matches.size) this.#matches.clear();
  }

  /** @param {string} word */
  has(word) {
    return this.#stems.has(word) || this.#stems.has(spanned(word));
  }

  /**
   * @param {string} word
   * @param {string} typed
   * @param {boolean} mayGoOn Whether it may be only the start of a word.
   */
  match(word, typed, mayGoOn) {
    const key = `${typed} ${mayGoOn}`;
    const match = this.#matches.get(key) ?? this.#match(word, typed, mayGoOn);
    if (this.#matches.size === REMEMBERED_WORDS) this.#matches.clear();
    this.#matches.set(key, match);
    return match;
  }

  /**
   * Only a word that no game has is taken for a typo.
   * @param {string} word
   * @param {string} typed
   * @param {boolean} mayGoOn
   * @returns {Match}
   */
  #match(word, typed, mayGoOn) {
    const match = { terms: new Map(), longer: new Map(), isGuess: false };
    if (hasDigit(word)) return { ...match, terms: numberForms(word) };
    const longer = mayGoOn ? this.#startingWith(word, GRADES.part) : new Map();
    const forms = best(this.#forms(word, typed), this.#compounds(word));
    // Without spaces there is no telling where a word ends.
    if (isUnspaced(word)) return { ...match, terms: best(forms, longer) };
    const clipped = this.#clipped(word);
    if (forms.size) return { ...match, terms: forms, longer: best(longer, clipped) };
    const isRight = longer.size || word.length < SHORTEST_WITH_TYPO || this.language.isSmall(word);
    const typos = isRight ? new Map() : this.#typos(word);
    return { ...match, terms: best(longer, clipped, typos), isGuess: typos.size > 0 };
  }

  /**
   * The word itself, and those of its family.
   * @param {string} word
   * @param {string} typed
   */
  #forms(word, typed) {
    const { language } = this;
    /** @type {Terms} */
    const forms = new Map();
    for (const stem of [...language.typedStems(typed), this.#stems.get(word) ?? word]) {
      for (const term of this.#families.get(stem) ?? []) {
        if (language.singular(term) === language.singular(word)) forms.set(term, GRADES.same);
        else if (word.length > 2) forms.set(term, GRADES.family);
      }
    }
    if (this.#stems.has(word)) forms.set(word, GRADES.exact);
    return forms;
  }

  /**
   * @param {string} start
   * @param {number} grade
   * @returns {Terms}
   */
  #startingWith(start, grade) {
    return new Map([...this.#tree.atPrefix(start).keys()].map((term) => [term, grade]));
  }

  /**
   * Players clip a word and then make it plural: subs, paras.
   * @param {string} word
   */
  #clipped(word) {
    const one = word.replace(/s$/, "");
    return one === word || one.length < SHORTEST_CLIPPED ? new Map() : this.#startingWith(one, GRADES.faint);
  }

  /**
   * Kosten is in Bewegungskosten.
   * @param {string} word
   * @returns {Terms}
   */
  #compounds(word) {
    if (!this.language.hasCompounds) return new Map();
    const stem = this.language.singular(word);
    if (stem.length < SHORTEST_IN_COMPOUND) return new Map();
    const found = [...this.#stems.keys()].filter((term) => term.includes(stem));
    return new Map(found.map((term) => [term, GRADES.part]));
  }

  /** @param {string} word */
  #typos(word) {
    // MiniSearch counts two swapped letters as two typos.
    const swaps = [...word.slice(1)].map((_, at) =>
      word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2)
    );
    // With another first letter it is seldom a typo, and mostly another word: around, ground.
    const near = [...this.#tree.fuzzyGet(word, 1).keys()].filter((term) => term[0] === word[0]);
    const meant = [...near, ...swaps].filter((term) => this.#stems.has(term) && !hasDigit(term));
    const found = meant.map((term) => this.#forms(term, term));
    if (word.length > SHORTEST_WITH_TYPO) {
      found.push(...swaps.map((start) => this.#startingWith(start, GRADES.part)));
    }
    return new Map([...best(...found)].map(([term, grade]) => [term, grade * GRADES.part]));
  }
}

/**
 * A word with a digit stands for itself, for a range that spans it, and for itself with a sign.
 * @param {string} word
 */
function numberForms(word) {
  const forms = new Map([[word, GRADES.exact]]);
  if (spanned(word)) forms.set(spanned(word), GRADES.faint);
  if (/^\d+$/.test(word)) forms.set(`+${word}`, GRADES.family).set(`-${word}`, GRADES.family);
  return forms;
}

/**
 * All these terms, each with its best grade.
 * @param {...Terms} several
 */
function best(...several) {
  /** @type {Terms} */
  const all = new Map();
  for (const terms of several) {
    for (const [term, grade] of terms) all.set(term, Math.max(all.get(term) ?? 0, grade));
  }
  return all;
}
