import assert from "node:assert/strict";
import { findRule } from "../../../site_builder/static/js/rulebook/numbers.js";

const NUMBERS = { "a/": ["1.1", "1.10"], "b/": ["8.0", "8.1", "8.11"], "c/": ["A7.9", "4.3.1.II"] };

Deno.test("a number leads to its rule, however it is typed", () => {
  const cases = {
    "1.1": "a/#1.1",
    "1.10": "a/#1.10",
    "8,11": "b/#8.11",
    " [8.11] ": "b/#8.11",
    "§ 8.1.": "b/#8.1",
    "a7.9": "c/#A7.9",
    "4.3.1 ii": "c/#4.3.1.II",
    "8": "b/#8.0",
    "1.0": "a/#1.1",
  };
  for (const [typed, url] of Object.entries(cases)) {
    assert.equal(findRule(NUMBERS, typed).exact?.url, url, typed);
  }
});

Deno.test("a missing rule is not passed off as another", () => {
  assert.deepEqual(findRule(NUMBERS, "8.19"), { nearest: { number: "8.1", url: "b/#8.1" } });
  assert.deepEqual(findRule(NUMBERS, "81.1"), {});
  for (const typed of ["r8.1", "sec. 8.1", "B8.1"]) {
    assert.deepEqual(findRule(NUMBERS, typed), { nearest: { number: "8.1", url: "b/#8.1" } }, typed);
  }
  assert.deepEqual(findRule(NUMBERS, "."), {});
});
