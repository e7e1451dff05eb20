import "./Actions.css";
import { t } from "../language/messages";
import { capacityOf, type Shape, shapesOf } from "../state/games";
import { game, isBlank, puzzle } from "../state/puzzle";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Editor } from "./editor";
import { loadPictures, openPicture } from "./receiving";
import { sizeOf } from "./run";

/** The ways to bring a board, and Edit. While a board is typed, the shapes that it may have. */
export function Actions({ editor }: { editor: Editor }) {
  const isOpen = editor.isOpen.value;
  const isTyped = isOpen && editor.run.value;
  // The first thing to do with an example is to replace it.
  const look = (puzzle.value.isExample || isBlank.value) && !isOpen ? "primary" : "";
  return (
    <div class="actions">
      {isTyped ? (
        <Shapes editor={editor} />
      ) : (
        <Button class={look} icon="keyboard" onClick={() => editor.startRun()}>
          {look ? t("Type") : t("New")}
        </Button>
      )}
      <PictureInput label={t("Picture")} look={look} isBrief={Boolean(isTyped)} />
      {!isTyped && <PictureInput label={t("Camera")} look={look} isBrief isCamera />}
      <Button
        class={isOpen ? "primary" : ""}
        icon={isOpen ? "done" : "edit"}
        onClick={() => (isOpen ? editor.finish() : editor.open())}
      >
        {isOpen ? t("Done") : t("Edit")}
      </Button>
    </div>
  );
}

interface PictureProps {
  label: string;
  look: string;
  isBrief?: boolean;
  /** Android's picker for pictures has no camera of its own. */
  isCamera?: boolean;
}

function PictureInput({ label, look, isBrief, isCamera }: PictureProps) {
  return (
    <label
      class={`button ${look} ${isBrief ? "brief" : ""} ${isCamera ? "camera" : ""}`}
      title={label}
    >
      <Icon name={isCamera ? "camera" : "picture"} />
      <span class={isBrief ? "unseen" : undefined}>{label}</span>
      <input
        type="file"
        class="unseen"
        accept={isCamera ? "image/*" : "image/*,application/pdf"}
        capture={isCamera ? "environment" : undefined}
        // The reader gets ready while the user looks for the picture.
        onClick={() => loadPictures().then(({ prepare }) => prepare())}
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) openPicture(input.files[0]);
          input.value = ""; // So that the same file can be chosen again.
        }}
      />
    </label>
  );
}

function Shapes({ editor }: { editor: Editor }) {
  const shown = editor.laidOut.value.rows
    .map((row) => row.map((tile) => (tile === null ? "." : "X")).join(""))
    .join("/");
  return (
    <fieldset class="shapes" aria-label={t("The board's shape")}>
      {shapesOf(game.value).map((shape) => (
        <ShapeButton
          key={shape}
          shape={shape}
          isPressed={shape === shown}
          onClick={() => {
            editor.pickShape(shape);
            editor.resume();
          }}
        />
      ))}
    </fieldset>
  );
}

export function ShapeButton({
  shape,
  isPressed,
  onClick,
}: {
  shape: Shape;
  isPressed: boolean;
  onClick(): void;
}) {
  const [rows, columns] = sizeOf(shape);
  const label = t("{rows} by {columns}, {tiles} tiles", {
    rows,
    columns,
    tiles: capacityOf(shape),
  });
  const squares = shape
    .split("/")
    .flatMap((line, row) =>
      [...line].map((mark, column) => (mark === "X" ? `M${column} ${row}h.75v.75h-.75z` : "")),
    );
  return (
    <Button
      class="icon"
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      onClick={onClick}
    >
      <svg viewBox={`0 0 ${columns - 0.25} ${rows - 0.25}`} aria-hidden="true">
        <path d={squares.join("")} />
      </svg>
    </Button>
  );
}
