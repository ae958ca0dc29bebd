// Hands a player aid to the server, and opens it.

import { send } from "./send.js";

const input = /** @type {HTMLInputElement} */ (document.querySelector("input[type=file]"));
input.addEventListener("change", async () => {
  const file = input.files?.[0];
  const answer = file && await send(`/_proof/pdf?name=${encodeURIComponent(file.name)}`, file);
  if (answer) location.href = `/_proof/chart/${answer.id}/`;
});
