// Tesseract's own WebAssembly build, without the tesseract.js wrapper: that adds a thread, a cache and downloads.
import { gunzipSync } from 'node:zlib';
import createCore, { type Api, type Core, type Pix } from 'tesseract.js-core/tesseract-core-simd-lstm.js';
import { LANGUAGE_DATA, type Language } from '../../method/languages/register.js';
import { engineFile } from '../files/engines.js';
import { luminance, type Raster, rasterOf } from './raster.js';

export interface Box {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}
export interface OcrWord {
  text: string;
  /** From 0 to 100. */
  confidence: number;
  bbox: Box;
}
export interface OcrLine {
  words: OcrWord[];
  baseline: Box;
  rowAttributes: { rowHeight: number };
}

const LSTM_ONLY = 1;
const SEGMENTATION = { page: 3, block: 6 };
/** In radians. Less than this moves the end of a line by under half its height. */
const MIN_SKEW = 0.005;

export class Tesseract {
  static #last?: { codes: string; starting: Promise<Tesseract> };

  /** The engine is kept for the next file in the same language, unless this one makes it fail. */
  static async use<T>(languages: readonly Language[], work: (tesseract: Tesseract) => T): Promise<T> {
    const codes = languages.map((language) => LANGUAGE_DATA[language].ocrCode).join('+');
    if (Tesseract.#last?.codes !== codes) Tesseract.#last = { codes, starting: Tesseract.#start(codes) };
    try {
      return work(await Tesseract.#last.starting);
    } catch (error) {
      Tesseract.#last = undefined;
      throw error;
    }
  }

  static async #start(codes: string): Promise<Tesseract> {
    const silent = (): void => {};
    const core = await createCore({ wasmBinary: await engineFile('tesseract.wasm'), print: silent, printErr: silent });
    for (const code of codes.split('+')) {
      core.FS.writeFile(`${code}.traineddata`, gunzipSync(await engineFile(`${code}.traineddata.gz`)));
    }
    const api = new core.TessBaseAPI();
    api.Init(null, codes, LSTM_ONLY);
    return new Tesseract(core, api);
  }

  private constructor(
    private readonly core: Core,
    private readonly api: Api,
  ) {}

  /** Decodes a PNG or JPEG, and turns it as its EXIF orientation says. */
  decode(bytes: Uint8Array, orientation = 1): Raster {
    this.#load(bytes, orientation, 0);
    return this.#toRaster(this.api.GetInputImage());
  }

  /** The lines of a small piece, taken as upright text in one block. */
  readBlock(raster: Raster): OcrLine[] {
    this.api.SetPageSegMode(SEGMENTATION.block);
    this.#load(toPgm(raster), 1, 0);
    return this.#paragraphs().flat();
  }

  /** The lines of each paragraph, and the straightened picture to which their boxes refer. */
  readPage(raster: Raster): { paragraphs: OcrLine[][]; straight: Raster } {
    const pgm = toPgm(raster);
    this.api.SetPageSegMode(SEGMENTATION.page);
    this.#load(pgm, 1, 0);
    this.api.FindLines();
    const skew = this.api.GetGradient();
    if (!(Math.abs(skew) >= MIN_SKEW)) return { straight: raster, paragraphs: this.#paragraphs() };
    this.#load(pgm, 1, skew);
    return { straight: this.#toRaster(this.api.GetInputImage()), paragraphs: this.#paragraphs() };
  }

  #load(file: Uint8Array, orientation: number, radians: number): void {
    this.core.FS.writeFile('/input', file);
    const status = this.api.SetImageFile(orientation, radians);
    this.core.FS.unlink('/input');
    if (status !== 0) throw new Error('The picture cannot be decoded.');
  }

  #paragraphs(): OcrLine[][] {
    this.api.Recognize(null);
    const { blocks }: { blocks: { paragraphs: { lines: OcrLine[] }[] }[] } = JSON.parse(this.api.GetJSONText());
    return blocks.flatMap(({ paragraphs }) => paragraphs.map(({ lines }) => lines));
  }

  /** Leptonica packs pixels into 32-bit words, the first in the highest bits. A colour is RGBA, a palette's BGRA. */
  #toRaster(pix: Pix): Raster {
    const { getValue, getPointer } = this.core;
    const [depth, data, wordsPerRow, palette] = [pix.get_d(), pix.get_data(), pix.get_wpl(), pix.get_colormap()];
    const colours = getPointer(palette) ? getValue(getPointer(palette), 'i32') : 0;
    const white = 2 ** depth - 1;
    return rasterOf(pix.get_w(), pix.get_h(), (x, y) => {
      const word = getValue(data + 4 * (y * wordsPerRow + ((x * depth) >> 5)), 'i32');
      if (depth === 32) return luminance(word >>> 24, (word >> 16) & 255, (word >> 8) & 255);
      const value = (word >>> (32 - depth - ((x * depth) & 31))) & white;
      if (!colours) return depth === 1 ? 255 * (1 - value) : (255 * value) / white;
      const colour = getValue(colours + 4 * value, 'i32');
      return luminance((colour >> 16) & 255, (colour >> 8) & 255, colour & 255);
    });
  }
}

function toPgm({ width, height, pixels }: Raster): Uint8Array {
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
}
