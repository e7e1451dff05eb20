/**
 * The puzzle in hand, and all that can happen to it. Three rules decide what the next one inherits:
 *
 * 1. A whole board starts a puzzle. It takes the game and language in use, and nothing else.
 * 2. Another game or language opens the same board as another puzzle, one step on.
 *    A puzzle entered again is the same one, with its progress. An empty board changes in place,
 *    and so does a round at the table, which must have one set of lists.
 * 3. House rules are settings, kept for each game. A link's rules are that puzzle's alone.
 */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Rows } from "../../generated/bridge";
import { digest } from "../storage/digest";
import { type Address, address, onArrival, pushAddress, replaceAddress } from "./address";
import { fragmentOf, type Parts, placeOf } from "./fragment";
import { exampleOf, gameNamed, languageCoded, languagePart } from "./games";
import { clearRefusal, setTyping } from "./notices";
import {
  forgetOldPuzzles,
  hasProgress,
  joinedToEarlier,
  linkFrom,
  newPuzzle,
  type Puzzle,
  savedPuzzle,
  savedPuzzles,
  savePuzzle,
  takeUnclaimed,
} from "./saved";
import { houseRulesOf, keepForGame, settings } from "./settings";

type Facts = Partial<Omit<Puzzle, "id" | "link">>;

const GLANCE_SIDE = 8;

const current = signal(exampleFor({}));
const openings = signal(0);

export const puzzle: ReadonlySignal<Puzzle> = current;
/** Counts the puzzles opened. It stays as it is when one proves to be an earlier one. */
export const opening: ReadonlySignal<number> = openings;
export const link = computed(() => current.value.link);
export const game = computed(() => gameNamed(link.value.game));
export const language = computed(() => languageCoded(link.value.language).code);
export const isBlank = computed(() => !link.value.board.trim());
/** False in a place, or on a screen, that is about no puzzle. */
export const isInView = computed(() => address.value.puzzle === current.value.id);

/** From now on the address decides the puzzle, and other tabs' changes to it are followed. */
export function followAddress(): void {
  current.value = latestInSolve();
  arrive(address.peek());
  onArrival(arrive);
  window.addEventListener("storage", ({ key }) => {
    const changed = key?.endsWith(current.peek().id) && savedPuzzle(current.peek().id);
    if (!changed) return;
    const wasInView = isInView.peek();
    // Each tab keeps its own view, or one that shows the answers would spoil the other.
    current.value = { ...changed, link: { ...changed.link, view: link.peek().view } };
    if (wasInView) replaceAddress({ parts: link.peek(), puzzle: changed.id });
  });
}

/** Rule 1. `parts` has a board, and whatever came with it. A blank puzzle is filled instead. */
export function startPuzzle(parts: Parts, facts: Facts = {}): void {
  const old = parts.view ? current.peek() : inUse();
  const name = parts.game ?? old.link.game;
  const view = old.link.view === "table" ? { view: "table" } : undefined;
  const usual = { ...usualFor(name), language: old.link.language, ...view };
  if (old.link.board.trim() || address.peek().puzzle !== old.id) {
    open(newPuzzle({ ...usual, ...parts }, facts), pushAddress);
    forgetOldPuzzles();
  } else {
    // What was typed for an empty board belongs to the board that fills it.
    const typed = name === old.link.game ? old.link : usual;
    const words = old.link.words.trim() ? old.link.words : parts.words;
    const filled = linkFrom({ ...typed, ...parts, words });
    open({ ...old, link: filled, isExample: false, ...facts }, replaceAddress);
  }
}

/** Change this puzzle, and keep the rest of it. Editing an example starts one's own. */
export function correctPuzzle(parts: Parts, facts: Facts = {}): void {
  const old = current.peek();
  const changed = { ...old.link, ...parts };
  if (old.isExample && (changed.board !== old.link.board || changed.words !== old.link.words)) {
    const view = game.peek().daily ? "hints" : old.link.view;
    show(newPuzzle({ ...changed, view }, facts), pushAddress);
  } else {
    show({ ...old, link: changed, ...facts }, replaceAddress);
  }
}

