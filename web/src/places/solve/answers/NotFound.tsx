/** A bank's entries that are not on the board, or not settled. Choosing one tells why. */

import { fromOne } from "../../../language/cells";
import { facts, figure, t } from "../../../language/messages";
import type { Showing } from "../../../puzzle/on-board";
import { solution } from "../../../state/answer";
import { setTile } from "../../../state/tiles";
import { Chips } from "../../../ui/fields";

const MOST_LISTED = 100;

export function NotFound({ onChoose }: { onChoose(entry: string): void }) {
  const { missing = [], unfinished = [] } = solution.value ?? {};
  if (!missing.length && !unfinished.length) return null;
  const section = (title: string, entries: string[]) => (
    <Chips
      title={facts(title, entries.length > MOST_LISTED && figure(entries.length))}
      words={entries.slice(0, MOST_LISTED)}
      look="wrong"
      onChoose={onChoose}
    />
  );
  return (
    <div class="not-found">
      {section(t("Not found"), missing)}
      {section(t("Not finished"), unfinished)}
    </div>
  );
}

export function nearMiss(entry?: string): Showing | undefined {
  const { near = {}, misprints = {} } = solution.value ?? {};
  if (!entry || !Object.hasOwn(near, entry)) return undefined;
  const [path, { cell, letter }] = [near[entry], misprints[entry]];
  return {
    overlay: {
      trails: [{ path, colour: "wrong" }],
      marks: [{ cell, kind: "wrong" }],
      animated: true,
    },
    caption: {
      title: entry,
      text: t("It would be here if row {row}, column {column} were {letter}.", {
        ...fromOne(cell),
        letter,
      }),
      action: { label: t("Make it {letter}", { letter }), run: () => setTile(cell, letter) },
      path,
    },
  };
}
