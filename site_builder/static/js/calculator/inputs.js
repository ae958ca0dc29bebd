// Where a calculator's inputs live between pages: in the URL, and in what the browser keeps.
import { ListField } from "./saved.js";
import { game, read, write } from "../common/store.js";

/** @typedef {import("./form.js").Field} Field */

/** @param {Field[]} fields */
export const queryOf = (fields) => String(new URLSearchParams(fields.map(({ name, text }) => [name, text])));

/**
 * Leaves out what was never touched, but never all: a link with no inputs opens the reader's last ones.
 * @param {Field[]} fields
 */
export function shortQueryOf(fields) {
  const telling = fields.filter((field) => !field.goesWithoutSaying());
  const linked = telling.length ? telling : fields;
  return String(new URLSearchParams(linked.map(({ name, linkText }) => [name, linkText])));
}

function cameBack() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "back_forward";
}

export class Inputs {
  #storageName;
  #fields;
  #lists;
  #choices;
  /** The URL's query when the inputs were last written to it. */
  #written = "";
  /** Whether the inputs are the player's latest. Those of an earlier page or of someone's list are not. */
  #areLatest = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /**
   * @param {string} id The calculator's.
   * @param {Field[]} fields
   * @param {import("./chosen-options.js").ChosenOptions} choices
   */
  constructor(id, fields, choices) {
    this.#choices = choices;
    // Under other options, the form may lack what was last chosen in it.
    this.#storageName = `inputs ${game}/${id} ${choices.switched}`.trim();
    this.#fields = fields;
    this.#lists = fields.filter((field) => field instanceof ListField);
  }

  /** Takes the inputs from the URL, or else those that were last used. Gives the URL's unknown names. */
  restore() {
    const linked = new URLSearchParams(location.search);
    const isLinked = this.#fields.some(({ name }) => linked.has(name));
    const inputs = isLinked ? linked : new URLSearchParams(String(read(this.#storageName) ?? ""));
    for (const field of this.#fields) {
      const text = inputs.has(field.name) ? inputs.getAll(field.name).join() : null;
      // The history, which no link carries, tells the player's own list from one that was sent.
      if (field instanceof ListField) field.open(history.state?.ownLists?.includes(field.name) ? null : text);
      else field.set(text ?? field.initial);
      if (field.text !== field.initial) field.unfold();
    }
    this.#areLatest = !cameBack() && !this.#lists.some(({ name }) => linked.has(name));
    return [...linked.keys()].filter((key) =>
      !this.#choices.takes(key) && !this.#fields.some(({ name }) => name === key)
    );
  }

  urlHasChanged() {
    return location.search !== this.#written;
  }

  markEdited() {
    this.#areLatest = this.#lists.every(({ isOwn }) => isOwn);
  }

  /** A folded field would come back unseen in the next fight, so it is not kept. */
  remember() {
    if (!this.#areLatest) return;
    write(this.#storageName, queryOf(this.#fields.filter(({ lasts, folded }) => lasts && !folded)));
    this.#areLatest = false;
  }

  writeUrl() {
    // These signs need no escape in a query, and a list has many.
    const query = shortQueryOf(this.#fields).replace(/%2C|%3D|%3F|%3A|%40/g, decodeURIComponent);
    const ownLists = this.#lists.filter(({ isOwn }) => isOwn).map(({ name }) => name);
    const url = Object.assign(new URL(location.href), { search: this.#choices.inLink(query) });
    clearTimeout(this.#retry);
    // Safari allows only so many changes in a while.
    const isWritten = url.search === this.#written && url.href === location.href;
    if (isWritten && String(ownLists) === String(history.state?.ownLists)) return;
    try {
      history.replaceState({ ...history.state, ownLists }, "", url);
      this.#written = location.search;
    } catch {
      // Safari refuses after many quick changes.
      this.#retry = setTimeout(() => this.writeUrl(), 1000);
    }
  }
}
