// Ties a calculator's form to Python.
import { Adder } from "./adder.js";
import { AnswerView } from "./answer.js";
import { ignoreSecondTap } from "./double-tap.js";
import { DiceField } from "./dice-field.js";
import { DicePanel } from "./fight.js";
import { ChosenOptions } from "./chosen-options.js";
import { Field } from "./form.js";
import { Inputs, queryOf, shortQueryOf } from "./inputs.js";
import { all, one, tapped } from "../common/dom.js";
import { _ } from "../common/language.js";
import { logRoll, setUpLog } from "./log.js";
import { PlaceField } from "./places.js";
import { pagePython } from "../python/python.js";
import { RosterField } from "./roster.js";
import { ListField } from "./saved.js";
import { StackField } from "./stack.js";
import { WhatIf } from "./what-if.js";
import { game, root, savesData } from "../common/store.js";

/**
 * @typedef {object} Reply
 * @property {"ready" | "invalid" | "failed" | "cancelled"} state
 * @property {string} html
 * @property {{ allowed?: boolean }} values
 * @property {Record<string, import("./form.js").FieldState>} fields
 * @property {{ inputs: string, result: string, dice: string, options: string } | null} log None while a fight needs more rolls.
 * @property {string} question The inputs in words, without the rolls.
 * @property {string} listed_as
 * @property {string[]} options The ids of the game's options that it depends on.
 * @property {{ notice: string, inputs: Record<string, string | null> }} [left_out] What only other options have.
 * @property {string} message
 *
 * @typedef {{ done: number | null, fights?: Record<string, import("./dice-field.js").Fight> }} Progress
 */

/** An answer that tells its progress more often than this is a slow one. */
const MOST_QUICK_REPORTS = 3;

/** The kinds of field that need more than `Field` does. @type {Record<string, typeof Field>} */
const FIELD_CLASSES = {
  fight: DiceField,
  place: PlaceField,
  places: PlaceField,
  roster: RosterField,
  saved: ListField,
  strength: StackField,
};

class Calculator {
  #node;
  #id;
  #view;
  #fields;
  /** Absent if no input holds rolls. */
  #dice;
  #adders;
  /** Absent where a page embeds the calculator: only its own page has the inputs in its URL. */
  #inputs;
  /** Calls off the latest question. @type {AbortController | undefined} */
  #asking;
  /** The latest question, and the link to the latest answer. */
  #question = "";
  #answered = "";
  /** The question that the rolls were made for, until Python has tied each to its step. @type {string | undefined} */
  #rolledUnder;
  #choices;
  /** The link's inputs that the form lacks, as a query. Another option may have them. */
  #leftOver = "";
  #whatIf = new WhatIf((more, signal) => this.#put(more, { signal }));

