/** What a text file holds. Python reads it, so that the page and the command read alike. */

import { t } from "../language/messages";
import { catalogue } from "../state/games";
import { clearRefusal, refuse } from "../state/notices";
import { language } from "../state/puzzle";
import { askAboutFile } from "../state/python";
import { setWords } from "../state/settings";
import { saveList } from "../storage/lists";
import { newId } from "../storage/records";
import { toast } from "../ui/Toasts";

/** Nothing if it cannot be read, and then the user has been told why. */
export async function textOf(
  file: File,
  code = language.peek(),
  isDictionary = false,
): Promise<string | undefined> {
  const { name, size } = file;
  clearRefusal();
  if (size > catalogue.maxFileBytes) {
    const limit = Math.floor(catalogue.maxFileBytes / 1e6);
    return void refuse(
      t('The file "{name}" is too large: the limit is {limit} MB.', { name, limit }),
    );
  }
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return void refuse(t('The file "{name}" could not be opened.', { name }));
  const given = { id: `file-${newId()}`, name, bytes: new Uint8Array(buffer) };
  const [read, error] = await askAboutFile("text", given, { language: code, isDictionary });
  if (error) refuse(error.message);
  for (const note of read?.notes ?? []) toast(note);
  return read?.text;
}

/** It becomes the dictionary of the language in use. */
export async function addDictionary(file: File): Promise<void> {
  const [{ name }, code] = [file, language.peek()];
  const text = await textOf(file, code, true);
  if (text === undefined) return;
  const list = { id: `list-${newId()}`, name, bytes: new TextEncoder().encode(text) };
  const [count = 0, error] = await askAboutFile("list_size", list, { language: code });
  if (error) return refuse(error.message);
  await saveList({ ...list, count });
  setWords(code, { list: { id: list.id, name } });
  toast(
    t("{count, plural, one {Solving with {name}: # word.} other {Solving with {name}: # words.}}", {
      name,
      count,
    }),
  );
}
