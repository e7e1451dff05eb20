/** A list of words in columns. Only the rows in view exist, so 50,000 scroll as well as 50. */

import { ARROWS, box, element } from "./dom.js";

/**
 * @typedef {{text: string, detail?: string, colour?: string, rare?: boolean, label?: string}} Look
 * @typedef {{title: string, count: number}} Group
 * @typedef {{first: number, count: number, title?: string}} Row
 */

const ROW_HEIGHT = 36;
const SPARE_ROWS = 10;
const FEW = 300; // So few are all made, which lets the browser's Find see them.

/** @template Item */
export class WordList {
  element;
  #list;
  #headings = box("headings");
  #handlers;
  /** @type {Item[]} */
  #items = [];
  /** @type {Look[]} */
  #looks = [];
  /** @type {Group[]} */
  #groups = [];
  /** @type {Row[]} */
  #rows = [];
  #columns = 1;
  /** @type {Map<number, HTMLLIElement>} by the item's place */
  #made = new Map();
  #chosen = -1;

  /**
   * @param {string} label
   * @param {{onChoose(item: Item): void, onMove?(item: Item): void, onHover?(item: Item | null): void}} handlers
   *   `onMove` is for the arrow keys
   */
  constructor(label, handlers) {
    this.#handlers = handlers;
    this.#list = element("ul", { ariaLabel: label });
    this.#list.onkeydown = (event) => this.#press(event);
    this.#list.onpointerleave = () => handlers.onHover?.(null);
    this.element = box("word-list", this.#headings, this.#list);
    this.element.onscroll = () => this.#render();
    new ResizeObserver(() => this.#layOut()).observe(this.element);
  }

  /** @param {Item[]} items @param {(item: Item) => Look} look @param {Group[]} [groups] */
  show(items, look, groups = [{ title: "", count: items.length }]) {
    const focused = [...this.#made].find(([, made]) => made.contains(document.activeElement));
    [this.#items, this.#looks, this.#groups] = [items, items.map(look), groups];
    this.#made.clear();
    this.#list.replaceChildren();
    this.#layOut();
    if (focused) this.#buttonAt(focused[0])?.focus({ preventScroll: true });
  }

  /** @param {Item | null | undefined} item */
  mark(item) {
    this.#chosen = item ? this.#items.indexOf(item) : -1;
    this.#render();
  }

  #layOut() {
    const longest = this.#looks.reduce(
      (most, { text, detail = "" }) => Math.max(most, text.length + detail.length),
      0,
    );
    const width = Math.max(104, 44 + 8.5 * longest);
    this.#columns = Math.max(1, Math.floor(this.element.clientWidth / width));
    this.#rows = [];
    let first = 0;
    for (const { title, count } of this.#groups) {
      if (title && count) this.#rows.push({ first, count: 0, title });
      for (const end = first + count; first < end; first += this.#rows.at(-1)?.count ?? 0) {
        this.#rows.push({ first, count: Math.min(this.#columns, end - first) });
      }
    }
    this.#list.style.height = `${this.#rows.length * ROW_HEIGHT}px`;
    this.#headings.replaceChildren(
      ...this.#rows.flatMap(({ title }, row) =>
        title ? [atRow(element("h2", {}, title), row)] : [],
      ),
    );
    this.#render();
  }

  #render() {
    const stop = Math.max(0, this.#chosen); // The list's one stop for the Tab key.
    const { scrollTop, clientHeight } = this.element;
    const top = scrollTop / ROW_HEIGHT - SPARE_ROWS;
    const bottom = (scrollTop + clientHeight) / ROW_HEIGHT + SPARE_ROWS;
    const stale = new Set(this.#made.keys());
    /** @type {HTMLLIElement | undefined} */
    let previous;
    this.#rows.forEach(({ first, count }, row) => {
      const inView = this.#items.length <= FEW || (row >= top && row <= bottom);
      if (!inView && !(stop >= first && stop < first + count)) return;
      for (let place = first; place < first + count; place++) {
        previous = atRow(this.#made.get(place) ?? this.#make(place, previous), row);
        previous.style.left = `${(100 * (place - first)) / this.#columns}%`;
        previous.style.width = `${100 / this.#columns}%`;
        const current = place === this.#chosen ? "true" : null;
        Object.assign(previous.children[0], {
          tabIndex: place === stop ? 0 : -1,
          ariaCurrent: current,
        });
        stale.delete(place);
      }
    });
    for (const place of stale) {
      this.#made.get(place)?.remove();
      this.#made.delete(place);
    }
  }

  /** @param {number} place @param {HTMLLIElement | undefined} previous */
  #make(place, previous) {
    const [item, { text, detail, colour, rare, label }] = [this.#items[place], this.#looks[place]];
    const button = element("button", {
      type: "button",
      className: rare ? "rare" : "",
      ariaLabel: label ?? null,
    });
    if (colour) button.append(swatch(colour));
    button.append(element("bdi", {}, text), element("small", {}, detail ?? ""));
    button.onclick = () => this.#handlers.onChoose(item);
    button.onpointermove = (event) => {
      if (event.pointerType === "mouse") this.#handlers.onHover?.(item);
    };
    const made = element(
      "li",
      { ariaPosInSet: `${place + 1}`, ariaSetSize: `${this.#items.length}` },
      button,
    );
    this.#made.set(place, made);
    if (previous) previous.after(made);
    else this.#list.prepend(made);
    return made;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [from = 0] =
      [...this.#made].find(([, made]) => made.contains(document.activeElement)) ?? [];
    const [arrow, page] = [ARROWS[event.key], this.#columns * SPARE_ROWS];
    /** @type {Record<string, number | undefined>} */
    const jumps = { Home: -from, End: this.#items.length, PageUp: -page, PageDown: page };
    const step = arrow ? arrow.x + arrow.y * this.#columns : jumps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const to = Math.max(0, Math.min(from + step, this.#items.length - 1));
    this.#handlers.onHover?.(null);
    this.#handlers.onMove?.(this.#items[to]);
    this.mark(this.#items[to]);
    this.#buttonAt(to)?.focus();
  }

  /** @param {number} place */
  #buttonAt(place) {
    return this.#made.get(place)?.querySelector("button");
  }
}

/** @param {string} colour */
export function swatch(colour) {
  const made = element("span", { className: "swatch" });
  made.style.background = colour;
  return made;
}

/** @template {HTMLElement} Kind @param {Kind} target @param {number} row */
function atRow(target, row) {
  target.style.top = `${row * ROW_HEIGHT}px`;
  return target;
}
