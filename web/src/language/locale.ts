/** The language of the page's own text, which need not be the puzzle's. */

import { assetsIn } from "../runtime/assets";
import { read, write } from "../storage/records";

export const LOCALES = ["en", ...assetsIn("locales/").map((name) => name.split(/[/.]/)[1])];

/** Empty if it is left to the browser. */
export const chosenLocale = read<{ locale: string }>("interface")?.locale ?? "";

export const locale =
  [chosenLocale, ...navigator.languages.map((tag) => tag.split("-")[0])].find((code) =>
    LOCALES.includes(code),
  ) ?? "en";

/** Starting again is the simplest way to have Python and every view follow. */
export function chooseLocale(code: string): void {
  write("interface", { locale: code });
  location.reload();
}
