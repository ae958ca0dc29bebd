// A calculator's answer, in each of its states. An answer to older inputs never stays in view.
import { all, element, one } from "../common/dom.js";
import { _ } from "../common/language.js";

/** An answer that is within the target for a tap replaces the last one with no flicker. */
const DIM_AFTER_MS = 100;
/** How long a dimmed answer stays before it is taken away. */
const DIMMED_MS = 60;

/**
 * Makes one element's content like another's. Elements stay, so there is little to lay out, and focus is kept.
 * @param {Node} shown
 * @param {Node} wanted
 */
function patch(shown, wanted) {
  const olds = [...shown.childNodes], news = [...wanted.childNodes];
  news.forEach((next, at) => {
    const old = olds[at];
    if (!old) shown.appendChild(next);
    else if (old.isEqualNode(next)) return;
    else if (old instanceof Element && next instanceof Element && old.nodeName === next.nodeName) {
      // What the player has folded or unfolded stays so.
      if (old.nodeName === "DETAILS" && old.className === next.className) {
        next.toggleAttribute("open", old.hasAttribute("open"));
      }
      for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of next.attributes) {
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      }
      patch(old, next);
    } else old.replaceWith(next);
  });
  olds.slice(news.length).forEach((old) => old.remove());
}

/**
 * Scrolls each table so that its lit column is midway between the row headings and the far edge.
 * @param {HTMLElement} answer
 */
function centreLitColumns(answer) {
  for (const scroller of all(".scroll", answer)) {
    const lit = one("thead .lit", scroller);
    if (!lit) continue;
    const headings = one("tbody th", scroller)?.offsetWidth ?? 0;
    scroller.scrollLeft = lit.offsetLeft + (lit.offsetWidth - scroller.clientWidth - headings) / 2;
  }
}

export class AnswerView {
  #calculator;
  #node;
  #status;
  #progress = element("progress", { max: 1 });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #layoutFrame = 0;
  /** Whether Python answered the last question. */
  #isRunning = false;
  /** The inputs of the button that had the focus when the answer was taken away. @type {string | undefined} */
  #focusedPick;
  /** Whether the steps are unfolded, which outlasts each answer. A wide screen has room for them. */
  #showsSteps = matchMedia("(min-width: 56rem)").matches;

