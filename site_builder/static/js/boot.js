// Runs before the first paint, so that a chosen theme never flashes.
{
  const html = document.documentElement;
  try {
    const site = `tableside ${new URL(html.dataset.root ?? "", location.href).pathname} `;
    html.dataset.theme = JSON.parse(localStorage.getItem(site + "theme") ?? "{}").value ?? "auto";
    // A calculator's default answer may not be the one under the reader's options.
    if (localStorage.getItem(site + "options")) html.classList.add("has-query");
  } catch {
    // Without storage the theme is the system's.
  }
  // Browsers refuse modules and workers from a folder on disk, where the site is only for reading.
  if (location.protocol !== "file:") {
    html.classList.add("scripted");
    // The page's HTML holds the default answer, which is not the answer to a link with inputs.
    if (location.search) html.classList.add("has-query");
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    // A calculator comes first, so that Python works while the page is being drawn.
    const first = "calculators" in html.dataset
      ? import("./python/head-start.js").then(() => import("./calculator/calculator.js"))
      : null;
    const second = "options" in html.dataset ? import("./options/options.js") : null;
    Promise.all([first, second, parsed]).then(async ([calculators, options]) => {
      await options?.setUpOptions();
      calculators?.setUpCalculators();
      // These scripts measure and scroll the page, which has no frame until its style sheets have come.
      await new Promise(requestAnimationFrame);
      return import("./reading/site.js");
    }).catch(() => html.classList.remove("scripted"));
  }
}
