// An input of one place or of several, picked by typing a few letters or on the map.
import { all, element, one, tapped } from "../common/dom.js";
import { _ } from "../common/language.js";
import { Field, splitList } from "./form.js";

const MOST_OFFERED = 60;

/**
 * Returns a name without its capitals, accents and marks, so that "odenpah" finds Odenpäh.
 * @param {string} name
 */
const folded = (name) =>
  name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();

export class PlaceField extends Field {
  #several = this.kind === "places";
  #box = /** @type {HTMLInputElement} */ (one("[role=combobox]", this.node));
  #list = one("[role=listbox]", this.node);
  /** The id of each place, then its title and its other names. @type {string[][]} */
  #places = JSON.parse(one("[data-names]", this.node).dataset.names ?? "[]");
  #titles = new Map(this.#places.map(([id, title]) => [id, title]));

  /** @param {ConstructorParameters<typeof Field>} given */
  constructor(...given) {
    super(...given);
    const box = this.#box;
    this.node.dataset.chosen = this.text;
    box.addEventListener("focus", () => box.select());
    box.addEventListener("click", () => this.#list.hidden && this.#offer(""));
    box.addEventListener("blur", () => this.#close());
    box.addEventListener("keydown", (event) => this.#key(event));
    // The box keeps the focus, or the list would close before the tap lands.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
    this.#list.addEventListener("click", (event) => {
      this.#take(tapped(event, "[role=option]"));
      // A phone's keyboard would hide the answer.
      if (!this.#several) box.blur();
    });
    import("../maps/maps.js");
  }

  /**
   * @override
   * @param {string} text
   */
  display(text) {
    this.node.dataset.chosen = text;
    // What is being typed stays as it is.
    if (this.#list.hidden) this.#box.value = this.#several ? "" : this.#titles.get(text) ?? text;
    const chips = one(".chips", this.node), ids = splitList(text);
    if (!chips || all("button", chips).map(({ dataset }) => dataset.drop).join() === ids.join()) return;
    this.keepingFocus(() => chips.replaceChildren(...ids.map((id) => this.#chip(id))));
  }

  /** @param {string} id */
  #chip(id) {
    const place = this.#titles.get(id) ?? id;
    const button = element("button", { type: "button", ariaLabel: _("Remove %(place)s", { place }) }, place);
    button.dataset.drop = id;
    return element("li", {}, button);
  }

  /** @override */
  input() {
    this.#offer(this.#box.value);
  }

  /**
   * @override
   * @param {DOMStringMap} button
   */
  async tap({ drop, mapUrl }) {
    if (drop) return this.#pick(drop);
    const { pickOnMap } = await import("../maps/picker.js");
    pickOnMap({
      label: one("[data-label]", this.node).innerText,
      url: new URL(mapUrl ?? "", location.href).href,
      several: this.#several,
      chosen: this.#chosen,
      take: (ids) => ids.join() !== this.#chosen.join() && this.edit(ids.join()),
    });
  }

  get #chosen() {
    return splitList(this.node.dataset.chosen ?? "");
  }

  /**
   * Sets the place. In a list, it is added, or taken off if it is there.
   * @param {string} id
   */
  #pick(id) {
    const others = this.#chosen.filter((each) => each !== id);
    if (!this.#several) this.edit(id);
    else this.edit((others.length < this.#chosen.length ? others : [...others, id]).join());
  }

  /**
   * Lists the places of that name, then with a name that starts so, then with a word that does, then those that have it inside.
   * @param {string} typed
   */
  #offer(typed) {
    const letters = folded(typed), chosen = this.#several ? this.#chosen : [];
    const tests = [`| ${letters} |`, `| ${letters}`, ` ${letters}`, letters];
    const found = this.#places.filter(([id]) => !chosen.includes(id)).map(([id, ...names]) => {
      const known = `| ${[...names, id].map(folded).join(" | ")} |`;
      return { id, title: names[0], rank: tests.findIndex((test) => known.includes(test)) };
    }).filter(({ rank }) => rank >= 0);
    found.sort((one, other) => one.rank - other.rank || one.title.localeCompare(other.title));
    const options = found.slice(0, MOST_OFFERED).map(({ id, title }) => {
      const option = element("li", { role: "option", id: `${this.#list.id}_${id}` }, title);
      option.dataset.id = id;
      return option;
    });
    const none = element("li", { role: "option", ariaDisabled: "true" }, _("No place has that name."));
    this.#list.replaceChildren(...options.length ? options : [none]);
    this.#list.hidden = false;
    this.#box.ariaExpanded = "true";
    this.#point(letters ? options[0] : undefined);
  }

  /** @param {HTMLElement | undefined} option The one that Enter takes. */
  #point(option) {
    for (const each of all("li", this.#list)) each.ariaSelected = `${each === option}`;
    this.#box.setAttribute("aria-activedescendant", option?.id ?? "");
    option?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || (this.#list.hidden && !step)) return;
    if (this.#list.hidden) this.#offer("");
    const options = all("[data-id]", this.#list),
      at = options.findIndex((each) => each.ariaSelected === "true");
    if (step) this.#point(options.at(at < 0 && step < 0 ? -1 : (at + step) % options.length));
    else if (event.key === "Enter" || event.key === "Tab") this.#take(options[at]);
    else if (event.key === "Escape") this.#close();
    else return;
    if (event.key !== "Tab") event.preventDefault();
  }

  /** @param {HTMLElement | null | undefined} option */
  #take(option) {
    if (!option?.dataset.id) return;
    this.#close();
    this.#pick(option.dataset.id);
    this.#box.select();
  }

  #close() {
    this.#list.hidden = true;
    this.#box.ariaExpanded = "false";
    this.#box.removeAttribute("aria-activedescendant");
    this.display(this.node.dataset.chosen ?? "");
  }
}
