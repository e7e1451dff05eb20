/** The ways to hand a puzzle out. Of several versions, a link or a picture has the first. */

import { useState } from "preact/hooks";
import type { PrintRequest } from "../../../generated/bridge";
import { t } from "../../language/messages";
import { go } from "../../state/address";
import { readFragment, urlOf } from "../../state/fragment";
import { clearRefusal, refuse } from "../../state/notices";
import { ask } from "../../state/python";
import { Button } from "../../ui/Button";
import { download, shareLink } from "../../ui/files";
import type { IconName } from "../../ui/Icon";
import { Menu } from "../../ui/Menu";
import { draft } from "./draft";
import type { Making } from "./making";

const PIXELS_PER_CSS_PIXEL = 300 / 96; // For print, at 300 dots an inch.

type Act = (ready: PrintRequest) => unknown;

export function HandOut({ making: { ready } }: { making: Making }) {
  const [isSaving, setSaving] = useState(false);
  const isBook = Boolean(draft.value.book);
  const action = (label: string, act: Act, icon?: IconName, look?: string) => (
    // Not `disabled`, which would drop the focus whenever a puzzle is made again.
    <Button
      icon={icon}
      class={look}
      aria-disabled={!ready}
      onClick={() => {
        clearRefusal();
        if (ready) act(ready);
      }}
    >
      {label}
    </Button>
  );
  const saving = (save: Act) => async (request: PrintRequest) => {
    setSaving(true);
    await save(request);
    setSaving(false);
  };
  const picture = (type: "png" | "svg", isKey: boolean) =>
    saving((request) => savePicture(request, type, isKey));
  return (
    <div class="hand-out">
      {action(t("Print"), () => print(), "print", "primary")}
      <Menu icon="save" label={isSaving ? t("Saving…") : t("Save")} showsLabel>
        {action(t("PDF, with the answers"), saving(savePdf))}
        {!isBook && (
          <>
            {action(t("Puzzle as PNG"), picture("png", false))}
            {action(t("Answers as PNG"), picture("png", true))}
            {action(t("Puzzle as SVG"), picture("svg", false))}
            {action(t("Answers as SVG"), picture("svg", true))}
          </>
        )}
      </Menu>
      {!isBook &&
        action(
          t("Share"),
          withLink((parts) => shareLink(urlOf(parts))),
          "share",
        )}
      {!isBook && action(t("Play"), withLink(go), "play")}
    </div>
  );
}

const withLink =
  (use: (parts: Record<string, string>) => void): Act =>
  async ({ sheets: [sheet], style }) => {
    const [fragment, error] = await ask("link", { sheet, style });
    if (error) refuse(error.message);
    else use(readFragment(fragment).parts);
  };

async function savePdf(request: PrintRequest): Promise<void> {
  const [base64, error] = await ask("pdf", request);
  if (error) return refuse(error.message);
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  download(`${nameOf(request)}.pdf`, bytes);
}

async function savePicture(
  request: PrintRequest,
  type: "png" | "svg",
  isKey: boolean,
): Promise<void> {
  const [svg, error] = await ask("picture", {
    sheet: request.sheets[0],
    style: request.style,
    isKey,
  });
  if (error) return refuse(error.message);
  const contents = type === "svg" ? svg : await pngOf(svg).catch(() => null);
  if (!contents)
    return refuse(t("This browser could not draw the picture. Save it as SVG instead."));
  const name = nameOf(request);
  download(`${isKey ? t("{name} (answers)", { name }) : name}.${type}`, contents);
}

async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const [width, height] = [image.width, image.height].map((side) =>
    Math.round(side * PIXELS_PER_CSS_PIXEL),
  );
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}

/** The browser replaces what a file's name may not hold. */
const nameOf = ({ book, sheets }: PrintRequest) =>
  (book ?? sheets[0].title).slice(0, 60).trim() || t("Puzzle");
