/** A figure's board and words, which the reader may change. They are read without Python. */

import { useState } from "preact/hooks";
import { CaseFields } from "../../case";

export interface Example {
  board: string;
  words: string;
}

const LONGEST_SIDE = 6;

/** While what is typed is no case, the last one that was stays up. */
export function useExample(first: Example) {
  const [typed, setTyped] = useState(first);
  const [good, setGood] = useState(first);
  const fault = faultIn(typed);
  function change(changes: Partial<Example>) {
    const next = { ...typed, ...changes };
    setTyped(next);
    if (!faultIn(next)) setGood(next);
  }
  const fields = (
    <div>
      <CaseFields parts={{ ...typed }} onChange={change} />
      <p class="warning" aria-live="polite">
        {fault}
      </p>
    </div>
  );
  return { ...caseIn(good), fields };
}

function caseIn({ board, words }: Example) {
  const parted = (text: string) => text.toUpperCase().match(/\p{L}+/gu) ?? [];
  const rows = board.split("/").map((row) => [...parted(row).join("")]);
  return { board: rows.filter((row) => row.length), words: [...parted(words)] };
}

function faultIn(example: Example): string | null {
  const { board, words } = caseIn(example);
  if (!words.length) return "Give a word to look for.";
  if (!board.length) return "Give the board's rows, with a / between them.";
  if (board.some((row) => row.length !== board[0].length))
    return "The rows must be as long as each other.";
  if (Math.max(board.length, board[0].length) > LONGEST_SIDE)
    return `Here a board has up to ${LONGEST_SIDE} rows and columns. Watch takes larger ones.`;
  return null;
}
