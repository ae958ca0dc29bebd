// One game's index. It holds each text once, however many cells have it as a heading or an entry.
import { eachText, priorsOf, unpack } from "./hits.js";
import { spannedHexes } from "./ranges.js";
import { Synonyms } from "./synonyms.js";
import { GRADES } from "./vocabulary.js";
import { joinedWords, tokens, withoutTails } from "./words.js";

/** A match says more in a short name, and early in a text. These are how fast its worth falls. */
const FALL = { withLength: 0.3, withPlace: 0.1 };
/** BM25's constants: how soon a repeated word adds no more, and how much a text's length in words counts. */
const BM25 = { k: 2, b: 0.5, usualLength: 25 };
/** Characters. Cutting a longer text into words again for its snippet would hold up a keystroke. */
const LONG_TEXT = 2000;

export class GameIndex {
  /** For each text, the hits that have it, each followed by the text's weight there. @type {number[][]} */
  #uses = [];
  /** By term, the names that have it, each followed by its worth there. @type {Map<string, number[]>} */
  #inNames = new Map();
  /** The same for other texts. @type {Map<string, number[]>} */
  #inTexts = new Map();
  /** Kept for as long as the vocabulary keeps the match. @type {WeakMap<object, Float32Array>} */
  #scores = new WeakMap();
  /** The terms of each long text. @type {Map<string, import("./words.js").Token[]>} */
  #longTexts = new Map();
  #vocabulary;

  /**
   * @param {import("./hits.js").GameFile} file
   * @param {import("./vocabulary.js").Vocabulary} vocabulary Is given the game's words.
   */
  constructor(file, vocabulary) {
    this.hits = unpack(file);
    this.priors = priorsOf(this.hits);
    this.synonyms = new Synonyms(file.synonyms, vocabulary.language);
    this.language = vocabulary.language;
    this.#vocabulary = vocabulary;
  }

  /** Yields after each hit, so that the caller can answer queries in between. */
  *fill() {
    const [names, texts] = [new Map(), new Map()];
    for (const [number, hit] of this.hits.entries()) {
      eachText(hit, (text, weight, isName = false) => {
        if (!text) return;
        const ids = isName ? names : texts;
        if (!ids.has(text)) ids.set(text, this.#add(text.normalize(), isName));
        this.#uses[ids.get(text)].push(number, weight);
      });
      yield;
    }
  }

  /**
   * @param {string} text
   * @param {boolean} isName
   */
  #add(text, isName) {
    const id = this.#uses.push([]) - 1;
    const index = isName ? this.#inNames : this.#inTexts;
    const all = tokens(text);
    const telling = withoutTails(all).filter(({ word }) => !this.language.isSmall(word));
    const worthOf = isName ? () => (telling.length || 1) ** -FALL.withLength : this.#worthInText(telling);
    /** Whether the term is new. @param {string} term */
    const enter = (term, start = 0, grade = 1) => {
      const ids = index.get(term);
      if (ids?.[ids.length - 2] === id) return false;
      const worth = worthOf(term, start) * grade;
      if (ids) ids.push(id, worth);
      else index.set(term, [id, worth]);
      return !ids;
    };
    const [words, synonyms] = [[...spannedHexes(text, all), ...all], this.synonyms.inText(text, all)];
    const joined = joinedWords(text, all);
    if (text.length > LONG_TEXT) this.#longTexts.set(text, [...synonyms, ...joined, ...words]);
    for (const { word, start, end } of words) {
      if (enter(word, start)) this.#vocabulary.add(word, text.slice(start, end));
    }
    for (const { word, start } of joined) {
      if (enter(word, start, GRADES.same)) this.#vocabulary.add(word, word);
    }
    for (const { word, start } of synonyms) {
      enter(word, start);
      // The number of a term's rule finds the headings that have the term.
      if (isName) this.synonyms.rulesOf(word).forEach((rule) => enter(rule, 0, GRADES.faint));
    }
    if (isName) this.language.pairs(telling).forEach((pair) => enter(pair));
    return id;
  }

  /**
   * @param {import("./words.js").Token[]} words Those of a text that are not small.
   * @returns {(term: string, start: number) => number} What a match there is worth, by BM25 and by its place.
   */
  #worthInText(words) {
    const { k, b, usualLength } = BM25;
    const damping = k * (1 - b + b * words.length / usualLength);
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const { word } of words) {
      const stem = this.language.stem(word);
      counts.set(stem, (counts.get(stem) ?? 0) + 1);
    }
    return (term, start) => {
      const count = counts.get(this.language.stem(term)) ?? 1;
      return count * (k + 1) / (count + damping) * (1 + start / 10) ** -FALL.withPlace;
    };
  }

  /**
   * Where a text has each term by which it can be found.
   * @param {string} text
   */
  termsIn(text) {
    const kept = this.#longTexts.get(text);
    if (kept) return kept;
    const all = tokens(text);
    return [
      ...this.synonyms.inText(text, all),
      ...joinedWords(text, all),
      ...spannedHexes(text, all),
      ...all,
    ];
  }

  /**
   * For each hit, what its best match of any of these terms is worth. The caller must not change it.
   * @param {import("./vocabulary.js").Terms} terms
   * @param {boolean} [isShort] Whether a part of a word counts only in names.
   */
  score(terms, isShort = false) {
    let scores = this.#scores.get(terms);
    if (scores) return scores;
    this.#scores.set(terms, scores = new Float32Array(this.hits.length));
    for (const [term, grade] of terms) {
      this.#raise(scores, this.#inNames.get(term), grade);
      if (!isShort || grade > GRADES.part) this.#raise(scores, this.#inTexts.get(term), grade);
    }
    return scores;
  }

  /**
   * For each hit, whether a name of it has this pair of words.
   * @param {string} pair
   */
  inOrder(pair) {
    return this.#inNames.has(pair) ? this.score(new Map([[pair, 1]])) : [];
  }

  /**
   * @param {Float32Array} scores
   * @param {number[] | undefined} texts
   * @param {number} grade
   */
  #raise(scores, texts, grade) {
    if (!texts) return;
    for (let text = 0; text < texts.length; text += 2) {
      const [uses, worth] = [this.#uses[texts[text]], grade * texts[text + 1]];
      for (let at = 0; at < uses.length; at += 2) {
        scores[uses[at]] = Math.max(scores[uses[at]], worth * uses[at + 1]);
      }
    }
  }
}
