/** Handing something over: to the clipboard, or as a file. */

import { element } from "./dom.js";
import { toast } from "./toast.js";

/** @param {string} text @param {string} confirmation */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    toast("This browser does not allow copying.");
  }
}

/** @param {string} name @param {BlobPart} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
