// Reloads the page after each good build, and shows the problems of the latest one.

const shownBuild = new URL(import.meta.url).searchParams.get("build");
const panel = Object.assign(document.createElement("details"), { className: "live-problems" });
const title = panel.appendChild(document.createElement("summary"));
const list = panel.appendChild(Object.assign(document.createElement("pre"), { tabIndex: 0 }));
const proof = panel.appendChild(Object.assign(document.createElement("a"), { href: "/_proof/" }));
proof.textContent = "Compare the imports with their sources, on the proof page";
const style = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/_live/live.css" });

/** @param {MessageEvent} event */
function show({ data }) {
  const { build, problems, failed, imported } = JSON.parse(data);
  if (build !== shownBuild) return location.reload();
  proof.hidden = !imported || location.pathname.startsWith(proof.pathname);
  if (!problems.length) return panel.remove();
  if (panel.isConnected && list.textContent === problems.join("\n")) return;
  title.textContent = failed
    ? "The last save has problems, so the site has not changed."
    : "Built, with warnings.";
  list.textContent = problems.join("\n");
  panel.open = failed;
  panel.classList.toggle("failed", failed);
  document.head.append(style);
  document.body.prepend(panel);
}

/** @type {EventSource | undefined} */
let events;
// A browser allows six connections to a host, so only pages in view hold one.
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/_live/events");
  events.onmessage = show;
}
document.addEventListener("visibilitychange", listen);
listen();