  /** @param {HTMLElement} calculator */
  constructor(calculator) {
    this.#calculator = calculator;
    this.#node = one("[data-answer]", calculator);
    this.#status = one(":scope > [role=status]", calculator);
    this.#unfoldSteps(this.#node);
    this.#node.addEventListener("click", ({ target }) => {
      const summary = target instanceof Element && target.closest("[data-steps] > summary");
      if (summary) this.#showsSteps = !summary.parentElement?.hasAttribute("open");
    });
    addEventListener("resize", () => this.#layOut());
    this.#layOut();
  }

  /** @param {HTMLElement} answer */
  #unfoldSteps(answer) {
    if (this.#showsSteps) one("[data-steps]", answer)?.setAttribute("open", "");
  }

  get state() {
    return this.#node.dataset.state;
  }

  /**
   * @param {string} state
   * @param {object} values
   */
  #enter(state, values = {}) {
    clearTimeout(this.#timer);
    this.#node.dataset.values = JSON.stringify(values);
    this.#node.dataset.state = state;
    this.#node.setAttribute("aria-busy", String(state === "working"));
    this.#calculator.classList.toggle("failed", state === "failed");
    if (state === "working") return;
    this.#calculator.classList.remove("outdated");
    this.#isRunning = state !== "failed";
  }

  #layOut() {
    cancelAnimationFrame(this.#layoutFrame);
    this.#layoutFrame = requestAnimationFrame(() => {
      this.#fitHeadline();
      centreLitColumns(this.#node);
    });
  }

  /** A long headline gets smaller type, so that the form stays under the finger; only then more room. */
  #fitHeadline() {
    const headline = one(".headline", this.#node), { classList, style } = this.#calculator;
    classList.remove("long");
    classList.toggle("long", headline.offsetHeight > parseFloat(getComputedStyle(headline).minHeight) + 1);
    const height = headline.offsetHeight;
    classList.toggle("tall", height > innerHeight / 3);
    style.setProperty("--headline-height", `${height}px`);
  }

  /** Dims the answer and then takes it away, unless the next one comes first. */
  working() {
    if (this.state === "working") return;
    if (this.state === "failed") return this.wait();
    this.#enter("working");
    this.#timer = setTimeout(() => {
      this.#calculator.classList.add("outdated");
      this.#timer = setTimeout(() => this.wait(), DIMMED_MS);
    }, DIM_AFTER_MS);
  }

  /** Takes the answer away. */
  wait() {
    this.#enter("working");
    this.#calculator.classList.add("outdated");
    const why = this.#isRunning ? "" : _("The first answer waits for the calculator to start.");
    const waiting = element(
      "div",
      { className: "headline waiting" },
      element("strong", {}, _("Working…")),
      element("span", {}, why),
    );
    if (this.#progress.isConnected) waiting.append(this.#progress);
    // The page keeps its length, so that it does not scroll.
    const room = element("div", { className: "working" });
    room.style.height = `${one(".working", this.#node)?.offsetHeight ?? 0}px`;
    this.#focusedPick ??= one("[data-inputs]:focus", this.#node)?.dataset.inputs;
    this.#node.replaceChildren(waiting, room);
  }

  /** @param {number} fraction */
  downloading(fraction) {
    if (this.state !== "preview" && this.state !== "working") return;
    this.#showProgress(_("Downloading the calculator"), fraction);
  }

  /**
   * @param {number | null} done The share of a long answer, if Python can tell.
   * @param {boolean} hasRolls Whether the call for the next roll has come.
   */
  calculating(done, hasRolls) {
    if (this.state !== "working") return;
    this.#isRunning = true;
    if (!one(".waiting", this.#node)) this.wait();
    if (hasRolls) {
      one(".waiting span", this.#node).textContent = _("The odds take a while. You can roll meanwhile.");
    }
    this.#showProgress(_("Working…"), done);
  }

  /**
   * @param {string} ariaLabel
   * @param {number | null} fraction
   */
  #showProgress(ariaLabel, fraction) {
    this.#progress.ariaLabel = ariaLabel;
    if (fraction === null) this.#progress.removeAttribute("value");
    else this.#progress.value = fraction;
    if (!this.#progress.isConnected) one(".headline", this.#node).append(this.#progress);
  }

  /** @param {{ state: string, html: string, values: object }} reply */
  show({ state, html, values }) {
    const asked = this.state !== "preview";
    const wanted = element("div", { innerHTML: html });
    this.#unfoldSteps(wanted);
    patch(this.#node, wanted);
    this.#enter(state, values);
    this.#layOut();
    const picks = all("button[data-inputs]", this.#node);
    picks.find(({ dataset }) => dataset.inputs === this.#focusedPick)?.focus({ preventScroll: true });
    this.#focusedPick = undefined;
    if (!asked) return;
    this.#status.textContent = all(".headline > *", this.#node).map((part) => part.textContent).join(". ");
  }

  /**
   * @param {string} message
   * @param {() => void} retry
   * @param {string} [line] The line of headings that was asked about.
   */
  fail(message, retry, line) {
    const chart = this.#calculator.dataset.chartUrl + (line ? `?${new URLSearchParams({ line })}` : "");
    const actions = element(
      "div",
      { className: "actions" },
      element("button", { type: "button", className: "primary", onclick: retry }, _("Try again")),
      element("a", { href: chart }, _("Use the chart")),
    );
    const headline = element(
      "div",
      { className: "headline refused" },
      element("strong", {}, _("No answer")),
      element("span", {}, message),
    );
    this.#node.replaceChildren(headline, actions);
    this.#enter("failed");
    this.#layOut();
    this.#status.textContent = message;
  }
}
