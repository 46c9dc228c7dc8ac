import { readFileSync } from 'node:fs';
import { sparseOf, transpose } from '../../../lib/method/features/sparse.js';

/** Made by answers.R, beside it. */
export const r = JSON.parse(readFileSync(new URL('../../fixtures/r/answers.json', import.meta.url), 'utf8'));

/** A table of columns from dense rows. */
export const tableOf = (rows) =>
  transpose(
    sparseOf(
      rows.map((row) => row.entries()),
      rows[0].length,
    ),
  );

export const greatestDifference = (a, b) => Math.max(...Array.from(a, (value, i) => Math.abs(value - b[i])));
