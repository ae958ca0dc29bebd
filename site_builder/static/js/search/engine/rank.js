// Which hits answer a query, and in what order. A hit's score is the sum of what its words are worth,
// times the share of the words that it has.
import { GRADES } from "./vocabulary.js";
import { hasDigit, isUnspaced } from "./words.js";

/** How many hits that lack a word are listed. */
const NEXT_BEST = 30;
/** What a small word counts for, beside any other. */
const SMALL = 0.4;
/** What a title gains for each two words that it has in the query's order. */
const IN_ORDER = 1.3;

export class Ranking {
  /** The best score of any hit. */
  best = 0;
  /** Whether some hit has all the words. */
  hasWhole = false;
  /** For each hit, a bit for each word that it has. @type {Int32Array} */
  #has;
  /** The same, also for a word that only starts one of the hit's. */
  #touches;
  /** A bit for each word that is not small. */
  #needed;

  /**
   * @param {import("./index.js").GameIndex} index
   * @param {import("./query.js").Word[]} words
   */
  constructor(index, words) {
    this.index = index;
    this.words = words;
    this.keys = index.synonyms.inQuery(words);
    this.scores = new Float32Array(index.hits.length);
    this.#has = new Int32Array(index.hits.length);
    this.#touches = new Int32Array(index.hits.length);
    this.#needed = bits(words, ({ isSmall }) => !isSmall);
    const shares = this.#addWords();
    this.#favourOrder();
    const required = bits(words, ({ isRequired }) => isRequired);
    const { scores } = this;
    for (let at = 0; at < scores.length; at++) {
      if (!scores[at]) continue;
      scores[at] *= (this.#has[at] & required) === required ? index.priors[at] * shares[at] : 0;
      this.best = Math.max(this.best, scores[at]);
      this.hasWhole ||= scores[at] > 0 && this.isWhole(at);
    }
  }

  /** Returns the share of the needed words that each hit has. */
  #addWords() {
    const { index, words, keys, scores } = this;
    const size = scores.length;
    const share = 1 / words.filter(({ isSmall }) => !isSmall).length;
    const shares = new Float32Array(size);
    words.forEach(({ terms, longer, isShort, isSmall }, bit) => {
      const own = index.score(terms, isShort);
      const found = keys[bit].size
        ? index.score(keys[bit]).map((score, at) => Math.max(score * GRADES.same, own[at]))
        : own;
      const started = index.score(longer, isShort);
      let count = 0;
      for (let at = 0; at < size; at++) if (found[at]) count++;
      // A rare word says more, but only up to a point: any word may be rare in a small chart.
      const worth = (isSmall ? SMALL : 1) * Math.log(1 + size / (count + size / 25));
      for (let at = 0; at < size; at++) {
        if (!found[at] && !started[at]) continue;
        scores[at] += (found[at] || started[at] * GRADES.part) * worth;
        this.#touches[at] |= 1 << bit;
        if (found[at]) this.#has[at] |= 1 << bit;
        if (!isSmall) shares[at] += found[at] ? share : share * GRADES.part;
      }
    });
    return shares;
  }

  #favourOrder() {
    const { index, scores } = this;
    for (const pair of index.language.pairs(this.words.filter(({ isSmall }) => !isSmall))) {
      const found = index.inOrder(pair);
      for (let at = 0; at < found.length; at++) if (found[at]) scores[at] *= IN_ORDER;
    }
  }

  /**
   * Whether this hit has all the words.
   * @param {number} at
   */
  isWhole(at) {
    return (this.#has[at] & this.#needed) === this.#needed;
  }

  /**
   * The words, as typed, of which this hit has not even the start.
   * @param {number} at
   */
  lacks(at) {
    const lacking = this.#needed & ~this.#touches[at];
    return this.words.filter((_, bit) => lacking >> bit & 1).map(({ typed }) => typed);
  }

  /**
   * Whether a term or a synonym's key is one that the query found, by a word that is not small.
   * @param {string} term
   * @param {boolean} inName
   */
  matches(term, inName) {
    return this.words.some(({ terms, longer, isShort, isSmall, word }, bit) => {
      // An amount is worth seeing, and a particle joins the words on both sides of it.
      if (isSmall && !hasDigit(word) && !isUnspaced(word)) return false;
      const grade = terms.get(term) ?? longer.get(term) ?? 0;
      return this.keys[bit].has(term) || grade > (isShort && !inName ? GRADES.part : 0);
    });
  }

  /**
   * The hits that lack no word, and the next best that score at least `least`, the best first.
   * Of two that match alike, the one that the game's file has first is the better.
   * @param {number} least
   */
  passing(least) {
    const { scores } = this;
    const lacksNone = (/** @type {number} */ at) => !(this.#needed & ~this.#touches[at]);
    const numbers = [];
    for (let at = 0; at < scores.length; at++) {
      if (scores[at] && (scores[at] >= least || lacksNone(at))) numbers.push(at);
    }
    let room = NEXT_BEST;
    return numbers.sort((a, b) => scores[b] - scores[a] || a - b).filter((at) => lacksNone(at) || room-- > 0);
  }
}

/**
 * A bit for each word that passes the test.
 * @param {import("./query.js").Word[]} words
 * @param {(word: import("./query.js").Word) => boolean} test
 */
function bits(words, test) {
  return words.reduce((all, word, bit) => test(word) ? all | 1 << bit : all, 0);
}
