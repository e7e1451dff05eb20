/**
 * Everything that the page says goes through `t`, as one whole sentence in ICU MessageFormat.
 * The English is its own key, and `python build.py messages` gathers it into web/locales.
 * Call `t` when something is drawn, not at the top of a module: a translation may not be in yet.
 */

import { IntlMessageFormat } from "intl-messageformat";
import { download } from "../runtime/downloads";
import { locale } from "./locale";

const translations = new Map<string, string>();
const formats = new Map<string, IntlMessageFormat>();
const numbers = new Map<string, Intl.NumberFormat>();

/** If the translation cannot be fetched, the page is in English. */
export async function loadMessages(): Promise<void> {
  const bytes = locale !== "en" && (await download(`locales/${locale}.json`).catch(() => null));
  if (!bytes) return;
  const fetched: Record<string, string> = JSON.parse(new TextDecoder().decode(bytes));
  for (const [english, translation] of Object.entries(fetched))
    translations.set(english, translation);
  document.documentElement.lang = locale;
}

/** The language that the page is really in. */
export const shownLocale = () => document.documentElement.lang;

export function t(message: string, parts?: Record<string, string | number>): string {
  const translation = translations.get(message);
  if (!parts) return translation ?? message;
  const format =
    formats.get(message) ??
    new IntlMessageFormat(translation ?? message, translation ? locale : "en");
  formats.set(message, format);
  return String(format.format(parts));
}

export function figure(number: number): string {
  // No language parts so few digits, and a long list has thousands of scores.
  if (number < 1000) return `${number}`;
  const format = numbers.get(locale) ?? new Intl.NumberFormat(shownLocale());
  numbers.set(locale, format);
  return format.format(number);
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

export const clockTime = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** In that language itself, so that its speakers can find it whatever the page is in. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}
