/**
 * Runs Python, and is the only file that knows Pyodide. Each request is a generator from
 * `py_solver.bridge`; they take turns, one step at a time, with messages read in between.
 *
 * @typedef {{type: "ask", id: number, json: string}
 *   | {type: "stop" | "cancel", id: number}
 *   | {type: "file", name: string, bytes: Uint8Array}} Order
 * @typedef {{type: "loading", progress: number}
 *   | {type: "ready" | "idle"}
 *   | {type: "died", cause: string}
 *   | {type: "reply", id: number, json: string}
 *   | {type: "ended", id: number, cause: string}} Report
 * @typedef {import("pyodide/ffi").PyGenerator} Replies
 * @typedef {{replies: Replies, started: boolean, stopping: boolean}} Job
 */

import { assetUrl } from "./assets.js";
import { bytesOf, downloadAll, unpacked } from "./downloads.js";

const DATA = "/data";
const PACKAGE = "/py_solver.zip";
const FIRST_LISTS = ["en.txt.gz", "en-common.txt.gz"];
const DOWNLOAD_SHARE = 0.9; // The rest of the progress bar stands for starting Python.

/** @type {Map<number, Job>} in the order of their next turns */
const jobs = new Map();
const turns = new MessageChannel(); // Unlike a timer, it is not delayed or throttled.
let turnWaiting = false;

const python = start();
python.then(() => report({ type: "ready" }), die);
self.onunhandledrejection = (event) => die(event.reason);
self.onmessage = ({ data }) => python.then((started) => obey(data, started)).catch(die);
turns.port1.onmessage = takeTurn;

async function start() {
  const names = ["pyodide.wasm", "stdlib.zip.gz", "py_solver.zip.gz"];
  const downloads = downloadAll([...names, ...FIRST_LISTS.map((name) => `data/${name}`)], (share) =>
    report({ type: "loading", progress: share * DOWNLOAD_SHARE }),
  );
  const [[wasm, stdlib, code, ...lists], loader, emscripten] = await Promise.all([
    Promise.all(downloads),
    /** @type {Promise<typeof import("pyodide")>} */ (import(assetUrl("pyodide.js"))),
    import(assetUrl("pyodide.asm.js")),
  ]);
  // Pyodide fetches these two itself, late and with no way to watch or to hear of a failure.
  const stdlibBytes = bytesOf(unpacked(stdlib));
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? asWasm(wasm) : new Response(await stdlibBytes);
  const [pyodide, codeBytes, ...listBytes] = await Promise.all([
    loader.loadPyodide({
      indexURL: new URL(".", import.meta.url).href,
      createPyodideModule: emscripten.default,
      lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
      env: { WORDTRAIL_DATA: DATA },
    }),
    bytesOf(unpacked(code)),
    ...lists.map(bytesOf),
  ]);
  /** @param {string} path @param {Uint8Array} bytes */
  const write = (path, bytes) => {
    pyodide.FS.mkdirTree(pyodide.PATH.dirname(path));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  };
  write(PACKAGE, codeBytes);
  for (const [index, name] of FIRST_LISTS.entries()) write(`${DATA}/${name}`, listBytes[index]);
  pyodide.pyimport("sys").path.append(PACKAGE);
  /** @type {(json: string) => Replies} */
  const replies = pyodide.pyimport("py_solver.bridge").replies;
  return { replies, write };
}

/** Streaming compilation insists on a media type that some servers do not know. */
function asWasm(/** @type {Response} */ response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/** @param {Order} order @param {Awaited<typeof python>} started */
function obey(order, { replies, write }) {
  if (order.type === "file") {
    write(`${DATA}/${order.name}`, order.bytes);
  } else if (order.type === "ask") {
    jobs.set(order.id, { replies: replies(order.json), started: false, stopping: false });
  } else if (order.type === "stop") {
    const job = jobs.get(order.id);
    if (job) job.stopping = true;
  } else {
    jobs.get(order.id)?.replies.destroy();
    jobs.delete(order.id);
  }
  queueTurn();
}

function queueTurn() {
  if (!turnWaiting) turns.port2.postMessage(null);
  turnWaiting = true;
}

function takeTurn() {
  turnWaiting = false;
  const [first] = jobs;
  if (!first) return report({ type: "idle" });
  const [id, job] = first;
  jobs.delete(id);
  const outcome = step(id, job);
  report(outcome);
  if (outcome.type === "died") return;
  if (outcome.type === "reply") jobs.set(id, job);
  else job.replies.destroy();
  queueTurn();
}

/** @param {number} id @param {Job} job @returns {Report} */
function step(id, job) {
  try {
    // A generator that has not started can be sent nothing but None.
    const { done, value } = job.replies.next((job.started && job.stopping) || undefined);
    job.started = true;
    return done ? { type: "ended", id, cause: "no answer" } : { type: "reply", id, json: value };
  } catch (error) {
    console.error(error);
    // An exception spoils one request; anything else leaves the interpreter unusable.
    const exception = error instanceof Error && error.name === "PythonError";
    return { type: exception ? "ended" : "died", id, cause: causeOf(error) };
  }
}

/** @param {unknown} error */
function die(error) {
  report({ type: "died", cause: causeOf(error) });
}

/** The last line, since a Python error's message is its whole traceback. */
function causeOf(/** @type {unknown} */ error) {
  const text = (error instanceof Error ? error.message : String(error)).trim();
  return text.slice(text.lastIndexOf("\n") + 1);
}

/** @param {Report} message */
function report(message) {
  self.postMessage(message);
}
