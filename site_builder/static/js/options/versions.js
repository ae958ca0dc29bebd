// A page holds every version of what depends on an option. This leaves only the chosen ones.
import { all, element, one } from "../common/dom.js";
import { _ } from "../common/language.js";

/** @import { Chosen, GameOptions } from "./choices.js" */
/** @typedef {{ label: HTMLElement, parts: HTMLElement[] }} Version */

/** No button can stand in these, or it would only be in the way. */
const UNMARKED = "a, button, summary, nav, option, .example, [data-calculator]";

/**
 * @param {Document} page
 * @param {URL} url The page's address.
 * @param {GameOptions} options
 * @param {Chosen} chosen
 */
export function keepChosen(page, url, options, chosen) {
  // One version may hold others, which are settled before it is set aside.
  for (const first of labelsIn(page).reverse()) {
    const versions = [...versionsFrom(first)];
    // None holds within a version that is not chosen.
    const kept = versions.find(({ label }) => termThatHolds(label, chosen)) ?? versions[0];
    const reasons = Object.entries(options.switched(termThatHolds(kept.label, chosen) ?? {}));
    keep(kept, versions, url, reasons.map(([id, choice]) => options.label(id, choice)).join("; "));
  }
  for (const each of all("[data-id]", page)) each.id = each.dataset.id ?? "";
}

/**
 * The label of each default version, also in the templates of a form.
 * @param {ParentNode} holder
 * @returns {HTMLElement[]}
 */
const labelsIn = (holder) => [
  ...all(".version-name:not([data-other])", holder),
  ...[...holder.querySelectorAll("template")].flatMap(({ content }) => labelsIn(content)),
];

/**
 * A label is followed by its version, unless that is empty, and then by the next label.
 * @param {HTMLElement} label
 * @returns {Generator<Version>}
 */
function* versionsFrom(label) {
  const after = /** @type {HTMLElement | null} */ (label.nextElementSibling);
  const parts = after?.matches("[data-version]") ? [after] : [];
  const next = /** @type {HTMLElement | null} */ ((parts[0] ?? label).nextElementSibling);
  yield { label, parts };
  if (next?.matches(".version-name[data-other]")) yield* versionsFrom(next);
}

/** @param {HTMLElement} label @param {Chosen} chosen */
function termThatHolds(label, chosen) {
  /** @type {Chosen[]} */
  const terms = JSON.parse(label.dataset.when ?? "[]");
  return terms.find((term) => Object.entries(term).every(([id, choice]) => chosen[id] === choice));
}

/**
 * @param {Version} kept
 * @param {Version[]} versions The default comes first.
 * @param {URL} url
 * @param {string} reasons The choices that make it the one to keep.
 */
function keep(kept, versions, url, reasons) {
  const { label, parts } = kept, [usual] = versions;
  for (const other of versions) {
    if (other !== kept) [other.label, ...other.parts].forEach((each) => each.remove());
  }
  // The radio buttons of another version had the same name, and took the tick.
  for (const input of within(parts, "input[checked]")) Object.assign(input, { checked: true });
  if (kept === usual || label.closest(UNMARKED)) label.remove();
  else mark(kept, usual, url, reasons);
  for (const part of parts) {
    if (part.dataset.version === "text") part.replaceWith(...part.childNodes);
    else for (const name of ["version", "other"]) delete part.dataset[name];
  }
}

/**
 * Turns the label into a button after its version, which shows the default's beneath it.
 * @param {Version} kept
 * @param {Version} usual
 * @param {URL} url
 * @param {string} reasons
 */
function mark({ label, parts }, usual, url, reasons) {
  parts.at(-1)?.after(label);
  label.className = "version-mark";
  label.hidden = usual.label.hidden = false;
  delete label.dataset.other;
  const words = parts.length ? reasons : _("Left out (%(options)s)", { options: reasons });
  const button = element("button", { type: "button", ariaExpanded: "false" }, words);
  one("small", label).replaceWith(button);
  markCells(parts, usual.parts);

  one("small", usual.label).textContent = usual.parts.length ? _("By default") : _("Left out by default");
  const other = [usual.label, ...usual.parts];
  // They may be shown on another page, as part of a preview.
  for (const each of within(usual.parts, "*")) {
    for (const name of ["id", "data-id"]) each.removeAttribute(name);
    for (const name of ["href", "src"].filter((name) => each.hasAttribute(name))) {
      each.setAttribute(name, new URL(each.getAttribute(name) ?? "", url).href);
    }
  }
  for (const each of other) each.classList.add("other-version");
  const toggle = () => {
    const opens = button.getAttribute("aria-expanded") === "false";
    button.setAttribute("aria-expanded", String(opens));
    if (opens) label.after(...other);
    else other.forEach((each) => each.remove());
  };
  for (const each of [button, ...within(parts, ".differs")]) each.addEventListener("click", toggle);
}

/**
 * In rows that stand in for others, marks the cells that differ.
 * @param {HTMLElement[]} rows
 * @param {HTMLElement[]} usualRows
 */
function markCells(rows, usualRows) {
  for (const row of rows.filter((each) => each.matches("tr"))) {
    const heading = row.children[0]?.textContent;
    const usual = usualRows.find(({ children }) => children[0]?.textContent === heading);
    [...row.children].forEach((cell, at) => {
      cell.classList.toggle("differs", cell.textContent !== usual?.children[at]?.textContent);
    });
  }
}

/** @param {HTMLElement[]} parts @param {string} selector */
const within = (parts, selector) =>
  parts.flatMap((part) => [...part.matches(selector) ? [part] : [], ...all(selector, part)]);
