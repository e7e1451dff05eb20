/** The games as Python describes them, with an example of each to open on. */

import catalogue from "../../generated/catalogue.json";

export { catalogue };

/** @typedef {(typeof catalogue.games)[number]} Game */

/** @type {Record<string, {board: string, words?: string, bonuses?: string}>} */
const EXAMPLES = {
  boggle: { board: "WORD\nSANG\nSSNA\nTELE" },
  "big-boggle": { board: "TRAIL\nDOSEN\nWERTA\nPINGO\nCHESD" },
  "super-big-boggle": {
    board: "W O R D S A\nL I A R T E\nE N Th E M O\nS P I N G A\nO C . D E R\nL A K E S Y",
  },
  "word-hunt": { board: "HUNT\nDERI\nSATG\nPLEN" },
  squaredle: { board: "BRA.\nELID\nTSGN\n.AME" },
  ruzzle: { board: "PUZE\nLAST\nENIR\nDGOM", bonuses: "- - TL -/DL - - DW/- - - -/TW - DL -" },
  strands: { board: "BAAMAN\nNNLPOG\nARFEPA\nUITSAL\nREHCDA\nRYEELO\nGPMARN\nRANGEO" },
  "straight-line": {
    board: "ORSEACHF\nTEOATRTE\nUMAITENT\nLABRMUEV\nPRTOTKRE\nOSCPCHHN\nESEOTARU\nSNRMOONS",
    words: "Comet, Earth, Mars, Moon, Neptune, Orbit, Pluto, Rocket, Saturn, Venus",
  },
  "word-search": { board: "CAT\nORE\nDOG", words: "rate, rod, cog" },
};

/** A name that is no game's gets the first game's controls, and an error from Python. */
export function gameNamed(/** @type {string} */ name) {
  return catalogue.games.find((game) => game.name === name) ?? catalogue.games[0];
}

export function exampleOf(/** @type {string} */ name) {
  return EXAMPLES[gameNamed(name).name] ?? { board: "" };
}
