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
 * An answer's map is drawn again with each answer. A tap on a place shows a button for each input that takes it.
 * @param {HTMLElement} answer
 */
function setUpInAnswer(answer) {
  const offer = element("div", { className: "place-offer" });
  const view = new MapView(answer, (place) => {
    const id = place?.id ?? "", figure = one(".roams", answer);
    view.choose([id]);
    if (!place || !figure.dataset.map) return offer.remove();
    const fields = all("[data-field]:not([hidden]):has([data-places-of])", answer.parentElement ?? answer)
      .filter((field) => one("[data-places-of]", field).dataset.placesOf === figure.dataset.map);
    offer.replaceChildren(
      linkTo(place, figure.dataset.map),
      ...fields.map((field) => inputButton(field, id)),
    );
    one(".frame", figure).append(offer);
  });
  new MutationObserver(() => answer.dataset.state !== "working" && view.refresh([]))
    .observe(answer, { attributeFilter: ["data-state"] });
  view.refresh();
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
