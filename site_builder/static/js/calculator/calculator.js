// Ties a calculator's form to Python.
import { Adder } from "./adder.js";
import { AnswerView } from "./answer.js";
import { FightField } from "./fight.js";
import { ChosenOptions } from "./chosen-options.js";
import { Field } from "./form.js";
import { Inputs, queryOf, shortQueryOf } from "./inputs.js";
import { all, one, tapped } from "../common/dom.js";
import { _ } from "../common/language.js";
import { logRoll, setUpLog } from "./log.js";
import { pagePython } from "../python/python.js";
import { RollField, Rolls } from "./rolls.js";
import { RosterField } from "./roster.js";
import { ListField } from "./saved.js";
import { StackField } from "./stack.js";
import { game, root, savesData } from "../common/store.js";

/**
 * @typedef {object} Reply
 * @property {"ready" | "invalid" | "failed"} state
 * @property {string} html
 * @property {{ allowed?: boolean }} values
 * @property {Record<string, import("./form.js").FieldState>} fields
 * @property {{ inputs: string, result: string, dice?: string } | null} log None while a fight needs more rolls.
 * @property {string} question The inputs in words, without the rolls.
 * @property {string} listed_as
 * @property {string[]} options The ids of the game's options that it depends on.
 * @property {string} message
 */

/** The kinds of field that need more than `Field` does. @type {Record<string, typeof Field>} */
const FIELD_CLASSES = {
  roll: RollField,
  fight: FightField,
  roster: RosterField,
  saved: ListField,
  strength: StackField,
};

class Calculator {
  #node;
  #id;
  #view;
  #fields;
  #rolls;
  #adders;
  /** Absent where a page embeds the calculator: only its own page has the inputs in its URL. */
  #inputs;
  #latest = 0;
  #choices;

