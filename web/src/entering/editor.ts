/** Whether the editor is open, and the typing of a new board. Corrections go to its caret. */

import { batch, computed, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Cell } from "../../generated/bridge";
import { t } from "../language/messages";
import { capacityOf, type Shape, shapesOf } from "../state/games";
import { setTyping } from "../state/notices";
import {
  correctPuzzle,
  game,
  isBlank,
  link,
  notePuzzle,
  opening,
  puzzle,
  recogniseAgain,
  startPuzzle,
} from "../state/puzzle";
import { standardText, tiles, toggleBonus } from "../state/tiles";
import { toast } from "../ui/Toasts";
import { after, Caret } from "./caret";
import { layOut, linesOf } from "./run";

/** More letters call off the choice of a game, which would now go by half a board. */
const STILL_TYPED = { games: undefined, unread: undefined };
/** Past these, letters with no row's end among them are a whole board, and not its first row. */
const LONGEST_FIRST_ROW = { sheet: 35, tiles: 8 };

/** A new board: the keys typed, a shape if one was picked, and the puzzle and text that they made. */
interface Run {
  typed: string;
  shape?: Shape;
  puzzle: string;
  text: string;
}

/** It lives as long as the component, and closes when a puzzle is opened in some other way. */
export function useEditor(): Editor {
  const editor = useMemo(() => new Editor(), []);
  useLayoutEffect(() => opening.subscribe((latest) => editor.leaveIfOvertaken(latest)), [editor]);
  return editor;
}

export class Editor {
  readonly isOpen = signal(false);
  readonly caret = new Caret(() => this.startRun());
  /** The bonus that a tap puts on a tile. With none, a tap moves the caret. */
  readonly brush = signal("");
  /** The unseen box that takes the keys. */
  readonly keys: { current: HTMLInputElement | null } = { current: null };
  readonly words: { current: HTMLTextAreaElement | null } = { current: null };

