// Draws the hits.
import { element } from "../common/dom.js";
import { _, ngettext, pgettext } from "../common/language.js";
import { RANGE } from "./engine/ranges.js";
import { root } from "../common/store.js";

/** @import { Group, Shown } from "./engine/answer.js" */
/** @import { Snippet } from "./engine/snippet.js" */

/**
 * Each range gets an element that keeps it on one line, even where only a part of it is marked.
 * @param {Snippet} snippet
 */
function marked(snippet) {
  const whole = snippet.map(([text, name]) => name === "sup" ? " ".repeat(text.length) : text).join("");
  /** @type {(Node | string)[]} */
  const nodes = [];
  let at = 0;
  for (const { 0: range, index } of whole.matchAll(RANGE)) {
    const kept = element("span", { className: "range" }, ...stretch(snippet, index, index + range.length));
    nodes.push(...stretch(snippet, at, index), kept);
    at = index + range.length;
  }
  return [...nodes, ...stretch(snippet, at, whole.length)];
}

/**
 * @param {Snippet} snippet
 * @param {number} from
 * @param {number} to
 */
function stretch(snippet, from, to) {
  let at = 0;
  return snippet.flatMap(([text, name]) => {
    const part = text.slice(Math.max(0, from - at), Math.max(0, to - at));
    at += text.length;
    return part ? [name ? element(name, {}, part) : part] : [];
  });
}

/**
 * @param {string} className
 * @param {...(Node | string)} children
 */
const line = (className, ...children) => element("p", { className }, ...children);

/**
 * @param {string} className
 * @param {string} label
 * @param {Snippet} text
 */
const note = (className, label, text) =>
  line(className, element("b", {}, _("%(label)s:", { label })), " ", ...marked(text));

/** @param {string} verdict */
function verdictBadge(verdict) {
  const word = {
    yes: pgettext("verdict", "Yes"),
    limited: pgettext("verdict", "Limited"),
    no: pgettext("verdict", "No"),
  }[verdict] ?? "";
  return element("b", { className: `verdict ${verdict}` }, word);
}

/** @param {Omit<Shown["cells"][number], "title">} answer */
function answerLines({ about, verdict, text, notes }) {
  const lines = about.length ? [line("about", ...marked(about))] : [];
  if (verdict) lines.push(line("said", verdictBadge(verdict), " ", ...marked(text)));
  else if (text.length) lines.push(line("said", ...marked(text)));
  for (const { style, label, text } of notes) {
    if (style === "footnote") lines.push(line("about", element("sup", {}, label), " ", ...marked(text)));
    else if (!label) lines.push(line("about", ...marked(text)));
    else lines.push(note(style === "doubt" || style === "erratum" ? `note ${style}` : "about", label, text));
  }
  return lines;
}

/**
 * @param {Shown} hit
 * @param {string} gameTitle
 */
function item(hit, gameTitle) {
  const { url, source, title, cells, sameFor, covers, lacks } = hit;
  const link = element("a", { href: root + url }, line("name", ...marked(title)), ...answerLines(hit));
  for (const cell of cells) {
    link.append(
      element("div", { className: "inside" }, line("of", ...marked(cell.title)), ...answerLines(cell)),
    );
  }
  if (sameFor.length) link.append(note("about", _("Same for"), sameFor));
  if (covers.length) link.append(note("about", _("Covers"), covers));
  if (lacks.length) link.append(note("about", _("Not matched"), [[lacks.join(", ")]]));
  link.append(line("source", element("b", {}, gameTitle), " · ", ...marked([[source]])));
  return element("li", {}, link);
}

/**
 * A game's hits stand apart, under its name and in its colour.
 * @param {Group} group
 */
function section({ id, title, isOther, lost, hits, left }) {
  const heading = element("h2", {}, title);
  if (isOther) heading.prepend(element("small", {}, _("Another game")), " ");
  const made = element("section", {}, heading, element("ul", {}, ...hits.map((hit) => item(hit, title))));
  made.dataset.game = id;
  if (lost) {
    const words = _(
      "This copy of the site lacks these choices of yours, and shows defaults until an update brings them: %(names)s.",
      {
        names: lost,
      },
    );
    heading.after(line("note doubt", words));
  }
  if (left) made.append(moreButton(id, _("Show more in %(game)s", { game: title })));
  return made;
}

/**
 * @param {string} value
 * @param {string} label
 */
const moreButton = (value, label) => element("button", { type: "button", value }, label);

/**
 * The words that a hit marks, and the line of its text that has the most of them.
 * @param {Shown} hit
 */
export function markedWords({ title, text }) {
  const words = [...new Set([...title, ...text].filter(([, name]) => name === "mark").map(([word]) => word))];
  const count = (/** @type {string} */ line) => words.filter((word) => line.includes(word)).length;
  const lines = text.map(([part]) => part).join("").split("\n");
  return { words, line: lines.reduce((best, line) => count(line) > count(best) ? line : best) };
}

/** @param {Group[]} groups */
export function list(groups) {
  const sections = groups.filter(({ hits }) => hits.length).map(section);
  const rest = groups.length - sections.length;
  if (!rest) return sections;
  return [...sections, moreButton("", ngettext("Show %(num)s more game", "Show %(num)s more games", rest))];
}
