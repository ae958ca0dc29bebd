// A strength: one total, or a stack of units with their own multipliers, written as 6*armor+4*1/2+3.
import { all, element, one } from "../common/dom.js";
import { ignoreSecondTap } from "./double-tap.js";
import { Field } from "./form.js";
import { _ } from "../common/language.js";

/** A unit's strength, then its multipliers. @typedef {string[]} Unit */

/** @param {string} text */
const unitsOf = (text) => text.split("+").map((unit) => unit.split("*"));
/** An emptied unit adds nothing, and leaves the others alone. @param {Unit[]} units */
const textOf = (units) =>
  units.filter(([strength]) => strength.trim()).map((unit) => unit.join("*")).join("+");

export class StackField extends Field {
  #list = one(".units", this.node);
  /** Empty while the strength is entered as one total. @type {Unit[]} */
  #units = [];
  /** What the units come to, as Python would read it. */
  #total = "";

  /** @param {ConstructorParameters<typeof Field>} parts */
  constructor(...parts) {
    super(...parts);
    this.display(this.text);
    this.#showTotal(/[+*]/.test(this.text) ? "" : this.text);
  }

  /**
   * @override
   * @param {string} text
   */
  display(text) {
    super.display(text);
    // What is being typed stays where it is.
    if (text === textOf(this.#units) || document.activeElement === this.controls[0]) return;
    this.#draw(/[+*]/.test(text) ? unitsOf(text) : []);
  }

  /**
   * @override
   * @param {HTMLInputElement} control
   */
  input(control) {
    const unit = this.#units[Number(control.dataset.unit)];
    if (!unit) return super.input(control);
    if (control.matches("select")) {
      unit.push(control.value);
      this.#draw(this.#units);
    } else unit[0] = control.value;
    this.edit(textOf(this.#units));
  }

  /**
   * @override
   * @param {DOMStringMap} button
   */
  tap(button) {
    const { stack, addUnit, oneTotal, unit, factor } = button, units = this.#units;
    if (button.step) return super.tap(button);
    ignoreSecondTap();
    if (oneTotal !== undefined) {
      this.#draw([]);
      return this.edit(this.#total);
    }
    if (stack !== undefined) units.push(...unitsOf(this.text));
    else if (addUnit !== undefined) units.push([units[units.length - 1][0]]);
    else if (factor) units[Number(unit)].splice(Number(factor), 1);
    else units.splice(Number(unit), 1);
    this.#draw(units);
    if (textOf(units) !== this.text) this.edit(textOf(units));
  }

  /**
   * @override
   * @param {import("./form.js").FieldState} state
   * @param {boolean} answered
   */
  show(state, answered) {
    super.show(state, answered);
    this.#showTotal(state.total?.text ?? "");
    one("output", this.node).textContent = state.total?.words ?? "";
  }

  /** @override */
  awaitAnswer() {
    super.awaitAnswer();
    this.#showTotal("");
  }

  /** @param {string} total Without one, there is nothing that could stand for the units. */
  #showTotal(total) {
    this.#total = total;
    one("[data-one-total]", this.node).toggleAttribute("disabled", !total && this.text !== "");
  }

  /** @param {Unit[]} units */
  #draw(units) {
    this.#units = units;
    this.keepingFocus(() => {
      for (const part of all("[data-as]", this.node)) {
        part.hidden = part.dataset.as !== (units.length ? "stack" : "total");
      }
      this.#list.replaceChildren(...units.map((unit, at) => this.#row(unit, at)));
    });
  }

  /**
   * @param {Unit} unit
   * @param {number} at
   */
  #row([strength, ...factors], at) {
    const number = at + 1, { content } = /** @type {HTMLTemplateElement} */ (one("template", this.node));
    const row = /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
    const input = Object.assign(one("input", row), { value: strength });
    const menu = /** @type {HTMLSelectElement} */ (one("select", row)), remove = one("button", row);
    input.setAttribute("aria-label", _("Unit %(number)s", { number }));
    menu.setAttribute("aria-label", _("Multiply unit %(number)s", { number }));
    remove.setAttribute("aria-label", _("Remove unit %(number)s", { number }));
    remove.toggleAttribute("disabled", this.#units.length === 1);
    factors.forEach((factor, place) => {
      const option = [...menu.options].find(({ value }) => value === factor);
      // A named multiplier counts once for a unit.
      if (option && "once" in option.dataset) option.disabled = true;
      const multiplier = option?.text ?? `×${factor}`;
      const chip = element("button", { type: "button", className: "factor" }, multiplier);
      chip.setAttribute("aria-label", _("Take %(multiplier)s off unit %(number)s", { multiplier, number }));
      chip.dataset.factor = String(place + 1);
      menu.before(chip);
    });
    for (const control of all("input, select, button", row)) control.dataset.unit = String(at);
    return row;
  }
}
