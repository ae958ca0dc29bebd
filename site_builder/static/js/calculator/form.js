// A calculator's form. Each input is text, as in a URL: only Python says what it means.
import { all, one, tapped } from "../common/dom.js";
import { ignoreSecondTap } from "./double-tap.js";

/**
 * @typedef {{ title: string, summary: string }} EntryWords
 *
 * @typedef {object} FieldState What Python says of one field.
 * @property {string} label
 * @property {boolean} hidden
 * @property {string} error
 * @property {string | null} text The input in its usual spelling, if it could be read.
 * @property {Record<string, string>} forbidden
 * @property {string} slot
 * @property {Record<string, EntryWords>} [entries] Of a saved list.
 * @property {{ text: string, words: string, number: number }} [total] Of a number that may have a fraction.
 * @property {import("./dice-field.js").Fight | null} [fight]
 */

const CHIP = "[type=checkbox], [type=radio]";

/** @param {string} text */
export const splitList = (text) => text.split(",").map((part) => part.trim()).filter(Boolean);

export class Field {
  /** Whether it is worth keeping for another visit, as a roll is not. */
  lasts = true;
  #onEdit;
  /** The number that Python read in the text, which may be a fraction. */
  #number = NaN;
  /** @type {string | undefined} */
  #slot;

  /**
   * @param {HTMLElement} node
   * @param {(field: Field) => void} onEdit
   */
  constructor(node, onEdit) {
    this.node = node;
    this.#onEdit = onEdit;
    this.name = node.dataset.field ?? "";
    this.kind = node.dataset.kind ?? "";
    this.folded = Boolean(node.closest("details"));
    /** The inputs whose change puts this one back as it was at first. */
    this.resetBy = node.dataset.resetBy?.split(" ") ?? [];
    this.initial = this.text = node.dataset.text ?? "";
    this.controls = /** @type {HTMLInputElement[]} */ (all("input, select", node));
    node.addEventListener("input", ({ target }) => this.input(/** @type {HTMLInputElement} */ (target)));
    node.addEventListener("click", (event) => {
      const button = tapped(event, "button")?.dataset;
      if (button) this.tap(button);
    });
    node.addEventListener("keydown", (event) => {
      const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!step || !tapped(event, "[data-step] + input")) return;
      event.preventDefault();
      this.edit(this.#stepped(step));
    });
  }

  /** Its text in a link. */
  get linkText() {
    return this.text;
  }

  /** @param {string} text */
  set(text) {
    this.text = text;
    this.display(text);
  }

  /**
   * Sets it at the player's wish, and asks for a new answer.
   * @param {string} text
   */
  edit(text) {
    this.set(text);
    this.#onEdit(this);
  }

  /** Forgets what Python said of the last inputs. */
  awaitAnswer() {
    this.#number = NaN;
  }

  /** Whether a link may leave it out. */
  goesWithoutSaying() {
    return this.linkText === this.initial && (!this.initial || this.kind === "switch" || this.folded);
  }

  unfold() {
    this.node.closest("details")?.setAttribute("open", "");
  }

  /** @param {string} text */
  display(text) {
    for (const control of this.controls) {
      if (this.kind === "choices") control.checked = splitList(text).includes(control.value);
      else if (control.matches(CHIP)) control.checked = control.value === text;
      else if (control.value !== text) control.value = text;
    }
  }

  /** @param {HTMLInputElement} control */
  input(control) {
    if (this.kind === "switch") this.edit(control.checked ? "yes" : "no");
    else if (this.kind === "choices") this.edit(this.#chosenWith(control));
    else this.edit(control.value);
  }

  /**
   * The option that stands alone and its rivals drop each other.
   * @param {HTMLInputElement} chip The one that was tapped.
   */
  #chosenWith({ checked, dataset: { side } }) {
    const isDropped = (/** @type {string | undefined} */ other) => checked && side && other && other !== side;
    const chosen = this.controls.filter((each) => each.checked && !isDropped(each.dataset.side));
    return chosen.map(({ value }) => value).join();
  }

  /** @param {DOMStringMap} button */
  tap({ step, set, option, undo }) {
    if (undo !== undefined) ignoreSecondTap();
    if (step) this.edit(this.#stepped(Number(step)));
    else if (option) this.edit([...splitList(this.text), option].join());
    else if (undo !== undefined) this.edit(splitList(this.text).slice(0, -1).join());
    else this.edit(set ?? "");
  }

  /**
   * The next whole number up or down, within the field's limits.
   * @param {number} step
   */
  #stepped(step) {
    const isPlain = /^\s*[+-]?\d+([.,]\d+)?\s*$/.test(this.text);
    const now = isPlain ? Number(this.text.replace(",", ".")) : this.#number;
    const low = Number(this.node.dataset.low), high = Number(this.node.dataset.high);
    if (Number.isNaN(now)) return this.initial || String(Math.min(Math.max(0, low), high));
    const next = (step > 0 ? Math.floor(now) : Math.ceil(now)) + step;
    // A field that may be empty is emptied again by stepping down past its least.
    return !this.initial && next < low ? "" : String(Math.min(Math.max(next, low), high));
  }

  /**
   * @param {FieldState} state
   * @param {boolean} answered Without an answer, Python cannot say which fields apply.
   */
  show({ label, hidden, error, text, forbidden, slot, total }, answered) {
    const { node } = this;
    this.#number = total?.number ?? NaN;
    one(".error", node).textContent = error;
    for (const control of this.controls) control.setAttribute("aria-invalid", String(Boolean(error)));
    // What is being typed stays as it is.
    if (text !== null && !node.querySelector("[inputmode]")) this.display(text);
    if (error) {
      node.hidden = false;
      this.unfold();
    }
    if (answered || this.kind !== "menu") this.#fillSlot(slot);
    if (!answered) return;
    node.hidden = hidden;
    // Even the same words would have the whole form laid out again.
    const title = one("[data-label]", node);
    if (title.textContent !== label) title.textContent = label;
    const reasons = new Map(Object.entries(forbidden));
    for (const chip of all("[data-option]", node)) {
      chip.title = reasons.get(chip.dataset.option ?? "") ?? "";
      chip.classList.toggle("forbidden", Boolean(chip.title));
    }
    for (const option of node.querySelectorAll("option")) {
      const marked = option.text + (reasons.has(option.value) ? " ✕" : "");
      if (option.label !== marked) option.label = marked;
    }
  }

  /** @param {string} html */
  #fillSlot(html) {
    const [slot] = all("[data-slot]", this.node);
    if (slot && html !== this.#slot) this.keepingFocus(() => slot.innerHTML = this.#slot = html);
  }

  /** @param {() => void} redraw */
  keepingFocus(redraw) {
    keepingFocus(this.node, redraw);
  }
}

/**
 * The keyboard keeps its place when the button that it was on is drawn again, or gone.
 * @param {HTMLElement} node
 * @param {() => void} redraw
 */
export function keepingFocus(node, redraw) {
  const targets = () => all("button, input, select, a", node).filter((each) => !each.closest("[hidden]"));
  const at = targets().findIndex((each) => each === document.activeElement);
  redraw();
  const after = targets();
  if (at < 0 || after.some((each) => each === document.activeElement)) return;
  const rest = [...after.slice(at), ...after.slice(0, at).reverse()];
  rest.find((each) => each.offsetParent)?.focus({ preventScroll: true });
}
