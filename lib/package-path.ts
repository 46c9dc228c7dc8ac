import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A path inside the installed package or the checkout, whether the caller runs from source or from a bundle. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('veripol/package.json')), ...parts);
}
