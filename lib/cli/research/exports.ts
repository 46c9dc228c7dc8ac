import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { allCoefficients, featureMatrix, matrixMarket } from '../../use-cases/research/exports.js';
import { loadModel } from '../../use-cases/research/model-path.js';
import { requireWritable, writeWhole } from '../../use-cases/research/output-file.js';
import { requireSheetPath, writeSheet } from '../../use-cases/research/sheet-file.js';
import { note, print } from '../terminal/output.js';
import { corpusRows, LABEL_NAMES, type LearningFlags, learningOptions } from './corpus-flags.js';

export async function features(path: string, flags: LearningFlags & { out: string }): Promise<void> {
  const { rows, features: names, columns } = featureMatrix(await corpusRows(path, flags), await learningOptions(flags));
  // If it cannot be made, the check that follows says so.
  await mkdir(flags.out, { recursive: true }).catch(() => undefined);
  const [matrix, featureFile, rowFile] = ['matrix.mtx', 'features.csv', 'rows.csv'].map((name) =>
    join(flags.out, name),
  );
  await requireWritable([matrix, featureFile, rowFile], path);
  const described = rows.map(({ id, label, group, metadata }) => ({
    ...metadata,
    id,
    label: LABEL_NAMES[label],
    group,
  }));
  const headings = [...new Set(['id', 'label', 'group', ...rows.flatMap(({ metadata }) => Object.keys(metadata))])];
  await writeWhole(matrix, matrixMarket(columns));
  await writeWhole(featureFile, stringify(names, { header: true, escape_formulas: true }));
  await writeWhole(rowFile, stringify(described, { header: true, columns: headings, escape_formulas: true }));
  const result = { out: flags.out, rows: rows.length, features: names.length };
  print(flags, result, () => `Wrote ${rows.length} rows of ${names.length} features to ${flags.out}.`);
}

export async function coefficients(file: string, { out }: { out: string }): Promise<void> {
  await requireSheetPath(out, [file]);
  const weights = allCoefficients(await loadModel(file));
  await writeSheet(out, ['fit', 'feature', 'transform', 'weight'], weights);
  note(`Wrote ${weights.length} weights to ${out}.`);
}
