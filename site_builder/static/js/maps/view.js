// Pans and zooms a map of dots. Dots and names keep their size, and a name that has no room is left out.
import { all, element, one } from "../common/dom.js";
import { _ } from "../common/language.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { node: HTMLElement, id: string, name: DOMRect, rank: number }} Dot */

const TAP_PIXELS = 28;
/** A finger that moves further than this is dragging. */
const DRAG_PIXELS = 7;
const MARGIN_PIXELS = 44;
/** In units of the drawing for each pixel. At 1, every name has room. */
const CLOSEST = 0.3;
const ZOOM_STEP = 1.6;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Where each name stands beside its dot. Measuring is slow, and they do not change. @type {Map<string, DOMRect>} */
const names = new Map();

export class MapView {
  /** The middle of what is shown, and the drawing's units for each pixel. */
  #view = { x: 0, y: 0, scale: 0 };
  #whole = new DOMRect();
  #size = { width: 0, height: 0 };
  /** @type {Dot[]} */
  #dots = [];
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #dragged = 0;
  #frame = 0;
  #holder;
  #onTap;
  /** @type {SVGSVGElement | null} */
  #svg = null;
  #buttons = element(
    "div",
    { className: "zoom" },
    this.#button("+", _("Zoom in"), () => this.#zoom(1 / ZOOM_STEP)),
    this.#button("−", _("Zoom out"), () => this.#zoom(ZOOM_STEP)),
  );
  #resizing = new ResizeObserver(() => this.#resized());

  /**
   * @param {HTMLElement} holder The map lies in it, and may be drawn again.
   * @param {(place: HTMLElement | undefined) => void} onTap
   */
  constructor(holder, onTap) {
    this.#holder = holder;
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

  /** Takes up the map as it is drawn now. The view moves only if what is marked on it is out of sight. */
  refresh() {
    const svg = this.#holder.querySelector(".roams .frame > svg");
    this.#resizing.disconnect();
    this.#svg = svg instanceof SVGSVGElement ? svg : null;
    if (!this.#svg) return;
    this.#resizing.observe(this.#svg);
    this.#svg.dataset.whole ??= this.#svg.getAttribute("viewBox") ?? "";
    this.#whole = new DOMRect(...this.#svg.dataset.whole.split(" ").map(Number));
    this.#svg.tabIndex = 0;
    if (!this.#buttons.isConnected) this.#svg.after(this.#buttons);
    this.#size = this.#svg.getBoundingClientRect();
    if (!this.#size.width) return;
    this.#readDots();
    const marked = this.#dots.filter(({ rank }) => rank < 2);
    if (!this.#view.scale || !marked.every((dot) => this.#isInView(dot))) this.#fit(marked);
    this.#draw();
  }

  #resized() {
    const { width, height } = this.#svg?.getBoundingClientRect() ?? this.#size;
    if (width !== this.#size.width || height !== this.#size.height) this.refresh();
  }

  /** Ranks the dots by how much their names matter: chosen or on the route, lit, crossed out, others. */
  #readDots() {
    const ranks = [".chosen, .on-route", ".lit", ".crossed", "*"];
    this.#dots = all("[data-place]", this.#svg ?? undefined).map((node) => {
      const [x, y] = (node.getAttribute("transform")?.match(/-?\d+/g) ?? []).map(Number);
      const text = /** @type {SVGTextElement} */ (node.querySelector("text"));
      const key = `${text.getAttribute("x")} ${text.getAttribute("y")} ${text.textContent}`;
      const name = names.get(key) ?? text.getBBox();
      if (name.width) names.set(key, name);
      return {
        node,
        id: node.dataset.place ?? "",
        x,
        y,
        name,
        rank: ranks.findIndex((r) => node.matches(r)),
      };
    }).sort((one, other) => one.rank - other.rank);
  }

  /** @param {Point} point */
  #isInView({ x, y }) {
    const { width, height } = this.#size, view = this.#view;
    return Math.abs(x - view.x) / view.scale < width / 2 - 12 &&
      Math.abs(y - view.y) / view.scale < height / 2 - 12;
  }

  /** The scale at which all of the map is in view. Its edges keep room for names, which do not shrink. */
  get #farthest() {
    const { width, height } = this.#size, whole = this.#whole;
    const scale = Math.max(whole.width / width, whole.height / height);
    return scale <= 1
      ? scale
      : Math.max(1, (whole.width - 70) / (width - 70), (whole.height - 24) / (height - 24));
  }

  /** @param {Point[]} points With none, the whole map is shown. */
  #fit(points) {
    if (!points.length) return this.#moveTo(0, 0, Infinity);
    const xs = points.map(({ x }) => x), ys = points.map(({ y }) => y), { width, height } = this.#size;
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const across = (right - left) / (width - 3 * MARGIN_PIXELS),
      down = (bottom - top) / (height - 2 * MARGIN_PIXELS);
    this.#moveTo((left + right) / 2, (top + bottom) / 2, Math.max(1, across, down));
  }

  /**
   * Keeps the map from leaving the frame.
   * @param {number} x
   * @param {number} y
   * @param {number} scale
   */
  #moveTo(x, y, scale) {
    scale = Math.min(Math.max(scale, CLOSEST), this.#farthest);
    const isWhole = scale === this.#farthest, { left, top, width, height } = this.#whole;
    /** @type {(wanted: number, start: number, length: number, pixels: number) => number} */
    const within = (wanted, start, length, pixels) => {
      const slack = isWhole ? 0 : Math.max(0, length / 2 - (pixels / 2 - MARGIN_PIXELS) * scale);
      return Math.min(Math.max(wanted, start + length / 2 - slack), start + length / 2 + slack);
    };
    this.#view = {
      x: within(x, left, width, this.#size.width),
      y: within(y, top, height, this.#size.height),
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
    const next = Math.min(Math.max(scale * factor, CLOSEST), this.#farthest);
    this.#moveTo(x + at.x * (scale - next), y + at.y * (scale - next), next);
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    if (!this.#svg) return;
    const { x, y, scale } = this.#view, width = this.#size.width * scale, height = this.#size.height * scale;
    this.#svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    this.#svg.style.setProperty("--scale", `${scale}`);
    // Until it is zoomed in, a finger on the map scrolls the page.
    this.#svg.classList.toggle("zoomed", scale < this.#farthest);
    this.#hideCrowdedNames();
  }

  #hideCrowdedNames() {
    const { scale } = this.#view;
    const inView = this.#dots.filter((dot) => this.#isNearView(dot));
    const boxes = inView.map(({ x, y }) => new DOMRect(x / scale - 3, y / scale - 3, 6, 6));
    /** @type {DOMRect[]} */
    const shown = [];
    for (const { node, x, y, name, rank } of inView) {
      const box = new DOMRect(x / scale + name.x, y / scale + name.y + 2, name.width + 2, name.height - 4);
      const isCrowded = shown.some((other) => meet(box, other)) ||
        (rank > 0 && boxes.some((other) => meet(box, other)));
      if (!isCrowded) shown.push(box);
      node.classList.toggle("crowded", isCrowded);
    }
  }

  /** @param {Point} point */
  #isNearView({ x, y }) {
    const { width, height } = this.#size, view = this.#view;
    return Math.abs(x - view.x) / view.scale < width / 2 + 120 &&
      Math.abs(y - view.y) / view.scale < height / 2 + 30;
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
      const from = { x: at.x - (dot.x - x) / scale, y: at.y - (dot.y - y) / scale }, { name } = dot;
      const isOnName = !dot.node.matches(".crowded") &&
        meet(new DOMRect(from.x, from.y), new DOMRect(name.x, name.y, name.width, name.height));
      // A tap right on a dot wins over a name that runs past it.
      const away = Math.min(Math.hypot(from.x, from.y), isOnName ? 8 : Infinity);
      if (away < least) [nearest, least] = [dot.node, away];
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
    for (const node of all("[data-place]", this.#holder)) {
      node.classList.toggle("chosen", ids.includes(node.dataset.place ?? ""));
    }
    if (!one(".roams", this.#holder) || !this.#view.scale) return;
    this.#readDots();
    if (shows) this.#fit(this.#dots.filter(({ id }) => ids.includes(id)));
    this.#draw();
  }
}

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @type {(one: DOMRect, other: DOMRect) => boolean} */
const meet = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
