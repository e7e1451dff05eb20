import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../language/messages";
import { Button, IconButton, singleTap } from "../../../ui/Button";
import { TextBox } from "../../../ui/fields";
import {
  addPlayer,
  changePlayer,
  everyone,
  MOST_PLAYERS,
  nameOf,
  numberOf,
  seated,
} from "./players";

interface Props {
  /** Whether one who has left is still shown. */
  stays?(id: string): boolean;
  beside?(id: string): ComponentChildren;
  under?(id: string): ComponentChildren;
}

/** The players, to be named, added and removed. */
export function Seats({ stays, beside, under }: Props) {
  const [removed, setRemoved] = useState<string[]>([]);
  const remove = singleTap((id: string) => {
    changePlayer(id, { hasLeft: true });
    setRemoved([...removed, id]);
  });
  const shown = everyone().filter(
    ({ id, hasLeft }) => !hasLeft || removed.includes(id) || stays?.(id),
  );
  return (
    <>
      {shown.map(({ id, name, hasLeft }) => {
        const number = numberOf(id);
        return (
          <div key={id} class="seat">
            {hasLeft ? (
              <div class="row">
                <p class="aside">{t("{name} has left the table.", { name: nameOf(id) })}</p>
                <Button
                  class="link"
                  onClick={singleTap(() => changePlayer(id, { hasLeft: false }))}
                >
                  {t("Undo")}
                </Button>
                {stays?.(id) && beside?.(id)}
              </div>
            ) : (
              <div class="row">
                <TextBox
                  aria-label={t("Name of player {number}", { number })}
                  placeholder={t("Player {number}", { number })}
                  autocapitalize="words"
                  value={name}
                  onText={(text) => changePlayer(id, { name: text })}
                />
                {beside?.(id)}
                {seated().length > 1 && (
                  <IconButton
                    icon="close"
                    label={t("Remove player {number}", { number })}
                    onClick={() => remove(id)}
                  />
                )}
              </div>
            )}
            {(!hasLeft || stays?.(id)) && under?.(id)}
          </div>
        );
      })}
      {seated().length < MOST_PLAYERS && (
        <Button class="link" icon="plus" onClick={addPlayer}>
          {t("Add a player")}
        </Button>
      )}
    </>
  );
}
