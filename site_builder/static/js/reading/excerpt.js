// Takes what a link points to out of its page, to show it somewhere else.
import { all, element, one } from "../common/dom.js";

/** Headings and rules. Each has a `data-level`: its depth in the rulebook. */
const RULE = "h1, h2, h3, h4, h5, h6, .rule";
/** What serves only on the page itself. */
const CONTROLS = ".cell > header, .cell-tools, .reading-mark:is(.cell > *), .pin";

/**
 * Rejects if the page or the anchor is missing.
 * @param {URL} url
 * @returns {Promise<{ title: string, parts: HTMLElement[] }>}
 */
export async function excerpt(url) {
  const response = await fetch(url.pathname);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if ("options" in page.documentElement.dataset) {
    await (await import("../options/options-chosen.js")).asChosen(page, url);
  }
  const anchor = page.getElementById(decodeURIComponent(url.hash.slice(1)));
  if (!response.ok || !anchor) throw new Error(`${url} is missing.`);
  const target = anchor.matches("span:empty") ? anchor.parentElement ?? anchor : anchor;
  // One cell of a results table means nothing without its headings.
  const chart = /** @type {HTMLElement | null} */ (target.closest(".chart"));
  if (chart) target.classList.add("target");
  const shown = chart ?? target;
  const title = shown.dataset.title ?? one("h1", page)?.textContent ?? "";

  const holder = page.createElement("div");
  holder.append(...(shown.matches(RULE) ? withItsText(shown) : [shown]));
  if (!("withMentions" in shown.dataset)) all(".mentions", holder).forEach((part) => part.remove());
  all(".cell > details", holder).forEach((details) =>
    details.replaceWith(...details.querySelectorAll(":scope > :not(summary)"))
  );
  all(CONTROLS, holder).forEach((part) => part.remove());
  for (const part of all("*", holder)) {
    part.removeAttribute("id");
    if (part.matches(".mentions")) part.setAttribute("open", "");
    for (const name of ["href", "src"]) {
      const link = part.getAttribute(name);
      if (link !== null) part.setAttribute(name, new URL(link, url).href);
    }
  }
  return {
    title,
    parts: shown.matches(":has(> dt)") ? [element("dl", {}, shown)] : all(":scope > *", holder),
  };
}

/**
 * A rule or a heading, with its text and its sub-rules. A chapter gives its opening and its contents.
 * @param {HTMLElement} first
 */
function withItsText(first) {
  const isChapter = first.matches("h1");
  const contents = isChapter ? one(".where .tree", first.ownerDocument) : null;
  // A chapter that is too short to have contents is shown whole.
  const level = contents ? Infinity : Number(first.dataset.level ?? Infinity);
  const parts = isChapter ? [] : [first];
  let next = isChapter ? one(".body > *", first.ownerDocument) : first.nextElementSibling;
  for (; next instanceof HTMLElement && !next.matches(".footnotes"); next = next.nextElementSibling) {
    if (next.matches(RULE) && !(Number(next.dataset.level) > level)) break;
    parts.push(next);
  }
  return contents ? [...parts, contents] : parts;
}
