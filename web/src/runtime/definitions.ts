/**
 * Short English definitions from WordNet, in one file for each pair of first letters.
 * web/tools/data/definitions.py has already matched inflected forms to their headwords.
 */

import { assetUrl } from "./assets";
import { fetchChecked } from "./downloads";

export interface Definition {
  headword: string;
  partOfSpeech: string;
  gloss: string;
}

type Entry = [headword: string, partOfSpeech: string, gloss: string, ...words: string[]];

const shards = new Map<string, Entry[]>();

/** Null if there is none. Rejects if it cannot be fetched. */
export async function define(word: string): Promise<Definition | null> {
  const key = word.toLowerCase();
  if (!/^[a-z]{2,}$/.test(key)) return null;
  const entry = (await shard(key.slice(0, 2))).find((entry) => entry.includes(key, 3));
  return entry ? { headword: entry[0], partOfSpeech: entry[1], gloss: entry[2] } : null;
}

async function shard(prefix: string): Promise<Entry[]> {
  const known = shards.get(prefix);
  if (known) return known;
  const url = `${assetUrl("definitions")}/${prefix}.json`;
  const entries = await fetchChecked<Entry[]>(url, "definitions", (response) => response.json());
  shards.set(prefix, entries);
  return entries;
}
