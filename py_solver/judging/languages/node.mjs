/** Connects the driver for JavaScript to a process's streams. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { load } from "./javascript.mjs";

globalThis.require = createRequire(import.meta.url);
const print = (text) => process.stdout.write(text);
const answer = load(readFileSync("solution.js", "utf8"), process.argv[2], print);

print(`\x1e${answer("")}\n`);
for await (const line of createInterface({ input: process.stdin })) print(`\x1e${answer(line)}\n`);
