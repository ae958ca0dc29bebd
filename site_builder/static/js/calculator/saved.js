// Lists of answers that one calculator adds up. An entry holds only inputs, and is worked out afresh.
import { all, element, one } from "../common/dom.js";
import { ignoreSecondTap } from "./double-tap.js";
import { Field, splitList } from "./form.js";
import { _, ngettext } from "../common/language.js";
import { game, read, watch, write } from "../common/store.js";

/** The player's own list, as the browser keeps it. */
export class StoredList {
  #name;

  /** @param {string} id A calculator's id and its field's name, with a slash between. */
  constructor(id) {
    this.#name = `list ${game}/${id}`;
  }

  entries() {
    const entries = read(this.#name);
    return Array.isArray(entries) ? entries.filter((entry) => typeof entry === "string") : [];
  }

  /**
   * Returns false if storage is refused or full.
   * @param {string[]} entries
   */
  save(entries) {
    return write(this.#name, entries);
  }

  /** @param {() => void} listener */
  watch(listener) {
    watch(this.#name, listener);
  }
}

/** Shows the player's own list, and follows it, or else a list that came with the link. */
export class ListField extends Field {
  isOwn = true;
  /** @override */
  lasts = false;
  #stored = new StoredList(this.node.dataset.list ?? "");
  /** What Python has said of each entry. @type {Record<string, import("./form.js").EntryWords>} */
  #words = {};
  /** The latest is last. @type {{ message: string, undo: () => void }[]} */
  #changes = [];

  /** @param {string | null} linked The link's list. Without one, the player's own is shown. */
  open(linked) {
    const own = this.#stored.entries().join();
    this.isOwn = linked === null || linked === own;
    this.set(linked ?? own);
  }

  /** @param {() => void} listener Called when another tab or a later page has changed what is shown. */
  onChangeElsewhere(listener) {
    this.#stored.watch(() => {
      const before = this.text;
      this.set(this.#entries().join());
      if (this.text !== before) listener();
    });
  }

  /**
   * Even an empty list is in the link, or the reader would see their own.
   * @override
   */
  goesWithoutSaying() {
    return false;
  }

  /** Read afresh for each change, so that none undoes another tab's. */
  #entries() {
    return this.isOwn ? this.#stored.entries() : splitList(this.text);
  }

  /** @param {string[]} entries */
  #replace(entries) {
    // Where storage is refused, only the link holds the list.
    this.isOwn &&= this.#stored.save(entries);
    this.edit(entries.join());
  }

  /**
   * @override
   * @param {DOMStringMap} button
   */
  tap({ remove, clear, adopt }) {
    ignoreSecondTap();
    if (remove !== undefined) this.#remove(Number(remove));
    else if (clear !== undefined) this.#clear();
    else if (adopt !== undefined) this.#adopt();
    else this.#changes.pop()?.undo();
  }

  /** @param {number} row */
  #remove(row) {
    const entries = this.#entries(), entry = splitList(this.text)[row];
    const at = entries[row] === entry ? row : entries.indexOf(entry);
    if (at < 0) return this.#replace(entries);
    this.#changes.push({
      message: _("Removed: %(entry)s", { entry: this.#describe(entry).title }),
      undo: () => this.#replace(this.#entries().toSpliced(at, 0, entry)),
    });
    this.#replace(entries.toSpliced(at, 1));
  }

  #clear() {
    const entries = this.#entries();
    this.#changes.push({
      message: ngettext("Removed %(num)s entry.", "Removed %(num)s entries.", entries.length),
      undo: () => this.#replace([...entries, ...this.#entries()]),
    });
    this.#replace([]);
  }

  #adopt() {
    const earlier = this.#stored.entries(), linked = this.#entries();
    const undo = () => {
      this.#stored.save(earlier);
      this.isOwn = false;
      this.edit(linked.join());
    };
    this.isOwn = this.#stored.save(linked);
    if (this.isOwn) this.#changes.push({ message: _("This is now your list."), undo });
    this.edit(linked.join());
  }

  /** @param {string} id A calculator's. */
  #source(id) {
    return all("[data-source]", this.node).find(({ dataset }) => dataset.source === id);
  }

  /**
   * Until Python has answered, and if it fails, an entry is shown by its inputs.
   * @param {string} entry
   */
  #describe(entry) {
    if (Object.hasOwn(this.#words, entry)) return this.#words[entry];
    const [id, query] = entry.split("?");
    const title = this.#source(id)?.dataset.title ?? id;
    const inputs = [...new URLSearchParams(query)].map((pair) => pair.join(" "));
    return { title, summary: [title, ...inputs].join(" · ") };
  }

  /**
   * @override
   * @param {import("./form.js").FieldState} state
   * @param {boolean} answered
   */
  show(state, answered) {
    Object.assign(this.#words, state.entries);
    super.show(state, answered);
  }

  /**
   * @override
   * @param {string} text
   */
  display(text) {
    this.keepingFocus(() => {
      one(".saved", this.node).replaceChildren(...splitList(text).map((entry, at) => this.#row(entry, at)));
      one("[data-change]", this.node).hidden = !this.#changes.length;
      one("[data-change] span", this.node).textContent = this.#changes.at(-1)?.message ?? "";
      one("[data-linked]", this.node).hidden = this.isOwn;
      const { length } = this.#stored.entries();
      const [showOwn, adopt] = all("[data-linked] :is(a, button)", this.node);
      showOwn.hidden = !length;
      showOwn.textContent = _("Show my list (%(entries)s)", { entries: length });
      adopt.textContent = length ? _("Replace my list") : _("Keep it as my list");
    });
  }

  /**
   * @param {string} entry
   * @param {number} at
   */
  #row(entry, at) {
    const { title, summary } = this.#describe(entry);
    const remove = element("button", { type: "button" }, _("Remove"));
    remove.setAttribute("aria-label", _("Remove %(entry)s", { entry: summary }));
    remove.dataset.remove = String(at);
    const words = element("a", {}, element("b", {}, title), element("small", {}, summary));
    const [id, query] = entry.split("?"), source = this.#source(id)?.getAttribute("href");
    if (source) words.href = `${source}?${query ?? ""}`;
    return element("li", {}, words, remove);
  }
}
