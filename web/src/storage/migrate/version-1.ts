/** Format 1 kept progress apart from any puzzle, and a list as the bytes of its file. */

import { type List, lists, loadLists, saveList } from "../lists";
import { isSaved, keysStarting, read, remove, STORAGE_VERSION, write } from "../records";

/** Its records do not name their board, so each waits for a puzzle with the same key. */
export function gatherProgress(): void {
  for (const view of ["hints", "strands", "table"]) {
    for (const old of keysStarting(`${view}:`)) {
      const key = old.replace(view, "unclaimed");
      const { progress } = read<{ progress: object }>(key) ?? {};
      const { version: _, ...kept } = read(old) ?? {};
      write(key, { progress: { ...progress, [view]: kept } });
      if (isSaved(key)) remove(old);
    }
  }
}

type Decode = (list: List, encoding?: string) => Promise<string>;

/** If Python's reader of files cannot be fetched, this fails, and can be tried again. */
export async function decodeList(list: List, decode: Decode): Promise<List> {
  if (list.version !== 1) return list;
  // Whatever was not Unicode was then taken for Windows-1252.
  const text = await decode(list).catch(() => decode(list, "cp1252"));
  const decoded = { ...list, bytes: new TextEncoder().encode(text), version: STORAGE_VERSION };
  await saveList(decoded);
  return decoded;
}

export async function decodeLists(decode: Decode): Promise<void> {
  if (read("lists-decoded")) return;
  await loadLists();
  for (const list of lists.peek()) await decodeList(list, decode);
  // So that later visits need not load every list to look at its version.
  if (lists.peek().length) write("lists-decoded", {});
}
