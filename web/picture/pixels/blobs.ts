/**
 * Blobs: connected patches, darker or lighter than their surroundings, whose box hardly changes
 * as the threshold moves. No one threshold suits a picture with shadows or faded tiles.
 */

import { type Box, boxBetween, inside } from "../../maths/geometry";
import type { Grey } from "./grey";
import { contactsOf, GREYS_PER_LEVEL, LEVELS, type Strips, stripsOf } from "./strips";

const SMALLEST = 6;

/** `contrast` is the range of greys over which the box holds; `fill` is ink over box area. */
export interface Blob extends Box {
  light: boolean;
  contrast: number;
  fill: number;
}

/** A patch between two levels. */
interface Stage {
  box: Box;
  area: number;
  from: number;
  to: number;
}

export function findBlobs(grey: Grey): Blob[] {
  const strips = stripsOf(grey);
  const contacts = contactsOf(strips);
  return [false, true].flatMap((light) => {
    const blobs: Blob[] = [];
    const patches = new Patches(strips, light, (stages) => {
      const [from, to] = [stages[0].from, stages[stages.length - 1].to];
      if (to - from < 2) return;
      const middle = (from + to) / 2;
      const { box, area } = stages.find((stage) => stage.to >= middle) ?? stages[0];
      const [contrast, fill] = [(to - from) * GREYS_PER_LEVEL, area / (box.width * box.height)];
      blobs.push({ ...box, light, contrast, fill });
    });
    patches.flood(contacts);
    return blobs;
  });
}

/** One mark is often a blob at several levels. Keeps the first of each. */
export function distinct(blobs: Blob[]): Blob[] {
  const kept: Blob[] = [];
  for (const blob of blobs) {
    const repeats = (other: Blob) =>
      other.light === blob.light && Math.max(inside(blob, other), inside(other, blob)) > 0.7;
    if (!kept.some(repeats)) kept.push(blob);
  }
  return kept;
}

/**
 * The patches of pixels at or below a level, which join as the level rises like pools of water.
 * Each is kept under the number of one of its strips.
 */
class Patches {
  report: (stages: Stage[]) => void;
  levels: Uint8Array;
  lefts: Int32Array;
  rights: Int32Array;
  tops: Int32Array;
  bottoms: Int32Array;
  areas: Int32Array;
  joinedTo: Int32Array;
  /** The stages over which each patch's box has held so far. */
  #stages = new Map<number, Stage[]>();

  constructor(
    { levels, lefts, rights, rows }: Strips,
    light: boolean,
    report: (stages: Stage[]) => void,
  ) {
    this.report = report;
    this.levels = levels.slice();
    this.lefts = lefts.slice();
    this.rights = rights.slice();
    this.tops = rows.slice();
    this.bottoms = rows.slice();
    this.areas = rights.slice();
    this.joinedTo = new Int32Array(rows.length);
    for (let i = 0; i < rows.length; i++) {
      if (light) this.levels[i] = LEVELS - 1 - levels[i];
      this.bottoms[i]++;
      this.areas[i] -= lefts[i];
      this.joinedTo[i] = i;
    }
  }

  flood(contacts: Int32Array) {
    const { firsts, nexts } = listsByLevel(contacts, this.levels);
    for (let level = 0; level < LEVELS; level++) this.#join(contacts, firsts[level], nexts, level);
  }

  #join(contacts: Int32Array, first: number, nexts: Int32Array, level: number): void {
    const { areas, levels } = this;
    for (let contact = first; contact >= 0; contact = nexts[contact]) {
      const a = this.#patchOf(contacts[2 * contact]);
      const b = this.#patchOf(contacts[2 * contact + 1]);
      if (a === b) continue;
      if (levels[a] < level) this.#rise(a, level);
      if (levels[b] < level) this.#rise(b, level);
      if (areas[a] < areas[b]) this.#absorb(b, a);
      else this.#absorb(a, b);
    }
  }

  #patchOf(strip: number) {
    const { joinedTo } = this;
    let patch = strip;
    while (joinedTo[patch] !== patch) {
      joinedTo[patch] = joinedTo[joinedTo[patch]];
      patch = joinedTo[patch];
    }
    return patch;
  }

  #rise(patch: number, level: number): void {
    const { lefts, tops, rights, bottoms, levels } = this;
    if (rights[patch] - lefts[patch] >= SMALLEST || bottoms[patch] - tops[patch] >= SMALLEST) {
      const box = boxBetween(lefts[patch], tops[patch], rights[patch], bottoms[patch]);
      const stage = { box, area: this.areas[patch], from: levels[patch], to: level };
      const stages = this.#stages.get(patch);
      if (stages && !hasGrown(stages[0].box, box)) stages.push(stage);
      else {
        if (stages) this.report(stages);
        this.#stages.set(patch, [stage]);
      }
    }
    levels[patch] = level;
  }

  #absorb(patch: number, other: number): void {
    const { lefts, tops, rights, bottoms } = this;
    const stages = this.areas[other] >= SMALLEST && this.#stages.get(other);
    if (stages) this.report(stages);
    if (lefts[other] < lefts[patch]) lefts[patch] = lefts[other];
    if (tops[other] < tops[patch]) tops[patch] = tops[other];
    if (rights[other] > rights[patch]) rights[patch] = rights[other];
    if (bottoms[other] > bottoms[patch]) bottoms[patch] = bottoms[other];
    this.areas[patch] += this.areas[other];
    this.joinedTo[other] = patch;
  }
}

/** For each level, a linked list of the contacts that it floods. */
function listsByLevel(
  contacts: Int32Array,
  levels: Uint8Array,
): { firsts: Int32Array; nexts: Int32Array } {
  const firsts = new Int32Array(LEVELS).fill(-1);
  const nexts = new Int32Array(contacts.length / 2);
  for (let contact = 0; contact < nexts.length; contact++) {
    const level = Math.max(levels[contacts[2 * contact]], levels[contacts[2 * contact + 1]]);
    nexts[contact] = firsts[level];
    firsts[level] = contact;
  }
  return { firsts, nexts };
}

function hasGrown(before: Box, after: Box): boolean {
  const slack = 2 + 0.13 * Math.max(before.width, before.height);
  return after.width - before.width > slack || after.height - before.height > slack;
}
