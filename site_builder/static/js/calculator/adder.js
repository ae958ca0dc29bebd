// The button that adds an answer to another calculator's list, and the link to that list.
import { one } from "../common/dom.js";
import { ignoreSecondTap } from "./double-tap.js";
import { _ } from "../common/language.js";
import { StoredList } from "./saved.js";

export class Adder {
  #node;
  #list;

  /**
   * @param {HTMLElement} node
   * @param {() => string} entry Gives the calculator's id and its inputs.
   */
  constructor(node, entry) {
    this.#node = node;
    this.#list = new StoredList(node.dataset.add ?? "");
    one("button", node).onclick = () => this.#add(entry());
    this.#list.watch(() => this.#count());
    this.#count();
  }

  /**
   * @param {boolean} allowed Whether there is an answer that can be added.
   * @param {string} [listedAs]
   */
  offer(allowed, listedAs = "") {
    one("button", this.#node).toggleAttribute("disabled", !allowed);
    this.#say(allowed && listedAs ? _("Adds %(entry)s.", { entry: listedAs }) : "");
  }

  /** @param {string} entry */
  #add(entry) {
    ignoreSecondTap();
    const entries = this.#list.entries(), most = Number(this.#node.dataset.most);
    if (entries.length >= most) return this.#say(_("The list is full, at %(most)s entries.", { most }));
    this.#save([...entries, entry]);
    this.#say(_("Added."));
  }

  /** @param {string[]} entries */
  #save(entries) {
    // Where storage is refused, the link carries the list.
    const carried = this.#list.save(entries) ? {} : { [this.#node.dataset.name ?? ""]: entries.join() };
    /** @type {HTMLAnchorElement} */ (one("a", this.#node)).search = String(new URLSearchParams(carried));
    this.#count();
  }

  /** @param {string} sentence */
  #say(sentence) {
    one(".help", this.#node).textContent = sentence;
  }

  #count() {
    const entries = this.#list.entries().length;
    one("a", this.#node).textContent = entries ? _("Open it (%(entries)s)", { entries }) : _("Open it");
  }
}
