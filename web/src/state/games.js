/** The games and their options, as Python describes them. */

import { catalogue } from "../../generated/catalogue";

/**
 * @typedef {import("../../generated/catalogue").Game} Game
 * @typedef {import("../../generated/catalogue").Option} Option
 */

export { catalogue };

/** A name that is no game's gets the first game's controls, and an error from Python. */
export function gameNamed(/** @type {string} */ name) {
  return catalogue.games.find((game) => game.name === name) ?? catalogue.games[0];
}

/** A view's name in a link. Every game's hints are "hints" there. @param {string} view */
export const linkedAs = (view) => view.replace(/.*-/, "");
