/** Who sits at the table. One who leaves is kept, for the rounds that they played. */

import { t } from "../../../language/messages";
import { newId, stored } from "../../../storage/records";

export const MOST_PLAYERS = 8;

export interface Player {
  id: string;
  name: string;
  hasLeft?: boolean;
}

const seats = stored<{ players: Player[] }>("players", {
  players: [
    { id: "0", name: "" },
    { id: "1", name: "" },
  ],
});

export const everyone = () => seats.value.players;
export const seated = () => everyone().filter(({ hasLeft }) => !hasLeft);

export const numberOf = (id: string) => everyone().findIndex((player) => player.id === id) + 1;

/** Two players with one name are told apart by their numbers. */
export function nameOf(id: string): string {
  const number = numberOf(id);
  const name = everyone()[number - 1]?.name.trim();
  if (!name) return number ? t("Player {number}", { number }) : t("A former player");
  const isTaken = seated().some(
    (other) => other.id !== id && other.name.trim().toLowerCase() === name.toLowerCase(),
  );
  return isTaken ? t("{name} ({number})", { name, number }) : name;
}

export function addPlayer(): void {
  seats.update({ players: [...everyone(), { id: newId(), name: "" }] });
}

export function changePlayer(id: string, changes: Partial<Player>): void {
  const players = everyone().map((player) =>
    player.id === id ? { ...player, ...changes } : player,
  );
  seats.update({ players });
}
