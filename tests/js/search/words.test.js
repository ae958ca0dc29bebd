// What a typed word finds: other scripts, signs, rule numbers and ranges.
import assert from "node:assert/strict";
import { marks, searchIn, urls } from "./searching.js";

Deno.test("any script is found, and accents fold", () => {
  const search = searchIn({
    Places: "Besançon, Łódź, Straße, Cafe\u0301 and Великий Новгород. Ο Πειραιάς.",
    海戦: "日本の駆逐艦は夜に攻撃できる。보급선은 끊어진다. การโจมตีทางอากาศ आपूर्ति रेखा",
  });
  const marked = {
    besancon: "Besançon",
    lodz: "Łódź",
    STRASSE: "Straße",
    café: "Café",
    новгор: "Новгород",
    ΠΕΙΡΑΙΑΣ: "Πειραιάς",
    攻撃: "攻撃",
    夜に攻撃: "夜に攻撃",
    보급선: "보급선",
    อากาศ: "อากาศ",
    आपूर्ति: "आपूर्ति",
    ＬＯＤＺ: "Łódź",
  };
  for (const [query, mark] of Object.entries(marked)) {
    assert.ok(marks(search(query)[0]).includes(mark), query);
  }
});

Deno.test("text without spaces is found by one character and by an alias", () => {
  const search = searchIn({ 海戦: "日本の駆逐艦は夜に攻撃できる。", 略語: "DD" }, [[
    "駆逐艦",
    "DD",
  ]]);
  assert.deepEqual(urls(search("夜")), ["海戦"]);
  assert.deepEqual(urls(search("dd")), ["略語", "海戦"]);
});

Deno.test("Japanese words are found when they are run together, or have other particles and endings", () => {
  const search = searchIn({
    森: "移動コストは２。",
    山岳: "移動コストは３。",
    河川: "ユニットが渡るときは停止する。",
    視界: "森の中は見えない。",
  });
  const firsts = {
    森の移動コスト: "森",
    森移動: "森",
    山岳移動: "山岳",
    河川を渡って停止: "河川",
    ﾕﾆｯﾄ: "河川",
  };
  for (const [query, url] of Object.entries(firsts)) {
    const [first] = search(query);
    assert.deepEqual([first.url, first.lacks], [url, []], query);
  }
});

Deno.test("a number keeps its sign, and a symbol is a word", () => {
  const search = searchIn({
    Uphill: "Fire takes -1 on the die.",
    Night: "It takes −2 (–3 in rain).",
    Fort: "Defense ×2.",
    地形: "修正は－４、または＋５。",
    Leader: "Roll 1d6+1.",
    Rout: "A ★ result routs, and a D† is final.",
    Star: "On a CT* roll again.",
    Band: "Rolls of 0-1 and 2-3 miss, as does a Bf-1.",
  });
  const found = {
    "-1": "Uphill",
    "−1": "Uphill",
    "-2": "Night",
    "-3": "Night",
    "+1": "Leader",
    x2: "Fort",
    "-4": "地形",
    "＋５": "地形",
    "★": "Rout",
    "†": "Rout",
    "*": "Star",
  };
  for (const [query, url] of Object.entries(found)) assert.deepEqual(urls(search(query)), [url], query);
  assert.deepEqual(urls(search("1")).sort(), ["Band", "Leader", "Uphill"]);
});

Deno.test("a rule number of any form finds that rule alone, in either case", () => {
  const numbers = [
    "A7.9",
    "A7.91",
    "B7.9",
    "7.9",
    "A.1",
    "4.3.1",
    "4.3.1.I",
    "4.3.1.II",
    "4.3.1.IIb",
    "8.10a",
  ];
  const search = searchIn(Object.fromEntries(numbers.map((number) => [number, "Halt."])));
  for (const number of numbers) {
    for (const query of [number, number.toLowerCase(), `(${number}).`, `§${number}`]) {
      assert.deepEqual(urls(search(query)), [number], query);
    }
  }
});

Deno.test("a range of hexes may run backwards, but not without end", () => {
  const search = searchIn({ Dunes: "They fill B12–B08 and C1-C99999999." });
  for (const query of ["b9", "B09"]) assert.deepEqual(urls(search(query)), ["Dunes"]);
  for (const query of ["b13", "c5"]) assert.deepEqual(search(query), []);
});

Deno.test("a query that names nothing finds nothing", () => {
  const search = searchIn({ "8.1": "Infantry halts at a ford." });
  for (
    const query of ["", " ", "(*[\\", "__proto__", "\u0301", "😀", "#0", "q".repeat(5000), "zq ".repeat(500)]
  ) {
    assert.deepEqual(search(query), []);
  }
});

Deno.test("a word in two parts is found as one", () => {
  const search = searchIn({
    Dice: "Leaders re-roll once.",
    Start: "Red sets the clock. Set up by the river.",
  });
  for (const query of ["reroll", "rerolls"]) assert.deepEqual(marks(search(query)[0]), ["re-roll"]);
  assert.deepEqual(marks(search("setup")[0]), ["Set up"]);
});

Deno.test("a contraction leaves no stray letters, and means not", () => {
  const search = searchIn({ Mud: "Guns cannot move.", Aside: "Note: guns move. Red won." });
  for (const query of ["guns can't move", "guns won’t move", "guns dont move"]) {
    const lacks = search(query).map(({ url, lacks }) => [url, lacks.length]);
    assert.deepEqual(lacks, [["Mud", 0], ["Aside", 1]], query);
  }
  assert.deepEqual(search("we’ve guns")[0].lacks, ["we"]);
});
