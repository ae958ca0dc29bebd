// The options that a calculator is asked with. options/options-chosen.js sets them.

export class ChosenOptions {
  #all;
  /** The names of those that belong in a link. */
  #named;

  /** @param {HTMLElement} calculator */
  constructor({ dataset }) {
    this.#all = new URLSearchParams(dataset.choices);
    this.#named = new Set(new URLSearchParams(dataset.linked).keys());
    /** Those that are not the defaults, as a query. */
    this.switched = dataset.switched ?? "";
    this.dependOn(dataset.dependsOn?.split(" ") ?? []);
  }

  /** Whether a name in a link is that of an option. A wrong one gets its notice elsewhere. @param {string} name */
  takes(name) {
    return String(this.#all) !== "" && name.startsWith("option.");
  }

  /**
   * Gives whether any of them is new.
   * @param {string[]} ids The options that an answer depends on.
   */
  dependOn(ids) {
    const before = this.#named.size;
    for (const id of ids) this.#named.add(`option.${id}`);
    return this.#named.size > before;
  }

  /**
   * The same question under the choices that a link names, if those are not these.
   * @param {string} question
   * @param {string} link Its query.
   */
  asIn(question, link) {
    const named = [...new URLSearchParams(link)].filter(([name]) => this.#all.has(name));
    if (named.every(([name, choice]) => this.#all.get(name) === choice.trim().toLowerCase())) return;
    return withPairs(question, [...new Map([...this.#all, ...named])]);
  }

  /** @param {string} query */
  after(query) {
    return withPairs(query, [...this.#all]);
  }

  /** @param {string} query */
  inLink(query) {
    return withPairs(query, [...this.#all].filter(([name]) => this.#named.has(name)));
  }
}

/** @param {string} query @param {string[][]} pairs */
const withPairs = (query, pairs) => [query, String(new URLSearchParams(pairs))].filter(Boolean).join("&");