  /** @param {HTMLElement} node */
  constructor(node) {
    this.#node = node;
    this.#id = node.dataset.calculator ?? "";
    this.#view = new AnswerView(node);
    this.#fields = all("[data-field]", node).map((each) =>
      new (FIELD_CLASSES[each.dataset.kind ?? ""] ?? Field)(each, (...edit) => this.#edited(...edit))
    );
    this.#rolls = new Rolls(node, this.#fields, (dice) => this.#changed(dice));
    this.#adders = all("[data-add]", node).map((each) =>
      new Adder(each, () => `${this.#id}?${shortQueryOf(this.#fields)}`)
    );
    this.#choices = new ChosenOptions(node);
    this.#inputs = "own" in node.dataset ? new Inputs(this.#id, this.#fields, this.#choices) : undefined;
  }

  start() {
    const form = one("form", this.#node);
    form.onsubmit = (event) => event.preventDefault();
    one("fieldset", form).removeAttribute("disabled");
    one("[data-answer]", this.#node).addEventListener("click", (event) => this.#pick(event));
    pagePython().onProgress((fraction) => this.#view.progress(fraction));
    for (const list of this.#fields.filter((field) => field instanceof ListField)) {
      list.open(this.#inputs ? null : list.initial || null);
      list.onChangeElsewhere(() => this.#changed());
    }
    if (this.#inputs) {
      one("[data-reset]").onclick = () => this.#reset();
      addEventListener("popstate", () => this.#inputs?.urlHasChanged() && this.#arrive());
    }
    this.#arrive();
    this.#node.dataset.started = "";
  }

  #arrive() {
    const names = this.#inputs?.restore().join(", "), notice = one("[data-notice]", this.#node);
    notice.textContent = names
      ? _("The link names inputs that this calculator does not have: %(names)s.", { names })
      : "";
    const fight = this.#fields.find((field) => field instanceof FightField);
    // Other options may call for other rolls, and a die would then count for a step that it was not rolled for.
    if (fight?.text && this.#inputs && this.#choices.differFrom(location.search)) {
      fight.drop();
      notice.textContent = _("The options have changed, so the rolls are cleared. Undo brings them back.");
    }
    notice.hidden = !notice.textContent;
    const isUsual = !this.#choices.switched && this.#fields.every(({ text, initial }) => text === initial);
    if (this.#view.state !== "preview" || !isUsual) {
      this.#view.wait();
      return this.#changed();
    }
    // The page came with the answer to these inputs.
    this.#inputs?.writeUrl();
    this.#updatePin(this.#node.dataset.question);
    if (!savesData()) this.#ask();
  }

  #reset() {
    for (const field of this.#fields) if (!(field instanceof ListField)) field.set(field.initial);
    this.#edited();
  }

  /**
   * A part of the answer may offer other inputs, as another route does.
   * @param {MouseEvent} event
   */
  #pick(event) {
    const offered = tapped(event, "[data-inputs]")?.dataset.inputs;
    if (offered === undefined) return;
    const inputs = new URLSearchParams(offered);
    for (const field of this.#fields) field.set(inputs.get(field.name) ?? field.text);
    this.#edited();
  }

  /**
   * @param {Field} [field] The one that was edited, if there is only one.
   * @param {import("./log.js").Dice} [dice]
   */
  #edited(field, dice) {
    // A roll belongs to one fight. A folded field is an afterthought, and does not make it another.
    if (!field?.folded && !field?.isRoll) {
      this.#rolls.clear();
      for (const each of this.#fields) if (each instanceof FightField) each.drop();
    }
    // It was about the inputs that the page opened with.
    one("[data-notice]", this.#node).hidden = true;
    this.#inputs?.markEdited();
    this.#changed(dice);
  }

  /** @param {import("./log.js").Dice} [dice] Set if the answer belongs in the log of rolls. */
  #changed(dice) {
    this.#view.working();
    for (const field of this.#fields) field.awaitAnswer();
    this.#ask(dice);
    this.#inputs?.writeUrl();
    this.#updatePin();
  }

  /** @param {import("./log.js").Dice} [dice] */
  async #ask(dice) {
    const asked = ++this.#latest, url = this.#urlOf(this.#fields);
    for (const adder of this.#adders) adder.offer(false);
    const request = {
      calculator: this.#id,
      query: this.#choices.after(queryOf(this.#fields)),
      root: root.href,
    };
    const reply = /** @type {Reply} */ (await pagePython().ask(this.#node.dataset.bundle ?? "", request)
      .catch(({ message }) => ({ state: "failed", message })));
    const isReady = reply.state === "ready", isAllowed = isReady && reply.values.allowed !== false;
    if (this.#choices.dependOn(reply.options ?? [])) this.#inputs?.writeUrl();
    if (dice && isAllowed && reply.log) logRoll({ ...reply.log, url: this.#choices.inLink(url) }, dice);
    if (asked !== this.#latest) return;
    if (reply.state === "failed") return this.#view.fail(reply.message, () => this.#changed(dice));
    for (const field of this.#fields) field.show(reply.fields[field.name], isReady);
    this.#view.show(reply);
    for (const adder of this.#adders) adder.offer(isAllowed, reply.listed_as);
    if (!isReady) return;
    // The rolls that Python has thrown take the place of the number that they came from.
    if (this.#urlOf(this.#fields) !== url) this.#inputs?.writeUrl();
    this.#inputs?.remember();
    this.#updatePin(reply.question);
  }

  /**
   * From the site's root.
   * @param {Field[]} fields
   */
  #urlOf(fields) {
    return `${game}/calc/${this.#id}/${fields.length ? `?${shortQueryOf(fields)}` : ""}`;
  }

  /** @param {string} [question] */
  #updatePin(question = "") {
    if (!this.#inputs) return;
    const pin = this.#urlOf(this.#fields.filter(({ lasts }) => lasts));
    Object.assign(one(".titled [data-pin]").dataset, { pin, detail: question });
    dispatchEvent(new Event("pinchange"));
  }
}

export function setUpCalculators() {
  for (const node of all("[data-calculator]")) new Calculator(node).start();
  setUpLog();
}
