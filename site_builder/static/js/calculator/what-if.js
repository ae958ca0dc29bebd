// Shows how the headline's chance moves with one input. It asks only once the answer is there and the player
// has paused, and the next tap calls it off.
import { element, one } from "../common/dom.js";
import { _ } from "../common/language.js";

const PAUSE_MS = 300;

/**
 * @typedef {{ state: string, subjects?: string[][], chosen: string, title: string, html: string }} Reply
 * @typedef {(more: object, signal: AbortSignal) => Promise<object>} Ask Puts the latest question, with more.
 */

export class WhatIf {
  #ask;
  #title = element("span", {}, _("What if…"));
  #menu = document.createElement("select");
  #rows = element("div", { className: "variants" });
  #node = element("div", {}, element("label", {}, this.#title, this.#menu), this.#rows);
  /** The input or the type of unit to vary, and that input's text before it was last changed. */
  #vary = "";
  #before = "";
  /** @type {AbortController | undefined} */
  #asking;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
    this.#menu.hidden = true;
    this.#menu.onchange = () => {
      this.#vary = this.#menu.value;
      this.callOff();
      this.#workOut(0);
    };
  }

  /**
   * Goes on with the input that the player is changing.
   * @param {string} name
   * @param {string} before
   */
  follow(name, before) {
    [this.#vary, this.#before] = [name, before];
  }

  /** The rows keep their room, but their figures were for other inputs. */
  callOff() {
    this.#asking?.abort();
    this.#rows.inert = true;
  }

  /**
   * @param {HTMLElement} answer It has a place for this if it has a chance or a mean to compare.
   * @param {boolean} wasSlow Several more such answers would drain a phone, so the player has to ask for them.
   */
  showIn(answer, wasSlow) {
    const place = one("[data-what-if]", answer);
    if (!place) return;
    place.replaceChildren(this.#node);
    if (!wasSlow) return this.#workOut(PAUSE_MS);
    const onclick = () => this.#workOut(0);
    this.#rows.replaceChildren(element("button", { type: "button", onclick }, _("Compare other inputs")));
    this.#rows.inert = false;
  }

  /** @param {number} pause */
  async #workOut(pause) {
    this.callOff();
    const { signal } = this.#asking = new AbortController();
    await new Promise((done) => setTimeout(done, pause));
    if (signal.aborted) return;
    if (!this.#rows.querySelector("[data-inputs]")) this.#rows.textContent = _("Working…");
    // The answer itself stands, whatever becomes of this.
    const reply = /** @type {Reply} */ (
      await this.#ask({ vary: this.#vary, before: this.#before }, signal).catch(() => ({}))
    );
    if (signal.aborted) return;
    this.#node.hidden = !reply.subjects?.length;
    if (!reply.subjects) return;
    this.#title.textContent = _("%(outcome)s, if you change", { outcome: reply.title });
    const options = reply.subjects.map(([id, title]) => new Option(title, id));
    // A menu that is open would close if it were filled anew.
    const isSame = options.length === this.#menu.length &&
      options.every((option, at) => option.isEqualNode(this.#menu[at]));
    if (!isSame) this.#menu.replaceChildren(...options);
    this.#menu.value = this.#vary = reply.chosen;
    this.#menu.hidden = this.#rows.inert = false;
    this.#rows.innerHTML = reply.html;
  }
}
