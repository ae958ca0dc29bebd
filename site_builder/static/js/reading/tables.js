// Tables that scroll: their headings stay in view, and Back returns to the same place in them.
import { all, one } from "../common/dom.js";
import { keep, kept } from "../common/history.js";

all("main .scroll").forEach((frame, index) => {
  measure(frame);
  const observer = new ResizeObserver(() => measure(frame));
  observer.observe(frame);
  observer.observe(one("table", frame));
  keepPosition(frame, index);
});

const wholeGrid = one(".whole-grid");
if (wholeGrid) setUpWholeGrid(wholeGrid);

/** @param {HTMLElement} grid */
function setUpWholeGrid(grid) {
  const close = one("[data-close-grid]", grid);
  // Closing it undoes its opening, where that was the step before.
  let openedHere = false;
  one("[data-open-grid]").addEventListener("click", () => openedHere = true);
  close.addEventListener("click", (event) => {
    if (!openedHere) return;
    event.preventDefault();
    history.back();
  });
  addEventListener("keydown", (event) => {
    // An Escape that closed a preview over the grid has done its work.
    if (event.key === "Escape" && !event.defaultPrevented && grid.matches(":target")) close.click();
  });
  // The arrow keys scroll only the frame that has the focus.
  const focusFrame = () => grid.matches(":target") && one(".scroll", grid).focus({ preventScroll: true });
  grid.addEventListener("focus", focusFrame);
  addEventListener("hashchange", focusFrame);
  focusFrame();
}

/**
 * Tells the styles what they cannot find out: whether the table fits, and how tall its headings are.
 * @param {HTMLElement} frame
 */
function measure(frame) {
  const table = /** @type {HTMLTableElement} */ (one("table", frame));
  frame.dataset.fits = String(table.offsetWidth <= frame.clientWidth + 1);
  frame.style.setProperty("--head", `${table.tHead?.offsetHeight ?? 0}px`);
}

/**
 * @param {HTMLElement} frame
 * @param {number} index
 */
function keepPosition(frame, index) {
  const save = () => keep("tables", { [index]: { left: frame.scrollLeft, top: frame.scrollTop } });
  const restore = () => frame.scrollTo(kept("tables")?.[index] ?? {});
  /** @type {ReturnType<typeof setTimeout>} */
  let pause;
  frame.addEventListener("scroll", () => {
    clearTimeout(pause);
    pause = setTimeout(save, 200);
  });
  frame.addEventListener("click", save);
  addEventListener("hashchange", restore);
  restore();
}
