import { render } from "preact";
import { useState } from "preact/hooks";
import { cornersOf } from "../../../maths/geometry";
import type { Frame } from "../../../picture/frames/frame";
import { t } from "../../language/messages";
import type { Reading } from "../../pictures/read";
import { LONGEST_SIDE } from "../../state/tiles";
import type { Picture } from "../../storage/pictures";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Remark } from "../../ui/fields";
import { Corners, isConvex } from "./Corners";
import { cancel, read } from "./reading";

type Use = (picture: Picture, signal: AbortSignal) => Promise<void>;

/** Opens the dialog in which the user says where the grid is, and how many rows and columns it has. */
export function markGrid(picture: Reading, use: Use): void {
  const holder = document.body.appendChild(document.createElement("div"));
  function close() {
    cancel();
    render(null, holder);
    holder.remove();
  }
  render(<Marking picture={picture} use={use} onClose={close} />, holder);
}

function Marking({ picture, use, onClose }: { picture: Reading; use: Use; onClose(): void }) {
  const { corners, rows, columns } = picture.grid ?? middleOf(picture.bitmap);
  const [frame, setFrame] = useState<Frame>({ corners, rows, columns });
  const [trouble, setTrouble] = useState("");

  function submit() {
    if (!frame.rows || !frame.columns) {
      return setTrouble(
        t("Rows and columns must be whole numbers from 1 to {most}.", { most: LONGEST_SIDE }),
      );
    }
    if (!isConvex(frame.corners))
      return setTrouble(t("The corners cross. Put each on its own corner of the grid."));
    read(
      picture.blob,
      { frame },
      {
        onFailure: setTrouble,
        async onRead({ grid }, signal) {
          if (!grid)
            return setTrouble(
              t("No letters were found between those corners. Check them, and the grid's size."),
            );
          await use({ ...picture, grid }, signal);
          onClose();
        },
      },
    );
  }

  // The count is 0 while the field holds none that will do. The dialog has a root of its
  // own, where generated ids would repeat the page's.
  const side = (axis: "rows" | "columns", label: string, first: number) => (
    <div class="field">
      <label for={`marking-${axis}`}>{label}</label>
      <input
        id={`marking-${axis}`}
        type="number"
        min={1}
        max={LONGEST_SIDE}
        required
        defaultValue={first}
        onInput={({ currentTarget: input }) =>
          setFrame({ ...frame, [axis]: input.validity.valid ? input.valueAsNumber : 0 })
        }
      />
    </div>
  );
  return (
    <Dialog title={t("Mark the grid")} onClose={onClose}>
      <Corners
        bitmap={picture.bitmap}
        frame={frame}
        onMove={(moved) => setFrame({ ...frame, corners: moved })}
      />
      <p class="aside">{t("Drag the corners until each letter has a cell.")}</p>
      <div class="row">
        {side("rows", t("Rows"), rows)}
        {side("columns", t("Columns"), columns)}
        <Button class="primary" onClick={submit}>
          {t("Read grid")}
        </Button>
      </div>
      <Remark class="warning">{trouble}</Remark>
    </Dialog>
  );
}

function middleOf({ width, height }: ImageBitmap): Frame {
  const side = 0.7 * Math.min(width, height);
  const [left, top] = [(width - side) / 2, (height - side) / 2];
  const corners = cornersOf(side, side).map(({ x, y }) => ({ x: left + x, y: top + y }));
  return { corners, rows: 4, columns: 4 };
}
