/** The pictures of the latest puzzles. They are large and easily given again, so few are kept. */

import { createStore, del, delMany, get, keys, set } from "idb-keyval";
import type { Findings, Reading } from "../pictures/read";
import { orNull, STORAGE_VERSION } from "./records";

/** The grid is in the bitmap's pixels. */
export type Picture = Reading & { grid: Findings };

const KEPT = 5;

const store = () => createStore("wordtrail-pictures", "pictures");
/** The latest holds even where storage is blocked. */
const latest = new Map<string, Picture>();

/** `wanted` has the ids of the puzzles' pictures, the latest first. */
export async function savePicture(id: string, picture: Picture, wanted: string[]): Promise<void> {
  latest.clear();
  latest.set(id, picture);
  const { blob, bitmap, grid, pdf } = picture;
  const size = { resizeWidth: bitmap.width, resizeHeight: bitmap.height };
  const kept: IDBValidKey[] = [...new Set([id, ...wanted])].slice(0, KEPT);
  await orNull(async () => {
    await set(id, { version: STORAGE_VERSION, blob, size, grid, pdf }, store());
    const others = (await keys(store())).filter((key) => !kept.includes(key));
    await delMany(others, store());
  });
}

export async function savedPicture(id: string): Promise<Picture | null> {
  const fromDevice = async () => {
    const { blob, size, grid, pdf } = await get(id, store());
    return { blob, grid, pdf, bitmap: await createImageBitmap(blob, size) };
  };
  return latest.get(id) ?? (await orNull(fromDevice));
}

export function forgetPicture(id: string): void {
  latest.delete(id);
  orNull(() => del(id, store()));
}
