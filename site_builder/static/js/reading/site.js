// Every page's script. All that only some pages or some taps need is imported then.
import { isPlain, one, tapped } from "../common/dom.js";
import { kept } from "../common/history.js";
import { savesData } from "../common/store.js";
import { setUpPreferences } from "./preferences.js";
import "../search/open.js";

const PREVIEWED = "a:is([class^='to-'], .cites a, .notes a, .note b a)[href*='#']";
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;

/** @type {typeof import("./pins.js") | undefined} */
let pins;
const loadPins = async () => pins = await import("./pins.js");

setUpPreferences();
Promise.all([
  one("[data-pin], [data-pins]") && loadPins(),
  one(".scroll") && import("./tables.js"),
  one(".chart") && import("./charts.js"),
  one(".roams") && import("../maps/maps.js"),
  one("[data-rulebook]") && import("../rulebook/rulebook.js"),
]).then(() => document.documentElement.dataset.setUp = "");

addEventListener("click", async (event) => {
  const button = tapped(event, "[data-pin]");
  // Even a loaded script is imported in a later task, and the player may have left by then.
  if (button) (pins ?? await loadPins()).togglePin(button);
});

/** The tap that last opened a preview. @type {MouseEvent | undefined} */
let opening;
addEventListener("click", (event) => {
  const link = tapped(event, PREVIEWED);
  if (!(link instanceof HTMLAnchorElement) || !isPlain(event)) return;
  event.preventDefault();
  opening = event;
  link.ariaBusy = "true";
  import("./preview.js")
    .then(({ preview }) => preview(link), () => location.assign(link.href))
    .finally(() => link.ariaBusy = null);
});
// The second tap of a double tap would land on the preview, or beside it.
addEventListener("click", (event) => {
  if (!opening?.detail || event.timeStamp - opening.timeStamp > DOUBLE_TAP_MS) return;
  if (Math.hypot(event.x - opening.x, event.y - opening.y) > DOUBLE_TAP_PIXELS) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });
addEventListener("popstate", () => opening = undefined);

const returnToPreview = () => kept("preview") && import("./preview.js");
addEventListener("popstate", returnToPreview);
returnToPreview();

// The cell that a link names shows all that bears on it.
const unfoldTarget = () => one(".cell:target > details")?.setAttribute("open", "");
addEventListener("hashchange", unfoldTarget);
unfoldTarget();

/** @param {() => void} work */
function whenIdle(work) {
  if ("requestIdleCallback" in globalThis) requestIdleCallback(work, { timeout: 2000 });
  else setTimeout(work, 500);
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const { warm, calculators } = document.documentElement.dataset;
whenIdle(async () => {
  // A calculator's answer has the line to itself, before the rest of the site is stored.
  if (calculators !== undefined) await (await import("../python/python.js")).pagePython().idle();
  const offline = import("../offline/offline.js").then(({ setUpOffline }) => setUpOffline()).catch(() => {});
  if (!warm || savesData()) return;
  // Once the service worker runs, it and Python share one download. The page has its first second to itself.
  await Promise.all([Promise.race([offline, pause(1500)]), pause(1000)]);
  import("../python/warm.js").then(({ warmUp }) => warmUp(warm)).catch(() => {});
});
