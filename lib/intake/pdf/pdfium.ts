// PDFium's C interface: https://pdfium.googlesource.com/pdfium/+/refs/heads/main/public/
// The package's own classes give a page's text only in the order in which it was drawn, with no places.
import { PDFiumModule } from '@hyzyla/pdfium';
import { engineFile } from '../files/engines.js';

/** A pointer into the WebAssembly memory. */
export type Handle = number;

export type Pdfium = Record<`_FPDF${string}`, (...values: number[]) => number> & {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
  wasmExports: { malloc(bytes: number): Handle; free(pointer: Handle): void };
  /** Room for the numbers that a call returns through pointers. */
  scratch: Handle;
};

/** An open page. `forms` holds the values of the document's fields. */
export interface PdfPage {
  pdfium: Pdfium;
  forms: Handle;
  page: Handle;
}

export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

let starting: Promise<Pdfium> | undefined;

async function start(): Promise<Pdfium> {
  const options = { wasmBinary: await engineFile('pdfium.wasm'), locateFile: () => '', printErr: () => {} };
  const pdfium = (await PDFiumModule(options as object)) as unknown as Pdfium;
  pdfium._FPDF_InitLibrary();
  return Object.assign(pdfium, { scratch: pdfium.wasmExports.malloc(64) });
}

/** The engine is kept for the next file, unless this one makes it crash. */
export async function usePdfium<T>(work: (pdfium: Pdfium) => Promise<T>): Promise<T> {
  starting ??= start();
  try {
    return await work(await starting);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) starting = undefined;
    throw error;
  }
}

/** The floats that the last call wrote to `scratch`. */
export function floats({ HEAPF32, scratch }: Pdfium, count: number): number[] {
  return Array.from(HEAPF32.subarray(scratch / 4, scratch / 4 + count));
}

/** The `FS_RECTF` that the last call wrote to `scratch`. */
export function writtenBox(pdfium: Pdfium): Box {
  const [x0, y0, x1, y1] = floats(pdfium, 4);
  return { left: Math.min(x0, x1), right: Math.max(x0, x1), bottom: Math.min(y0, y1), top: Math.max(y0, y1) };
}

/** Calls a function that returns the size of a UTF-16 string, and writes it if it is given room. */
export function wideString(pdfium: Pdfium, get: (buffer: Handle, bytes: number) => number): string {
  const bytes = get(0, 0);
  if (bytes <= 2) return '';
  const buffer = pdfium.wasmExports.malloc(bytes);
  get(buffer, bytes);
  const text = Buffer.from(pdfium.HEAPU8.buffer, buffer, bytes - 2).toString('utf16le');
  pdfium.wasmExports.free(buffer);
  return text;
}

/** A dictionary's key as a C string. It lasts until the next one. */
export function key({ HEAPU8, scratch }: Pdfium, name: string): Handle {
  HEAPU8.set(Buffer.from(`${name}\0`), scratch + 32);
  return scratch + 32;
}
