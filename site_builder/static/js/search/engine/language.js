// What search knows of the site's language: its small words, and which words are forms of one another.
import { fold, hasDigit, isUnspaced, tokens } from "./words.js";

/**
 * As search/language.py gives them.
 * @typedef {object} Settings
 * @property {string} smallWords
 * @property {string} [ruleWords]
 * @property {boolean} [hasCompounds]
 * @property {Record<string, string>} [spellings]
 */

/** The forms of common verbs that no ending gives, each after its verb. */
const IRREGULAR = new Map(
  ("begin began begun, break broke broken, bring brought, build built, buy bought, choose chose chosen, " +
    "die died dying dead death, draw drew drawn, feed fed, fight fought, fly flew flown, give gave given, " +
    "hide hid hidden, hold held, keep kept, lose lost loser, pay paid, shoot shot, sink sank sunk, " +
    "spend spent, take took taken, use used using, win won, withdraw withdrew withdrawn withdrawal")
    .split(", ").map((forms) => forms.split(" ")).flatMap(([verb, ...forms]) =>
      forms.map((form) => [form, verb])
    ),
);

/** These are one family, of which "note" is not. */
const NEGATION = /n['’]t$|^(?:not|cannot|cant|dont|doesnt|didnt|isnt|arent)$/;

export class Language {
  #smallWords;
  #ruleWords;
  #spellings;
  #stemmer;
  /** @type {Map<string, string>} */
  #stems = new Map();

  /**
   * @param {Settings} settings
   * @param {(word: string) => string} [stemmer] Without one, words have English endings.
   */
  constructor({ smallWords, ruleWords = "", hasCompounds = false, spellings = {} }, stemmer) {
    this.#smallWords = new Set(tokens(smallWords).map(({ word }) => word));
    this.#ruleWords = new Set(tokens(ruleWords).map(({ word }) => word));
    this.#spellings = Object.entries(spellings);
    this.#stemmer = stemmer;
    this.hasCompounds = hasCompounds;
  }

  /**
   * Whether it says little. Japanese writes its particles and endings in hiragana.
   * @param {string} word
   */
  isSmall(word) {
    return this.#smallWords.has(word) || /^\p{sc=Hiragana}/u.test(word);
  }

  /**
   * Whether a player may put it before a rule's number.
   * @param {string} word
   */
  meansRule(word) {
    return this.#ruleWords.has(word);
  }

  /**
   * What a word shares with its plural. A stemmer cannot tell a plural from other forms.
   * @param {string} word Folded.
   */
  singular(word) {
    return this.#stemmer ? this.stem(word) : englishSingular(word);
  }

  /**
   * A key for each two neighbours, which tells Air vs. Sea from Sea vs. Air. No word starts as a key does.
   * @param {{ word: string }[]} all
   */
  pairs(all) {
    const words = all.map(({ word }) => this.singular(word));
    return words.slice(1).map((word, at) => `&${words[at]}&${word}`);
  }

  /**
   * What the words of one family share, folded.
   * @param {string} written With its accents, by which a stemmer knows some endings.
   */
  stem(written) {
    let stem = this.#stems.get(written);
    if (stem === undefined) this.#stems.set(written, stem = this.#cut(written));
    return stem;
  }

  /** @param {string} written */
  #cut(written) {
    if (hasDigit(written) || isUnspaced(written)) return fold(written);
    return this.#stemmer ? fold(this.#stemmer(written.toLowerCase())) : englishStem(fold(written));
  }

  /**
   * The stems that a player may mean, who may have left accents out or typed "ue" for "ü".
   * @param {string} typed
   */
  typedStems(typed) {
    const stem = this.stem(typed);
    if (!this.#stemmer) return [stem];
    let accented = typed.toLowerCase();
    for (const [plain, letter] of this.#spellings) accented = accented.replaceAll(plain, letter);
    // The stemmer leaves an ending that has lost its accent, as in "deplacees", and that of "reculent".
    return [stem, this.stem(accented), stem.replace(/(?<=....)e(nt)?$/, "")];
  }
}

/** @param {string} word */
function englishSingular(word) {
  if (word.length < 3 || !word.endsWith("s") || word.endsWith("ss")) return word;
  return word.replace(/(?<=..)ies$/, "y").replace(/(?<=x|ss|ch|sh)es$|s$/, "");
}

/**
 * Invade, invading and invasion all give "invad".
 * @param {string} word
 */
function englishStem(word) {
  if (NEGATION.test(word)) return "n't";
  return englishSingular(IRREGULAR.get(word) ?? word)
    .replace(/(?<=..[aiou])sion$/, "d")
    .replace(/(?<=...)ied$/, "y")
    .replace(/(?<=...)(?:ing|ed|e?ment|ion|able|(?<=....)er|e)$/, "")
    .replace(/(?<=..([^aeiou]))\1$/, "");
}
