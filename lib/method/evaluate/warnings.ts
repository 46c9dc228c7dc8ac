import { finding } from '../../i18n/findings/index.js';
import { knownFalseAgainstRest, labelledPart, type PreparedCorpus } from '../features/corpus.js';
import { indices } from '../features/sparse.js';
import { sum } from '../solvers/numbers.js';
import { groupBy } from './attributes.js';
import { auc } from './auc.js';
import { type Grouping, groupings } from './columns.js';
import { wordCounts } from './distributions.js';
import { phraseWarnings } from './giveaways.js';
import { type Warning, warningOf } from './warning.js';

const LENGTH_AUC = 0.85;
/** A column is warned of if predicting from it alone removes this share of random guessing's balanced error. */
const COLUMN_GAIN = 0.7;
const MIN_GROUP_ROWS = 5;

function lengthWarnings(corpus: PreparedCorpus, rows: Int32Array): Warning[] {
  const area = auc(corpus.labels, wordCounts(corpus, rows));
  const strength = Math.max(area, 1 - area);
  if (!(strength >= LENGTH_AUC)) return [];
  return [
    warningOf('length', finding(area > 0.5 ? 'falseLonger' : 'falseShorter', { auc: strength }), finding('keptAlike')),
  ];
}

/**
 * The share of random guessing's balanced error that is removed by predicting each row from the others with its value.
 */
function gainFromCategories(values: Grouping['values'], labels: Uint8Array): number {
  const totals = [labels.length - sum(labels), sum(labels)];
  let gain = 0;
  for (const rows of values.values()) {
    const deceptive = rows.reduce((total, row) => total + labels[row], 0);
    const here = [rows.length - deceptive, deceptive];
    for (const label of [0, 1]) {
      const lead = (here[label] - 1) / totals[label] - here[1 - label] / totals[1 - label];
      gain += (Math.sign(lead) * here[label]) / totals[label] / 2;
    }
  }
  return gain;
}

export const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/;

/** A column of dates has too many values to be categories, but its years do not. */
function byYear(values: Grouping['values']): Grouping['values'] {
  const years: string[] = [];
  for (const [value, rows] of values) for (const row of rows) years[row] = YEAR.exec(value)?.[0] ?? '';
  return groupBy(years);
}

function columnWarnings({ column, values }: Grouping, labels: Uint8Array): Warning[] {
  const isTelling = (categories: Grouping['values']): boolean => gainFromCategories(categories, labels) >= COLUMN_GAIN;
  const code = isTelling(values) ? 'tellingColumn' : isTelling(byYear(values)) && 'tellingYear';
  return code ? [warningOf('metadata', finding(code, { column }), finding('noFeature'))] : [];
}

function duplicateWarnings({ fingerprints, labels, unit }: PreparedCorpus): Warning[] {
  // The same short answer can well be true in one hearing and false in another.
  if (unit === 'utterance') return [];
  const isMixed = (rows: number[]): boolean => rows.some((row) => labels[row] !== labels[rows[0]]);
  const { length } = [...groupBy(fingerprints).values()].filter(isMixed);
  if (length === 0) return [];
  return [warningOf('duplicates', finding('bothLabels', { rows: length }))];
}

function oneClassWarnings({ groups, labels }: PreparedCorpus): Warning[] {
  const large = [...groupBy(groups.map((group) => group ?? ''))].filter(
    ([group, rows]) => group !== '' && rows.length >= MIN_GROUP_ROWS,
  );
  const { length } = large.filter(([, rows]) => rows.every((row) => labels[row] === labels[rows[0]]));
  if (length === 0) return [];
  return [
    warningOf('one-class-group', finding('oneClass', { groups: length, large: large.length, rows: MIN_GROUP_ROWS })),
  ];
}

export function corpusWarnings(corpus: PreparedCorpus): Warning[] {
  const [labelled, contrast] = [labelledPart(corpus), knownFalseAgainstRest(corpus)];
  const { labels } = labelled;
  const ofTexts = [...phraseWarnings(contrast), ...lengthWarnings(contrast, indices(corpus.ids.length))];
  if (!labels.includes(0)) return ofTexts;
  const ofColumns: Warning[] = [];
  for (const grouping of groupings(labelled, indices(labels.length)))
    ofColumns.push(...columnWarnings(grouping, labels));
  return [...ofTexts, ...ofColumns, ...duplicateWarnings(labelled), ...oneClassWarnings(labelled)];
}