/** Rule 2. */
export function chooseGame(name: string): void {
  const { view } = link.peek();
  // The game may be meant for the next board, so one that is on Hints gives nothing away.
  const keepsView = view === "hints" || placeOf({ view }) !== "solve";
  openAs({ ...usualFor(name), ...(keepsView && { view }) });
}

/** Rule 2. */
export function chooseLanguage(code: string): void {
  openAs({ language: languagePart(code) });
}

/** Rule 3. */
export function setHouseRule(name: string, text: string): void {
  batch(() => {
    keepForGame(game.peek().name, { [name]: text });
    correctPuzzle({ [name]: text });
  });
}

/** The game's next boards, of any size, open on it too, unless it is a daily game. */
export function chooseView(view: string): void {
  batch(() => {
    keepForGame(game.peek().family, { view });
    correctPuzzle({ view });
  });
}

export function reopenPuzzle(saved: Puzzle): void {
  if (saved.id !== address.peek().puzzle) open(saved, pushAddress);
}

/** Keep something with the puzzle that does not change it. */
export function notePuzzle(facts: Facts): void {
  const old = current.peek();
  if (Object.entries(facts).every(([name, fact]) => Reflect.get(old, name) === fact)) return;
  current.value = { ...old, ...facts };
  savePuzzle(current.peek());
}

/** A new board keeps the game in use only if it can be one of that game's boards. */
export function gameAmong(candidates: string[]): string {
  const { game: name, view } = inUse().link;
  const sibling = candidates.find((other) => gameNamed(other).family === gameNamed(name).family);
  return sibling ?? ((placeOf({ view }) === "solve" && candidates[0]) || name);
}

/** Once Python has said which games the new board can be a board of. */
export function fitGame(candidates: string[]): void {
  const [old, name] = [current.peek(), gameAmong(candidates)];
  const view = placeOf(old.link) === "solve" ? undefined : { view: old.link.view };
  const fitted =
    name === old.link.game ? old.link : linkFrom({ ...old.link, ...usualFor(name), ...view });
  // Whoever types a game's letters has said which game it is.
  const isSaid = old.unread === "typed" && gameNamed(name).family === game.peek().family;
  show(
    { ...old, link: fitted, games: isSaid ? undefined : candidates, unread: "fitted" },
    replaceAddress,
  );
}

/** Once Python has read the board. A new puzzle may prove to be an earlier one. */
export function recognisePuzzle(rows: Rows, bank: string): void {
  const old = current.peek();
  const key = digest(JSON.stringify([game.peek().name, rows, ...(bank ? [bank] : [])]));
  const read = { key, glance: glanceAt(rows) };
  if (old.unread !== "fitted") return notePuzzle(read);
  const progress = { ...takeUnclaimed(key), ...old.progress };
  show(joinedToEarlier({ ...old, ...read, progress, unread: undefined }), replaceAddress);
}

/** Once a correction is whole. A puzzle that has progress of its own stays apart. */
export function recogniseAgain(): void {
  const old = current.peek();
  if (old.unread || old.isExample || hasProgress(old) || address.peek().damage) return;
  notePuzzle({ unread: "fitted" });
}

/** The same board as another puzzle. An example gives way to the one that suits. */
function openAs(changes: Parts): void {
  const old = current.peek();
  const parts = { ...old.link, ...changes };
  if (old.isExample) {
    open(exampleFor({ ...usualFor(parts.game), view: "", language: parts.language }), pushAddress);
  } else if (isBlank.peek() || (parts.view === "table" && old.progress.table)) {
    show({ ...old, link: linkFrom(parts) }, replaceAddress);
  } else {
    const { picture, page, doubts, doubtfulWords } = old;
    const unlearnt = { found: "", rejected: "" };
    const facts = { picture, page, doubts, doubtfulWords, unread: "fitted" as const };
    open(newPuzzle({ ...parts, ...unlearnt }, facts), pushAddress);
  }
}

