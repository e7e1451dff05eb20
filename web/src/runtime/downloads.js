/** Fetching the files that Python starts from, all at once and with real progress. */

import { assetSize, assetUrl } from "./assets.js";

/**
 * @param {string[]} names
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Response>[]} in the order of `names`; the bodies may still be arriving
 */
export function downloadAll(names, onProgress) {
  const total = names.reduce((sum, name) => sum + assetSize(name), 0);
  let received = 0;
  return names.map(async (name) => {
    const response = await download(name);
    // Counting a clone leaves the original intact, so that browsers can cache compiled wasm.
    // If the download breaks, whoever reads the original finds out.
    measure(response.clone(), (bytes) => {
      received += bytes;
      onProgress(Math.min(received / total, 1));
    }).catch(() => {});
    return response;
  });
}

/** @param {string} name */
export async function download(name) {
  const response = await fetch(assetUrl(name)).catch(() => null);
  if (response?.ok) return response;
  const cause = response ? `the server answered ${response.status}` : "no connection";
  throw new Error(`${name} could not be fetched (${cause}).`);
}

/** @param {Response} response */
export async function bytesOf(response) {
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {Response} response whose body is a gzip file */
export function unpacked(response) {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {Response} response @param {(bytes: number) => void} onChunk */
async function measure(response, onChunk) {
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    onChunk(chunk.value.length);
  }
}
