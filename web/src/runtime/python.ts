/** Starts Python in a worker. This is the only file that knows Pyodide. */

import type { PyodideAPI } from "pyodide";
import type { PyGenerator } from "pyodide/ffi";
import { assetUrl } from "./assets";
import { type Bytes, download, streamed } from "./downloads";
import { SolverFailure } from "./failure";

const DATA = "/data";
const WASM = "pyodide.wasm";
export const PYTHON_FILES = ["pyodide.js", "pyodide.asm.js", WASM, ...FIRST_FILES];

export type Replies = PyGenerator;

export interface Python {
  /** See `py_solver.bridge`. */
  replies(json: string): Replies;
  /** Gives py_solver a data file. */
  write(name: string, bytes: Uint8Array): void;
  /** See `use_javascript` in `py_solver.bridge.judging`. */
  useJavaScript(load: unknown): void;
}

type Loader = typeof import("pyodide");
type Settings = NonNullable<Parameters<Loader["loadPyodide"]>[0]>;
type Emscripten = { default: NonNullable<Settings["createPyodideModule"]> };
type Instantiated = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;

export async function startPython(): Promise<Python> {
  if (!self.WebAssembly) throw new SolverFailure({ kind: "old-browser" });
  const wasm = streamed(WASM, compile);
  const files = Promise.all(FIRST_FILES.map(download));
  // An old browser may choke on the scripts too, but only the wasm tells that it is to blame.
  const booted = boot(wasm, files, script).catch((error) => wasm.then(() => Promise.reject(error)));
  const [pyodide] = await Promise.all([booted, wasm, files]);
  return pythonIn(pyodide);
}

/** For a worker that cannot fetch. `files` holds `PYTHON_FILES`, and any more data. */
export async function startPythonFrom(files: Record<string, Bytes>): Promise<Python> {
  const first = Promise.resolve(FIRST_FILES.map((name) => files[name]));
  const wasm = WebAssembly.compile(files[WASM]);
  const pyodide = await boot(wasm, first, (name) => import(scriptAddress(files[name])));
  for (const name of Object.keys(files).filter((name) => !PYTHON_FILES.includes(name))) {
    write(pyodide.FS, `/${name}`, files[name]);
  }
  return pythonIn(pyodide);
}

export function scriptAddress(source: Uint8Array): string {
  return `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(source))}`;
}

function pythonIn(pyodide: PyodideAPI): Python {
  return {
    replies: pyodide.pyimport("py_solver.bridge").replies,
    write: (name, bytes) => write(pyodide.FS, `${DATA}/${name}`, bytes),
    useJavaScript: (load) => pyodide.pyimport("py_solver.bridge.judging").use_javascript(load),
  };
}

async function boot(
  wasm: Promise<WebAssembly.Module>,
  files: Promise<Uint8Array[]>,
  load: <Module>(script: string) => Promise<Module>,
): Promise<PyodideAPI> {
  guardIpads();
  const [loader, emscripten] = await Promise.all([
    load<Loader>("pyodide.js"),
    load<Emscripten>("pyodide.asm.js"),
  ]);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: Instantiated) => {
      instantiate(wasm, imports, done).catch(reject);
    };
    const loading = loader.loadPyodide({
      // Pyodide would fetch its wasm and library from here: late, unchecked, and with no way to
      // hear of a failure. It gets nothing, and we supply both.
      indexURL: "data:,",
      createPyodideModule: (settings) => emscripten.default({ ...settings, instantiateWasm }),
      async fsInit(FS) {
        const contents = await files;
        for (const [at, name] of FIRST_FILES.entries()) write(FS, `/${name}`, contents[at]);
      },
      lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
      env: { PYTHONPATH: `${DATA}/boot.zip`, WORDTRAIL_DATA: DATA },
    });
    loading.then(resolve, reject);
  });
}

/** Asked for as this worker was, which after a failure is past the browser's cache. */
function script<Module>(file: string): Promise<Module> {
  return import(assetUrl(file) + location.search).catch((error) => {
    throw new SolverFailure({ kind: error instanceof SyntaxError ? "damaged" : "offline", file });
  });
}

function compile(response: Response): Promise<WebAssembly.Module> {
  // Streaming compilation insists on a media type that some servers do not know.
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  const source = typed ? response : new Response(response.body, { headers });
  return WebAssembly.compileStreaming(source).catch(blameBrowser);
}

async function instantiate(
  wasm: Promise<WebAssembly.Module>,
  imports: WebAssembly.Imports,
  done: Instantiated,
) {
  // Pyodide's C code needs a value that means "an error", and leaves it to its loader to give one.
  const marker = Symbol("error");
  imports.env.Jsv_GetError_import = () => marker;
  imports.env.JsvError_Check = (value: unknown) => value === marker;
  const module = await wasm;
  done(await WebAssembly.instantiate(module, imports).catch(blameBrowser), module);
}

function blameBrowser(error: unknown): never {
  const isOutOfMemory = error instanceof RangeError;
  throw isOutOfMemory ? error : new SolverFailure({ kind: "old-browser" });
}

/**
 * Pyodide steers round a crash in iOS 18. It knows an iPad, which says that it is a Mac, by its
 * touch points, but workers are not told of those. The way round does a real Mac no harm.
 */
function guardIpads() {
  if (!/Macintosh.*AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent)) return;
  const iPad = { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } };
  Object.defineProperties(navigator, iPad);
}

function write(FS: PyodideAPI["FS"], path: string, bytes: Uint8Array) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}
