// Lets the author drag a box round a chart, and shows its cells and its command as the form changes.

/**
 * @typedef {[kind: string, cells: string[]]} Look
 * @typedef {{command: string, grid: [name: string, text: string][][], looks: Look[], errors: string[],
 *   warnings: string[]}} Trial
 */

/**
 * @template {Element} [T=HTMLInputElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
const one = (selector, within = document) => /** @type {T} */ (within.querySelector(selector));
/** @type {HTMLFormElement} */
const form = one("form");
/** @type {SVGSVGElement} */
const overlay = one(".picture svg");
const area = one("[name=area]");
const looks = one("[data-looks]");

/** @param {PointerEvent} event */
function pointOf(event) {
  const shown = overlay.getBoundingClientRect(), page = overlay.viewBox.baseVal;
  const within = (/** @type {number} */ share) => Math.min(Math.max(share, 0), 1);
  return {
    x: Math.round(within((event.clientX - shown.left) / shown.width) * page.width),
    y: Math.round(within((event.clientY - shown.top) / shown.height) * page.height),
  };
}

function drawBox() {
  const [x, y, right, bottom] = area.value.split(",").map(Number);
  const isBox = right > x && bottom > y;
  for (const [name, value] of Object.entries({ x, y, width: right - x, height: bottom - y })) {
    one("rect", overlay).setAttribute(name, String(isBox ? value : 0));
  }
}

overlay.addEventListener("pointerdown", (down) => {
  const start = pointOf(down), before = area.value, drag = new AbortController();
  overlay.setPointerCapture(down.pointerId);
  overlay.addEventListener("pointermove", (event) => {
    const { x, y } = pointOf(event);
    if (Math.abs(x - start.x) < 4 || Math.abs(y - start.y) < 4) return;
    const sides = [Math.min(x, start.x), Math.min(y, start.y), Math.max(x, start.x), Math.max(y, start.y)];
    area.value = sides.join(",");
    drawBox();
  }, drag);
  overlay.addEventListener("lostpointercapture", () => {
    drag.abort();
    if (area.value === before) return;
    // The cells of another box have other names.
    looks.replaceChildren();
    tryChart();
  }, drag);
});

/** Returns the value of each --mark. */
function marks() {
  const typed = [];
  for (const fields of looks.querySelectorAll("fieldset")) {
    const sign = one("[data-sign]", fields).value.trim(),
      meaning = one("[data-meaning]", fields).value.trim();
    if (one("[data-nothing]", fields).checked) typed.push(`${fields.name}=`);
    else if (sign) typed.push(`${fields.name}=${sign}${meaning && `:${meaning}`}`);
  }
  return typed;
}

let latest = new AbortController();
async function tryChart() {
  latest.abort();
  latest = new AbortController();
  drawBox();
  if (!area.value) return;
  const typed = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(typed.filter(([, value]) => value));
  // A save in the project loads the page again, which then finds its form in the address.
  history.replaceState(null, "", `?${query}`);
  for (const mark of marks()) query.append("mark", mark);
  form.ariaBusy = "true";
  const { signal } = latest;
  try {
    show(await (await fetch(`${form.getAttribute("action")}?${query}`, { signal })).json());
  } catch {
    const errors = ["The server does not answer. Is 'tableside serve' still running?"];
    if (!signal.aborted) show({ command: "", grid: [], looks: [], errors, warnings: [] });
  }
}

/**
 * @param {string} tag
 * @param {object} properties
 */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {Trial} trial */
function show(trial) {
  const special = new Set(trial.looks.flatMap(([, cells]) => cells));
  one("table", form).replaceChildren(...trial.grid.map((cells, y) => {
    const row = document.createElement("tr");
    for (const [name, textContent] of cells) {
      row.append(
        element(y ? "td" : "th", { textContent, title: name, className: special.has(name) ? "look" : "" }),
      );
    }
    return row;
  }));
  one(".messages").replaceChildren(
    ...trial.errors.map((textContent) => element("li", { textContent, className: "fault" })),
    ...trial.warnings.map((textContent) => element("li", { textContent })),
  );
  if (!looks.children.length) looks.append(...trial.looks.map(fieldsOf));
  one("pre", form).textContent = trial.command;
  one("button", form).textContent = "Copy";
  one("[data-command]").hidden = trial.errors.length > 0;
  one("[data-trial]").hidden = false;
  form.ariaBusy = "false";
}

/** @param {Look} look */
function fieldsOf([kind, cells]) {
  /** @type {HTMLTemplateElement} */
  const template = one("template");
  const fields = /** @type {HTMLFieldSetElement} */ (one("fieldset", template.content).cloneNode(true));
  fields.name = cells[0];
  one("legend", fields).textContent = `With ${kind}: ${cells.join(", ")}`;
  return fields;
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;
form.addEventListener("input", (event) => {
  if (event.target === area) looks.replaceChildren();
  form.ariaBusy = "true";
  clearTimeout(pause);
  pause = setTimeout(tryChart, 250);
});
form.addEventListener("submit", (event) => event.preventDefault());
one("button", form).addEventListener("click", async () => {
  await navigator.clipboard.writeText(one("pre", form).textContent ?? "");
  one("button", form).textContent = "Copied";
});
for (const [name, value] of new URLSearchParams(location.search)) {
  const field = one(`[name="${CSS.escape(name)}"]:not([type=hidden])`, form);
  if (field) field.value = value;
}
tryChart();
