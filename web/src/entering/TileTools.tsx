import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../maths/numbers";
import { t } from "../language/messages";
import { catalogue } from "../state/games";
import { game, isBlank, language, puzzle } from "../state/puzzle";
import { LONGEST_SIDE, resized, setTiles, type Tiles, tiles } from "../state/tiles";
import { Button } from "../ui/Button";
import { Field, Segments, TextBox } from "../ui/fields";
import type { Editor } from "./editor";
import { loadPictures } from "./receiving";
import { rectangle } from "./run";

/** What the editor offers beside typing: the board's size, long tiles, bonuses and the picture. */
export function TileTools({ editor }: { editor: Editor }) {
  /** Letters that a smaller size cut off come back with a larger one, until the editor closes. */
  const cutOff = useRef<Tiles>([]);
  const isNew = isBlank.value || Boolean(editor.run.value);
  const rows = isNew ? editor.laidOut.value.rows : tiles.value;
  if (!rows) return null;
  const size = [rows.length, rows[0].length];

  function resize([height, width]: number[]) {
    if (isNew) return editor.pickShape(rectangle(height, width));
    const [shown, before] = [tiles.peek() ?? [], cutOff.current];
    const largest = [Math.max(size[0], before.length), Math.max(size[1], before[0]?.length ?? 0)];
    cutOff.current = resized(before, largest).map((line, row) =>
      line.map((tile, column) => shown[row]?.[column] ?? tile),
    );
    const kept = resized(cutOff.current, [height, width]);
    editor.caret.hide();
    if (kept.flat().some(Boolean)) setTiles(kept);
  }

  const brushes = [
    ["", t("Letter")] as const,
    ...catalogue.bonuses.map((name) => [name, name] as const),
  ];
  return (
    <div class="stack tile-tools">
      {game.value.options.includes("bonuses") && !isNew && (
        <Segments
          label={t("A tap on a tile sets")}
          choices={brushes}
          value={editor.brush.value}
          onChoose={(brush) => {
            editor.brush.value = brush;
          }}
        />
      )}
      <div class="row">
        <Side label={t("Rows")} side={size[0]} onSet={(side) => resize(size.with(0, side))} />
        <Side label={t("Columns")} side={size[1]} onSet={(side) => resize(size.with(1, side))} />
        <LongTile editor={editor} />
      </div>
      {puzzle.value.picture && (
        <div class="row">
          <Button onClick={async () => (await loadPictures()).adjustGrid()}>
            {t("Adjust grid")}
          </Button>
          <Button onClick={async () => (await loadPictures()).removePicture()}>
            {t("Remove picture")}
          </Button>
        </div>
      )}
    </div>
  );
}

function Side({ label, side, onSet }: { label: string; side: number; onSet(side: number): void }) {
  const box = useRef<HTMLInputElement>(null);
  // As a prop, the value would be put back over what is being typed whenever an answer came.
  useLayoutEffect(() => {
    if (box.current) box.current.value = `${side}`;
  }, [side]);
  // On `change`, not on each key: the 1 of 12 must not cut the board down to one row.
  function change(input: HTMLInputElement) {
    const wanted = clamp(Math.floor(input.valueAsNumber) || side, 1, Math.max(LONGEST_SIDE, side));
    input.value = `${wanted}`;
    onSet(wanted);
  }
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="number"
          min={1}
          max={LONGEST_SIDE}
          ref={box}
          onChange={({ currentTarget }) => change(currentTarget)}
        />
      )}
    </Field>
  );
}

/** For a tile of more than one key. */
function LongTile({ editor }: { editor: Editor }) {
  const { caret } = editor;
  const put = (text: string) =>
    caret.put(text.replace(/\s/g, "").replace("/", "|").toLocaleUpperCase(language.value));
  return (
    <Field label={t("This tile")}>
      {(id) => (
        <TextBox
          id={id}
          autocapitalize="characters"
          disabled={!caret.cell}
          placeholder={game.value.specialTiles ? "A|E RE- -ED" : "Th"}
          value={caret.tile}
          onText={put}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onKeyDown={({ key }) => key === "Enter" && editor.goOn()}
        />
      )}
    </Field>
  );
}
