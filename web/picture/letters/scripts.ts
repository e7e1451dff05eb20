/** Noticing that a picture is in another script than its language's. */

import { best } from "../../maths/numbers";

export type Script = "latin" | "cyrillic" | "greek";

export const ALPHABETS: Record<Script, string> = {
  latin: "abcdefghijklmnopqrstuvwxyz",
  cyrillic: "абвгдежзийклмнопрстуфхцчшщъыьэюя",
  greek: "αβγδεζηθικλμνξοπρστυφχψω",
};

/** The network's glyphs that only one script has. */
const TELLING: [Script, string][] = [
  ["latin", "DFGJLQRSUVWdfghjqstvw"],
  ["cyrillic", "БбДЖИЛУЦЧШЩЪЫЬЭЮЯ"],
  ["greek", "ΔΘΛΞΣΨΩ"],
];

/** The script that most of these glyphs belong to. One alone may be an icon. */
export function scriptOf(glyphs: Set<string>): Script | undefined {
  const countOf = (letters: string) => [...letters].filter((letter) => glyphs.has(letter)).length;
  const [script, letters] = best(TELLING, ([, letters]) => countOf(letters));
  return countOf(letters) > 1 ? script : undefined;
}
