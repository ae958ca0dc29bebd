import assert from "node:assert/strict";
import { asChosen, lostChoices } from "../../../site_builder/static/js/search/engine/chosen.js";

const file = {
  options: { edition: { choices: ["first", "second"], default: "first" } },
  hits: [
    { title: "always" },
    { title: "old", when: [{ edition: "first" }] },
    { title: "new", when: [{ edition: "second" }] },
  ],
  synonyms: [],
  matrices: [],
};
const titles = (stored) => asChosen(file, stored).hits.map(({ title }) => title);

Deno.test("only the chosen version of a hit is kept", () => {
  assert.deepEqual(titles(undefined), ["always", "old"]);
  assert.deepEqual(titles({ edition: "second" }), ["always", "new"]);
  assert.equal(lostChoices(file, { edition: "second" }), "");
});

Deno.test("a choice that the game no longer has is named, and the default is kept", () => {
  const stored = { edition: "fourth", constructor: "x" };
  assert.deepEqual(titles(stored), ["always", "old"]);
  assert.equal(lostChoices(file, stored), "Edition: Fourth; Constructor: X");
});
