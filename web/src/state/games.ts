/** The games, as Python describes them. */

import { catalogue, type Game } from "../../generated/catalogue";
import type { Parts } from "./fragment";

export { catalogue, type Game };

/** A name that is no game's gets the first game's controls, and an error from Python. */
export const gameNamed = (name: string): Game =>
  catalogue.games.find((game) => game.name === name) ?? catalogue.games[0];

/** As in `.XX./XXXX`: an X for each tile. */
export type Shape = string;

export const capacityOf = (shape: Shape) => shape.split("X").length - 1;

/** Those of its whole family, the smallest first. */
export function shapesOf({ family }: Game): Shape[] {
  const shapes = catalogue.games.flatMap((game) => (game.family === family ? game.shapes : []));
  return [...new Set(shapes)].sort((a, b) => capacityOf(a) - capacityOf(b));
}

/** Always one that Intl accepts. Of any other code, Python has something to say. */
export const languageCoded = (code: string) =>
  catalogue.languages.find((language) => language.code === code) ?? catalogue.languages[0];

/** In a link, English goes without saying. */
export const languagePart = (code: string) => (code === "en" ? "" : code);

/** A game's own example is in English. Another language's will do for any small board. */
export function exampleOf(game: Game, code = ""): Parts {
  const { example } = languageCoded(code);
  if (!languagePart(code) || game.showsBank) return { ...game.example };
  return String(game.size) === "4,4" && example
    ? { ...game.example, board: example }
    : { board: "" };
}
