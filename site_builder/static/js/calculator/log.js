// The log of the latest rolls.
import { dateLocales } from "../common/dates.js";
import { all, element, one } from "../common/dom.js";
import { _ } from "../common/language.js";
import { game, readList, root, watch, write } from "../common/store.js";

const MOST_ROLLS = 20;
const NAME = `rolls ${game}`;

/**
 * @typedef {object} Dice What the player did with the dice.
 * @property {string} fight The same for all that is done in one fight.
 * @property {"entered" | "rolled" | "corrected" | "undone"} how
 * @property {string} [before] The link to the answer that was on show.
 */

/** An entry may also have `url`, `options`, `fight`, `how` and `was`. @type {() => Record<string, string>[]} */
const logged = () => readList(NAME, ["inputs", "result", "dice", "time"]);

/**
 * Logs a finished fight. Other dice for one that is there already are a correction, which keeps what it was.
 * @param {{ inputs: string, result: string, dice: string, options: string, url: string }} finished
 * @param {Dice} dice
 */
export function logRoll(finished, { fight, how, before }) {
  const entries = logged();
  // After a reload, only its link tells which fight is being corrected.
  const earlier = entries.find((each) =>
    each.fight === fight || (how === "corrected" && each.url === before)
  );
  const isSameAttack = earlier?.inputs === finished.inputs && (earlier.options ?? "") === finished.options;
  if (isSameAttack ? earlier.url === finished.url : how === "undone") return;
  /** @type {Record<string, string>} */
  const entry = { ...finished, fight, how, time: new Date().toISOString() };
  if (earlier) {
    const first = earlier.was ?? resultAndDice(earlier);
    if (first === resultAndDice(entry) && isSameAttack) entry.how = "";
    else Object.assign(entry, { how: "corrected", was: first });
  }
  if (isSameAttack) entries[entries.indexOf(earlier)] = { ...entry, time: earlier.time };
  else entries.unshift(entry);
  write(NAME, entries.slice(0, MOST_ROLLS));
  showLog();
}

/** @param {Record<string, string>} entry */
const resultAndDice = ({ result, dice }) => `${result} (${dice})`;

/** @param {Record<string, string>} entry */
function marksOf({ dice, how, was, options }) {
  const marks = [
    how === "entered" ? _("Real dice: %(rolls)s", { rolls: dice }) : _("Dice: %(rolls)s", { rolls: dice }),
  ];
  if (typeof was === "string") marks.push(_("Corrected from: %(result)s", { result: was }));
  else if (how === "corrected") marks.push(_("Corrected"));
  if (options) marks.push(_("Options: %(options)s", { options }));
  return marks.map((mark) => element("small", { className: "marks" }, mark));
}

export function setUpLog() {
  for (const button of all("[data-log] button")) {
    button.onclick = () => {
      write(NAME, []);
      showLog();
    };
  }
  watch(NAME, showLog);
  showLog();
}

function showLog() {
  const [log] = all("[data-log]");
  if (!log) return;
  const rolls = logged();
  log.hidden = !rolls.length;
  one("ol", log).replaceChildren(...rolls.map((entry) => {
    const { inputs, result, time, url } = entry;
    const clock = new Date(time).toLocaleTimeString(dateLocales(), { hour: "2-digit", minute: "2-digit" });
    const words = element("a", {}, element("b", {}, result), element("small", {}, inputs));
    words.append(...marksOf(entry));
    if (typeof url === "string" && url.startsWith(`${game}/`)) words.href = root + url;
    return element("li", {}, words, element("time", { dateTime: time }, clock));
  }));
}
