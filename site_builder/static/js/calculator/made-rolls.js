// The list of a fight's rolls, each with a button to change it.
import { all, element, one } from "../common/dom.js";
import { _ } from "../common/language.js";

/** A roll that was made; or with no `key`, one that is called for. @typedef {{ call: Call, key?: string, outcome: string }} Slot */
/** @typedef {import("./keys.js").Call} Call */

const MOST_IN_VIEW = 4;

/**
 * @param {HTMLElement} panel
 * @param {Slot[]} slots
 * @param {Call} [open] The call that the keys are for.
 */
export function drawRolls(panel, slots, open) {
  const rows = [];
  for (const [at, slot] of slots.entries()) {
    if (slot.call !== open || slot.key !== undefined) rows.push(row(slot, at, slot.call === open));
  }
  // The latest stands nearest to the keys, which so keep their place.
  fill(panel, rows.reverse());
}

/**
 * A fight's only roll needs no button, since its keys stay.
 * @param {HTMLElement} panel
 * @param {string} outcome
 * @param {boolean} inputsChanged
 */
export function drawLoneRoll(panel, outcome, inputsChanged) {
  const hint = inputsChanged ? "" : _("Another key corrects it.");
  fill(panel, [element("li", {}, element("span", {}, outcome), element("small", {}, hint))]);
}

/**
 * @param {HTMLElement} panel
 * @param {HTMLElement[]} rows
 */
function fill(panel, rows) {
  const inView = rows.length > MOST_IN_VIEW + 1 ? MOST_IN_VIEW : rows.length;
  const [latest, earlier] = all(".made", panel);
  latest.replaceChildren(...rows.slice(0, inView));
  earlier.replaceChildren(...rows.slice(inView));
  one("details", panel).hidden = inView === rows.length;
}

/**
 * @param {Slot} slot
 * @param {number} at
 * @param {boolean} isOpen
 */
function row({ call, key, outcome }, at, isOpen) {
  const words = element("span", {}, element("b", {}, call.title), " ", element("span", {}, outcome));
  if (!call.dice) return element("li", {}, words);
  const isMade = key !== undefined, named = { roll: call.title };
  const button = element("button", { type: "button" }, isMade ? _("Change") : _("Enter"));
  button.setAttribute("aria-label", isMade ? _("Change %(roll)s", named) : _("Enter %(roll)s", named));
  button.setAttribute("aria-pressed", String(isOpen));
  button.dataset.slot = String(at);
  return element("li", {}, words, button);
}
