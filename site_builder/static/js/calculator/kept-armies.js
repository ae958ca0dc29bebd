// The armies that a player has named, for every roster of a game that holds the same types of unit.
import { element, one } from "../common/dom.js";
import { _ } from "../common/language.js";
import { game, readList, watch, write } from "../common/store.js";

/** Every list on the page, since each side shows the same armies. @type {KeptArmies[]} */
const lists = [];

export class KeptArmies {
  #panel;
  #storageName;

  /**
   * @param {HTMLElement} panel
   * @param {string} chart The address of the matrix of units.
   */
  constructor(panel, chart) {
    this.#panel = panel;
    this.#storageName = `armies ${game} ${chart}`;
    lists.push(this);
    watch(this.#storageName, () => this.#draw());
    this.#draw();
  }

  #read() {
    return readList(this.#storageName, ["name", "units"]);
  }

  /**
   * Keeps an army under the name that was typed, in place of any that has that name.
   * @param {string} units
   * @param {string} unnamed The name to use if none was typed.
   */
  keep(units, unnamed) {
    if (!units) return this.#say(_("Add some units first."));
    const name = /** @type {HTMLInputElement} */ (one("[data-name]", this.#panel)).value.trim() || unnamed;
    const lasts = this.#write([{ name, units }, ...this.#read().filter((each) => each.name !== name)]);
    this.#say(lasts ? "" : _("This browser keeps nothing once the page is closed."));
  }

  /** @param {string} name */
  forget(name) {
    this.#write(this.#read().filter((each) => each.name !== name));
  }

  /** @param {string} words */
  #say(words) {
    one(".help", this.#panel).textContent = words;
  }

  /** @param {{ name: string, units: string }[]} armies */
  #write(armies) {
    const lasts = write(this.#storageName, armies);
    for (const list of lists) list.#draw();
    return lasts;
  }

  #draw() {
    const rows = this.#read().map(({ name, units }) => {
      const use = element("button", { type: "button" }, name);
      const forget = element("button", { type: "button" }, "✕");
      use.dataset.use = units;
      forget.dataset.forget = name;
      forget.setAttribute("aria-label", _("Forget %(name)s", { name }));
      return element("li", {}, use, forget);
    });
    one(".kept", this.#panel).replaceChildren(...rows);
  }
}
