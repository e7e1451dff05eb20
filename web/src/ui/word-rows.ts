/** Laying out a long list of words in rows. */

import { facts, figure } from "../language/messages";

export const ROW_HEIGHT = 34;
const LEAST_WIDTH = 80;

export interface Look {
  text: string;
  detail?: string;
  colour?: string;
  rare?: boolean;
  struck?: boolean;
  /** For a screen reader, in place of the text. */
  label?: string;
}

export interface Group<Item> {
  title?: string;
  items: Item[];
}

/** Its title tells how many it has. */
export const countedGroup = <Item>(name: string, items: Item[]): Group<Item> => ({
  title: facts(name, figure(items.length)),
  items,
});

/** A heading, or `count` items from the `first`, counted through all the groups. */
export interface Row {
  first: number;
  count: number;
  columns: number;
  title?: string;
}

/** Each group has as many columns as its widest word allows. */
export function rowsOf<Item>(
  groups: Group<Item>[],
  lookOf: (item: Item) => Look,
  room: number,
): Row[] {
  const rows: Row[] = [];
  let start = 0;
  for (const { title, items } of groups) {
    const end = start + items.length;
    const width = items.reduce((most, item) => Math.max(most, widthOf(lookOf(item))), LEAST_WIDTH);
    const columns = Math.max(1, Math.floor(room / width));
    if (title && items.length) rows.push({ first: start, count: 0, columns, title });
    for (let first = start; first < end; first += columns) {
      rows.push({ first, count: Math.min(columns, end - first), columns });
    }
    start = end;
  }
  return rows;
}

/** An estimate, as measuring 50,000 words is slow. */
function widthOf({ text, detail = "", colour }: Look): number {
  const letter = /\p{Lu}{2}/u.test(text) ? 11 : 8.5; // Capitals are wider.
  return (colour ? 40 : 26) + letter * text.length + (detail ? 6 + 7.5 * detail.length : 0);
}
