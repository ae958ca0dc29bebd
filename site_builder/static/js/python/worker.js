// Answers the questions of python.js, as a shared worker or as one page's own.
import { _ } from "../common/language.js";
import { download, Fault, unpack } from "./download.js";
import { CALCULATION_MS, COMPILE_MS, SILENCE_MS, START_MS } from "./limits.js";
import { startPython } from "./start.js";

const PULSE_MS = 500;
/** A question that has waited longer than this may have been called off. */
const STALE_MS = 50;

/**
 * @typedef {object} Report
 * @property {number} dueWithin Milliseconds within which a waiting page will hear more.
 * @property {number} [progress]
 * @property {string} [fatal] Why this worker is ending.
 * @property {number} [id] The question that `answer` or `error` settles.
 * @property {object} [answer]
 * @property {string} [error]
 * @property {object} [meanwhile] What Python says of that question while it works on it.
 *
 * @typedef {{ id: number, runtime: string, bundle?: string, request?: object, ticket?: string, sent: number }} Question
 * @typedef {Pick<MessagePort, "onmessage"> & { postMessage(report: Report): void }} Page
 */

/** @type {Set<Page>} */
const pages = new Set();
/** @type {Map<string, Promise<unknown>>} */
const loaded = new Map();
/** @type {ReturnType<typeof startPython> | undefined} */
let starting;
let dueWithin = SILENCE_MS;

/** @param {Partial<Report>} report */
function tellAll(report) {
  for (const page of pages) page.postMessage({ dueWithin, ...report });
}

/**
 * Warns pages of a silence: no pulse goes out while Python runs.
 * @param {number} milliseconds
 */
function busyFor(milliseconds) {
  dueWithin = SILENCE_MS + milliseconds;
  tellAll({});
}

/** @param {string} fatal */
function retire(fatal) {
  tellAll({ fatal });
  pages.clear();
  self.close();
}

/**
 * @param {unknown} error
 * @param {string} otherwise
 */
function sentence(error, otherwise) {
  if (error instanceof Fault) return error.message;
  console.error(error);
  return otherwise;
}

/** @param {string} runtime */
async function start(runtime) {
  busyFor(COMPILE_MS);
  try {
    const python = await startPython(runtime, {
      onProgress: (progress) => tellAll({ progress }),
      onDownloaded: () => busyFor(START_MS),
      onOverrun: () => retire(_("The calculator took too long, and was stopped.")),
    });
    busyFor(0);
    return python;
  } catch (error) {
    // A worker remembers a failed import, so only a new one can try again.
    retire(sentence(error, _("Python could not start in this browser.")));
    throw error;
  }
}

/**
 * Runs `load` once for `key`, or again if it failed.
 * @param {string} key
 * @param {() => Promise<unknown>} load
 */
function once(key, load) {
  const loading = loaded.get(key) ?? load();
  loaded.set(key, loading);
  loading.catch(() => loaded.delete(key));
  return loading;
}

/**
 * @template T
 * @param {() => T} run
 */
function calculate(run) {
  busyFor(CALCULATION_MS);
  try {
    return run();
  } catch (error) {
    // The kit reports a calculator's own errors, so after this one Python cannot be trusted.
    retire(sentence(error, _("The calculator broke down.")));
    throw error;
  } finally {
    busyFor(0);
  }
}

/**
 * No message arrives while Python runs, and without special headers no memory is shared. But a page can revoke
 * the URL of a blob, and a worker can try that URL without yielding.
 * @param {string} [ticket]
 */
function isWanted(ticket) {
  if (!ticket) return true;
  try {
    const call = new XMLHttpRequest();
    call.open("GET", ticket, false);
    call.send();
    return call.status === 200;
  } catch {
    return false;
  }
}

/**
 * @param {Question} question
 * @param {(meanwhile: object) => void} tell
 */
async function answer({ runtime, bundle, request, ticket, sent }, tell) {
  const started = starting ??= start(runtime);
  if (!bundle) return void await started;
  await once(bundle, async () => {
    const [text, game] = await download(bundle, async (response) => {
      const text = await response.text();
      return [text, JSON.parse(text)];
    });
    if (game.whole_library) {
      const url = new URL("../library-rest.bin", runtime).href;
      await once(url, async () => {
        const rest = await download(url, unpack);
        (await started).addLibrary(rest);
      });
    }
    const python = await started;
    calculate(() => python.install(bundle, text));
  });
  const python = await started;
  if (Date.now() - sent > STALE_MS && !isWanted(ticket)) return { state: "cancelled" };
  const pulse = (/** @type {string} */ progress) => {
    tellAll({});
    tell(JSON.parse(progress));
    return isWanted(ticket);
  };
  return request && calculate(() => JSON.parse(python.answer(bundle, JSON.stringify(request), pulse)));
}

/** @param {Page} page */
function serve(page) {
  pages.add(page);
  page.postMessage({ dueWithin });
  page.onmessage = async ({ data }) => {
    if (data === "leave") return pages.delete(page);
    if (data === "retire") return retire(_("The calculator was restarted."));
    /** @param {Partial<Report>} report */
    const tell = (report) => pages.has(page) && page.postMessage({ dueWithin, ...report });
    const pulse = setInterval(tell, PULSE_MS, {});
    try {
      tell({ id: data.id, answer: await answer(data, (meanwhile) => tell({ id: data.id, meanwhile })) });
    } catch (error) {
      if (pages.has(page)) tell({ id: data.id, error: sentence(error, _("The calculator could not load.")) });
    } finally {
      clearInterval(pulse);
    }
  };
}

if ("onconnect" in self) {
  self.onconnect = (/** @type {MessageEvent} */ { ports }) => serve(ports[0]);
} else {
  serve(/** @type {Page} */ (/** @type {unknown} */ (self)));
}
