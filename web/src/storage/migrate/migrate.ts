/**
 * Brings what earlier releases stored up to today's format, once, before anything reads it.
 * Nothing outside this folder knows those formats.
 */

import { keysStarting, read, STORAGE_VERSION, write } from "../records";
import { upgradePuzzle, upgradeSettings } from "./puzzles";
import { gatherRounds, upgradePlayers } from "./rounds";
import { gatherProgress } from "./version-1";

/** By the start of a record's key. Those that are not named are read as they were written. */
const UPGRADES: Record<string, (old: never) => object> = {
  settings: upgradeSettings,
  players: upgradePlayers,
  "puzzle:": upgradePuzzle,
};

export function migrate(): void {
  gatherProgress();
  for (const [start, upgrade] of Object.entries(UPGRADES)) {
    for (const key of keysStarting(start)) {
      const old = read(key);
      if (old?.version && old.version < STORAGE_VERSION) write(key, upgrade(old as never));
    }
  }
  gatherRounds();
}
