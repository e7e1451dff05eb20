/** Small helpers for numbers and lists. */

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: number[]): number => sum(values) / values.length;

export const quantile = (values: number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];

export const median = (values: number[]): number => quantile(values, 0.5);

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The larger of two sizes over the smaller. */
export const ratio = (a: number, b: number): number => Math.max(a / b, b / a);

export const share = <T>(items: T[], test: (item: T) => unknown): number =>
  items.filter(test).length / items.length;

/** The item with the highest score. Like `items[0]`, it is undefined for an empty list. */
export function best<T>(items: T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.reduce((top, value, index) => (value > scores[top] ? index : top), 0)];
}

/** Cuts a list wherever two neighbours are apart. */
export function cut<T>(items: T[], areApart: (before: T, after: T) => boolean) {
  const runs: T[][] = [];
  for (const [index, item] of items.entries()) {
    if (index === 0 || areApart(items[index - 1], item)) runs.push([]);
    runs[runs.length - 1].push(item);
  }
  return runs;
}

/** The differences between neighbours. */
export const steps = (values: number[]): number[] =>
  values.slice(1).map((value, index) => value - values[index]);
