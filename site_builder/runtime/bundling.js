// Bundles the files in ./sources into ./made: bundling.js NPM_FOLDER [CLASSIC_SCRIPT]
// With a script's path it makes only that script. bundling.py describes what it makes otherwise.
/// <reference lib="deno.ns" />
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";

const CHUNK = /chunk-[A-Z0-9]{8}\.js/g;

const [packages, classicScript] = Deno.args;
const esbuild = createRequire(import.meta.url)(join(packages, "esbuild"));

/**
 * @typedef {{ path: string, kind: string }} Import
 * @typedef {Record<string, { entryPoint?: string, imports: Import[], inputs?: object }>} Graph
 * @param {string[]} entryPoints
 * @param {object} options
 * @returns {Promise<{ inputs: Graph, outputs: Graph }>}
 */
async function build(entryPoints, options) {
  const { metafile } = await esbuild.build({
    entryPoints,
    absWorkingDir: resolve("sources"),
    outdir: resolve("made"),
    entryNames: "[name]",
    nodePaths: [packages],
    bundle: true,
    minify: true,
    metafile: true,
    charset: "utf8",
    format: "esm",
    target: ["chrome108", "firefox121", "safari16.4"],
    logLevel: "silent",
    ...options,
  });
  return metafile;
}

/** @type {string[]} */
const sources = JSON.parse(Deno.readTextFileSync("sources.json"));

/** @param {string} folder @param {string} ending */
const filesIn = (folder, ending) =>
  sources.filter((path) => path.startsWith(folder) && path.endsWith(ending));

async function pageScripts() {
  const options = { splitting: true, chunkNames: "chunk-[hash]" };
  // A trial finds the targets of `import()`. As entry points they keep their names, where those differ.
  const trial = await build(["static/js/boot.js"], {
    ...options,
    write: false,
  });
  const targets = Object.values(trial.outputs).flatMap(({ entryPoint }) => entryPoint ?? []).sort();
  const byName = new Map(targets.map((path) => [basename(path), path]));
  const { outputs } = await build([...byName.values()], options);

  const imports = Object.entries(outputs).map(([path, { imports }]) => [
    basename(path),
    imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => basename(path)),
  ]);
  Deno.writeTextFileSync(
    "made/imports.json",
    JSON.stringify(Object.fromEntries(imports)),
  );
  numberChunks(outputs);
}

/**
 * Numbers the chunks in the order of their sources. The hashes that esbuild names them by can differ between runs,
 * and phones would then download the same scripts again.
 * @param {Graph} outputs
 */
function numberChunks(outputs) {
  const chunks = Object.entries(outputs)
    .filter(([path]) => path.match(CHUNK))
    .map((
      [path, { inputs }],
    ) => [Object.keys(inputs ?? {}).join(), basename(path)])
    .sort();
  const names = new Map(
    chunks.map(([_sources, name], at) => [name, `chunk-${at + 1}.js`]),
  );
  for (
    const name of [
      "imports.json",
      ...Object.keys(outputs).map((path) => basename(path)),
    ]
  ) {
    const text = Deno.readTextFileSync(join("made", name));
    Deno.removeSync(join("made", name));
    Deno.writeTextFileSync(
      join("made", names.get(name) ?? name),
      text.replace(CHUNK, (old) => names.get(old) ?? old),
    );
  }
}

async function styleSheets() {
  const all = filesIn("static/css/", ".css");
  const options = { external: ["*.svg", "*.png", "*.woff2"] };
  const { inputs } = await build(all, { ...options, write: false });
  const parts = Object.values(inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  await build(all.filter((path) => !parts.includes(path)), options);
}

try {
  if (classicScript) {
    await build([classicScript], {
      format: "iife",
      banner: { js: '"use strict";' },
    });
  } else {await Promise.all([
      pageScripts(),
      build(filesIn("static/js/", "worker.js"), {}),
      styleSheets(),
    ]);}
} catch (error) {
  console.error(String(error).replaceAll("\n", " "));
  Deno.exitCode = 1;
} finally {
  await esbuild.stop();
}
