import "./PictureNotes.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../../generated/bridge";
import { tileLabel } from "../language/cells";
import { t } from "../language/messages";
import { sameCell } from "../state/matches";
import { refusal } from "../state/notices";
import { notePuzzle, puzzle } from "../state/puzzle";
import { tiles } from "../state/tiles";
import { type Picture, savedPicture } from "../storage/pictures";
import { Banner } from "../ui/Alert";
import { Button, IconButton } from "../ui/Button";
import type { Editor } from "./editor";
import { gridless } from "./gridless";
import { loadPictures } from "./receiving";

const MOST_SHOWN = 24;
const CLOSE_UP_PIXELS = 128;

/** What the page says of a puzzle read from a picture: its page, and what wants checking. */
export function PictureNotes({ editor }: { editor: Editor }) {
  const { doubts = [], doubtfulWords = [] } = puzzle.value;
  return (
    <>
      <Pages />
      {doubts.length > 0 && <Doubts editor={editor} doubts={doubts} />}
      {doubtfulWords.length > 0 && (
        <Banner
          look="doubtful"
          text={t("These words may be misread: {words}", { words: doubtfulWords.join(", ") })}
        >
          <IconButton
            icon="close"
            label={t("Close")}
            onClick={() => notePuzzle({ doubtfulWords: undefined })}
          />
        </Banner>
      )}
    </>
  );
}

function Pages() {
  // While a file is refused, only its own pages are on offer.
  const unread = gridless.value?.refusal === refusal.value ? gridless.value : undefined;
  const page = refusal.value ? unread?.page : puzzle.value.page;
  if (!page || page.count < 2) return null;
  const turn = async (number: number) =>
    (await loadPictures()).turnTo(number, page.file, unread?.pdf);
  return (
    <select
      class="pages"
      aria-label={t("Page of the PDF")}
      value={page.number}
      onChange={({ currentTarget }) => turn(Number(currentTarget.value))}
    >
      {Array.from({ length: page.count }, (_, at) => at + 1).map((number) => (
        <option key={number} value={number}>
          {t("Page {number} of {count}", { number, count: page.count })}
        </option>
      ))}
    </select>
  );
}

function Doubts({ editor, doubts }: { editor: Editor; doubts: Cell[] }) {
  const id = puzzle.value.picture;
  const [picture, setPicture] = useState<Picture | null>(null);
  useEffect(() => void savedPicture(id ?? "").then(setPicture), [id]);
  const [count, caret] = [doubts.length, editor.caret.cell];
  if (!editor.isOpen.value) {
    return (
      <Banner
        look="doubtful"
        text={t("{count, plural, one {# tile is doubtful.} other {# tiles are doubtful.}}", {
          count,
        })}
      >
        <Button class="link" onClick={() => editor.tap(doubts[0])}>
          {t("Check")}
        </Button>
      </Banner>
    );
  }
  return (
    <Banner look="doubtful" text={t("Type to fix, or press Enter to keep.")}>
      <div class="close-ups">
        {doubts.slice(0, MOST_SHOWN).map((cell) => {
          const tile = tiles.value?.[cell[0]]?.[cell[1]];
          return (
            <Button
              key={String(cell)}
              aria-label={tileLabel(cell, tile)}
              aria-pressed={Boolean(caret && sameCell(caret, cell))}
              onClick={() => editor.tap(cell)}
            >
              {picture && <CloseUp picture={picture} cell={cell} />}
              {tile || t("empty")}
            </Button>
          );
        })}
      </div>
    </Banner>
  );
}

/** A tile's own pixels, enlarged. */
function CloseUp({ picture, cell: [row, column] }: { picture: Picture; cell: Cell }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    loadPictures().then(
      ({ drawTile }) => canvas.current && drawTile(canvas.current, picture, row, column),
    );
  }, [picture, row, column]);
  return <canvas ref={canvas} width={CLOSE_UP_PIXELS} height={CLOSE_UP_PIXELS} />;
}
