// The whole map over a calculator, for tapping the places of one input.
import { element, one } from "../common/dom.js";
import { dialogInHistory, kept } from "../common/history.js";
import { _ } from "../common/language.js";
import { excerpt } from "../reading/excerpt.js";
import { MapView } from "./view.js";

/**
 * @typedef {object} Picking What the map is opened for.
 * @property {string} label
 * @property {string} url Of the map's page.
 * @property {boolean} several
 * @property {string[]} chosen
 * @property {(ids: string[]) => void} take Is called once the map is closed.
 */

/** @type {Picking | undefined} */
let picking;
const heading = element("h2", { id: "_picker" }), hint = element("p", { role: "status" });
const done = element(
  "button",
  { type: "button", className: "primary", onclick: () => dialog.close() },
  _("Done"),
);
const holder = element("div");
const dialog = element("dialog", { className: "picker" }, element("header", {}, heading, hint, done), holder);
dialog.setAttribute("aria-labelledby", heading.id);

const view = new MapView(holder, (place) => {
  if (!place || !picking) return;
  const { id } = place, others = picking.chosen.filter((each) => each !== id);
  if (!picking.several) picking.chosen = [id];
  else picking.chosen = others.length < picking.chosen.length ? others : [...others, id];
  view.choose(picking.chosen);
  if (!picking.several) dialog.close();
});

const open = dialogInHistory("picker", dialog, async () => {
  // After a reload or Forward, the page no longer knows which input the map was open for.
  if (!picking) return dialog.close();
  const { label, url, several, chosen } = picking;
  heading.textContent = label;
  hint.textContent = several ? _("Tap places to add or remove them.") : _("Tap a place.");
  if (holder.dataset.url !== url) {
    holder.replaceChildren(element("p", {}, _("Loading…")));
    const found = await excerpt(new URL(`${url}#_map`)).catch(() => null);
    holder.replaceChildren(
      ...found?.parts ?? [element("p", {}, _("This did not load. Check the connection."))],
    );
    holder.dataset.url = found ? url : "";
  }
  view.refresh(chosen);
  /** @type {HTMLElement | null} */ (one("svg", holder))?.focus();
});

// The inputs are in the address, so they are set only when the history is back at the calculator's own entry.
addEventListener("popstate", () => {
  if (kept("picker")) return;
  picking?.take(picking.chosen);
  picking = undefined;
});

/** @param {Picking} wanted */
export function pickOnMap(wanted) {
  picking = wanted;
  open({});
}
