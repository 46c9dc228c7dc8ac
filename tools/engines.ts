import { LANGUAGE_DATA } from '../lib/method/languages/register.js';

const PDF = { 'pdfium.wasm': '@hyzyla/pdfium/dist/pdfium.wasm' };
const TRAINED_DATA = Object.values(LANGUAGE_DATA).map(({ ocrCode: code }) => [
  `${code}.traineddata.gz`,
  `@tesseract.js-data/${code}/4.0.0_best_int/${code}.traineddata.gz`,
]);

/** The files that each function needs beside its bundle, and where they lie under `node_modules`. */
export const ENGINE_FILES: Record<string, Record<string, string>> = {
  score: PDF,
  ocr: {
    ...PDF,
    'tesseract.wasm': 'tesseract.js-core/tesseract-core-simd-lstm.wasm',
    ...Object.fromEntries(TRAINED_DATA),
  },
};
