// A page's line to Python, which runs in worker.js. A worker is never trusted to be alive: each of
// its messages says how soon the next is due, and one that falls silent is replaced.
import { _ } from "../common/language.js";
import { OWN_GREETING_MS, SHARED_GREETING_MS } from "./limits.js";

const WORKER_URL = new URL("worker.js", import.meta.url);

/**
 * @typedef {object} Question
 * @property {string} [bundle]
 * @property {object} [request] Absent when the page only wants Python ready.
 * @property {string} [ticket] A blob's URL, which is revoked to call the question off.
 * @property {AbortSignal} [signal]
 * @property {(progress: object) => void} [onProgress]
 * @property {(answer: object) => void} resolve
 * @property {(error: Error) => void} reject
 *
 * @typedef {Pick<Question, "signal" | "onProgress">} Watching
 *
 * @typedef {object} Link
 * @property {Worker | MessagePort} port
 * @property {boolean} greeted Whether this worker has ever spoken.
 * @property {number} dueWithin Milliseconds within which it must speak again.
 * @property {number} generation
 */

class Connection {
  #runtime;
  /** @type {Link | undefined} */
  #link;
  /** @type {Map<number, Question>} */
  #questions = new Map();
  /** @type {((fraction: number) => void)[]} */
  #listeners = [];
  /** How much of Python had come at the last report. The download starts before any listener is loaded. */
  #downloaded = 1;
  #share = "SharedWorker" in globalThis;
  #generation = 0;
  #lastId = 0;
  /** Those that were not revoked are used again, so that a tap need not make one. @type {string[]} */
  #tickets = [];
  /** @type {Promise<object> | undefined} */
  #lastAnswer;
  /** Whether the worker has spoken since the oldest open question was put. */
  #heard = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {string} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    // A message from a shared worker would evict the page from the back/forward cache.
    addEventListener("pagehide", () => {
      if (!(this.#link?.port instanceof MessagePort)) return;
      this.#hangUp("leave");
      // The next page should not have to wait for this one's long answer.
      for (const id of this.#questions.keys()) this.#callOff(id);
    });
    addEventListener("pageshow", () => {
      if (!this.#link && this.#questions.size) this.#open();
    });
  }

  /**
   * Starts Python, and loads a game, ahead of the first question.
   * @param {string} [bundleUrl]
   */
  warm(bundleUrl) {
    // The first question will try again, and report what goes wrong.
    this.#put(bundleUrl).catch(() => {});
  }

  /**
   * Rejects with a sentence for the player. Asking again tries afresh.
   * @param {string} bundleUrl
   * @param {object} request
   * @param {Watching} [watching] A long answer tells its progress, and ends as `cancelled` if it is aborted.
   */
  ask(bundleUrl, request, watching) {
    return this.#put(bundleUrl, request, watching);
  }

  /** Resolves once the last question is settled, so that other downloads can leave the line to Python's. */
  idle() {
    return Promise.allSettled([this.#lastAnswer]);
  }

  /** @param {(fraction: number) => void} listener Told how much of Python has been downloaded. */
  onProgress(listener) {
    this.#listeners.push(listener);
    if (this.#downloaded < 1) listener(this.#downloaded);
  }

  /**
   * @param {string} [bundleUrl]
   * @param {object} [request]
   * @param {Watching} [watching]
   * @returns {Promise<object>}
   */
  #put(bundleUrl, request, watching = {}) {
    /** @type {Promise<object>} */
    const answer = new Promise((resolve, reject) => {
      const bundle = bundleUrl && new URL(bundleUrl, document.baseURI).href;
      const id = ++this.#lastId;
      const ticket = watching.signal && (this.#tickets.pop() ?? URL.createObjectURL(new Blob()));
      this.#questions.set(id, { bundle, request, ticket, ...watching, resolve, reject });
      watching.signal?.addEventListener("abort", () => this.#callOff(id));
      if (!this.#link) return this.#open();
      this.#send(id);
      if (this.#questions.size === 1) {
        this.#heard = false;
        this.#watch();
      }
    });
    return this.#lastAnswer = answer;
  }

  /** @param {number} id */
  #send(id) {
    const { bundle, request, ticket } = this.#questions.get(id) ?? {};
    this.#link?.port.postMessage({ id, runtime: this.#runtime, bundle, request, ticket, sent: Date.now() });
  }

  /** @param {number} id */
  #callOff(id) {
    const question = this.#questions.get(id);
    if (!question?.ticket) return;
    URL.revokeObjectURL(question.ticket);
    question.ticket = undefined;
  }

  #open() {
    const generation = this.#currentGeneration();
    let worker;
    try {
      const name = `${this.#runtime} ${generation}`;
      const options = { type: /** @type {const} */ ("module"), name, extendedLifetime: true };
      worker = new (this.#share ? SharedWorker : Worker)(WORKER_URL, options);
    } catch {
      return this.#lost();
    }
    const port = "port" in worker ? worker.port : worker;
    const dueWithin = this.#share ? SHARED_GREETING_MS : OWN_GREETING_MS;
    const link = this.#link = { port, greeted: false, dueWithin, generation };
    worker.onerror = () => link === this.#link && this.#lost();
    port.onmessage = (/** @type {MessageEvent} */ { data }) => {
      if (link === this.#link) this.#receive(link, data);
    };
    for (const id of this.#questions.keys()) this.#send(id);
    this.#heard = false;
    this.#watch();
  }

  /**
   * @param {Link} link
   * @param {import("./worker.js").Report} report
   */
  #receive(link, { dueWithin, progress, fatal, id, answer, error, meanwhile }) {
    if (fatal) return this.#fail(fatal);
    link.greeted = this.#heard = true;
    link.dueWithin = dueWithin;
    const question = id && this.#questions.get(id);
    if (question && meanwhile) question.onProgress?.(meanwhile);
    else if (question) this.#settle(id, question, answer ?? {}, error);
    this.#watch();
    if (progress === undefined) return;
    this.#downloaded = progress;
    this.#listeners.forEach((listener) => listener(progress));
  }

  /**
   * @param {number} id
   * @param {Question} question
   * @param {{ state?: string }} answer
   * @param {string} [error]
   */
  #settle(id, question, answer, error) {
    if (answer.state === "cancelled" && question.ticket) {
      // This browser keeps the page's blobs from the worker.
      question.ticket = undefined;
      return this.#send(id);
    }
    this.#questions.delete(id);
    if (question.ticket) this.#tickets.push(question.ticket);
    if (error) question.reject(new Error(error));
    else question.resolve(answer);
  }

  #watch() {
    clearTimeout(this.#timer);
    if (!this.#link || !this.#questions.size) return;
    const { dueWithin } = this.#link;
    const due = Date.now() + dueWithin;
    // A timer that fires late means that the page was asleep, and the worker may have been too.
    this.#timer = setTimeout(() => Date.now() > due + 1500 ? this.#watch() : this.#lost(), dueWithin);
  }

  #lost() {
    if (this.#link?.greeted) {
      // Browsers end idle workers. If this one never saw the question, a new one can just take it.
      if (this.#heard) return this.#fail(_("The calculator stopped answering."));
    } else if (this.#share) {
      this.#share = false;
    } else {
      // Nothing shows that sharing was at fault.
      this.#share = "SharedWorker" in globalThis;
      return this.#fail(_("The calculator could not be started."));
    }
    this.#retire();
    if (this.#questions.size) this.#open();
  }

  /** @param {string} message */
  #fail(message) {
    this.#retire();
    this.#questions.forEach(({ reject }) => reject(new Error(message)));
    this.#questions.clear();
  }

  // A page cannot end a shared worker that is stuck, so later pages ask for one by a new name.
  #retire() {
    if (this.#link?.port instanceof MessagePort) {
      this.#generation = Math.max(this.#currentGeneration(), this.#link.generation + 1);
      try {
        localStorage.setItem(`python ${this.#runtime}`, String(this.#generation));
      } catch {
        // Without storage, later pages wait for the stuck worker's greeting, then use their own.
      }
    }
    this.#hangUp("retire");
  }

  #currentGeneration() {
    try {
      return Math.max(this.#generation, Number(localStorage.getItem(`python ${this.#runtime}`)) || 0);
    } catch {
      return this.#generation;
    }
  }

  /** @param {"leave" | "retire"} farewell */
  #hangUp(farewell) {
    const port = this.#link?.port;
    this.#link = undefined;
    clearTimeout(this.#timer);
    if (port instanceof MessagePort) {
      port.postMessage(farewell);
      port.close();
    } else {
      port?.terminate();
    }
  }
}

/** @type {Connection | undefined} */
let connection;

/** The connection to the runtime that this page names. */
export function pagePython() {
  return connection ??= new Connection(
    new URL(document.documentElement.dataset.runtime ?? "", location.href).href,
  );
}
