// The rolls of a fight, for a table, a procedure or a calculator in Python alike.
// Python says which roll is called for next, what each gave, and which still count.
import { all, one, tapped } from "../common/dom.js";
import { ignoreSecondTap, markIgnoredButton } from "./double-tap.js";
import { keepingFocus, splitList } from "./form.js";
import { Entry } from "./keys.js";
import { drawLoneRoll, drawRolls } from "./made-rolls.js";
import { _ } from "../common/language.js";

/**
 * @typedef {import("./keys.js").Call} Call
 * @typedef {import("./dice-field.js").DiceField} DiceField
 * @typedef {{ texts: string[], id: string }} Earlier The inputs before an action, and their fight in the log.
 */

const newId = () => `${Date.now()}-${Math.random()}`;
/** @param {string} roll */
const placeOf = (roll) => roll.split(/[@*]/)[1];

export class DicePanel {
  #node;
  #fields;
  #onChange;
  /** @type {Earlier[]} */
  #history = [];
  /** Names this fight in the log. */
  #id = newId();
  /** Whether another input has changed since the last roll. */
  #inputsChanged = false;
  /** What the keys are for. @type {{ field: DiceField, entry: Entry } | undefined} */
  #open;
  /** While Python has yet to answer for the rolls so far: what the player did since. @type {(() => void)[] | null} */
  #queued = null;
  /** The keys that were tapped since Python last answered. @type {string[]} */
  #pending = [];
  #refused = "";