  /** @param {HTMLElement} node */
  constructor(node) {
    this.#node = node;
    this.#id = node.dataset.calculator ?? "";
    this.#view = new AnswerView(node);
    this.#fields = all("[data-field]", node).map((each) =>
      new (FIELD_CLASSES[each.dataset.kind ?? ""] ?? Field)(each, (field) => this.#edited([field]))
    );
    const [panel] = all("[data-dice]", node),
      rolls = this.#fields.filter((each) => each instanceof DiceField);
    this.#dice = panel ? new DicePanel(panel, rolls, (dice) => this.#rolled(dice)) : undefined;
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
    for (const list of this.#fields.filter((field) => field instanceof ListField)) {
      list.open(this.#inputs ? null : list.initial || null);
      list.onChangeElsewhere(() => this.#changed());
    }
    if (this.#inputs) {
      one("[data-reset]").onclick = () => this.#reset();
      addEventListener("popstate", () => this.#inputs?.urlHasChanged() && this.#arrive());
    }
    this.#arrive();
    pagePython().onProgress((fraction) => this.#view.downloading(fraction));
    this.#node.dataset.started = "";
  }

  #arrive() {
    const unknown = this.#inputs?.restore() ?? [];
    this.#leftOver = String(new URLSearchParams(unknown.map((name) => [name, "1"])));
    const names = unknown.join(", "), notice = one("[data-notice]", this.#node);
    notice.textContent = names
      ? _("The link names inputs that this calculator does not have: %(names)s.", { names })
      : "";
    // The page has been loaded again with other options than the link's rolls were made under.
    const underLink = this.#inputs && this.#choices.asIn(queryOf(this.#fields), location.search);
    this.#rolledUnder = this.#dice?.hasLooseRolls ? underLink : undefined;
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
    this.#dice?.reset();
    for (const field of this.#fields) {
      if (!(field instanceof ListField || field instanceof DiceField)) field.set(field.initial);
    }
    this.#edited([]);
  }

  /**
   * A part of the answer may offer other inputs, as another route does.
   * @param {MouseEvent} event
   */
  #pick(event) {
    const offered = tapped(event, "[data-inputs]")?.dataset.inputs;
    if (offered === undefined) return;
    ignoreSecondTap();
    const inputs = new URLSearchParams(offered);
    const fields = this.#fields.filter(({ name }) => inputs.has(name));
    for (const field of fields) field.set(inputs.get(field.name) ?? "");
    this.#edited(fields);
  }

  /** @param {Field[]} edited */
  #edited(edited) {
    for (const field of this.#fields) {
      const isOutlived = edited.some(({ name }) => field.resetBy.includes(name));
      if (isOutlived && !edited.includes(field)) field.set(field.initial);
    }
    for (const { name } of edited) {
      this.#whatIf.follow(name, new URLSearchParams(this.#question).get(name) ?? "");
    }
    if (this.#dice?.hasLooseRolls) this.#rolledUnder ??= this.#question;
    this.#dice?.noteOtherInputs();
    this.#touched();
    this.#changed();
  }

  /** @param {import("./log.js").Dice} [dice] */
  #rolled(dice) {
    if (!this.#dice?.hasLooseRolls) this.#rolledUnder = undefined;
    this.#touched();
    this.#changed(dice && { ...dice, before: this.#answered });
  }

  #touched() {
    // It was about the inputs that the page opened with.
    one("[data-notice]", this.#node).hidden = true;
    this.#leftOver = "";
    this.#inputs?.markEdited();
  }

  /** @param {import("./log.js").Dice} [dice] Set if the answer may belong in the log of rolls. */
  #changed(dice) {
    this.#view.working();
    this.#node.classList.remove("rolls-ready");
    for (const field of this.#fields) field.awaitAnswer();
    this.#dice?.awaitAnswer();
    this.#ask(dice);
    this.#writeUrl();
    this.#updatePin();
  }

  #writeUrl() {
    // Beside other inputs than their own, rolls in order would count for the wrong steps.
    if (!this.#rolledUnder) this.#inputs?.writeUrl();
  }

  /** @param {import("./log.js").Dice} [dice] */
  async #ask(dice) {
    this.#asking?.abort();
    this.#whatIf.callOff();
    const { signal } = this.#asking = new AbortController();
    for (const adder of this.#adders) adder.offer(false);
    this.#question = this.#choices.after(queryOf(this.#fields));
    const url = this.#urlOf(this.#fields);
    let reports = 0;
    const onProgress = (/** @type {object} */ progress) => {
      reports++;
      if (!signal.aborted) this.#showProgress(/** @type {Progress} */ (progress));
    };
    const reply = /** @type {Reply} */ (
      await this.#put({ rolled_under: this.#rolledUnder, left_over: this.#leftOver }, { signal, onProgress })
        .catch(({ message }) => ({ state: "failed", message }))
    );
    const isNewOption = this.#choices.dependOn(reply.options ?? []);
    if (signal.aborted) {
      if (dice && reply.log) logRoll({ ...reply.log, url: this.#choices.inLink(url) }, dice);
      if (isNewOption) this.#writeUrl();
    } else if (reply.state === "failed") {
      const line = this.#fields.find(({ name }) => name === "line")?.text;
      this.#view.fail(reply.message, () => this.#changed(dice), line);
      this.#dice?.show();
    } else {
      this.#show(reply, dice);
      if (this.#inputs && !signal.aborted) this.#whatIf.showIn(this.#node, reports > MOST_QUICK_REPORTS);
    }
  }

  /**
   * Puts the latest question to Python.
   * @param {object} more
   * @param {import("../python/python.js").Watching} watching
   */
  #put(more, watching) {
    const request = { calculator: this.#id, query: this.#question, root: root.href, ...more };
    return pagePython().ask(this.#node.dataset.bundle ?? "", request, watching);
  }

  /** @param {Progress} progress */
  #showProgress({ done, fights }) {
    this.#view.calculating(done, Boolean(fights));
    if (!fights || this.#view.state !== "working") return;
    for (const field of this.#fields) {
      if (field instanceof DiceField && fights[field.name]) field.take(fights[field.name]);
    }
    this.#rolledUnder = undefined;
    this.#writeUrl();
    this.#node.classList.add("rolls-ready");
    this.#dice?.show();
  }

  /**
   * @param {Reply} reply
   * @param {import("./log.js").Dice} [dice]
   */
  #show(reply, dice) {
    const isReady = reply.state === "ready", isAllowed = isReady && reply.values.allowed !== false;
    if (reply.left_out) {
      const { notice, inputs } = reply.left_out;
      for (const field of this.#fields) {
        if (field.name in inputs) field.set(inputs[field.name] ?? field.initial);
      }
      this.#question = this.#choices.after(queryOf(this.#fields));
      Object.assign(one("[data-notice]", this.#node), { textContent: notice, hidden: false });
    }
    for (const field of this.#fields) field.show(reply.fields[field.name], isReady);
    this.#view.show(reply);
    for (const adder of this.#adders) adder.offer(isAllowed, reply.listed_as);
    this.#rolledUnder = undefined;
    this.#writeUrl();
    this.#answered = this.#choices.inLink(this.#urlOf(this.#fields));
    if (dice && reply.log) logRoll({ ...reply.log, url: this.#answered }, dice);
    if (isReady) {
      this.#inputs?.remember();
      this.#updatePin(reply.question);
    }
    this.#dice?.show();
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
