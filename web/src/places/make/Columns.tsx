import type { ListTable } from "../../../generated/bridge";
import { t } from "../../language/messages";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/fields";
import { change } from "./draft";

const ROWS_SHOWN = 3;

/** The top of a table, where a tap chooses the column of words and the column of clues. */
export function Columns({ table }: { table: ListTable }) {
  const { rows, headings, wordColumn, clueColumn } = table;
  const columns = [...Array(Math.max(...rows.map((row) => row.length))).keys()];
  // Python counts columns from 1 here, and takes 0 for none.
  const numbered = (column: number | null) => `${(column ?? -1) + 1}`;
  const chooseWords = (column: number) =>
    change({
      column: numbered(column),
      clueColumn: numbered(column === clueColumn ? wordColumn : clueColumn),
    });
  const chooseClues = (column: number) => {
    const isFree = wordColumn !== null && wordColumn !== column;
    const words = isFree ? wordColumn : (clueColumn ?? (column ? 0 : 1));
    const clues = column === clueColumn ? null : column;
    change({
      column: numbered(words),
      clueColumn: numbered(clues),
      list: clues === null ? "words" : "clues",
    });
  };
  const look = (column: number) =>
    wordColumn === null || column === wordColumn || column === clueColumn ? "used" : "";
  return (
    <div class="make-columns">
      <div>
        <table aria-label={t("The columns of your table")}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  <fieldset
                    class="segments"
                    aria-label={t("Column {number}", { number: column + 1 })}
                  >
                    <Button
                      aria-pressed={column === wordColumn}
                      onClick={() => chooseWords(column)}
                    >
                      {t("Words")}
                    </Button>
                    <Button
                      aria-pressed={column === clueColumn}
                      onClick={() => chooseClues(column)}
                    >
                      {t("Clues")}
                    </Button>
                  </fieldset>
                  <bdi>{headings[column]}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, ROWS_SHOWN).map((row, place) => (
              <tr key={place}>
                {columns.map((column) => (
                  <td key={column} class={look(column)}>
                    <bdi>{row[column]}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Toggle
        label={t("Every cell is a word to hide")}
        isOn={wordColumn === null}
        onSwitch={(isOn) => change({ column: isOn ? "all" : "1", clueColumn: "" })}
      />
    </div>
  );
}
