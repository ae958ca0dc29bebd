// The script of a rulebook's contents and of its chapters.
import { all, element, one } from "../common/dom.js";
import { keep, kept } from "../common/history.js";
import { takeLanding } from "../common/landing.js";
import { _ } from "../common/language.js";
import { markButtons } from "../reading/pins.js";
import { setUpGoTo } from "./go-to.js";
import { setUpWhere } from "./where.js";

all("form.go-to").forEach((form) => setUpGoTo(/** @type {HTMLFormElement} */ (form)));
if (one(".where")) setUpWhere(one(".where"));

// The pins are made here, since they would double the HTML of a chapter of short rules.
const { url } = one("[data-rulebook]").dataset;
const entries = new Map(all(".where .tree a").map((link) => [link.getAttribute("href"), link]));
for (const rule of all(".prose .rule[id]")) {
  const title = titleOf(rule);
  const pin = element("button", { type: "button", className: "pin" });
  pin.setAttribute("aria-label", _("Pin %(title)s", { title }));
  Object.assign(pin.dataset, { pin: `${url}#${rule.id}`, title });
  rule.append(pin);
}
markButtons();

/** @param {HTMLElement} rule */
function titleOf(rule) {
  const titled = rule.matches("p") ? entries.get(`#${rule.id}`) : rule;
  return titled?.textContent?.trim() || _("Rule %(number)s", { number: rule.id });
}

async function land() {
  const landing = takeLanding();
  if (landing) (await import("./marks.js")).markWords(landing);
}
// After the browser has gone to the anchor. A hit on this very page only changes the address.
addEventListener("popstate", () => setTimeout(land));
if (document.readyState === "complete") land();
else addEventListener("load", land);

// Back to the contents finds the same chapters open.
all(".chapters details").forEach((chapter, at) => {
  chapter.toggleAttribute("open", kept("contents")?.[at] ?? chapter.hasAttribute("open"));
  chapter.addEventListener("toggle", () => keep("contents", { [at]: chapter.hasAttribute("open") }));
});
if (kept("contents")?.scroll) scrollTo(0, kept("contents").scroll);
one(".chapters")?.addEventListener("click", () => keep("contents", { scroll: scrollY }));