/** What a game's new boards start with. */
function usualFor(name: string): Parts {
  const { daily, family } = gameNamed(name);
  const view = daily ? "hints" : (settings.value.games[family]?.view ?? "");
  return { ...houseRulesOf(name), game: name, view };
}

function exampleFor(parts: Parts): Puzzle {
  const example = exampleOf(gameNamed(parts.game), parts.language);
  if (example.board) return newPuzzle({ ...example, ...parts }, { isExample: true });
  return newPuzzle({ ...parts, ...usualFor(parts.game) });
}

/** The puzzle that a new board follows. A board is brought to Solve, or to the table in view. */
function inUse(): Puzzle {
  const isAtTable = isInView.peek() && link.peek().view === "table";
  return isAtTable || placeOf(link.peek()) === "solve" ? current.peek() : latestInSolve();
}

/** This tab's, if it has one: another tab may have been used since. */
function latestInSolve(): Puzzle {
  const own = current.peek();
  if (placeOf(own.link) === "solve" && savedPuzzle(own.id)) return own;
  return savedPuzzles().find((saved) => placeOf(saved.link) === "solve") ?? exampleFor({});
}

function arrive({ parts, puzzle: id, damage }: Address): void {
  const place = placeOf(parts);
  const namesPuzzle = ["game", "board", "words", "language"].some((name) => name in parts);
  setTyping(false);
  clearRefusal();
  if (place !== "solve" && !(place === "play" && namesPuzzle)) {
    // Other places may show the puzzle in hand, and must not give away one that is being played.
    if (placeOf(link.peek()) === "play") current.value = latestInSolve();
    return;
  }
  const known = savedPuzzle(id);
  // One puzzle can be open in two places, at different steps.
  // Nor may answers that another tab has asked for spoil this one.
  const isOwn = known && (placeOf(known.link) !== place || parts.view === "hints");
  const view = isOwn ? { view: parts.view ?? "" } : undefined;
  if (known) return open({ ...known, link: { ...known.link, ...view } }, replaceAddress);
  if (!namesPuzzle && !damage) return open(latestInSolve(), replaceAddress);
  const linked = linkedPuzzle(parts, damage);
  if (!damage) return open(linked, replaceAddress);
  batch(() => {
    openings.value++;
    current.value = linked;
    replaceAddress({ parts, puzzle: linked.id, damage });
  });
}

function linkedPuzzle(parts: Parts, isDamaged: unknown): Puzzle {
  const isEmpty = parts.board?.trim() === "";
  const view = isEmpty && !parts.view ? { view: usualFor(parts.game).view } : undefined;
  const linked =
    parts.board === undefined
      ? exampleFor(parts)
      : newPuzzle({ ...parts, ...view }, { unread: isEmpty ? undefined : "fitted" });
  const text = (one: Puzzle) => fragmentOf({ ...one.link, view: "" });
  const wanted = text(linked);
  const same = !isDamaged && savedPuzzles().find((other) => text(other) === wanted);
  if (!same) return linked;
  return { ...same, link: { ...same.link, view: linked.link.view }, isExample: linked.isExample };
}

function open(next: Puzzle, toAddress: typeof pushAddress): void {
  batch(() => {
    openings.value++;
    show(next, toAddress);
  });
}

function show(next: Puzzle, toAddress: typeof pushAddress): void {
  batch(() => {
    current.value = { ...next, usedAt: Date.now() };
    clearRefusal();
    savePuzzle(current.peek());
    toAddress({ parts: next.link, puzzle: next.id });
  });
}

function glanceAt(rows: Rows): string {
  const initials = (row: Rows[number]) =>
    row
      .slice(0, GLANCE_SIDE)
      .map((tile) => [...(tile ?? " ")][0])
      .join("");
  return rows.slice(0, GLANCE_SIDE).map(initials).join("\n");
}
