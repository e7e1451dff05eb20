/** What a line has just done, in words. */

import type { Cell, Moment, Trace } from "../../../../generated/bridge";
import { isOnPath } from "../../../state/matches";
import { nameOf } from "./Grid";

interface Facts {
  /** The cell in hand, as `(r, c)`, and its letter. */
  at: string;
  letter: string;
  /** The letter that the word needs next. */
  needed: string;
  spelled: string;
  isMarked: boolean;
  /** Whether the next line to run is the one below: an `if` was true, or a loop goes on. */
  goesIn: boolean;
}

const TAKEN = "is on the path already";

/** For the lines of the model answers, by how they start or end. */
const LINES: [RegExp, (facts: Facts) => string][] = [
  [/^rows, cols =/, () => "Measure the board. It need not be square."],
  [/^def search/, () => "Define the search. It does not run until it is called."],
  [
    /^for [rc] in/,
    (f) =>
      f.goesIn ? "A word may start on any cell, so try each." : "No more of these to start from.",
  ],
  [/^(if )?search\(r, c,/, () => "Start a new path on this cell."],
  [/^if not \(0 <=/, (f) => `A new call. ${f.at} is ${f.goesIn ? "off" : "on"} the board.`],
  [
    /!= word\[i\]/,
    (f) =>
      !f.goesIn
        ? `${f.at} holds ${f.letter}, the letter that is needed.`
        : f.isMarked
          ? `${f.at} ${TAKEN}: its mark is no letter.`
          : `${f.at} holds ${f.letter}, but ${f.needed} is needed.`,
  ],
  [
    /^if i == len/,
    (f) =>
      f.goesIn ? "That was the last letter. The word is here!" : "There are more letters to find.",
  ],
  [
    /^for dr, dc/,
    (f) =>
      f.goesIn ? `Take the next move from ${f.at}.` : `Every move from ${f.at} has been tried.`,
  ],
  [/# explore$/, (f) => `Explore: can the path go on from ${f.spelled}?`],
  [/^have = /, () => "Count the board's letters, once."],
  [
    /^if Counter/,
    (f) =>
      f.goesIn
        ? "The word needs more of some letter than the board has."
        : "The board has enough of every letter.",
  ],
  [/^if have\[/, (f) => `The last letter is ${f.goesIn ? "" : "no "}rarer than the first.`],
  [/^word = word/, () => "So look for the word backwards. Its path is the same."],
  [/^wanted, found/, () => "Put the words in a set, so that looking one up is quick."],
  [/^prefixes = /, () => "Collect every beginning of every word."],
  [
    /^for (word|letter) in|^root, found|^node = root|in node\.|node\.children\[|= word$/,
    () => "First build the trie: words that begin alike share their nodes.",
  ],
  [
    /^letter = /,
    (f) => (f.isMarked ? `${f.at} ${TAKEN}.` : `${f.at} holds ${f.letter || "nothing"}.`),
  ],
  [/^if not letter/, (f) => (f.goesIn ? "It cannot be used." : "It is free to use.")],
  [/^prefix \+?= /, (f) => `With this cell, the path spells ${f.spelled}.`],
  [
    /^if prefix not in|^if prune/,
    (f) => `${f.goesIn ? "No" : "Some"} word begins with ${f.spelled}.`,
  ],
  [
    /^if prefix in wanted|^if node.word|^if is_word/,
    (f) => `${f.spelled} is ${f.goesIn ? "a" : "no new"} word.`,
  ],
  [/^found\.(add|append)/, (f) => `Found: ${f.spelled}.`],
  [
    /^if letter not in parent/,
    (f) =>
      f.isMarked
        ? `A mark is in no trie, so ${f.at} is a dead end.`
        : `${f.goesIn ? "No" : "Some"} word left in the trie begins with ${f.spelled}${f.letter}.`,
  ],
  [/^node = parent/, () => "Go one step down the trie."],
  [/^node.word = ""/, () => "Forget the word, so that it is not found twice."],
  [
    /^if not node.children/,
    (f) =>
      f.goesIn
        ? "No word is left below this node."
        : "Words are left below this node, so it stays.",
  ],
  [/^del parent/, () => "Cut it off. No later path will come this way."],
  [/^for cell in/, (f) => (f.goesIn ? `Try ${f.at}.` : "No cell is left to try from here.")],
  [/^if cell in path/, (f) => `${f.at} ${f.goesIn ? TAKEN : "is free"}.`],
  [/^for letters in/, () => "Take each way to read the tile. A blank has many."],
  [/^if goes_on/, (f) => `${f.goesIn ? "A" : "No"} longer word begins with ${f.spelled}.`],
  [/# refuse$/, () => "So pass it by."],
];

/** The cell that a call is about, which may be off the board. */
export function cellOf({ calls }: Trace, { call, cell }: Moment): Cell | null {
  const { r, c } = calls[call].arguments;
  return Number.isInteger(Number(r) + Number(c)) ? [Number(r), Number(c)] : cell;
}

interface Watched {
  source: string;
  board: string[][];
  words: string[];
  isOwn?: boolean;
}

/** Of any code it tells the marks and what is returned; of a model answer, also why. */
export function narrate(trace: Trace, place: number, watched: Watched): string {
  const [before, now] = [trace.moments[place - 1], trace.moments[place]];
  const { function: name, caller } = trace.calls[now.call];
  const lacking = (cells: Cell[], others: Cell[]) => cells.find((cell) => !isOnPath(others, cell));
  const made = lacking(now.marks, before?.marks ?? []);
  const undone = lacking(before?.marks ?? [], now.marks);
  const told = made
    ? `Choose: mark ${nameOf(made)}, so that this path cannot use it again.`
    : undone
      ? `Un-choose: give ${nameOf(undone)} back, for other paths to use.`
      : watched.isOwn
        ? ""
        : reasonFor(trace, place, watched);
  if (now.returned === null) return told || `Line ${now.line}, in ${name}.`;
  const value = now.returned === "None" ? "" : ` ${now.returned}`;
  return `${told} ${name} returns${value}${caller === null ? "" : " to its caller"}.`.trim();
}

function reasonFor(trace: Trace, place: number, { source, board, words }: Watched): string {
  const { moments, calls } = trace;
  const [now, next] = [moments[place], moments[place + 1]];
  const lines = source.split("\n");
  const cell = cellOf(trace, now);
  const isReversed = moments.slice(0, 9).some(({ line }) => lines[line - 1].includes("[::-1]"));
  const word = isReversed ? [...words[0]].reverse() : [...(words[0] ?? "")];
  const text = lines[now.line - 1];
  return (
    LINES.find(([pattern]) => pattern.test(text.trim()))?.[1]({
      at: cell ? nameOf(cell) : "",
      letter: (cell && board[cell[0]]?.[cell[1]]) ?? "",
      needed: word[Number(calls[now.call].arguments.i)],
      spelled: now.spelled,
      isMarked: cell ? isOnPath(now.marks, cell) : false,
      goesIn: next?.call === now.call && next.line === now.line + 1,
    }) ?? ""
  );
}
