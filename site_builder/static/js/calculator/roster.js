// A roster: units by type, in the order of their losses, written as infantry:4,b3:steps=2.
import { all, element, one } from "../common/dom.js";
import { _ } from "../common/language.js";
import { ignoreSecondTap } from "./double-tap.js";
import { Field, splitList } from "./form.js";
import { KeptArmies } from "./kept-armies.js";

/**
 * @typedef {{ id: string, title: string, low: number, high: number, usual: number }} OwnFigure
 * @typedef {{ id: string, title: string, own: OwnFigure[] }} UnitType
 * @typedef {{ type: string, size: string, own: Map<string, string> }} Squad
 */

/** @param {string} entry */
function squadOf(entry) {
  const [type, ...parts] = entry.split(":").map((part) => part.trim());
  const size = parts.length && !parts[0].includes("=") ? parts.shift() ?? "" : "1";
  const own = new Map(parts.map((part) => [part.split("=")[0], part.split("=")[1] ?? ""]));
  return { type, size, own };
}

/** @param {Squad} squad */
const isEmpty = ({ size }) => /^\s*0*\s*$/.test(size);

/** @param {Squad[]} squads */
function textOf(squads) {
  const entries = squads.filter((squad) => !isEmpty(squad)).map(({ type, size, own }) => {
    const figures = [...own].map((pair) => pair.join("="));
    return [type, ...(size === "1" && own.size ? [] : [size]), ...figures].join(":");
  });
  return entries.join();
}

/** More of a unit's own figures than this are folded away, until one is changed. */
const MOST_MENUS_IN_VIEW = 3;
/** A roster of up to this many types shows a row for each from the start. */
const MOST_LISTED_TYPES = 8;

/** @type {WeakMap<Element, RosterField>} */
const rosters = new WeakMap();

