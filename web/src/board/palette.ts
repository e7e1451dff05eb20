/** The canvas's colours. They are not in the stylesheet, since paper is light in any theme. */

import { computed, signal } from "@preact/signals-core";
import type { Colour } from "./scene";

const BONUSES: Record<string, string> = {
  DL: "#2f7d3b",
  TL: "#2a62c4",
  DW: "#a85d00",
  TW: "#c2362b",
};

export const LIGHT = {
  paper: "#ffffff",
  tile: "#ffffff",
  edge: "#ddd8cc",
  ink: "#1f2523",
  faint: "#a9aca5",
  muted: "#5f6662",
  accent: "#0f766e",
  onTrail: "#ffffff",
  right: "#238636",
  wrong: "#c2362b",
  doubt: "#e89400",
  theme: "#aedfee",
  spangram: "#f8cd05",
  tracing: "#dcd7c6",
  onCover: "#1f2523",
  trailLightness: 0.57,
  bonuses: BONUSES,
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  ...LIGHT,
  paper: "#131718",
  tile: "#252c2e",
  edge: "#0a0d0e",
  ink: "#eef1ee",
  faint: "#5c6665",
  muted: "#a2adaa",
  accent: "#4fd1bd",
  onTrail: "#0b1413",
  right: "#7ee087",
  wrong: "#ff8a7e",
  theme: "#8ccbde",
  spangram: "#edc531",
  trailLightness: 0.79,
};

const HUES = [185, 335, 70, 260, 25, 140, 300, 230, 5, 105];

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const dark = signal(darkScheme.matches);
darkScheme.onchange = () => {
  dark.value = darkScheme.matches;
};

export const palette = computed(() => (dark.value ? DARK : LIGHT));

export function cssColour(colour: Colour, colours: Palette) {
  if (typeof colour === "string") return colours[colour];
  if (colour === 0) return colours.accent;
  // Each time round the hues, they turn a little, so that no two words are quite alike.
  const hue = HUES[colour % HUES.length] + 17 * Math.floor(colour / HUES.length);
  const lightness = colours.trailLightness + (colour % HUES.length < 7 ? 0 : -0.13);
  return `oklch(${lightness} 0.17 ${hue % 360})`;
}
