import "./WordList.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clamp } from "../../maths/numbers";
import { Swatch } from "./fields";
import { ARROWS } from "./keys";
import { type Group, type Look, ROW_HEIGHT, rowsOf } from "./word-rows";

const SPARE_ROWS = 2;
const PAGE_ROWS = 10;
const FEW = 100; // So few are all made, which lets the browser's Find see them.

interface Props<Item> {
  label: string;
  language: string;
  groups: Group<Item>[];
  lookOf(item: Item): Look;
  chosen?: Item;
  /** A change in this scrolls back to the top. */
  subject?: unknown;
  onChoose(item: Item): void;
  /** For the arrow keys. */
  onMove?(item: Item): void;
  onHover?(item: Item | undefined): void;
}

/** A list of words in columns. Only the rows in view exist, so 50,000 scroll as well as 50. */
export function WordList<Item>(props: Props<Item>) {
  const { label, language, groups, lookOf, chosen, subject, onChoose, onMove, onHover } = props;
  const { box, view, measure } = useScrolling(subject);
  const items = useMemo(() => groups.flatMap((group) => group.items), [groups]);
  // A word keeps its width for as long as it is listed.
  const rows = useMemo(() => rowsOf(groups, lookOf, view.width), [groups, view.width]);
  const rowOf = (place: number) => rows.findIndex(({ first, count }) => first + count > place);

  /** The place that the arrow keys have gone to. It has the focus once it has been drawn. */
  const [goneTo, goTo] = useState<{ place: number }>();
  const chosenPlace = chosen === undefined ? -1 : items.indexOf(chosen);
  const tabStop = Math.max(0, chosenPlace);
  useLayoutEffect(() => {
    if (!goneTo) return;
    box.current
      ?.querySelector<HTMLElement>(`[aria-posinset="${goneTo.place + 1}"] > button`)
      ?.focus();
  }, [goneTo, box]);

  function press(event: KeyboardEvent, from: number) {
    const { columns } = rows[rowOf(from)];
    const [arrow, page] = [ARROWS[event.key], columns * PAGE_ROWS];
    const jump = { Home: -from, End: items.length, PageUp: -page, PageDown: page }[event.key];
    const step = arrow ? arrow.x + arrow.y * columns : jump;
    if (step === undefined) return;
    event.preventDefault();
    const place = clamp(from + step, 0, items.length - 1);
    onHover?.(undefined);
    onMove?.(items[place]);
    goTo({ place });
  }

  const [top, bottom] = [view.top / ROW_HEIGHT, (view.top + view.height) / ROW_HEIGHT];
  const always = [rowOf(tabStop), goneTo && rowOf(goneTo.place)];
  const isWanted = (row: number) =>
    items.length <= FEW ||
    (row > top - SPARE_ROWS && row < bottom + SPARE_ROWS) ||
    always.includes(row);
  const drawn = rows.flatMap((line, row) =>
    isWanted(row) ? [{ ...line, top: `${row * ROW_HEIGHT}px` }] : [],
  );

  return (
    <div ref={box} class="word-list" onScroll={measure}>
      {drawn.map(
        ({ title, top }) =>
          title && (
            <h2 key={title} style={{ top }}>
              {title}
            </h2>
          ),
      )}
      <ul
        aria-label={label}
        style={{ height: `${rows.length * ROW_HEIGHT}px` }}
        onPointerLeave={() => onHover?.(undefined)}
      >
        {drawn.flatMap(({ first, count, columns, top }) =>
          items.slice(first, first + count).map((item, column) => {
            const [place, look] = [first + column, lookOf(item)];
            const style = { top, left: `${(100 * column) / columns}%`, width: `${100 / columns}%` };
            return (
              <li key={place} style={style} aria-posinset={place + 1} aria-setsize={items.length}>
                <button
                  type="button"
                  class={look.rare ? "rare" : undefined}
                  aria-label={look.label}
                  aria-current={place === chosenPlace || undefined}
                  tabIndex={place === tabStop ? 0 : -1}
                  onClick={() => onChoose(item)}
                  onKeyDown={(event) => press(event, place)}
                  onPointerMove={({ pointerType }) => pointerType === "mouse" && onHover?.(item)}
                >
                  {look.colour && <Swatch colour={look.colour} />}
                  <bdi lang={language} class={look.struck ? "struck" : undefined}>
                    {look.text}
                  </bdi>
                  {look.detail && <small>{look.detail}</small>}
                </button>
              </li>
            );
          }),
        )}
      </ul>
    </div>
  );
}

/** The box as last measured: asking it in mid-change would make the browser lay it out. */
function useScrolling(subject: unknown) {
  const box = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, width: 0, height: 0 });
  const measure = () => {
    const { scrollTop = 0, clientWidth = 0, clientHeight = 0 } = box.current ?? {};
    setView({ top: scrollTop, width: clientWidth, height: clientHeight });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (view.top) box.current?.scrollTo(0, 0);
  }, [subject]);
  return { box, view, measure };
}
