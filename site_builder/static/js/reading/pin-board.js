// The pins on a home page. A cell's or a rule's text is read afresh from its page, so it is never an old rule.
import { all, element, one } from "../common/dom.js";
import { _ } from "../common/language.js";
import { root } from "../common/store.js";
import { excerpt } from "./excerpt.js";
import { styled } from "./styles.js";

/** @import { Pin } from "./pins.js" */

const NOTICE_MS = 4000;
/** A pin with more than this is folded, so that the next pin stays within reach. */
const MOST_UNFOLDED = { characters: 400, rows: 6 };

/**
 * @param {HTMLElement} board
 * @param {Pin[]} pins
 */
export async function fill(board, pins) {
  await styled;
  board.hidden = !pins.length;
  one(".pins", board).replaceChildren(...pins.map(card));
}

/** @param {Pin} pin */
function card({ url, title, detail }) {
  const address = new URL(url, root);
  const button = element("button", { type: "button", className: "pin" });
  button.setAttribute("aria-label", _("Pin %(title)s", { title }));
  Object.assign(button.dataset, { pin: url, title });
  const header = element(
    "header",
    {},
    element("h3", {}, element("a", { href: address.href }, title)),
    button,
  );
  const shown = element("article", {}, header);
  if (typeof detail === "string") {
    button.dataset.detail = detail;
    shown.append(element("p", { className: "about" }, detail));
  }
  if (address.hash) {
    excerpt(address).then(
      ({ parts }) => {
        // A section's heading is the card's title.
        if (parts.length > 1 && parts[0].matches("h2, h3, h4, h5, h6")) {
          one("a", header).textContent = parts.shift()?.textContent ?? title;
        }
        shown.append(...folded(parts, title));
      },
      () => shown.append(element("p", { className: "about" }, _("This cannot be shown here."))),
    );
  }
  return shown;
}

/**
 * @param {HTMLElement[]} parts
 * @param {string} title
 */
function folded(parts, title) {
  const text = parts.map((part) => part.textContent).join(" ").trim();
  const rows = parts.flatMap((part) => all("li, tr", part)).length;
  const isShort = text.length <= MOST_UNFOLDED.characters && rows <= MOST_UNFOLDED.rows;
  // A cell is always an answer to be read whole.
  if (isShort || parts[0].matches(".cell")) return parts;
  // A rule opens with the number and the title that its card already shows.
  const rest = text.startsWith(title) ? text.slice(title.length).replace(/^[\s.:]+/, "") : text;
  const opening = element("span", {}, rest.slice(0, MOST_UNFOLDED.characters / 2));
  return [element("details", { className: "folded" }, element("summary", {}, opening), ...parts)];
}

/**
 * Says where a pin went.
 * @param {string} game
 * @param {boolean} isPinned
 * @param {boolean} isSaved
 */
export async function announce(game, isPinned, isSaved) {
  await styled;
  one(".pin-notice")?.remove();
  if (!isPinned) return;
  const notice = element("p", { className: "pin-notice", role: "status" });
  document.body.append(notice);
  const link = element("a", { href: `${root}${game}/` }, _("Pinned to the home page"));
  // A screen reader speaks only what changes in a status that is already there.
  requestAnimationFrame(() => notice.append(isSaved ? link : _("This browser would not keep the pin.")));
  setTimeout(() => notice.remove(), NOTICE_MS);
}
