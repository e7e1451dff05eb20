/** What a text file holds. Python reads it, so that the page and the command read alike. */

import { catalogue } from "../state/games.js";
import { saveList, useList } from "../state/lists.js";
import { refusal, refuse } from "../state/notices.js";
import { language } from "../state/puzzle.js";
import { ask } from "../state/python.js";
import { newId } from "../state/storage.js";
import { toast } from "../ui/toast.js";
import { counted } from "../ui/wording.js";

/** @param {File} file @param {string} [code] of its language @returns {Promise<string | null>} */
export async function textOf(file, code = language.peek()) {
  const { name, size } = file;
  const isTooLarge = size > catalogue.maxFileBytes;
  const buffer = isTooLarge ? null : await file.arrayBuffer().catch(() => null);
  if (!buffer) {
    const limit = Math.floor(catalogue.maxFileBytes / 1e6);
    const cause = isTooLarge ? `is too large: the limit is ${limit} MB` : "could not be opened";
    refuse(`The file "${name}" ${cause}.`);
    return null;
  }
  const bytes = new Uint8Array(buffer);
  const read = await askAbout("text", { id: `file-${newId()}`, name, bytes }, code);
  for (const note of read?.notes ?? []) toast(note);
  return read?.text ?? null;
}

/** @param {File} file */
export async function addDictionary(file) {
  const text = await textOf(file);
  if (text === null) return;
  const list = { id: `list-${newId()}`, name: file.name, bytes: new TextEncoder().encode(text) };
  const count = await askAbout("list_size", list);
  if (count === null) return;
  await saveList({ ...list, count });
  useList({ ...list, count });
  toast(`Solving with ${file.name}: ${counted(count, "word")}.`);
}

/** @param {string} op @param {{id: string, name: string, bytes: Uint8Array}} file */
async function askAbout(op, { id, name, bytes }, code = language.peek()) {
  refusal.value = null;
  const request = { file: id, name, language: code };
  const [result, error] = await ask(op, request, { files: { [id]: async () => bytes } });
  if (error) refuse(error.message);
  return result;
}
