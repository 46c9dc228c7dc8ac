import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { VeripolError } from '../../errors.js';
import { packagePath } from '../../package-path.js';

/** One of veripol's own files is missing. The file being read is not at fault, so it is not rejected. */
export class EngineError extends VeripolError {
  override readonly name: string = 'EngineError';
}

/**
 * WebAssembly or trained data, which the build copies beside the functions' bundles. A function's reader names its own
 * folder; anywhere else they come from the package's copy of the OCR function, which has them all.
 */
export async function engineFile(name: string): Promise<Buffer<ArrayBuffer>> {
  const path = join(process.env.VERIPOL_ENGINES ?? packagePath('dist', 'functions', 'ocr'), name);
  return readFile(path).catch(() => {
    throw new EngineError(`${path} cannot be read. Install or build veripol again.`);
  });
}
