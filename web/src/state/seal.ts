/** Parts of a link, scrambled so that no one reads them by accident. It is not encryption. */

import { digest } from "../storage/digest";

const CHECK_LENGTH = 5;

export function seal(parts: Record<string, string>): string {
  const text = JSON.stringify(parts);
  const bytes = scrambled(new TextEncoder().encode(text));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return checkOf(text) + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Null if it is damaged. */
export function unseal(sealed: string): Record<string, string> | null {
  try {
    const binary = atob(sealed.slice(CHECK_LENGTH).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    const text = new TextDecoder().decode(scrambled(bytes));
    if (!sealed.startsWith(checkOf(text))) return null;
    const parts = Object.entries(JSON.parse(text));
    return Object.fromEntries(parts.map(([name, part]) => [name, String(part)]));
  } catch {
    return null;
  }
}

const checkOf = (text: string) => digest(text).padStart(CHECK_LENGTH, "0").slice(-CHECK_LENGTH);

/** Doing it again undoes it. */
function scrambled(bytes: Uint8Array): Uint8Array {
  let noise = 1;
  return bytes.map((byte) => {
    noise = (noise * 48271) % 0x7fffffff;
    return byte ^ noise;
  });
}
