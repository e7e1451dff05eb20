/** What an address says after its #. A new format needs a new `v`. */

import { seal, unseal } from "./seal";

const PLACES = ["solve", "play", "make", "learn"] as const;
export type Place = (typeof PLACES)[number];

/** All as text. An empty part is the same as none. */
export type Parts = Record<string, string>;
export type Damage = { kind: "cut"; part: string } | { kind: "seal" | "newer" | "unknown" };

const VERSION = "1"; // Also of a link that names no version.
const SEALED_VERSION = "2";
/**
 * Only a made puzzle has these, and only under seal. `hidden`, `paths` and `clues` have a line for
 * each word that it was built round. `shows` is "clues" or "none" if its words are not to be listed.
 */
export const MADE_PARTS = ["made", "title", "hidden", "paths", "message", "clues", "shows"];
/** How far a player has got is no part of a made puzzle. */
const NOT_SEALED = ["game", "view", "found", "rejected"];
const PLACE_OF_VIEW = new Map<string, Place>([
  ["made", "play"],
  ["round", "play"],
  ["table", "play"],
  ["watch", "learn"],
  ["code", "learn"],
]);

/** A link names its place, or else a view that belongs to one. */
export const placeOf = ({ place, view }: Parts): Place =>
  PLACES.find((name) => name === place) ?? PLACE_OF_VIEW.get(view) ?? "solve";

export function fragmentOf(parts: Parts): string {
  // An empty board is one that is being entered. With no board at all, an example opens.
  const set = Object.entries(parts).filter(([name, text]) => text || name === "board");
  const sealed = () => seal(Object.fromEntries(set.filter(([name]) => !NOT_SEALED.includes(name))));
  const query = new URLSearchParams(
    parts.made ? { game: parts.game, sealed: sealed(), v: SEALED_VERSION } : set,
  );
  if (!query.has("v") && query.has("board")) query.set("v", VERSION);
  const readable = (code: string) => (code === "+" ? "%20" : decodeURIComponent(code));
  return `#${query.toString().replace(/\+|%2F|%2C/g, readable)}`;
}

export const urlOf = (parts: Parts) => new URL(fragmentOf(parts), location.href).href;

/** The parts that could be read, and what is wrong if that was not all. */
export function readFragment(fragment: string): { parts: Parts; damage?: Damage } {
  const query = fragment.replace(/^#/, "");
  const open = [...new URLSearchParams(query)].filter(([name]) => !MADE_PARTS.includes(name));
  const { sealed, v = VERSION, ...parts }: Partial<Parts> = Object.fromEntries(open);
  const unsealed = sealed === undefined ? null : unseal(sealed);
  const known = (unsealed ? { ...unsealed, game: parts.game, view: "made" } : parts) as Parts;
  if (known.game)
    known.game = known.game
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/g, "-");

  const cut = query.split("&").find((part) => !isWhole(part));
  if (cut) return { parts: known, damage: { kind: "cut", part: cut.split("=")[0].slice(0, 20) } };
  if (v !== VERSION && v !== SEALED_VERSION) return { parts: known, damage: { kind: "newer" } };
  if (sealed !== undefined && !unsealed) return { parts: known, damage: { kind: "seal" } };
  const saysSomething = ["place", "view", "game", "board", "words", "language"].some(
    (name) => name in known,
  );
  return { parts: known, damage: query && !saysSomething ? { kind: "unknown" } : undefined };
}

function isWhole(part: string): boolean {
  try {
    decodeURIComponent(part);
    return true;
  } catch {
    return false;
  }
}
