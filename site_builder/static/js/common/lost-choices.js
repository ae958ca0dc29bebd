// Names a choice that the site does not have, and so has no title for.

/** @param {unknown} id */
const titleOf = (id) => String(id).replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());

/** @param {string} id @param {unknown} choice @param {string} [title] The option's, if the site has that. */
export const nameOfLost = (id, choice, title) => `${title ?? titleOf(id)}: ${titleOf(choice)}`;