export class RosterField extends Field {
  #list = one(".squads", this.node);
  /** @type {UnitType[]} */
  #types = all("[data-type]", this.node).map(({ dataset }) => JSON.parse(dataset.type ?? ""));
  #listsAll = this.#types.length <= MOST_LISTED_TYPES && !("own" in this.#list.dataset);
  #kept = new KeptArmies(one("[data-shown-by=kept]", this.node), this.#list.dataset.chart ?? "");
  /** The rows of the form, with the empty ones that the text leaves out. @type {Squad[]} */
  #squads = [];
  /** The roster beside this one, if it holds the same types. */
  #other = [this.node.nextElementSibling, this.node.previousElementSibling].find((each) =>
    each?.querySelector(".squads")?.getAttribute("data-chart") === this.#list.dataset.chart
  );

  /** @param {ConstructorParameters<typeof Field>} parts */
  constructor(...parts) {
    super(...parts);
    rosters.set(this.node, this);
    one("[data-swap]", this.node).hidden = !this.#other;
    one("[data-add-type]", this.node).hidden = this.#listsAll && !("health" in this.#list.dataset);
    this.#open(this.text);
  }

  /**
   * @override
   * @param {string} text
   */
  display(text) {
    if (textOf(splitList(text).map(squadOf)) !== textOf(this.#squads)) this.#open(text);
  }

  /**
   * @override
   * @param {import("./form.js").FieldState} state
   * @param {boolean} answered
   */
  show(state, answered) {
    super.show({ ...state, text: null }, answered);
    // A link may spell the types otherwise. What is being typed stays as it is.
    if (state.text !== null && !this.#list.contains(document.activeElement)) this.display(state.text);
  }

  /**
   * @override
   * @param {HTMLInputElement} control
   */
  input(control) {
    const { addType, figure, row } = control.dataset, squad = this.#squads[Number(row)];
    if (addType !== undefined) {
      this.#squads.push({ type: control.value, size: "1", own: new Map() });
      control.value = "";
      this.#draw();
    } else if (!squad) return;
    else if (figure) squad.own.set(figure, control.value);
    // A comma or a colon would start another entry.
    else squad.size = control.value.replace(/[,:=]/g, ".");
    this.#changed();
  }

  /**
   * @override
   * @param {DOMStringMap} button
   */
  tap(button) {
    const { row, panel, swap, empty, keep, use, forget } = button;
    if (row) this.#tapInRow(Number(row), button);
    else if (panel) this.#togglePanel(panel);
    else if (swap !== undefined) this.#swap();
    else if (empty !== undefined) {
      this.#open("");
      this.#changed();
    } else if (keep !== undefined) this.#kept.keep(textOf(this.#squads), this.#inWords());
    else if (use) this.edit(use);
    else if (forget) this.keepingFocus(() => this.#kept.forget(forget));
    if (!button.changeBy && !button.move) ignoreSecondTap();
  }

  /**
   * @param {number} at
   * @param {DOMStringMap} button
   */
  #tapInRow(at, { changeBy, move }) {
    const squads = this.#squads, squad = squads[at];
    if (changeBy) {
      squad.size = String(Math.max((parseInt(squad.size) || 0) + Number(changeBy), 0));
      /** @type {HTMLInputElement} */ (one("input", this.#list.children[at])).value = squad.size;
    } else if (move) {
      const to = at + Number(move);
      [squads[at], squads[to]] = [squads[to], squad];
      this.#draw();
      const moves = all("[data-move]:enabled", this.#list.children[to]);
      (moves.find((each) => each.dataset.move === move) ?? moves[0]).focus({ preventScroll: true });
    } else {
      squads.splice(at, 1);
      this.#draw();
    }
    this.#changed();
  }

  #changed() {
    this.#markEmptyRows();
    const text = textOf(this.#squads);
    if (text !== this.text) this.edit(text);
  }

  #swap() {
    const other = this.#other && rosters.get(this.#other), { text } = this;
    if (!other) return;
    const theirs = other.text;
    other.set(text);
    this.edit(theirs);
  }

  /** @param {string} name Either "order" or "kept". */
  #togglePanel(name) {
    const open = this.node.dataset.open = this.node.dataset.open === name ? "" : name;
    for (const panel of all("[data-shown-by]", this.node)) panel.hidden = panel.dataset.shownBy !== open;
    for (const button of all("[data-panel]", this.node)) {
      button.setAttribute("aria-expanded", String(button.dataset.panel === open));
    }
  }

  /** @param {string} id */
  #typeOf(id) {
    return this.#types.find((type) => type.id === id) ?? { id, title: id, own: [] };
  }

  #inWords() {
    const squads = this.#squads.filter((squad) => !isEmpty(squad));
    return squads.map(({ type, size }) => `${size} × ${this.#typeOf(type).title}`).join(", ");
  }

  /**
   * Draws the rows of a text. Where there are few types, those that it lacks get an empty row.
   * @param {string} text
   */
  #open(text) {
    const squads = splitList(text).map(squadOf), ids = this.#types.map(({ id }) => id);
    for (const type of this.#listsAll ? ids : []) {
      if (squads.some((squad) => squad.type === type)) continue;
      const later = squads.findIndex((squad) => ids.indexOf(squad.type) > ids.indexOf(type));
      squads.splice(later < 0 ? squads.length : later, 0, { type, size: "0", own: new Map() });
    }
    this.#squads = squads;
    this.#draw();
  }

  #draw() {
    this.keepingFocus(() =>
      this.#list.replaceChildren(...this.#squads.map((each, at) => this.#row(each, at)))
    );
    this.#markEmptyRows();
  }

  #markEmptyRows() {
    this.#squads.forEach((squad, at) => this.#list.children[at].classList.toggle("none", isEmpty(squad)));
  }

  /**
   * @param {Squad} squad
   * @param {number} at
   */
  #row(squad, at) {
    const { content } = /** @type {HTMLTemplateElement} */ (one("template", this.node));
    const row = /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
    const { title: input, own } = this.#typeOf(squad.type);
    one("b", row).textContent = input;
    Object.assign(one("input", row), { value: squad.size });
    const labels = {
      "input": input,
      "[data-change-by='-1']": _("%(input)s: less", { input }),
      "[data-change-by='1']": _("%(input)s: more", { input }),
      "[data-move='-1']": _("%(input)s: lose sooner", { input }),
      "[data-move='1']": _("%(input)s: lose later", { input }),
      "[data-remove]": _("Remove %(input)s", { input }),
    };
    for (const [part, label] of Object.entries(labels)) one(part, row).setAttribute("aria-label", label);
    one("[data-move='-1']", row).toggleAttribute("disabled", at === 0);
    one("[data-move='1']", row).toggleAttribute("disabled", at === this.#squads.length - 1);
    const menus = own.map((figure) => figureMenu(figure, squad));
    if (menus.length > MOST_MENUS_IN_VIEW) {
      const folded = element("details", {}, element("summary", {}, _("Figures")), ...menus);
      folded.toggleAttribute("open", squad.own.size > 0);
      row.append(folded);
    } else row.append(...menus);
    for (const control of all("input, select, button", row)) control.dataset.row = String(at);
    return row;
  }
}

/**
 * @param {OwnFigure} figure
 * @param {Squad} squad
 */
function figureMenu({ id, title, low, high, usual }, squad) {
  const chosen = squad.own.get(id) ?? String(usual), values = [];
  for (let value = low; value <= high; value++) values.push(String(value));
  // A wrong number from a link is shown, so that the player can put it right.
  if (!values.includes(chosen)) values.unshift(chosen);
  const menu = document.createElement("select");
  for (const value of values) menu.add(new Option(value, value, false, value === chosen));
  menu.dataset.figure = id;
  return element("label", {}, title, menu);
}
