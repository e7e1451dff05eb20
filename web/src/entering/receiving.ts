/** Where text or a file goes when it is chosen, dropped, pasted or shared. */

import { t } from "../language/messages";
import { addDictionary, textOf } from "../puzzle/text-files";
import { reloadIfRedeployed } from "../runtime/offline";
import { go } from "../state/address";
import { readFragment } from "../state/fragment";
import { clearRefusal, refuse, setReadingPicture } from "../state/notices";
import { correctPuzzle, isInView, opening, startPuzzle } from "../state/puzzle";
import { openInLearn } from "./leetcode";

export const loadPictures = () => import("./pictures/pictures");

/** Start a puzzle from a picture or a PDF. */
export async function openPicture(file: Blob): Promise<void> {
  const before = opening.peek();
  clearRefusal();
  setReadingPicture(true);
  const pictures = await loadPictures().catch(() => null);
  // Another board may have been entered while the reader was being fetched.
  if (pictures && opening.peek() === before) return pictures.readPuzzle(file);
  setReadingPicture(false);
  // Browsers remember a failed import, so only a reload helps.
  const remedy = {
    label: t("Retry"),
    run: () => reloadIfRedeployed().then(() => location.reload()),
  };
  if (!pictures)
    refuse(
      t("The picture reader could not be loaded. Check the connection and try again."),
      remedy,
    );
}

export async function openBoard(file: File): Promise<void> {
  if (isPicture(file)) return openPicture(file);
  const text = await textOf(file);
  if (text !== undefined) openText(text);
}

export async function openBank(file: File): Promise<void> {
  const words = await textOf(file);
  if (words !== undefined) correctPuzzle({ words });
}

/** Whether the text was a Wordtrail link, from any copy of the site. If so, it has been opened. */
export function openLink(text: string): boolean {
  const [, fragment] =
    text.trim().match(/^(?:https?:\/\/[^\s#]+)?(#(?:\S*&)?(?:game|board|place)=\S*)$/) ?? [];
  if (!fragment) return false;
  const { parts, damage } = readFragment(fragment);
  go(parts, damage);
  return true;
}

function openText(text: string): void {
  if (!openInLearn(text) && !openLink(text)) startPuzzle({ board: text }, { unread: "brought" });
}

/** Outside a text box, and on the tiles too, pasted text is a whole board. */
export function receivePaste(event: ClipboardEvent): void {
  const { clipboardData: data, target } = event;
  const text = data?.getData("text/plain").trim();
  if (text && !event.defaultPrevented && openInLearn(text)) return event.preventDefault();
  const intoText =
    target instanceof Element &&
    target.closest("textarea, input:not(.tile-input), [contenteditable]");
  // Cells copied from a spreadsheet come with a picture of themselves.
  if (event.defaultPrevented || (text && intoText)) return;
  if (!text || data?.files.length) return receiveFile(event, data);
  event.preventDefault();
  openText(text);
}

/** A picture is a picture anywhere. Text is a board, unless it lands on Words or on Options. */
export function receiveFile(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  const isOn = (selector: string) =>
    isInView.peek() && event.target instanceof Element && event.target.closest(selector);
  if (isPicture(file)) openPicture(file);
  else if (isOn(".words-text")) openBank(file);
  else if (isOn("dialog:has(.lists)")) addDictionary(file);
  else openBoard(file);
}

const isPicture = ({ type }: File) => type.startsWith("image/") || type === "application/pdf";
