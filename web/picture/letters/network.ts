/** Runs the convolutional network that web/tools/training/glyphs trains. */

/** The side of the network's input, in pixels. */
export const CROP = 32;
/** Values are 16-bit integers, in which this stands for 1. */
export const ONE = 256;
const CHANNELS = 2;
/** Crops go through eight at a time, interleaved, which is what lets the kernel use SIMD. */
const BATCH = 8;
/** The kernel makes four outputs at a time. Their scales and biases take the room of 16 values. */
const GROUP = 4;
const TERMS = 16;
const BYTES = 2;

/** Values in the kernel's memory, by row, column, pair of channels and crop. */
interface Plane {
  start: number;
  side: number;
  padding: number;
  channels: number;
}

interface Layer {
  kernel: number;
  stride: number;
  weights: number;
  from: Plane;
  to: Plane;
}

export interface Labels {
  glyphs: string[];
  lookalikes: Record<string, string[]>;
  accents: string[];
}

/** `run` gives each input's scores: four turns for each glyph, then junk, then the accents. */
export interface Network extends Labels {
  run: (inputs: Int16Array[]) => Float32Array[];
}

interface Header extends Labels {
  layers: number[][];
}

type Kernel = { memory: WebAssembly.Memory; convolve: (...values: number[]) => void };

/** The model is glyphs.bin, and the kernel convolve.wasm. */
export async function loadNetwork(model: ArrayBuffer, kernel: BufferSource): Promise<Network> {
  const headerEnd = 4 + new DataView(model).getUint32(0, true);
  const header: Header = JSON.parse(new TextDecoder().decode(model.slice(4, headerEnd)));
  const { layers, size } = planMemory(header.layers);
  const { exports } = (await WebAssembly.instantiate(kernel)).instance;
  const { memory, convolve } = exports as Kernel;
  memory.grow(Math.ceil((size * BYTES) / 65536));
  const heap = new Int16Array(memory.buffer);
  layers.reduce((offset, layer) => unpack(model, offset, layer, heap), headerEnd);

  function runBatch(batch: Int16Array[]) {
    const last = layers[layers.length - 1];
    for (const [lane, input] of batch.entries()) write(input, lane, layers[0].from, heap);
    for (const layer of layers) apply(layer, layer === last ? -(2 ** 15) : 0, convolve);
    return batch.map((_, lane) => read(lane, last.to, heap));
  }

  return {
    ...header,
    run: (inputs) =>
      Array.from({ length: Math.ceil(inputs.length / BATCH) }, (_, index) =>
        runBatch(inputs.slice(index * BATCH, (index + 1) * BATCH)),
      ).flat(),
  };
}

/** `shapes` has the outputs, kernel, stride and padding of each layer. */
function planMemory(shapes: number[][]) {
  let size = 0;
  const plane = (side: number, padding: number, channels: number): Plane => {
    const start = size;
    size += (side + 2 * padding) ** 2 * channels * BATCH;
    return { start, side, padding, channels };
  };
  let to = plane(CROP, shapes[0][3], CHANNELS);
  const layers = shapes.map(([outputs, kernel, stride, padding], index) => {
    const [from, weights] = [to, size];
    size += (outputs / GROUP) * groupSize(kernel, from);
    const side = Math.floor((from.side + 2 * padding - kernel) / stride) + 1;
    to = plane(side, shapes[index + 1]?.[3] ?? 0, outputs);
    return { kernel, stride, weights, from, to };
  });
  return { layers, size };
}

const groupSize = (kernel: number, from: Plane): number =>
  TERMS + GROUP * kernel * kernel * from.channels;

/** Where an item's value goes when the items' values are interleaved, two at a time. */
const interleaved = (value: number, item: number, items: number): number =>
  (value & ~1) * items + 2 * item + (value & 1);

/** Put a layer's 8-bit weights in the order that the kernel reads; gives where they end. */
function unpack(
  model: ArrayBuffer,
  offset: number,
  { kernel, weights, from, to }: Layer,
  heap: Int16Array,
): number {
  const [inputs, outputs] = [kernel * kernel * from.channels, to.channels];
  const terms = new Float32Array(model, offset, 2 * outputs);
  const bytes = new Int8Array(model, offset + terms.byteLength, inputs * outputs);
  const floats = new Float32Array(heap.buffer);
  for (let output = 0; output < outputs; output++) {
    const start = weights + Math.floor(output / GROUP) * groupSize(kernel, from);
    const member = output % GROUP;
    floats[start / 2 + member] = terms[output];
    // The half makes the kernel round, where it would cut off.
    floats[start / 2 + GROUP + member] = terms[outputs + output] * ONE + 0.5;
    for (let input = 0; input < inputs; input++) {
      heap[start + TERMS + interleaved(input, member, GROUP)] = bytes[input * outputs + output];
    }
  }
  return bytes.byteOffset + bytes.length;
}

function place({ start, side, padding, channels }: Plane, x: number, y: number): number {
  return start + ((y + padding) * (side + 2 * padding) + x + padding) * channels * BATCH;
}

function write(input: Int16Array, lane: number, plane: Plane, heap: Int16Array): void {
  const length = CROP * CHANNELS;
  for (let y = 0; y < CROP; y++) {
    const start = place(plane, 0, y);
    for (let i = 0; i < length; i++) {
      heap[start + interleaved(i, lane, BATCH)] = input[y * length + i];
    }
  }
}

function apply(
  { kernel, stride, weights, from, to }: Layer,
  floor: number,
  convolve: (...values: number[]) => void,
): void {
  const length = kernel * from.channels * BATCH * BYTES;
  const pitch = (place(from, 0, 1) - place(from, 0, 0)) * BYTES;
  for (let channel = 0; channel < to.channels; channel += GROUP) {
    const group = (weights + (channel / GROUP) * groupSize(kernel, from)) * BYTES;
    for (let y = 0; y < to.side; y++) {
      for (let x = 0; x < to.side; x++) {
        const input = place(from, x * stride - from.padding, y * stride - from.padding) * BYTES;
        const output = (place(to, x, y) + channel * BATCH) * BYTES;
        convolve(input, kernel, length, pitch, group, output, floor);
      }
    }
  }
}

function read(lane: number, { start, channels }: Plane, heap: Int16Array): Float32Array {
  const scores = new Float32Array(channels);
  for (let i = 0; i < channels; i++) scores[i] = heap[start + interleaved(i, lane, BATCH)] / ONE;
  return scores;
}
