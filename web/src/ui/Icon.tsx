const PATHS = {
  new: "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM12 8.5v7M8.5 12h7",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  dice: "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  camera:
    "M5 7.5h2.5L9 5h6l1.5 2.5H19a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V9.5a2 2 0 0 1 2-2zM8.8 13a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0",
  picture:
    "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM4.5 16.5L9 12l7.5 7.5M14 17l2.5-2.5L20 17.5M13.7 9a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0",
  make: "M10 7l1.8 5.2L17 14l-5.2 1.8L10 21l-1.8-5.2L3 14l5.2-1.8zM18 3v6M15 6h6",
  print: "M7.5 9V4h9v5M7.5 17H4v-6a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v6h-3.5M7.5 14h9v6h-9z",
  done: "M5 12.5l4.5 4.5L19 7.5",
  recent: "M4.5 13a7.6 7.6 0 1 0 1.3-5.3M5 4v4h4M12 8.5V12l2.5 2",
  search: "M5 11a6 6 0 1 0 12 0a6 6 0 1 0-12 0M15.5 15.5L20 20",
  options:
    "M4 8h8M17 8h3M4 16h3M12 16h8M12 8a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M7 16a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  share: "M12 15V4M8 7.5L12 3.5l4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5",
  filter: "M4 7h16M7 12h10M10 17h4",
  save: "M12 4v11M8 11.5l4 4 4-4M5 20h14",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  lock: "M7.5 11h9a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  back: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  rewind: "M7 6v12M17 6l-6 6 6 6",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  skip: "M6 6l6 6-6 6M12.5 6l6 6-6 6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  keyboard:
    "M5 6h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM7 10h.1M10.3 10h.1M13.7 10h.1M17 10h.1M8 14.5h8",
  learn: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5zM12 6.5v13",
  down: "M7 10l5 5 5-5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
