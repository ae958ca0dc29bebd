// Finds the rule that a reader means by the number that they typed.

/** @typedef {{ number: string, url: string }} Rule */

/** The "rule" of "rule 12.5", in any language. The letters of a number such as RS.1 or A 7 are fewer. */
const WORD_BEFORE = /^\s*(?:\p{L}{4,}\.?\s+|(?:rule|case|[\p{sc=Han}\p{sc=Katakana}ー]+)(?=\d))/iu;

/**
 * The rule of that number, or the start of that chapter. Failing those, the nearest rule that it would be part of.
 * @param {Record<string, string[]>} numbers by the URL of their page
 * @param {string} typed
 * @returns {{ exact?: Rule, nearest?: Rule }}
 */
export function findRule(numbers, typed) {
  const rules = Object.entries(numbers).flatMap(([page, list]) =>
    list.map((number) => ({ number, url: `${page}#${number}` }))
  );
  // Some keypads have a comma where the point is.
  const wanted = typed.normalize("NFKC").replace(WORD_BEFORE, "").replace(/^[\s§[(]+|[\s\]).,]+$/g, "")
    .replace(/[\s,.]+/g, ".");
  /** @param {string} start */
  const ruleOf = (start) =>
    rules.find(({ number }) => number === start) ??
      rules.find(({ number }) => number.toLowerCase() === start.toLowerCase()) ??
      rules.find(({ number }) => number.toLowerCase().startsWith(`${start.toLowerCase()}.`));
  const exact = ruleOf(wanted) ?? ruleOf(wanted.replace(/^([^.]+)\.0+$/, "$1"));
  if (exact) return { exact };
  const chapter = wanted.split(".")[0];
  for (let end = wanted.length - 1; end >= chapter.length; end--) {
    const nearest = ruleOf(wanted.slice(0, end));
    if (nearest) return { nearest };
  }
  // The letters of "ch 4" or "r6.3" may be no part of the number, but those of "B7.9" are.
  const bare = wanted.replace(/^\p{L}+\.?(?=\d)/u, "");
  const nearest = ruleOf(bare);
  return nearest ? { nearest } : {};
}
