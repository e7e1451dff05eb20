import { useEffect, useState } from "preact/hooks";
import { t } from "../language/messages";
import { onBoard } from "../puzzle/on-board";
import { PuzzleStage } from "../puzzle/PuzzleStage";
import { solution } from "../state/answer";
import { isBlank, puzzle } from "../state/puzzle";
import { tiles } from "../state/tiles";
import { IconButton } from "../ui/Button";
import { isLetter } from "../ui/keys";
import { toast } from "../ui/Toasts";
import type { Editor } from "./editor";
import { loadPictures } from "./receiving";
import { TileKeys } from "./TileKeys";

/** The puzzle's board, which the editor takes over while it is open. */
export function EditableStage({ editor }: { editor: Editor }) {
  const { picture } = puzzle.value;
  const [isPictureWanted, wantPicture] = useState(false);
  const backdrop = useBackdrop(isPictureWanted ? picture : undefined);
  const isTyped = isBlank.value || (editor.isOpen.value && editor.run.value);
  const isEdited = isBlank.value || editor.isOpen.value;

  const { rows, next } = editor.laidOut.value;
  const scene = isTyped
    ? { rows, cursor: editor.run.value && next }
    : { ...(isEdited && tiles.value && { rows: tiles.value }), cursor: editor.caret.cell };
  const edited = {
    onTile: editor.tap.bind(editor),
    caption: { text: advice(editor, Boolean(isTyped)) },
  };
  const viewed = solution.value && onBoard.value;
  const onKey = (key: string) => {
    if (viewed?.onKey?.(key)) return true;
    if (isLetter(key) && !viewed?.tracer)
      toast(t("To change tiles press Edit, and for other letters, New."));
    return false;
  };
  return (
    <PuzzleStage
      contents={isEdited ? edited : { ...viewed, onKey }}
      scene={{ ...scene, picture: backdrop, proofing: isEdited }}
    >
      <TileKeys editor={editor} />
      {picture && (
        <IconButton
          class="icon show-picture"
          icon="picture"
          label={t("Show the picture")}
          aria-pressed={Boolean(backdrop)}
          onClick={() => wantPicture(!backdrop)}
        />
      )}
    </PuzzleStage>
  );
}

function advice(editor: Editor, isNew: boolean): string {
  const bonus = editor.brush.value;
  if (bonus) return t("Tap a tile to put {bonus} on it, or take it off.", { bonus });
  if (!isNew) return t("Tap a tile and type. A dot makes a hole, and ? a blank.");
  if (!editor.run.value) return t("Tap the board, and type its letters row by row.");
  return t("Type the letters row by row. A dot makes a hole, and / ends a row.");
}

/** The picture, squared up to lie under the tiles, as long as their number has not been changed. */
function useBackdrop(picture: string | undefined) {
  const size = `${tiles.value?.length},${tiles.value?.[0].length}`;
  const [made, setMade] = useState<{ picture: string; size: string; image?: CanvasImageSource }>();
  useEffect(() => {
    if (!picture) return;
    loadPictures().then(async ({ backdropOf }) =>
      setMade({ picture, size, image: await backdropOf(size) }),
    );
  }, [picture, size]);
  return made && made.picture === picture && made.size === size ? made.image : undefined;
}
