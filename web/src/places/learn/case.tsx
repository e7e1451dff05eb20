/** The case of Watch and of Your code: a board and what to look for. It is kept in the address. */

import { useLayoutEffect } from "preact/hooks";
import { address, replaceAddress } from "../../state/address";
import { requestFor } from "../../state/answer";
import type { Parts } from "../../state/fragment";
import { exampleOf, gameNamed } from "../../state/games";
import { ask } from "../../state/python";
import { linkFrom } from "../../state/saved";
import { useReply } from "../../ui/asking";
import { Field, TextBox } from "../../ui/fields";

const PLAIN_GAME = "word-search";
const EXAMPLE = { board: "CAT/ORE/DOG", words: "RATE" };

/** The address's parts. With no board, it is an example. */
export function caseParts(): Parts {
  const { parts } = address.value;
  if (parts.board !== undefined) return parts;
  return { ...(parts.game ? exampleOf(gameNamed(parts.game), parts.language) : EXAMPLE), ...parts };
}

export const changeCase = (changes: Parts) =>
  replaceAddress({ parts: { ...caseParts(), ...changes } });

export function movesDiagonally(): boolean {
  const { diagonal, game = PLAIN_GAME } = caseParts();
  return diagonal
    ? /^(1|true|yes|on)$/i.test(diagonal)
    : Boolean(gameNamed(game).defaults.diagonal);
}

/** The case as Python reads it, which is by the rules of the game that it came from, if any. */
export function useCase() {
  const parts = caseParts();
  const request = requestFor(linkFrom({ game: PLAIN_GAME, ...parts }));
  const asked = useReply(request, async (sent, signal) => {
    const [read, error] = await ask("read_case", sent, { signal });
    return error ? [undefined, error] : [{ ...read, request: sent }, undefined];
  });
  const read = asked.isWaiting ? undefined : asked.result;
  // A pasted case is spread over the two boxes, unless it would then lose its mix of letter cases.
  useLayoutEffect(() => {
    if (!read?.isPlain || !read.request.board.includes("[") || read.request.words) return;
    const [board, words] = [boardText(read.board), read.words.join(", ")];
    const letters = board + words;
    if ([letters.toLowerCase(), letters.toUpperCase()].includes(letters))
      changeCase({ board, words });
  }, [read]);
  return asked;
}

/** Without a slash, a single row would fold into a square. */
export function boardText(rows: string[][]): string {
  const text = rows.map((row) => row.map((tile) => tile || ".").join("")).join("/");
  return rows.length > 1 ? text : `${text}/`;
}

interface FieldsProps {
  parts: Parts;
  /** What is sought when Look for is empty. */
  placeholder?: string;
  onChange(changes: Parts): void;
}

export function CaseFields({ parts, placeholder, onChange }: FieldsProps) {
  // These boxes have one line, and a board or a list from Solve may have many.
  const inLine = (text = "", mark: string) => text.replace(/\s*\n\s*(?=\S)/g, mark);
  const { board, words } = parts;
  return (
    <div class="row case-fields">
      <Field label="Look for">
        {(id) => (
          <TextBox
            id={id}
            value={inLine(words, ", ")}
            placeholder={placeholder}
            onText={(words) => onChange({ words })}
          />
        )}
      </Field>
      <Field label="Board">
        {(id) => (
          <TextBox
            id={id}
            value={inLine(board, board.includes("[") ? " " : "/")}
            placeholder="Rows, as in AB/CD"
            onText={(board) => onChange({ board })}
          />
        )}
      </Field>
    </div>
  );
}
