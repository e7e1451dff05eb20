/** Taking a file from the user, and handing things over: as a file, a link or to the clipboard. */

import { t } from "../language/messages";
import { toast } from "./Toasts";

export function pickFile(use: (file: File) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    if (input.files?.length) use(input.files[0]);
    input.remove();
  };
  // In the document, since iOS may collect a detached input while its picker is open.
  document.body.appendChild(input).click();
}

export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    toast(t("This browser does not allow copying."));
  }
}

export function shareLink(url: string, copied = t("A link to this puzzle is copied.")): void {
  // A phone has its own sheet for sharing; closing that is no failure.
  const isPhone = matchMedia("(pointer: coarse)").matches;
  if (isPhone && navigator.share) navigator.share({ url }).catch(() => {});
  else copy(url, copied);
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
