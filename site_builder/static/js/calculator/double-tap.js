// A double tap acts once. Only a second tap on the same spot is one: a quick tap on another key counts.
import { tapped } from "../common/dom.js";

const DOUBLE_TAP_MS = 500;
/** How far a finger may move between the two. */
const NEAR_PX = 40;

/** The latest tap, and the button that it was on. @type {{ x: number, y: number, box: DOMRect } | undefined} */
let latest;
/** Until when another tap there is ignored. */
let until = 0;

addEventListener("click", (event) => {
  const box = tapped(event, "button, a, label, summary")?.getBoundingClientRect();
  if (!box) return;
  // A click from the keyboard has no place of its own.
  const x = event.detail ? event.clientX : box.x + box.width / 2;
  const y = event.detail ? event.clientY : box.y + box.height / 2;
  if (performance.now() < until && isSameSpot(x, y)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else [latest, until] = [{ x, y, box }, 0];
}, true);

/**
 * @param {number} x
 * @param {number} y
 */
function isSameSpot(x, y) {
  if (!latest || Math.hypot(x - latest.x, y - latest.y) > NEAR_PX) return false;
  const { left, right, top, bottom } = latest.box;
  return left <= x && x <= right && top <= y && y <= bottom;
}

/** Makes the tap that is being handled act once, whatever is under the finger when it comes down again. */
export function ignoreSecondTap() {
  until = performance.now() + DOUBLE_TAP_MS;
  markIgnoredButton();
}

/** Tells a screen reader which button would be ignored. Call it again after drawing buttons anew. */
export function markIgnoredButton() {
  const left = until - performance.now();
  const button = latest && left > 0 && document.elementFromPoint(latest.x, latest.y)?.closest("button");
  if (!button) return;
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  button.setAttribute("aria-disabled", "true");
  setTimeout(() => button.removeAttribute("aria-disabled"), left + 1);
}