  /**
   * @param {HTMLElement} node
   * @param {DiceField[]} fields
   * @param {(dice?: import("./log.js").Dice) => void} onChange
   */
  constructor(node, fields, onChange) {
    this.#node = node;
    this.#fields = fields;
    this.#onChange = onChange;
    node.addEventListener("click", (event) => {
      const button = tapped(event, "button");
      if (button) this.#tap(button.dataset);
    });
    node.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && tapped(event, "input")) this.#tap({ enter: "" });
    });
    this.#openUsualKeys();
  }

  /** Whether a roll has yet to be tied to its step and its dice. It then means something only with the inputs that it came with. */
  get hasLooseRolls() {
    return this.#fields.some(({ text }) => splitList(text).some((roll) => !/\*|^stop@/.test(roll)));
  }

  get #hasRolls() {
    return this.#fields.some(({ rolls }) => rolls.length);
  }

  /** Every roll that was made, and every one that is called for. */
  #slots() {
    const made = [], calls = [];
    for (const field of this.#fields) {
      for (const { key, outcome, call } of field.fight?.made ?? []) made.push({ field, call, key, outcome });
      if (field.fight?.next) calls.push({ field, call: field.fight.next, key: undefined, outcome: "" });
    }
    return { made, calls, both: [...made, ...calls] };
  }

  awaitAnswer() {
    this.#queued ??= [];
  }

  noteOtherInputs() {
    this.#inputsChanged = true;
    if (!this.#hasRolls) this.#id = newId();
  }

  reset() {
    this.#whenAnswered(() => this.#hasRolls && this.#clearAndAsk());
  }

  /** Takes the rolls away, in a way that Undo can take back. */
  #clear() {
    if (this.#hasRolls) this.#remember();
    this.#id = newId();
    for (const field of this.#fields) field.set("");
  }

  /** Shows what Python has said, and then does what the player did while it was awaited. */
  show() {
    const queued = this.#queued;
    if (!queued) return;
    this.#queued = null;
    this.#showPending([]);
    this.#openUsualKeys();
    for (const action of queued) this.#whenAnswered(action);
  }

  #openUsualKeys() {
    const { made, calls } = this.#slots();
    // The keys of a lone roll stay, since they show the column's results.
    this.#openKeys(calls[0] ?? (made.length === 1 && made[0].call.keys.length ? made[0] : undefined));
  }

  /** @param {{ field: DiceField, call: Call, key?: string }} [slot] */
  #openKeys(slot) {
    this.#open = slot && { field: slot.field, entry: new Entry(slot.call, slot.key) };
    this.#draw();
  }

  /** @param {() => void} action */
  #whenAnswered(action) {
    if (this.#queued) this.#queued.push(action);
    else action();
  }

  /** @param {DOMStringMap} button */
  #tap({ key, enter, roll, undo, clear, stop, slot, realDice }) {
    this.#refused = "";
    if (realDice !== undefined) return this.#goToKeys();
    // Two dice may well show the same face.
    if (key === undefined || this.#queued) ignoreSecondTap();
    if (key !== undefined) this.#whenAnswered(() => this.#press(key));
    else if (enter !== undefined) this.#enterTyped();
    else if (roll !== undefined) this.#whenAnswered(() => this.#rollTheRest());
    else if (undo !== undefined) this.#whenAnswered(() => this.#undo());
    else if (clear !== undefined) this.#whenAnswered(() => this.#clearAndAsk());
    else if (stop !== undefined) this.#whenAnswered(() => this.#breakOff());
    else if (slot !== undefined && !this.#queued) this.#choose(Number(slot));
    if (key !== undefined && this.#queued) this.#showPending([...this.#pending, key]);
  }

  /** @param {string[]} keys They are seen only if the answer is late, so that nobody enters them again. */
  #showPending(keys) {
    this.#pending = keys;
    one("[data-pending]", this.#node).textContent = keys.length
      ? _("Entered: %(rolls)s", { rolls: keys.join(", ") })
      : "";
  }

  #goToKeys() {
    one("[data-call]", this.#node).scrollIntoView({ block: "nearest" });
    one("[data-call] :is(button, input)", this.#node)?.focus({ preventScroll: true });
  }

  /** @param {number} at Among the slots. A second tap on one closes its keys again. */
  #choose(at) {
    const slot = this.#slots().both[at];
    if (slot.call === this.#open?.entry.call) return this.#openUsualKeys();
    this.#openKeys(slot);
    this.#goToKeys();
  }

  /** @param {string} label */
  #press(label) {
    const entry = this.#open?.entry;
    if (entry?.press(label)) return this.#entered();
    this.#refuse(
      _("%(roll)s was not entered: it does not fit the roll that is called for.", { roll: label }),
    );
  }

  #enterTyped() {
    const typed = /** @type {HTMLInputElement[]} */ (all("[data-call] input", this.#node))
      .map(({ value }) => value.normalize("NFKC").trim());
    this.#whenAnswered(() => {
      const entry = this.#open?.entry;
      if (!entry?.call.tally.length) {
        return typed[0] && this.#press(typed[0] === "00" ? "100" : String(+typed[0]));
      }
      if (entry.count(typed.map(Number))) return this.#entered();
      this.#refuse(_("Enter whole numbers that come to at most %(dice)s.", { dice: entry.call.dice }));
    });
  }

  /** @param {string} why */
  #refuse(why) {
    this.#refused = why;
    this.#drawNotice();
  }

  #entered() {
    if (!this.#open) return;
    const { field, entry } = this.#open, rolls = entry.finished;
    if (!rolls) return this.#draw();
    ignoreSecondTap();
    const isReplaced = entry.current !== undefined, isLone = this.#slots().both.length === 1;
    // Under other inputs, a lone roll that is entered anew is the next attack.
    const isNextAttack = isReplaced && isLone && this.#inputsChanged;
    if (isLone && !isNextAttack && rolls[0].startsWith(`${entry.current}@`)) return this.#clearAndAsk();
    this.#remember();
    if (isNextAttack) this.#id = newId();
    this.#replace(field, rolls);
    this.#submit(isReplaced && !isNextAttack ? "corrected" : "entered");
  }

  #breakOff() {
    const field = this.#fields.find(({ fight }) => fight?.stop);
    if (!field?.fight?.stop) return;
    this.#remember();
    this.#replace(field, [field.fight.stop[0]]);
    this.#submit("entered");
  }

  /**
   * @param {DiceField} field
   * @param {string[]} rolls Each takes the place of the one before it, if there is one.
   */
  #replace(field, rolls) {
    const places = new Set(rolls.map(placeOf));
    field.set([...field.rolls.filter((roll) => !places.has(placeOf(roll))), ...rolls].join());
  }

  /** Python throws the dice from one random number, since only it knows how many the fight will need. */
  #rollTheRest() {
    const { made, calls } = this.#slots(), isOver = !calls.length;
    if (isOver && !made.length) return;
    if (isOver) this.#clear();
    else this.#remember();
    for (const field of new Set((isOver ? made : calls).map(({ field }) => field))) {
      const seed = crypto.getRandomValues(new BigUint64Array(1))[0] >> 8n;
      field.set([...(isOver ? [] : field.rolls), `all-${seed}`].join());
    }
    this.#submit("rolled");
  }

  #clearAndAsk() {
    this.#clear();
    this.#onChange();
  }

  #remember() {
    this.#history.push({ texts: this.#fields.map(({ text }) => text), id: this.#id });
  }

  #undo() {
    if (this.#open?.entry.isBegun) {
      this.#open.entry.takeBack();
      return this.#draw();
    }
    const earlier = this.#history.pop();
    if (earlier) {
      this.#id = earlier.id;
      this.#fields.forEach((field, at) => field.set(earlier.texts[at]));
    } else {
      // The rolls came with the link.
      const field = this.#fields.findLast(({ rolls }) => rolls.length);
      field?.set(field.rolls.slice(0, -1).join());
    }
    this.#submit("undone");
  }

  /** @param {import("./log.js").Dice["how"]} how */
  #submit(how) {
    this.#inputsChanged = false;
    this.#onChange({ fight: this.#id, how });
  }

  #draw() {
    const node = this.#node, { made, calls, both } = this.#slots(), entry = this.#open?.entry;
    const hasRolls = this.#hasRolls, isOver = !calls.length;
    const stop = this.#fields.find(({ fight }) => fight?.stop)?.fight?.stop;
    node.hidden = this.#fields.every((field) => field.node.hidden) &&
      !this.#fields.some((each) => each.fight?.notice);
    keepingFocus(node, () => {
      one("[data-roll]", node).textContent = rollButtonText(made.length > 0, isOver);
      one("[data-roll]", node).toggleAttribute("disabled", !both.length);
      one("[data-real-dice]", node).hidden = hasRolls;
      one("[data-real-dice]", node).toggleAttribute("disabled", isOver);
      one("[data-clear]", node).hidden = !hasRolls;
      one("[data-undo]", node).toggleAttribute(
        "disabled",
        !(hasRolls || entry?.isBegun || this.#history.length),
      );
      Object.assign(one("[data-stop]", node), { hidden: !stop, textContent: stop?.[1] ?? "" });
      const isLone = both.length === 1 && (isOver || this.#fields.length === 1 && !hasRolls);
      const isWholeInput = entry?.call.places[0] === this.#open?.field.name;
      one("[data-call]", node).replaceChildren(...entry?.draw(isLone, isWholeInput) ?? []);
      if (entry && isLone && isOver) drawLoneRoll(node, both[0].outcome, this.#inputsChanged);
      else drawRolls(node, both, entry?.call);
    });
    this.#drawNotice();
    markIgnoredButton();
  }

  #drawNotice() {
    const sentences = [this.#refused, ...this.#fields.map(({ fight }) => fight?.notice)];
    const { made, calls } = this.#slots();
    // Whoever is setting up the next attack must not take the old dice for new ones.
    if (this.#inputsChanged && made.length && !calls.length) {
      sentences.push(_("The earlier dice still count."));
    }
    one("[data-dice-notice]", this.#node).textContent = sentences.filter(Boolean).join(" ");
  }
}

/**
 * @param {boolean} hasRolls
 * @param {boolean} isOver
 */
function rollButtonText(hasRolls, isOver) {
  if (!hasRolls) return _("Roll the dice");
  return isOver ? _("Roll again") : _("Roll the rest");
}
