// Makes the maps of a page pan and zoom. A tap on a place opens its entry, or offers it to the calculator.
import { all, element, one } from "../common/dom.js";
import { game, root } from "../common/store.js";
import { MapView } from "./view.js";

/**
 * Returns a link to a place's entry on its map's page, which opens as a preview.
 * @param {import("./dots.js").Dot} place
 * @param {string} map
 */
function linkTo(place, map) {
  const href = new URL(`${game}/${map}/#${place.id}`, root).href;
  return element("a", { href, className: "to-map" }, place.title);
}

/** @param {HTMLElement} figure */
function setUpForReading(figure) {
  const view = new MapView(figure, (place) => {
    view.choose(place ? [place.id] : []);
    if (!place || !figure.dataset.map) return;
    const link = figure.appendChild(linkTo(place, figure.dataset.map));
    link.click();
    link.remove();
  });
  view.refresh();
  const wanted = new URLSearchParams(location.search).get("place");
  if (wanted && figure.closest("#_map")) view.choose([wanted], true);
}

/**
 * An answer's maps are drawn again with each answer.
 * @param {HTMLElement} answer
 */
function setUpInAnswer(answer) {
  const offer = element("div", { className: "place-offer" });
  /** @type {MapView[]} */
  const views = [];

  /**
   * Shows a button for each input that takes a tapped place.
   * @param {import("./dots.js").Dot | undefined} place
   * @param {number} nth
   */
  function offerPlace(place, nth) {
    const figure = all(".roams", answer)[nth], { map } = figure.dataset;
    views.forEach((view, at) => view.choose(place && at === nth ? [place.id] : []));
    if (!place || !map) return offer.remove();
    const fields = all("[data-field]:not([hidden]):has([data-places-of])", answer.parentElement ?? answer)
      .filter((field) => one("[data-places-of]", field).dataset.placesOf === map);
    offer.replaceChildren(linkTo(place, map), ...fields.map((field) => inputButton(field, place.id)));
    one(".frame", figure).append(offer);
  }

  function refresh() {
    if (answer.dataset.state === "working") return;
    for (const nth of all(".roams", answer).keys()) {
      views[nth] ??= new MapView(answer, (place) => offerPlace(place, nth), nth);
    }
    for (const view of views) view.refresh([]);
  }

  new MutationObserver(refresh).observe(answer, { attributeFilter: ["data-state"] });
  refresh();
}

/**
 * Returns a button that gives a field this place, or takes it off the field's list.
 * @param {HTMLElement} field
 * @param {string} id
 */
function inputButton(field, id) {
  const chosen = (field.dataset.chosen ?? "").split(",").filter(Boolean), isOn = chosen.includes(id);
  const toggled = isOn ? chosen.filter((each) => each !== id) : [...chosen, id];
  const text = field.dataset.kind === "places" ? toggled.join() : id;
  const button = element(
    "button",
    { type: "button", ariaPressed: `${isOn}` },
    one("[data-label]", field).innerText,
  );
  button.dataset.inputs = `${new URLSearchParams({ [field.dataset.field ?? ""]: text })}`;
  return button;
}

all("[data-answer]").forEach(setUpInAnswer);
all(".roams:not([data-answer] *)").forEach(setUpForReading);
