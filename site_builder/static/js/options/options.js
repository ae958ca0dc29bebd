// Every page of a game with options loads this. A reader who has chosen none is spared the rest.
import { game, read, watch } from "../common/store.js";

const stored = () => JSON.stringify(Object(read("options"))[game]);

export async function setUpOptions() {
  const shown = stored();
  if (!document.querySelector("[data-options-page]")) {
    watch("options", () => stored() !== shown && location.reload());
  }
  if (shown || document.querySelector("[data-calculator], [data-chooses]")) {
    await (await import("./options-chosen.js")).followOptions();
  } else {
    for (const part of document.querySelectorAll(".version-name, [data-other]")) part.remove();
    for (const text of document.querySelectorAll("[data-version=text]")) text.replaceWith(...text.childNodes);
    for (const part of document.querySelectorAll("[data-version]")) part.removeAttribute("data-version");
    for (const part of document.querySelectorAll("[data-id]")) part.id = part.getAttribute("data-id") ?? "";
  }
  document.documentElement.dataset.optionsShown = "";
}
