/** The build puts a hash of each file's contents in its name; this looks the names up. */

/** The absolute address of a file such as "data/fr.words", in the page and in workers alike. */
export function assetUrl(name: string): string {
  // Scripts and assets share one folder.
  return new URL(asset(name).file, import.meta.url).href;
}

/** In bytes, before any compression by the server. */
export function assetSize(name: string): number {
  return asset(name).size;
}

/** The names in a folder such as "picture/". */
export function assetsIn(folder: string): string[] {
  return Object.keys(ASSETS).filter((name) => name.startsWith(folder));
}

function asset(name: string) {
  const found = ASSETS[name];
  if (!found) throw new Error(`The site has no file named ${name}.`);
  return found;
}
