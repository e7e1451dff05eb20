/** An open PDF: each page's letters, and its picture. pdf.js is fetched only now. */

import type { PageViewport, PDFDocumentProxy, PDFPageProxy } from "pdfjs-dist";
import { glyphsOn } from "../../picture/pdf/glyphs";
import type { Pages } from "../../picture/pdf/pages";
import { assetUrl } from "../runtime/assets";
import { download, fetchChecked } from "../runtime/downloads";
import { checkMegabytes, ReadingError } from "./failure";

const MOST_MEGABYTES = 60;
const LONGEST_SIDE = 2200; // In pixels: about 200 to the inch on a sheet of paper.

type PdfJs = typeof import("pdfjs-dist");

/** By its contents, as apps that share a file may give it any name and type. */
export async function isPdf(file: Blob) {
  const start = await file.slice(0, 1024).text().catch(String);
  return file.type === "application/pdf" || start.includes("%PDF-");
}

export async function withPdf<T>(file: Blob, use: (pages: Pages) => Promise<T>) {
  checkMegabytes(file, MOST_MEGABYTES, true);
  const [pdfjs, data] = await Promise.all([load(), file.arrayBuffer().catch(blameFile)]);
  let isWhole = true;
  const task = pdfjs.getDocument({
    data,
    verbosity: pdfjs.VerbosityLevel.ERRORS,
    fontExtraProperties: true, // For their names.
    BinaryDataFactory: extrasFetcher(() => {
      isWhole = false;
    }),
  });
  try {
    const pdf = await task.promise.catch(blameFile);
    const page = (number: number) => pageOf(pdfjs, pdf, number).catch(blameFile);
    const result = await use({ count: pdf.numPages, page });
    // pdf.js leaves out whatever it lacks the means to draw, which would pass for an empty page.
    if (!isWhole) throw new ReadingError({ kind: "download", isPdf: true });
    return result;
  } finally {
    task.destroy();
  }
}

async function load(): Promise<PdfJs> {
  try {
    // Browsers remember a failed import, so the scripts are checked before they are run.
    await Promise.all([download("pdf/pdf.js"), download("pdf/worker.js")]);
  } catch {
    throw new ReadingError({ kind: "download", isPdf: true });
  }
  const pdfjs: PdfJs = await import(assetUrl("pdf/pdf.js"));
  pdfjs.GlobalWorkerOptions.workerSrc = assetUrl("pdf/worker.js");
  return pdfjs;
}

/** Fetches what only some files need: decoders for scans, and East Asian fonts' character maps. */
function extrasFetcher(onFailure: () => void) {
  return class {
    async fetch({ kind, filename }: { kind: string; filename: string }) {
      // The system's own fonts stand in for those that a file does not hold.
      if (kind === "standardFontDataUrl") throw new Error(filename);
      const fetching = kind === "cMapUrl" ? characterMap(filename) : download(`pdf/${filename}`);
      fetching.catch(onFailure);
      return fetching;
    }
  };
}

function characterMap(filename: string): Promise<Uint8Array> {
  return fetchChecked(`${assetUrl("cmaps")}/${filename}`, filename, async (response) => {
    // Some hosts answer any address with their front page.
    if (response.headers.get("Content-Type")?.includes("html")) throw new TypeError(filename);
    return new Uint8Array(await response.arrayBuffer());
  });
}

function blameFile(error: unknown): never {
  const isLocked = error instanceof Error && error.name === "PasswordException";
  throw new ReadingError(isLocked ? { kind: "locked" } : { kind: "damaged", isPdf: true }, {
    cause: error,
  });
}

/**
 * Turned so that most of its letters are upright, and without the others: those are margin notes,
 * watermarks, and answers printed upside down.
 */
async function pageOf(pdfjs: PdfJs, pdf: PDFDocumentProxy, number: number) {
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = LONGEST_SIDE / Math.max(width, height);
  const uprightIn = await glyphsOn(page, pdfjs.OPS);
  const [{ viewport, glyphs }] = [0, 90, 180, 270]
    .map((turn) => page.getViewport({ scale, rotation: (page.rotate + turn) % 360 }))
    .map((viewport) => ({ viewport, glyphs: uprightIn(viewport) }))
    // A few letters on their side do not turn a page that may be a scan.
    .map((view, turns) => ({ ...view, votes: view.glyphs.length + (turns ? 0 : 100) }))
    .sort((a, b) => b.votes - a.votes);
  let drawing: Promise<Blob> | undefined;
  return { glyphs, picture: () => (drawing ??= drawn(page, viewport).catch(blameFile)) };
}

async function drawn(page: PDFPageProxy, viewport: PageViewport) {
  const canvas = new OffscreenCanvas(viewport.width, viewport.height);
  // Drawing for print does not wait for the screen, which a tab in the background never gets.
  // @ts-expect-error pdf.js draws on either kind of canvas, but its types name only one.
  await page.render({ canvas, viewport, intent: "print" }).promise;
  return canvas.convertToBlob();
}
