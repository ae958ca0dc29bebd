// Marks the words of the search hit that opened this page, and brings them into view.
import { all, element, one } from "../common/dom.js";

const BLOCKS = ".body :is(p, li, tr, dt, dd, pre, summary, figcaption)";
/** So many letters of a line are enough to find it. */
const KEY_LENGTH = 60;

/** A hit and a page differ in their bullets, footnote marks and spaces. @param {string} text */
const letters = (text) => text.normalize().replace(/\P{L}/gu, "");

/** @param {import("../common/landing.js").Landing} landing */
export function markWords({ line, words }) {
  for (const old of all("mark.found")) old.replaceWith(...old.childNodes);
  const anchor = document.getElementById(decodeURIComponent(location.hash.slice(1))) ?? one("h1");
  const key = letters(line).slice(0, KEY_LENGTH);
  const hasLine = (/** @type {HTMLElement} */ block) =>
    !(anchor.compareDocumentPosition(block) & Node.DOCUMENT_POSITION_PRECEDING) &&
    letters(block.textContent ?? "").includes(key);
  const outer = key ? all(BLOCKS).find(hasLine) : anchor;
  if (!outer) return;
  const block = all(BLOCKS, outer).find(hasLine) ?? outer;
  for (let fold = block.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  const [first] = mark(block, words);
  if (block !== anchor) mark(anchor, words);
  // The rule's number stays in view if the words are near enough to it.
  const { top, bottom } = (first ?? block).getBoundingClientRect();
  if (top < 0 || bottom > innerHeight * 0.6) {
    (first ?? block).scrollIntoView({ block: "center", inline: "nearest" });
  }
}

/**
 * @param {HTMLElement} block
 * @param {string[]} words
 * @returns {HTMLElement[]} The marks.
 */
function mark(block, words) {
  if (!words.length) return [];
  const escaped = [...words].sort((a, b) => b.length - a.length).map((word) =>
    word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
  );
  const pattern = new RegExp(`(?<![\\p{sc=Latin}\\d])(${escaped.join("|")})(?![\\p{sc=Latin}\\d])`, "iu");
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    const pieces = text.data.split(pattern);
    text.replaceWith(
      ...pieces.map((piece, at) => at % 2 ? element("mark", { className: "found" }, piece) : piece),
    );
  }
  return all("mark.found", block);
}
