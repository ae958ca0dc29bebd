// Downloads Pyodide and starts it with the kit.
import { _ } from "../common/language.js";
import { download, DownloadFault, Fault, unpack } from "./download.js";
import { CALCULATION_MS, SCRIPTS_MS } from "./limits.js";
import { refuseWasmGc } from "./wasm-gc.js";

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const SIGINT = 2;
/** The clock is too slow to read at each poll for a signal. */
const POLLS_A_READING = 100;

/**
 * @typedef {object} Listeners
 * @property {(fraction: number) => void} onProgress
 * @property {() => void} onDownloaded
 * @property {() => void} onOverrun Called while an overdue call into the kit is still running.
 */

/**
 * @param {string} runtime The URL of the runtime's folder.
 * @param {Listeners} listeners
 */
export async function startPython(runtime, { onProgress, onDownloaded, onOverrun }) {
  try {
    new WebAssembly.Module(EMPTY_WASM);
  } catch {
    throw new Fault(_("The calculator needs WebAssembly, which this browser has turned off."));
  }
  refuseWasmGc();
  const files = await fetchRuntime(runtime, onProgress);
  onDownloaded();
  // The kit travels while Python starts, when the line would be idle.
  const [kitZip, pyodide] = await Promise.all([download(new URL("kit.bin", runtime), unpack), load(files)]);
  pyodide.pyimport("sitecustomize").end_start();
  pyodide.FS.writeFile("/lib/kit.zip", kitZip);
  pyodide.pyimport("sys").path.insert(0, "/lib/kit.zip");
  const kit = pyodide.pyimport("calculators.kit.browser");

  // Python polls a buffer for a signal as it runs. A getter needs no second thread to raise one. It polls for each
  // digit of a long multiplication, so the getter is on the buffer's name, which is far quicker than on its index.
  const signal = new Int32Array(1);
  let deadline = Infinity, pollsLeft = 0;
  pyodide.setInterruptBuffer(signal);
  Object.defineProperty(pyodide._module, "Py_EmscriptenSignalBuffer", {
    get() {
      if (pollsLeft-- > 0) return signal;
      if (performance.now() < deadline) pollsLeft = POLLS_A_READING;
      else {
        onOverrun();
        signal[0] = SIGINT;
      }
      return signal;
    },
  });
  /** @param {() => string} call */
  const limited = (call) => {
    deadline = performance.now() + CALCULATION_MS;
    try {
      return call();
    } finally {
      deadline = Infinity;
    }
  };

  return {
    install: (/** @type {string} */ key, /** @type {string} */ json) => limited(() => kit.install(key, json)),
    /**
     * @param {string} key
     * @param {string} json
     * @param {(progress: string) => boolean} tell Returns whether the answer is still wanted.
     */
    answer: (key, json, tell) =>
      limited(() =>
        kit.answer(key, json, (/** @type {string} */ progress) => {
          // The time limit is for work that is getting nowhere.
          deadline = performance.now() + CALCULATION_MS;
          return tell(progress);
        })
      ),
    /** @param {Uint8Array} zip */
    addLibrary: (zip) => pyodide.FS.writeFile("/lib/library-rest.zip", zip),
  };
}

/**
 * @param {string} runtime
 * @param {Listeners["onProgress"]} onProgress
 */
async function fetchRuntime(runtime, onProgress) {
  let received = 0, total = Infinity, percent = 0;
  /** @param {number} count */
  const onBytes = (count) => {
    received += count;
    const now = Math.min(100, Math.floor(100 * received / total));
    if (now > percent) onProgress((percent = now) / 100);
  };
  const downloads = Promise.all([
    download(new URL("../pyodide.asm.wasm", runtime), compile, onBytes),
    download(new URL("../library.bin", runtime), unpack, onBytes),
    download(new URL("manifest.json", runtime), async (response) => {
      const manifest = await response.json();
      total = manifest.bytes;
      onBytes(0);
      return manifest.lock;
    }),
  ]);
  const scripts = Promise.all(
    ["../pyodide.js", "../pyodide.asm.js"].map((name) => import(new URL(name, runtime).href)),
  ).catch((cause) => Promise.reject(new DownloadFault(cause)));
  // An import shows no progress, so its clock starts only when the larger files have arrived.
  const overdue = downloads.then(() =>
    new Promise((_resolve, reject) => setTimeout(reject, SCRIPTS_MS, new DownloadFault()))
  );
  const [[wasm, library, lock], [{ loadPyodide }, { default: createPyodideModule }]] = await Promise.all(
    [downloads, Promise.race([scripts, overdue])],
  );
  if (received !== total) throw new DownloadFault();
  if (!wasm) throw new Fault(_("This browser is too old for the calculator."));
  return { wasm, library, lock, loadPyodide, createPyodideModule };
}

/**
 * Compiles as the file arrives. Gives nothing if this browser does not understand it.
 * @param {Response} response
 */
async function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  const labelled = response.headers.get("Content-Type") === headers["Content-Type"];
  try {
    return await WebAssembly.compileStreaming(labelled ? response : new Response(response.body, { headers }));
  } catch (error) {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
  }
}

/**
 * Pyodide takes all its files through options but the WebAssembly, and waits for ever if that fails. So it is
 * pointed at an empty file, and the function that it would start that with starts the compiled module.
 * @param {Awaited<ReturnType<typeof fetchRuntime>>} files
 */
async function load({ wasm, library, lock, loadPyodide, createPyodideModule }) {
  const { instantiateStreaming } = WebAssembly;
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        const instance = WebAssembly.instantiate(wasm, imports);
        instance.catch(reject);
        return { module: wasm, instance: await instance };
      };
      loadPyodide({ indexURL: "data:,", stdLibURL, lockFileContents: lock, createPyodideModule })
        .then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    URL.revokeObjectURL(stdLibURL);
  }
}
