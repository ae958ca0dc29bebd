// The options page: hands the player's choices to others, and asks before it takes theirs.
import { all, element, one } from "../common/dom.js";
import { _ } from "../common/language.js";
import { watch } from "../common/store.js";
import { choicesIn, GameOptions, queryFor, STORAGE_NAME } from "./choices.js";
import { notice, notKept } from "./notices.js";

/** Characters. A longer link makes a code too fine to scan, so it leaves the defaults out. */
const LONGEST_WHOLE_QUERY = 400;

const options = new GameOptions(document);
const offer = one("[data-offer]"), sharing = one("[data-sharing]");
const link = /** @type {HTMLInputElement} */ (one("input", sharing));

function linkToMine() {
  const mine = options.mine();
  // One stays in any case, since a link with no choices offers nothing.
  const telling = Object.entries(mine).filter(([id, choice], at) => !at || choice !== options.defaults[id]);
  const query = queryFor(mine).length > LONGEST_WHOLE_QUERY
    ? queryFor(Object.fromEntries(telling))
    : queryFor(mine);
  return new URL(`?${query}`, location.href).href;
}

function showMine() {
  const mine = options.mine();
  for (const form of all("[data-chooses]")) {
    for (const input of form.querySelectorAll("input")) {
      input.checked = input.value === mine[form.dataset.chooses ?? ""];
    }
  }
  link.value = linkToMine();
  showCode();
  one("[role=status]", sharing).textContent = "";
}

async function showCode() {
  if (!sharing.matches("[open]")) return;
  const { drawCode } = await import("./options-code.js");
  drawCode(/** @type {HTMLImageElement} */ (one("img", sharing)), link.value);
}

function showOffer() {
  const named = choicesIn(location.search), mine = options.mine();
  if (!Object.keys(named).length) return;
  const offered = { ...options.defaults, ...options.known(named) }, stored = options.stored();
  const changes = Object.keys(offered).filter((id) => offered[id] !== mine[id]);
  const isTaken = Object.keys(named).every((id) => id in options.known(named) || stored[id] === named[id]);
  if (changes.length || !isTaken) offer.replaceChildren(question(changes, mine, offered, named));
  else offer.replaceChildren(notice(lacks(named) || _("You have the same options as this link.")));
}

/**
 * Gives the warning for a link whose choices this copy of the site does not all have, or "".
 * @param {import("./choices.js").Chosen} named
 */
function lacks(named) {
  const names = options.unknown(named);
  return names &&
    _(
      "This copy of the site lacks some of the link's options: %(names)s. Until it is updated, you do not have the same rules as the sender.",
      { names },
    );
}

/**
 * @param {string[]} ids The options that would change.
 * @param {import("./choices.js").Chosen} mine
 * @param {import("./choices.js").Chosen} offered
 * @param {import("./choices.js").Chosen} named All that the link names. It is kept whole, for after an update.
 */
function question(ids, mine, offered, named) {
  const entries = ids.map((id) => {
    const { title, choices } = options.declared[id];
    const change = _("%(offered)s, in place of %(mine)s", {
      offered: choices[offered[id]],
      mine: choices[mine[id]],
    });
    return element("div", {}, element("dt", {}, title), element("dd", {}, change));
  });
  const accept = () => {
    const before = options.stored();
    if (options.store({ ...offered, ...named })) {
      return settle(notice(lacks(named) || _("You now have the link's options.")));
    }
    options.store(before);
    settle(notKept());
  };
  const decline = () => settle(notice(_("Your options have not changed.")));
  return element(
    "section",
    { className: "options-offer" },
    element("h2", {}, _("Play with these options?")),
    element("dl", {}, ...entries),
    ...lacks(named) ? [notice(lacks(named))] : [],
    element(
      "div",
      { className: "actions" },
      element("button", { type: "button", className: "primary", onclick: accept }, _("Use these")),
      element("button", { type: "button", onclick: decline }, _("Keep mine")),
    ),
  );
}

/**
 * Takes the offer out of the address, so that Back does not ask again.
 * @param {HTMLElement} outcome
 */
function settle(outcome) {
  history.replaceState(history.state, "", location.pathname + location.hash);
  dispatchEvent(new Event("optionschange"));
  offer.replaceChildren(outcome);
  outcome.tabIndex = -1;
  outcome.focus();
}

async function send() {
  link.select();
  try {
    if ("share" in navigator) return await navigator.share({ title: document.title, url: link.value });
    await /** @type {Navigator} */ (navigator).clipboard.writeText(link.value);
    one("[role=status]", sharing).textContent = _("The link is copied.");
  } catch {
    // The player gave up, or the browser refused. The link is selected, to copy by hand.
  }
}

function refresh() {
  offer.replaceChildren();
  showMine();
  showOffer();
}

one("button", sharing).addEventListener("click", send);
sharing.addEventListener("toggle", showCode);
addEventListener("optionschange", refresh);
watch(STORAGE_NAME, refresh);
refresh();