  readonly #run = signal<Run | undefined>(undefined);
  /** A run outlasts a full board, as more letters may follow, but not a change to its text. */
  readonly run = computed(() =>
    this.#run.value?.text === link.value.board ? this.#run.value : undefined,
  );
  readonly laidOut = computed(() => layOut(this.run.value?.typed ?? "", this.#shapes()));

  #opening = opening.peek();
  /** Whether the board was begun here, and has not been finished since. */
  #isNew = false;

  leaveIfOvertaken(latest: number): void {
    if (latest !== this.#opening) this.#close();
    this.#opening = latest;
  }

  /** Start a puzzle without closing. A board that is `isBegun` is still being typed. */
  start(board: string, isBegun: boolean): void {
    batch(() => {
      startPuzzle({ board }, isBegun ? {} : { unread: "brought" });
      this.#opening = opening.peek();
      this.#isNew = isBegun;
    });
  }

  /** An empty board, ready for its letters. */
  startRun(shape?: Shape): void {
    batch(() => {
      this.start("", true);
      this.#run.value = { typed: "", shape, puzzle: puzzle.peek().id, text: "" };
      this.caret.hide();
      this.resume();
    });
  }

  pickShape(shape: Shape): void {
    const run = this.run.peek();
    if (run) this.#setRun({ ...run, shape }, run.typed.replace(/[\s/]/g, ""));
    else this.startRun(shape);
  }

  resume(): void {
    this.isOpen.value = true;
    if (this.keys.current) this.keys.current.inputMode = "text";
    this.keys.current?.focus({ preventScroll: true });
  }

  /** A phone's keyboard would cover the boxes, so there it waits for a tap on a tile. */
  open(): void {
    this.#run.value = undefined;
    this.isOpen.value = true;
    if (tiles.peek() && matchMedia("(pointer: fine)").matches) this.tap([0, 0]);
  }

  finish(): void {
    const hadFocus = document.activeElement === this.keys.current;
    this.handIn();
    this.#close();
    if (hadFocus) document.getElementById("board")?.focus({ preventScroll: true });
  }

  /** A board that was typed or corrected here is now whole. */
  handIn(): void {
    setTyping(false);
    if (isBlank.peek()) return;
    if (!this.#isNew) return recogniseAgain();
    this.#isNew = false;
    notePuzzle({ unread: "typed" });
  }

  tap(cell: Cell): void {
    const isUnfinished = this.run.peek() && !this.laidOut.peek().isFull;
    if (isUnfinished) return this.resume();
    if (isBlank.peek()) return this.startRun();
    if (this.brush.peek()) return toggleBonus(cell, this.brush.peek());
    if (!tiles.peek()) return toast(t("Mend the board's text first."));
    this.#run.value = undefined;
    this.caret.moveTo(cell);
    this.resume();
  }

  /** A letter with its marks, a digit, a blank, a hole, or the end of a row. */
  type(key: string): void {
    if (game.peek().specialTiles && "-|".includes(key))
      toast(t("For A|E, RE- or -ED, use This tile."));
    if (!/^[\p{L}\p{N}?./ ]/u.test(key)) return;
    const run = this.run.peek();
    if (!run) this.caret.type(key);
    else if (key === " " && this.laidOut.peek().isFull) this.finish();
    else if (run.typed || key.trim()) this.#setRun(run, run.typed + key);
  }

  erase(): void {
    const run = this.run.peek();
    if (run) this.#setRun(run, run.typed.replace(/(qu|\P{M}\p{M}*)$/iu, ""));
    else this.caret.erase();
  }

  /** It ends a new board's row, or keeps a doubtful tile; and otherwise it leaves the tiles. */
  enter(): void {
    const run = this.run.peek();
    if (run && this.#endsRow(run)) return this.#setRun(run, `${run.typed}\n`);
    if (this.caret.goToNextDoubt()) return;
    // A worksheet's grid is only half of it.
    if (!(run?.typed && game.peek().showsBank && !link.peek().words.trim())) return this.finish();
    this.#run.value = undefined;
    this.handIn();
    this.words.current?.focus();
  }

  /** Go on from a tile that was filled in some other way. */
  goOn(): void {
    const next = after(this.caret.cell ?? [0, 0], 1);
    if (next) this.tap(next);
    else this.finish();
  }

  /** The keys go into the board's text as they are, so that Python reads them as it would the box. */
  #setRun(run: Run, typed: string): void {
    const fits = run.shape && linesOf(typed).flat().length <= capacityOf(run.shape);
    const shape = fits ? run.shape : undefined;
    const rows = shape && layOut(typed, [shape]).rows.filter((row) => row.some(Boolean));
    const text = rows ? standardText(rows) : typed;
    batch(() => {
      // A full board may have proved to be an earlier puzzle, which must stay as it was.
      if (run.puzzle === puzzle.peek().id) correctPuzzle({ board: text }, STILL_TYPED);
      else this.start(text, true);
      this.#run.value = { typed, shape, puzzle: puzzle.peek().id, text };
      this.#isNew = true;
      setTyping(true);
      this.isOpen.value = !this.laidOut.value.isFull || game.peek().showsBank;
    });
    if (!this.isOpen.peek()) this.handIn();
    // The answers need the room that a phone's keyboard takes.
    if (this.keys.current) this.keys.current.inputMode = this.isOpen.peek() ? "text" : "none";
  }

  #endsRow({ typed, shape }: Run): boolean {
    const lines = linesOf(typed);
    const { length } = lines[lines.length - 1];
    if (shape || !length || (this.laidOut.peek().isFull && !game.peek().showsBank)) return false;
    return (
      lines.length > 1 || length <= LONGEST_FIRST_ROW[game.peek().showsBank ? "sheet" : "tiles"]
    );
  }

  #shapes(): Shape[] {
    const picked = this.run.value?.shape;
    const usual = shapesOf(game.value);
    return picked ? [picked] : usual.slice(usual.indexOf(game.value.shapes[0]));
  }

  #close(): void {
    this.#isNew = false;
    batch(() => {
      this.isOpen.value = false;
      this.#run.value = undefined;
      this.caret.hide();
      this.brush.value = "";
    });
  }
}
