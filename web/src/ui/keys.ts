/** The step that each arrow key asks for. */
export const ARROWS: Partial<Record<string, { x: number; y: number }>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const isPlainKey = (event: KeyboardEvent) =>
  !(event.ctrlKey || event.metaKey || event.altKey);

export const isLetter = (key: string) => /^\p{L}$/u.test(key);
