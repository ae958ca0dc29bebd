// An input that holds rolls, and what Python has said of them.
import { Field, splitList } from "./form.js";

/**
 * @typedef {import("./keys.js").Call} Call
 * @typedef {{ key: string, title: string, outcome: string, call: Call }} MadeRoll
 *
 * @typedef {object} Fight
 * @property {MadeRoll[]} made
 * @property {Call | null} next
 * @property {string} link The input, as short as it can be while the other inputs stay.
 * @property {string[]} kept The rolls that count, or will, each with its place.
 * @property {string[]} dropped Those that no longer count. They come back if the inputs do.
 * @property {string} notice
 * @property {import("./keys.js").Key | null} stop Breaks off the fight.
 */

/** A link with more rolls than this keeps the number that they came from instead, since hosts refuse long ones. */
const LONGEST_LINK = 2000;

/** It has no controls of its own: one `DicePanel` serves all of a form's. */
export class DiceField extends Field {
  /** @override */
  lasts = false;
  /** Absent while Python has said nothing of the present inputs. @type {Fight | undefined} */
  fight = JSON.parse(this.node.dataset.fight ?? "null") ?? undefined;
  /** @type {string | undefined} */
  #link;

  /** @override */
  get linkText() {
    return this.#link ?? this.text;
  }

  /** The rolls to add another to. */
  get rolls() {
    return this.fight?.kept ?? splitList(this.text);
  }

  /** @override */
  awaitAnswer() {
    this.fight = this.#link = undefined;
  }

  /**
   * @override
   * @param {import("./form.js").FieldState} state
   * @param {boolean} answered
   */
  show(state, answered) {
    super.show(state, answered);
    if (state.fight) this.take(state.fight);
    else this.text = state.text ?? this.text;
  }

  /** @param {Fight} fight */
  take(fight) {
    if (this.fight) return;
    this.fight = fight;
    this.#link = fight.link.length > LONGEST_LINK && this.text.includes("all-") ? this.text : fight.link;
    this.text = [...fight.kept, ...fight.dropped].join();
  }
}
