// A game with options has each version of a hit in its file. Only the chosen ones are searched.
import { nameOfLost } from "../../common/lost-choices.js";

/**
 * @param {import("./hits.js").GameFile} file
 * @param {Record<string, unknown> | undefined} stored The player's choices, which the game may no longer have.
 * @returns {import("./hits.js").GameFile}
 */
export function asChosen(file, stored) {
  const { options } = file;
  if (!options) return file;
  /** @param {string} id */
  const choiceOf = (id) =>
    options[id].choices.find((choice) => choice === stored?.[id]) ?? options[id].default;
  /** @param {any} entry */
  const holds = ({ when = [{}] }) =>
    when.some((/** @type {object} */ term) =>
      Object.entries(term).every(([id, each]) => choiceOf(id) === each)
    );
  return {
    synonyms: file.synonyms.filter(holds),
    hits: file.hits.filter(holds),
    matrices: file.matrices.map(({ subjects, topics, answers, cells }) => ({
      subjects: subjects.filter(holds),
      topics: topics.filter(holds),
      answers,
      cells: cells.filter((_row, at) => holds(subjects[at])).map((row) =>
        row.filter((_cell, at) => holds(topics[at]))
          .map((/** @type {any} */ cell) => Array.isArray(cell) ? cell.find(holds).answer : cell)
      ),
    })),
  };
}

/**
 * The stored choices that the game does not have, in words.
 * @param {import("./hits.js").GameFile} file
 * @param {Record<string, unknown> | undefined} stored
 */
export function lostChoices({ options }, stored) {
  return Object.entries(Object(stored))
    .filter(([id, choice]) => !options?.[id]?.choices?.includes(String(choice)))
    .map(([id, choice]) => nameOfLost(id, choice, options?.[id]?.title)).join("; ");
}
