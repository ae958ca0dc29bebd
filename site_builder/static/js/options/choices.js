// A game's options, and the choices that the player has made or that a link names.
import { _ } from "../common/language.js";
import { nameOfLost } from "../common/lost-choices.js";
import { read, write } from "../common/store.js";

/**
 * @typedef {{ title: string, choices: Record<string, string>, default: string }} GameOption
 * @typedef {Record<string, string>} Chosen Choices, by the id of their option.
 */

export const STORAGE_NAME = "options";
const PREFIX = "option.";

/** @param {unknown} value @returns {Record<string, any>} */
const asRecord = (value) => value && typeof value === "object" && !Array.isArray(value) ? value : {};

/**
 * The choices that a query names, whether or not the game has them.
 * @param {string} query
 * @returns {Chosen}
 */
export function choicesIn(query) {
  const named = [...new URLSearchParams(query)].filter(([name]) => name.startsWith(PREFIX));
  return Object.fromEntries(
    named.map(([name, choice]) => [name.slice(PREFIX.length), choice.trim().toLowerCase()]),
  );
}

/** @param {Chosen} chosen */
export const queryFor = (chosen) =>
  String(new URLSearchParams(Object.entries(chosen).map(([id, choice]) => [PREFIX + id, choice])));

export class GameOptions {
  /** @param {Document} page Any of the game's pages. */
  constructor(page) {
    const { dataset } = page.documentElement;
    this.game = dataset.game ?? "";
    /** @type {Record<string, GameOption>} */
    this.declared = JSON.parse(dataset.options ?? "{}");
    /** @type {Chosen} */
    this.defaults = Object.fromEntries(Object.entries(this.declared).map(([id, each]) => [id, each.default]));
  }

  /** What storage holds, which may name options that the game no longer has. @returns {Chosen} */
  stored() {
    return asRecord(asRecord(read(STORAGE_NAME))[this.game]);
  }

  /** The player's choice for every option. */
  mine() {
    return { ...this.defaults, ...this.known(this.stored()) };
  }

  /**
   * Gives whether the choices will outlast the page.
   * @param {Chosen} chosen
   */
  store(chosen) {
    return write(STORAGE_NAME, { ...asRecord(read(STORAGE_NAME)), [this.game]: chosen });
  }

  /** @param {Chosen} chosen */
  known(chosen) {
    return Object.fromEntries(Object.entries(chosen).filter(([id, choice]) => this.#has(id, choice)));
  }

  /** Those that are not the defaults. @param {Chosen} chosen */
  switched(chosen) {
    return Object.fromEntries(Object.entries(chosen).filter(([id, choice]) => choice !== this.defaults[id]));
  }

  /**
   * Those that this copy of the site does not have, in words.
   * @param {Chosen} chosen
   */
  unknown(chosen) {
    const lacking = Object.entries(chosen).filter(([id, choice]) => !this.#has(id, choice));
    return lacking.map(([id, choice]) => nameOfLost(id, choice, this.declared[id]?.title)).join("; ");
  }

  /** @param {string} id @param {string} choice */
  #has(id, choice) {
    return Object.hasOwn(this.declared, id) && Object.hasOwn(this.declared[id].choices, choice);
  }

  /** @param {string} id @param {string} choice */
  label(id, choice) {
    const { title, choices } = this.declared[id];
    if (choices[choice].toLowerCase().includes(title.toLowerCase())) return choices[choice];
    return _("%(option)s: %(choice)s", { option: title, choice: choices[choice] });
  }
}
