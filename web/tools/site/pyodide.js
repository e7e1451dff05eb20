/**
 * Calls `main(*ARGUMENTS)` of a Python module inside Pyodide, and exits with what it returns.
 *
 *     node pyodide.js RUNTIME STDLIB.zip MODULE [--mount NAME=FOLDER]... [--path ENTRY]... [-- ARGUMENTS]
 *
 * Each folder appears as /NAME, and each entry is added to `sys.path`. py_solver's data is /data.
 */

import { parseArgs } from "node:util";
import { loadPyodide } from "pyodide";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    mount: { type: "string", multiple: true, default: [] },
    path: { type: "string", multiple: true, default: [] },
  },
});
const [indexURL, stdLibURL, module, ...rest] = positionals;
const env = {
  WORDTRAIL_DATA: "/data",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONHASHSEED: "0", // So that the same source compiles to the same bytes.
  PYTHONNODEBUGRANGES: "1", // Columns for tracebacks are a sixth of the bytecode.
};

/** Before Python starts, since the site's own reads its first pack then. @param {any} FS */
async function mountFolders(FS) {
  for (const mount of values.mount) {
    const [name, root] = mount.split(/=(.*)/s);
    FS.mkdir(`/${name}`);
    FS.mount(FS.filesystems.NODEFS, { root }, `/${name}`);
  }
}

try {
  const pyodide = await loadPyodide({ indexURL, stdLibURL, env, fsInit: mountFolders });
  for (const entry of values.path) pyodide.pyimport("sys").path.append(entry);
  process.exitCode = pyodide.pyimport(module).main(...rest) ?? 0;
} catch (error) {
  // Node would print the line that threw, which is a megabyte of minified code.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
