// A page links only the style sheets that it needs, but an excerpt of another page may need any.
import { all, element, one } from "../common/dom.js";

const SHEETS = [
  new URL("tools.css", import.meta.url),
  new URL("cells.css", import.meta.url),
  new URL("grid.css", import.meta.url),
  new URL("narrow-grid.css", import.meta.url),
  new URL("results.css", import.meta.url),
  new URL("pictures.css", import.meta.url),
  new URL("map.css", import.meta.url),
  new URL("rulebook.css", import.meta.url),
  new URL("excerpts.css", import.meta.url),
];

const linked = all("link[rel=stylesheet]").map((link) => /** @type {HTMLLinkElement} */ (link).href);
const links = SHEETS
  .filter(({ href }) => !linked.includes(href))
  .map(({ href }) => element("link", { rel: "stylesheet", href }));
// Before an author's own styles, which must win.
one("link[rel=stylesheet]").after(...links);

/** Resolves when they have all loaded or failed. */
export const styled = Promise.all(
  links.map((link) => new Promise((done) => link.onload = link.onerror = done)),
);
