// Settles doubts, and lights up the place of the one under the pointer.

import { send } from "./send.js";

const open = /** @type {HTMLElement} */ (document.querySelector("[data-open]"));

for (const item of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("li[data-doubt]"))) {
  const { doubt, message = "" } = item.dataset;
  const box = /** @type {HTMLInputElement} */ (item.querySelector("input"));
  const marks = document.querySelector(`g[data-doubt="${doubt}"]`);
  box.addEventListener("change", async () => {
    const settled = box.checked;
    if (await send(`${location.pathname}?doubt=${doubt}${settled ? "&settled=yes" : ""}`, message)) {
      open.textContent = String(Number(open.textContent) + (settled ? -1 : 1));
      marks?.classList.toggle("settled", settled);
    } else {
      box.checked = !settled;
    }
  });
  for (const event of ["pointerenter", "pointerleave", "focusin", "focusout"]) {
    item.addEventListener(event, () => marks?.classList.toggle("lit", /enter|in$/.test(event)));
  }
}
