// Asks the author's server to change something, and shows why if it will not.

const fault = /** @type {HTMLElement} */ (document.querySelector(".fault"));

/**
 * Returns the server's answer, or nothing if it failed.
 * @param {string} address
 * @param {BodyInit} body
 */
export async function send(address, body) {
  let answer;
  try {
    answer = await (await fetch(address, { method: "POST", body })).json();
  } catch {
    answer = { fault: "The server does not answer. Is 'tableside serve' still running?" };
  }
  fault.textContent = answer.fault ?? "";
  if (answer.fault) fault.scrollIntoView({ block: "center" });
  return answer.fault ? undefined : answer;
}
