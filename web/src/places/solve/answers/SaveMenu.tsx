/** Taking the listed words away. A file holds what the screen shows, with the same total. */

import type { Match, Solution } from "../../../../generated/bridge";
import { painted } from "../../../board/paint";
import { type Palette, palette } from "../../../board/palette";
import type { Overlay } from "../../../board/scene";
import { t } from "../../../language/messages";
import { counts } from "../../../puzzle/RareSwitch";
import { isMasked, isRare, lengthOf, pointsFor, shownWord } from "../../../state/matches";
import { game } from "../../../state/puzzle";
import { Button } from "../../../ui/Button";
import { copy, download } from "../../../ui/files";
import { Menu } from "../../../ui/Menu";

export function SaveMenu({
  solved,
  listed,
  overlay,
}: {
  solved: Solution;
  listed: Match[];
  overlay: Overlay;
}) {
  const savePicture = () =>
    drawingOf(solved, overlay, palette.value).toBlob(
      (blob) => blob && download("wordtrail.png", blob),
    );
  const actions: [string, () => void][] = [
    [t("Copy the list"), () => copy(asText(listed), t("The words are copied."))],
    [t("Download text"), () => download("wordtrail.txt", asText(listed))],
    [t("Download CSV"), () => download("wordtrail.csv", asCsv(listed))],
    [t("Download JSON"), () => download("wordtrail.json", asJson(solved, listed))],
    [t("Download PNG"), savePicture],
    [t("Print an answer key"), () => print()],
  ];
  return (
    <Menu icon="save" label={t("Copy, download or print")}>
      {actions.map(([label, run]) => (
        <Button key={label} class="quiet" onClick={run}>
          {label}
        </Button>
      ))}
    </Menu>
  );
}

export function drawingOf({ board, tiles }: Solution, overlay: Overlay, colours: Palette) {
  return painted({ badges: tiles, ...overlay, rows: board, search: game.value.search }, colours);
}

/** The heading is a comment, so the file still reads as a list. */
function asText(listed: Match[]): string {
  const lines = (words: Match[]) => words.map((match) => `${shownWord(match)}\n`).join("");
  const rare = listed.filter(isRare);
  return (
    lines(listed.filter((match) => !isRare(match))) +
    (rare.length ? `\n# ${t("Rare")}\n${lines(rare)}` : "")
  );
}

/** A word that is not counted has no score, so that the column adds up to the total. */
function asCsv(listed: Match[]): string {
  const isCounted = counts();
  const rows = listed.map((match) => {
    const cells = match.path.map(([row, column]) => `r${row + 1}c${column + 1}`).join(" ");
    // A spreadsheet runs a cell that starts like a formula, even in quotes.
    const inert = shownWord(match)
      .replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r])/, "'")
      .replaceAll('"', '""');
    return `"${inert}",${isCounted(match) ? match.score : ""},${lengthOf(match)},${cells},${match.tier ?? ""}\r\n`;
  });
  // Without the byte-order mark, Excel misreads accents.
  return `\ufeffword,score,length,path,tier\r\n${rows.join("")}`;
}

function asJson(solved: Solution, listed: Match[]): string {
  const isCounted = counts();
  const shown = listed.map((match) => {
    const word = shownWord(match);
    return isMasked(match) ? { ...match, word, letters: word, spellings: [word] } : match;
  });
  const [words, rare] = [shown.filter(isCounted), shown.filter((match) => !isCounted(match))];
  return JSON.stringify({ ...solved, words, rare, score: pointsFor(words) });
}
