import { VeripolError } from '../../errors.js';

/** The version of every table item and JSON object that this release writes. */
export const FORMAT = 2;

export function checkFormat(format: unknown, what: string): void {
  if (format === 1 || format === FORMAT) return;
  throw new VeripolError(
    `${what} has format ${format}, but this release reads up to format ${FORMAT}. Upgrade veripol.`,
  );
}
