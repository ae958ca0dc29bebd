// The search box: a dialog over any page, or the form on the search page.
import { all, element, isPlain, one, tapped } from "../common/dom.js";
import { leaveLanding } from "../common/landing.js";
import { _ } from "../common/language.js";
import { game as pageGame, read, root, watch } from "../common/store.js";
import { loadStyles, setUpDialog, setUpField } from "./frame.js";
import { setUpKeys } from "./keys.js";
import { list, markedWords } from "./list.js";
import { keepInAddress, keepPlace, keptPlace, lastQuery } from "./memory.js";
import { summary } from "./summary.js";

/** @import { Question, Reply } from "./reply.js" */

/** A screen reader hears the count once typing pauses. Safari also limits how often the URL may change. */
const PAUSE_MS = 350;

const input = /** @type {HTMLInputElement} */ (one(".search > input"));
const box = /** @type {HTMLElement} */ (input.parentElement);
const dialog = box instanceof HTMLDialogElement ? box : null;
const parameters = new URLSearchParams(dialog ? "" : location.search);
const game = parameters.get("game") || pageGame;

const count = element("p", {}, _("Loading the search…"));
const retry = element("button", { type: "button", hidden: true, onclick: tryAgain }, _("Try again"));
const spoken = element("p", { className: "unseen" });
const results = box.querySelector("div") ?? element("div");
const found = element("div", { className: "found" }, element("div", { className: "count" }, count, retry));
const scroller = dialog ? found : document.documentElement;

/** @type {Worker} */
let worker;
/** @type {string[]} */
let more = [];
/** The reply on show. @type {Reply | undefined} */
let shown;
/** Whether Enter came before the hits did. */
let entered = input.dataset.lastKey === "Enter" && input.value !== "";
/** Noted as it changes, since asking the scroller would force a layout at each keystroke. */
let scrolled = false;
/** Where Back is returning to, until its hits are on show. @type {import("./memory.js").Place | undefined} */
let returning;
/** @type {ReturnType<typeof setTimeout>} */
let pause;

/** The player's choices when the worker started. It indexes only the hits that hold under them. @type {unknown} */
let options;

function start() {
  options = read("options");
  worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => data.query === input.value && show(data);
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    shown = undefined;
    results.replaceChildren();
    report(_("Search did not load. Check the connection."), "failed");
  };
  ask();
}

function tryAgain() {
  worker.terminate();
  report(_("Loading the search…"), "loading");
  input.focus();
  start();
}

function followOptions() {
  if (JSON.stringify(read("options")) === JSON.stringify(options)) return;
  worker.terminate();
  results.replaceChildren();
  report(_("Loading the search…"), "loading");
  start();
}

function ask() {
  worker.postMessage(
    /** @satisfies {Question} */ ({ root: root.href, game, query: input.value, more, options }),
  );
}

/** @param {Reply} reply */
function show(reply) {
  const isNew = reply.query !== shown?.query;
  const focused = all("a, button", results).findIndex((stop) => stop === document.activeElement);
  shown = reply;
  results.replaceChildren(...list(reply.groups));
  results.dataset.results = reply.query;
  // After "Show more" this is the first new hit.
  all("a, button", results)[focused]?.focus({ preventScroll: true });
  if (isNew && scrolled) scroller.scrollTop = 0;
  report(summary(reply), reply.loading ? "loading" : reply.failed.length ? "failed" : "ready");
  if (entered) openFirst();
  finishReturn();
}

/** Takes up the query that this history entry keeps, if it keeps one. */
function startReturn() {
  returning = keptPlace();
  if (!returning) return;
  [input.value, more, shown, entered] = [returning.query, [...returning.more], undefined, false];
  // A phone's keyboard would cover the hits.
  if (returning.followed >= 0) input.blur();
}

function finishReturn() {
  if (!returning || !shown || shown.loading || !found.isConnected) return;
  all("a", results)[returning.followed]?.focus({ preventScroll: true });
  scroller.scrollTop = returning.scroll;
  returning = undefined;
}

/**
 * @param {string} text
 * @param {"loading" | "ready" | "failed"} state
 */
function report(text, state) {
  count.textContent = text;
  results.dataset.state = state;
  count.className = state;
  retry.hidden = state !== "failed";
  afterPause();
}

function afterPause() {
  clearTimeout(pause);
  pause = setTimeout(() => {
    if (spoken.textContent !== count.textContent) spoken.textContent = count.textContent;
    remember();
  }, PAUSE_MS);
}

/** @param {number} [followed] */
function remember(followed = all("a", results).findIndex((link) => link === document.activeElement)) {
  if (returning || dialog?.open === false) return;
  keepPlace({ query: input.value, more, scroll: scroller.scrollTop, followed });
  if (!dialog) keepInAddress(input.value);
}

function openFirst() {
  // Until all games are in, only the current game's hit with all the words is sure to stay first.
  const first = shown?.groups[0];
  const isSettled = shown?.query === input.value &&
    (!shown.loading || (first?.id === game && first.hasAllWords));
  entered = !isSettled;
  if (isSettled) results.querySelector("a")?.click();
}

function changed() {
  [more, entered, returning] = [[], false, undefined];
  ask();
  afterPause();
}

function startAnew() {
  input.value = "";
  input.focus();
  changed();
}

(dialog ? found : document).addEventListener("scroll", () => {
  scrolled = scroller.scrollTop > 0;
  afterPause();
}, { passive: true });
// A finger on the hits wants the room that the keyboard takes.
found.addEventListener("touchmove", () => input.blur(), { passive: true });
results.addEventListener("click", (event) => {
  const [button, link] = [tapped(event, "button"), tapped(event, "a")];
  if (button) {
    more.push(button.getAttribute("value") ?? "");
    ask();
  } else if (link && isPlain(event)) {
    clearTimeout(pause);
    const followed = all("a", results).indexOf(link);
    remember(followed);
    const hit = shown?.groups.flatMap(({ hits }) => hits)[followed];
    if (hit) leaveLanding({ url: new URL(hit.url, root).href, ...markedWords(hit) });
  }
});
input.addEventListener("input", changed);
watch("options", followOptions);
addEventListener("optionschange", followOptions);
dialog?.addEventListener("close", () => entered = false);
dialog?.addEventListener("shown", () => {
  startReturn();
  ask();
});
setUpKeys(box, input, results, openFirst);

setUpField(input);
box.querySelector(":scope > a")?.remove();
if (!input.value) {
  input.value = dialog ? lastQuery() : parameters.get("q") ?? "";
  if (dialog?.open) input.select();
}
startReturn();
spoken.setAttribute("role", "status");
Object.assign(results.dataset, { results: "", state: "loading" });
start();

if (dialog) await loadStyles();
found.append(results);
input.after(found, spoken);
if (dialog) setUpDialog(dialog, input, startAnew);
else {
  box.addEventListener("submit", (event) => event.preventDefault());
  if (!input.value) input.focus();
}
finishReturn();
