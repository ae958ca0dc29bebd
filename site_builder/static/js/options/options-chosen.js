// Makes a page follow the reader's options, or those of a link to a calculator.
import { all, element, one } from "../common/dom.js";
import { _ } from "../common/language.js";
import { game, watch } from "../common/store.js";
import { choicesIn, GameOptions, queryFor, STORAGE_NAME } from "./choices.js";
import { notice, notKept, unknownInLink } from "./notices.js";
import { keepChosen } from "./versions.js";

/** @import { Chosen } from "./choices.js" */

/** The choices that a link to a calculator brought. They hold on its page, and are never stored. @type {Chosen} */
let linked = {};

/** Resolves when the styles of marks and choosers have loaded or failed. */
const styled = new Promise((done) => {
  const href = new URL("options-chosen.css", import.meta.url).href;
  if (one("head > link[href$='options-chosen.css']")) return done(null);
  // Before an author's own styles, which must win.
  one("link[rel=stylesheet]").after(
    element("link", { rel: "stylesheet", href, onload: done, onerror: done }),
  );
});

export async function followOptions() {
  await styled;
  const options = new GameOptions(document);
  const calculator = one("[data-calculator][data-own]");
  // The calculator writes the player's own choices into its URL too. The history tells the link's from those.
  if (calculator) setLinked(history.state?.linkedOptions ?? choicesIn(location.search));
  const target = one(":target");
  const chosen = showChosen(document, new URL(location.href));
  if (location.hash && !target?.isConnected) returnToAnchor();
  for (const { dataset } of all("[data-calculator]")) {
    dataset.choices = queryFor(chosen);
    dataset.linked = queryFor(options.known(linked));
    dataset.switched = queryFor(options.switched(chosen));
  }
  if (calculator) one("form", calculator).prepend(...linkNotices(options));
  warnOfStored(options);
  if (one("[data-options-page]")) import("./options-page.js");
}

/**
 * Makes another page ready for a preview or a pin to be taken from it.
 * @param {Document} page
 * @param {URL} url
 */
export async function asChosen(page, url) {
  await styled;
  const options = new GameOptions(page), shown = queryFor(showChosen(page, url));
  // The site's own pages belong to no game, but show its pins.
  if (options.game !== game) {
    if (!one(".options-notice")) warnOfStored(options);
    watch(STORAGE_NAME, () => queryFor(options.mine()) !== shown && location.reload());
  }
}

/**
 * Leaves only the chosen versions in a page, and gives the choices.
 * @param {Document} page
 * @param {URL} url
 */
function showChosen(page, url) {
  const options = new GameOptions(page);
  const chosen = { ...options.mine(), ...options.game === game ? options.known(linked) : {} };
  keepChosen(page, url, options, chosen);
  for (const form of all("[data-chooses]", page)) setUpChooser(form, options, chosen);
  return chosen;
}

/**
 * @param {HTMLElement} form
 * @param {GameOptions} options
 * @param {Chosen} chosen
 */
function setUpChooser(form, options, chosen) {
  const id = form.dataset.chooses ?? "";
  const inputs = /** @type {HTMLInputElement[]} */ (all("input", form));
  const tick = () => inputs.forEach((input) => input.checked = input.value === chosen[id]);
  tick();
  form.addEventListener("change", ({ target }) => {
    const before = options.stored();
    if (!options.store({ ...before, [id]: /** @type {HTMLInputElement} */ (target).value })) {
      options.store(before);
      tick();
      one(".options-notice", form)?.remove();
      return form.append(notKept());
    }
    if (one("[data-options-page]")) return dispatchEvent(new Event("optionschange"));
    setLinked(Object.fromEntries(Object.entries(linked).filter(([other]) => other !== id)));
    location.reload();
  });
}

/** @param {Chosen} chosen */
function setLinked(chosen) {
  linked = chosen;
  history.replaceState({ ...history.state, linkedOptions: linked }, "");
}

/** The browser went to the anchor in a version that is now gone. */
function returnToAnchor() {
  const { state } = history;
  location.replace(location.href);
  history.replaceState(state, "");
}

/** @param {GameOptions} options */
function* linkNotices(options) {
  if (options.unknown(linked)) yield unknownInLink(options.unknown(linked));
  const mine = options.mine();
  const others = Object.entries(options.known(linked)).filter(([id, choice]) => mine[id] !== choice);
  if (!others.length) return;
  const choices = others.map(([id, choice]) => options.label(id, choice)).join("; ");
  const text = _("This link has other options than yours (%(choices)s). Yours have not changed.", {
    choices,
  });
  yield notice(text, _("Use my options"), () => {
    setLinked({});
    location.reload();
  });
}

/** @param {GameOptions} options */
function warnOfStored(options) {
  const names = options.unknown(options.stored());
  if (!names) return;
  const text = _(
    "This copy of the site lacks these choices of yours, and shows defaults until an update brings them: %(names)s.",
    { names },
  );
  const shown = notice(text, _("Forget them"), () => {
    options.store(options.known(options.stored()));
    shown.remove();
  });
  one("main").prepend(shown);
}
