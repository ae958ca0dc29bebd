// Hands a search hit's words to the page that it opens.
import { keyOf } from "./store.js";

/** @typedef {{ url: string, line: string, words: string[] }} Landing `line` is the hit's line with the words. */

const KEY = keyOf("landing");

/** @param {Landing} landing */
export function leaveLanding(landing) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(landing));
  } catch {
    // Storage is blocked, so the page opens at the hit's anchor.
  }
}

/**
 * Takes what was left for this address. It is gone afterwards, so that Back returns to the reader's own place.
 * @returns {Landing | undefined}
 */
export function takeLanding() {
  try {
    const landing = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    sessionStorage.removeItem(KEY);
    return landing.url === location.href ? landing : undefined;
  } catch {
    return undefined;
  }
}
