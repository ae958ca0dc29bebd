// Pans and zooms a map of dots. Dots and names keep their size.
import { all, element, one } from "../common/dom.js";
import { _ } from "../common/language.js";
import { dotsOf, RANKS, routeOf } from "./dots.js";
import { meet, nameOf, placeNames } from "./names.js";

/** @typedef {import("./dots.js").Point} Point */
/** @typedef {import("./dots.js").Dot} Dot */

const TAP_PIXELS = 28;
/** A finger that moves further than this is dragging. */
const DRAG_PIXELS = 7;
/** Around a route, and around the whole map. */
const MARGIN_PIXELS = 36, EDGE_PIXELS = 26;
/** In units of the drawing for each pixel. At 1, every name has room. */
const CLOSEST = 0.3, LARGEST_WHOLE = 0.6;
const ZOOM_STEP = 1.6;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class MapView {
  /** The middle of what is shown, and the drawing's units for each pixel. */
  #view = { x: 0, y: 0, scale: 0 };
  /** The view of the whole map. */
  #widest = this.#view;
  #size = { width: 0, height: 0 };
  /** @type {Dot[]} */
  #dots = [];
  /** @type {Point[][]} */
  #route = [];
  /** The ids of the places that the player has tapped. @type {string[]} */
  #chosen = [];
  /** @type {Map<Dot, import("./names.js").Box>} */
  #names = new Map();
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #dragged = 0;
  #frame = 0;
  #holder;
  #nth;
  #onTap;
  /** @type {SVGSVGElement | null} */
  #svg = null;
  #buttons = element(
    "div",
    { className: "zoom" },
    this.#button("−", _("Zoom out"), () => this.#zoom(ZOOM_STEP)),
    this.#button("+", _("Zoom in"), () => this.#zoom(1 / ZOOM_STEP)),
  );
  #resizing = new ResizeObserver(() => this.#resized());

  /**
   * @param {HTMLElement} holder The map lies in it, and may be drawn again.
   * @param {(place: Dot | undefined) => void} onTap
   * @param {number} nth Which of the holder's maps it is.
   */
  constructor(holder, onTap, nth = 0) {
    this.#holder = holder;
    this.#nth = nth;
    this.#onTap = onTap;
    const onMap = (/** @type {Event} */ { target }) => target instanceof Node && this.#svg?.contains(target);
    holder.addEventListener("pointerdown", (event) => onMap(event) && this.#press(event));
    holder.addEventListener("pointermove", (event) => this.#drag(event));
    holder.addEventListener("pointerup", ({ pointerId }) => this.#fingers.delete(pointerId));
    holder.addEventListener("pointercancel", ({ pointerId }) => this.#fingers.delete(pointerId));
    holder.addEventListener("click", (event) => onMap(event) && this.#tap(event));
    holder.addEventListener("keydown", (event) => onMap(event) && this.#key(event));
    holder.addEventListener("wheel", (event) => onMap(event) && this.#wheel(event), { passive: false });
  }

  /**
   * @param {string} sign
   * @param {string} label
   * @param {() => void} onclick
   */
  #button(sign, label, onclick) {
    return element("button", { type: "button", ariaLabel: label, title: label, onclick }, sign);
  }

  /**
   * Takes up the map as it is drawn now. The view moves only if what is marked on it is out of sight.
   * @param {string[]} chosen
   */
  refresh(chosen = this.#chosen) {
    this.#chosen = chosen;
    const svg = this.#holder.querySelectorAll(".roams .frame > svg")[this.#nth];
    if (svg !== this.#svg) this.#resizing.disconnect();
    this.#svg = svg instanceof SVGSVGElement ? svg : null;
    if (!this.#svg) return;
    this.#resizing.observe(this.#svg);
    this.#svg.tabIndex = 0;
    if (!this.#buttons.isConnected) this.#svg.closest(".roams")?.append(this.#buttons);
    // To measure it again would lay out the whole map before it is zoomed. The observer tells of any change.
    if (!this.#size.width) this.#size = this.#svg.getBoundingClientRect();
    if (!this.#size.width) return;
    this.#takeDots(this.#svg);
    const picture = this.#svg.querySelector("image");
    const corners = picture
      ? [{ x: 0, y: 0 }, { x: picture.width.baseVal.value, y: picture.height.baseVal.value }]
      : [];
    this.#widest = this.#viewOf([...this.#dots, ...corners], picture ? 0 : EDGE_PIXELS);
    this.#widest.scale = Math.max(this.#widest.scale, LARGEST_WHOLE);
    const marked = this.#dots.filter(({ rank }) => rank <= RANKS.lit);
    const { x, y, scale } = this.#view;
    if (scale && marked.every((dot) => this.#isInView(dot))) this.#moveTo(x, y, scale);
    else this.#fit(marked);
    this.#draw();
  }

  /** @param {SVGSVGElement} svg */
  #takeDots(svg) {
    this.#dots = dotsOf(svg, this.#chosen);
    this.#route = routeOf(svg);
    const chosen = this.#dots.filter(({ id }) => this.#chosen.includes(id));
    const data = chosen.map(({ x, y }) => `M${x} ${y}h.01`).join("");
    for (const path of all(".dots.chosen > path", svg)) path.setAttribute("d", data);
  }

  #resized() {
    const { width, height } = this.#svg?.getBoundingClientRect() ?? this.#size;
    if (!width || (width === this.#size.width && height === this.#size.height)) return;
    this.#size = { width, height };
    this.refresh();
  }

  /** @param {Point} point */
  #isInView({ x, y }) {
    const { width, height } = this.#size, view = this.#view;
    return Math.abs(x - view.x) / view.scale < width / 2 - 12 &&
      Math.abs(y - view.y) / view.scale < height / 2 - 12;
  }

  /**
   * Returns the view that has all these points in it.
   * @param {Point[]} points
   * @param {number} margin In pixels.
   */
  #viewOf(points, margin) {
    const xs = points.map(({ x }) => x), ys = points.map(({ y }) => y), { width, height } = this.#size;
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const scale = Math.max((right - left) / (width - 2 * margin), (bottom - top) / (height - 2 * margin));
    return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
  }

  /** @param {Point[]} points With none, the whole map is shown. */
  #fit(points) {
    const { x, y, scale } = points.length ? this.#viewOf(points, MARGIN_PIXELS) : this.#widest;
    this.#moveTo(x, y, points.length ? Math.max(scale, 1) : scale);
  }

  /**
   * Keeps the map from leaving the frame.
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   */
  #moveTo(x, y, scale) {
    scale = Math.min(Math.max(scale, CLOSEST), this.#widest.scale);
    const widest = this.#widest;
    /** @type {(wanted: number, middle: number, pixels: number) => number} */
    const within = (wanted, middle, pixels) => {
      const slack = (widest.scale - scale) * pixels / 2;
      return Math.min(Math.max(wanted, middle - slack), middle + slack);
    };
    this.#view = {
      x: within(x, widest.x, this.#size.width),
      y: within(y, widest.y, this.#size.height),
      scale,
    };
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  /**
   * @param {number} factor
   * @param {Point} [at] The point that stays where it is, in pixels from the frame's middle.
   */
  #zoom(factor, at = { x: 0, y: 0 }) {
    const { x, y, scale } = this.#view;
    const next = Math.min(Math.max(scale * factor, CLOSEST), this.#widest.scale);
    this.#moveTo(x + at.x * (scale - next), y + at.y * (scale - next), next);
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    if (!this.#svg) return;
    const { x, y, scale } = this.#view, width = this.#size.width * scale, height = this.#size.height * scale;
    this.#svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    this.#svg.style.setProperty("--scale", `${scale}`);
    // Until it is zoomed in, a finger on the map scrolls the page.
    this.#svg.classList.toggle("zoomed", scale < this.#widest.scale);
    const left = (x - width / 2) / scale, top = (y - height / 2) / scale;
    const frame = { left, top, right: left + width / scale, bottom: top + height / scale };
    this.#names = placeNames(this.#dots, this.#route, scale, frame);
    one(".names", this.#svg).replaceChildren(
      ...[...this.#names].map(([dot, box]) => nameOf(dot, box, scale)),
    );
  }

  /**
   * Returns where a pointer is, in pixels from the frame's middle.
   * @param {MouseEvent} event
   */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#svg?.getBoundingClientRect() ?? new DOMRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.isPrimary) [this.#fingers, this.#dragged] = [new Map(), 0];
    this.#fingers.set(event.pointerId, this.#pointOf(event));
    this.#svg?.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#fingers.get(event.pointerId);
    if (!before) return;
    const now = this.#pointOf(event), other = [...this.#fingers.values()].find((each) => each !== before);
    this.#fingers.set(event.pointerId, now);
    this.#dragged += distance(before, now);
    if (other) return this.#zoom(distance(before, other) / (distance(now, other) || 1), other);
    const { x, y, scale } = this.#view;
    this.#moveTo(x - (now.x - before.x) * scale, y - (now.y - before.y) * scale, scale);
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    if (this.#dragged > DRAG_PIXELS) return;
    const at = this.#pointOf(event), { x, y, scale } = this.#view;
    let nearest, least = TAP_PIXELS;
    for (const dot of this.#dots) {
      const from = { x: at.x - (dot.x - x) / scale, y: at.y - (dot.y - y) / scale },
        name = this.#names.get(dot);
      const isOnName = name && meet({ left: from.x, right: from.x, top: from.y, bottom: from.y }, name);
      // A tap right on a dot wins over a name that runs past it.
      const away = Math.min(Math.hypot(from.x, from.y), isOnName ? 8 : Infinity);
      if (away < least) [nearest, least] = [dot, away];
    }
    this.#onTap(nearest);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { x, y, scale } = this.#view, arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) this.#moveTo(x + arrow[0] * 60 * scale, y + arrow[1] * 60 * scale, scale);
    else if (["+", "=", "-"].includes(event.key)) this.#zoom(event.key === "-" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  /**
   * The wheel scrolls the page, unless Ctrl is held, as a touchpad's pinch does, or the map is in a dialog.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    if (!event.ctrlKey && !this.#holder.closest("dialog")) return;
    event.preventDefault();
    this.#zoom(Math.exp(Math.max(-25, Math.min(25, event.deltaY)) / 100), this.#pointOf(event));
  }

  /**
   * Marks the places that the player has chosen, and brings them into view if `shows` is set.
   * @param {string[]} ids
   */
  choose(ids, shows = false) {
    this.#chosen = ids;
    if (!this.#svg || !this.#view.scale) return;
    this.#takeDots(this.#svg);
    if (shows) this.#fit(this.#dots.filter(({ id }) => ids.includes(id)));
    this.#draw();
  }
}

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
