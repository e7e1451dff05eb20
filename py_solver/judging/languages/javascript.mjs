// @ts-check
/** The driver for JavaScript (see drivers.py). The page calls it directly, and Node in node.mjs. */

const MOST_ACCESSES = 1000;
const MOST_PRINTED = 2000;
const OWN_LINE = /your-code:(\d+)/;

class OutOfReads extends Error {}

/**
 * @param {string} source
 * @param {string} name Of the function to call.
 * @param {(text: string) => void} [print] Takes what the code prints, in place of the reply.
 * @returns {(request: string) => string} An empty request asks whether the code loaded.
 */
export function load(source, name, print) {
  let printed = "";
  /** @param {unknown[]} values */
  function log(...values) {
    if (print) print(`${values.map(shown).join(" ")}\n`);
    else if (printed.length < MOST_PRINTED) printed += `${values.map(shown).join(" ")}\n`;
  }
  const loaded = tried(() => {
    const found = `typeof ${name} === "function" ? ${name} : (b, w) => new Solution().${name}(b, w)`;
    const code = source.replace(/^export (default )?/gm, "");
    const wrapped = `((console, module) => {${code}\n;return ${found}})\n//# sourceURL=your-code`;
    // biome-ignore lint/security/noGlobalEval: Running the learner's code is the purpose.
    return globalThis.eval(wrapped)(new Proxy({}, { get: () => log }), { exports: {} });
  });

  return (request) => {
    if (!request || !loaded.value) return JSON.stringify({ ...loaded, value: undefined });
    const [rows, words, mostReads, record] = request.split(" ");
    const { board, seen } = recorded(rows.split("/"), Number(mostReads));
    printed = "";
    const said = tried(() =>
      plain(loaded.value(board, name === "exist" ? words : words.split(","))),
    );
    const accesses = record === "1" ? seen.accesses : [];
    return JSON.stringify({ ...said, board: seen.letters, reads: seen.reads, accesses, printed });
  };
}

/**
 * A board of real arrays whose cells note each use. Nothing else can stop a search in the page.
 * @param {string[]} rows
 * @param {number} mostReads
 */
function recorded(rows, mostReads) {
  const accesses = /** @type {[number, number, string | null][]} */ ([]);
  const seen = { letters: rows.map((row) => [...row]), reads: 0, accesses };
  const board = rows.map((row) => [...row]);
  for (const [r, row] of board.entries()) {
    for (let [c, value] of row.entries()) {
      Object.defineProperty(row, c, {
        get() {
          if (++seen.reads > mostReads) throw new OutOfReads();
          if (accesses.length < MOST_ACCESSES) accesses.push([r, c, null]);
          return value;
        },
        set(mark) {
          value = mark;
          seen.letters[r][c] = shown(mark);
          if (accesses.length < MOST_ACCESSES) accesses.push([r, c, shown(mark)]);
        },
      });
    }
  }
  return { board, seen };
}

/** @param {() => any} action @returns {{value?: any, error?: string, line?: number, timeout?: boolean}} */
function tried(action) {
  try {
    return { value: action() };
  } catch (error) {
    const line = Number(OWN_LINE.exec(Object(error).stack)?.[1]) || undefined;
    return error instanceof OutOfReads ? { timeout: true, line } : { error: String(error), line };
  }
}

/** Fit for JSON. Words may come in a set. @param {any} value */
function plain(value) {
  if (value instanceof Set || Array.isArray(value)) return Array.from(value, shown);
  return Object(value) === value || typeof value === "bigint" ? String(value) : value;
}

/** @param {unknown} value @returns {string} */
function shown(value) {
  if (value instanceof Set || value instanceof Map) return shown([...value]);
  if (typeof value !== "object") return String(value);
  return tried(() => JSON.stringify(value)).value ?? String(value);
}
