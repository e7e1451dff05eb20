/** Learn is in English, whatever the language of the rest. */

export const figure = (count: number) => count.toLocaleString("en");

export const counted = (count: number, noun: string) =>
  `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
