/**
 * Everything that the page says goes through `t`, as one whole sentence in ICU MessageFormat.
 * The English is its own key, and `python build.py messages` gathers it into web/locales.
 * Call `t` when something is drawn, not at the top of a module: a translation may not be in yet.
 */

import { IntlMessageFormat } from "intl-messageformat";

export const locale = "en";

const formats = new Map<string, IntlMessageFormat>();

export function t(message: string, parts?: Record<string, string | number>): string {
  if (!parts) return message;
  const format = formats.get(message) ?? new IntlMessageFormat(message, locale);
  formats.set(message, format);
  return String(format.format(parts));
}

let numbers: Intl.NumberFormat | undefined;

export function figure(number: number): string {
  numbers ??= new Intl.NumberFormat(locale);
  return numbers.format(number);
}

/** Facts side by side, each of which stands alone. Those that do not apply are left out. */
export const facts = (...all: (string | false | null | undefined | 0)[]) =>
  all.filter(Boolean).join(" · ");

export const wordCount = (count: number) =>
  t("{count, plural, one {# word} other {# words}}", { count });

export const pointCount = (count: number) =>
  t("{count, plural, one {# point} other {# points}}", { count });

export const letterCount = (count: number) =>
  t("{count, plural, one {# letter} other {# letters}}", { count });

export const languageName = (code: string) =>
  new Intl.DisplayNames(locale, { type: "language" }).of(code) ?? code;
