// The keys with which a player enters one handful of real dice.
import { element } from "../common/dom.js";
import { _ } from "../common/language.js";

/**
 * @typedef {[text: string, label?: string, caption?: string]} Key
 *
 * @typedef {object} Call What Python calls for.
 * @property {string} title
 * @property {string} detail
 * @property {string[]} places One for each roll. A roll is sent back with its place.
 * @property {Key[]} keys Each enters a whole roll, or one for every place, with commas between.
 * @property {Key[]} tally With no `keys`: the kinds of face, to be counted.
 * @property {Key[][]} faces With neither: the faces of each die of one throw.
 * @property {number} dice How many dice one roll has.
 */

/** More keys than this, as of a d100, give way to a box to type in. */
const MOST_KEYS = 42;
const LONGEST_SQUARE_KEY = 3;
/** Longer words than these stand under their title. */
const LONGEST_BESIDE = 18;

/** One call, with what has been entered for it so far. */
export class Entry {
  /** The finished rolls, one for each place. @type {string[]} */
  #rolls = [];
  /** The faces of the roll that is under way. @type {string[]} */
  #faces = [];

  /**
   * @param {Call} call
   * @param {string} [current] The roll that is being corrected.
   */
  constructor(call, current) {
    this.call = call;
    this.current = current;
  }

  get isBegun() {
    return this.#rolls.length + this.#faces.length > 0;
  }

  /** Each roll with its place, once all are there. */
  get finished() {
    const { places } = this.call;
    return this.#rolls.length < places.length
      ? null
      : places.map((place, at) => `${this.#rolls[at]}@${place}`);
  }

  #keys() {
    const { keys, faces } = this.call;
    return keys.length ? keys : faces[this.#faces.length % faces.length] ?? [];
  }

  /**
   * Returns false if no key has this label.
   * @param {string} label
   */
  press(label) {
    const [text] = this.#keys().find(([text, shown]) => (shown ?? text) === label) ?? [];
    if (text === undefined) return false;
    if (this.call.keys.length) this.#rolls.push(...text.split(","));
    else if (this.#faces.push(text) === this.call.dice) this.#rolls.push(this.#faces.splice(0).join(":"));
    return true;
  }

  /**
   * Returns false unless the counts come to the number of dice. The first kind has all that are left.
   * @param {number[]} counts Of each further kind of face.
   */
  count(counts) {
    const rest = this.call.dice - counts.reduce((sum, count) => sum + count, 0);
    if (![rest, ...counts].every((count) => Number.isInteger(count) && count >= 0)) return false;
    const faces = [rest, ...counts].flatMap((count, at) => Array(count).fill(this.call.tally[at][0]));
    this.#rolls.push(faces.join(":"));
    return true;
  }

  takeBack() {
    if (!this.#faces.pop()) this.#rolls.pop();
  }

  /**
   * @param {boolean} isLone Whether the fight has no other roll.
   * @param {boolean} isWholeInput Whether its input takes no other roll, as that of a table.
   */
  draw(isLone, isWholeInput) {
    const { title, detail, keys, tally, places } = this.call;
    const named = { roll: title };
    const lead = this.current === undefined ? _("Next: %(roll)s", named) : _("Change: %(roll)s", named);
    const words = element("span", { className: detail.length > LONGEST_BESIDE ? "below" : "" }, detail);
    const heading = element("p", {}, element("b", {}, isLone ? title : lead), " ", words);
    // "Roll 2d6" says no more than the keys, and would push them off a phone's first screen.
    heading.classList.toggle("unseen", isLone && isWholeInput && !detail.includes(" "));
    if (tally.length) return [heading, tallyPad(this.call), ...this.#tray()];
    const isWhole = keys.length && (places.length === 1 || keys[0][0].includes(","));
    return [heading, keypad(this.#keys(), title, this.current), ...(isWhole ? [] : this.#tray())];
  }

  /** A box for each die or roll, filled as they are entered. */
  #tray() {
    const { keys, tally, places, dice } = this.call, isByDie = !keys.length && !tally.length;
    const entered = isByDie
      ? [...this.#rolls.flatMap((roll) => roll.split(":")), ...this.#faces]
      : this.#rolls;
    const length = places.length * (isByDie ? dice : 1), number = entered.length + 1;
    if (length === 1) return [];
    const which = isByDie
      ? _("Die %(number)s of %(dice)s", { number, dice: length })
      : _("Roll %(number)s of %(rolls)s", { number, rolls: length });
    /** @param {string} [text] */
    const label = (text = "") => tally.length ? text && "✓" : keys.find(([key]) => key === text)?.[1] ?? text;
    const boxes = Array.from({ length }, (_box, at) => element("i", {}, label(entered[at])));
    return [element("p", { className: "tray" }, element("small", {}, which), ...boxes)];
  }
}

/**
 * @param {string} className
 * @param {string} name
 * @param {Node[]} parts
 */
function group(className, name, ...parts) {
  return element("div", { className, role: "group", ariaLabel: name }, ...parts);
}

function enterButton() {
  const button = element("button", { type: "button" }, _("Enter this roll"));
  button.dataset.enter = "";
  return button;
}

/** @param {string} placeholder */
function numberBox(placeholder) {
  const box = Object.assign(document.createElement("input"), { inputMode: "numeric", placeholder });
  return element("span", { className: "stepper" }, box);
}

/**
 * @param {Key[]} keys
 * @param {string} name
 * @param {string} [pressed]
 */
function keypad(keys, name, pressed) {
  const labels = keys.map(([text, label]) => label ?? text);
  if (keys.length > MOST_KEYS) {
    const box = element(
      "label",
      {},
      element("span", { className: "unseen" }, name),
      numberBox(`${labels[0]}–${labels.at(-1)}`),
    );
    return group("actions typed", name, box, enterButton());
  }
  const pad = group("chips totals", name);
  pad.classList.toggle("words", labels.some(({ length }) => length > LONGEST_SQUARE_KEY));
  keys.forEach(([text, _label, caption = ""], at) => {
    const key = pad.appendChild(element("button", { type: "button" }, labels[at]));
    Object.assign(key.dataset, { key: labels[at], caption });
    if (pressed !== undefined) key.setAttribute("aria-pressed", String(text === pressed));
  });
  return pad;
}

/** @param {Call} call */
function tallyPad({ title, tally: [[text, label], ...counted], dice }) {
  const rows = counted.map(([text, label]) =>
    element(
      "label",
      {},
      _("Dice that show %(faces)s", { faces: label ?? text }),
      numberBox("0"),
    )
  );
  const rest = _("The rest of the %(dice)s show %(faces)s.", { dice, faces: label ?? text });
  return group("tally", title, ...rows, element("p", { className: "help" }, rest), enterButton());
}
