// The priorities that the held-out rows would have had in the queue.
import type { PreparedCorpus } from '../features/corpus.js';
import { logit, sigmoid } from '../solvers/numbers.js';
import { type Cutoffs, cutoffsOf } from '../unlabelled/cutoffs.js';
import { attributeOf, pickAttributes } from './attributes.js';
import { cell, describedRows, headingsOf } from './columns.js';
import { type Rate, type RatedRow, rateOf } from './flag-rates.js';
import type { Level } from './levels.js';
import type { EvaluationOptions } from './options.js';
import type { FoldResult } from './run-folds.js';
import type { Column } from './subgroups.js';

export interface RatedHeldOut extends RatedRow {
  row: number;
}

export interface Flags extends Record<Level, { deceptive: Rate | null; truthful: Rate | null }> {
  /** The collection's own, if the priorities are cut at those and not at the model's. */
  cutoffs?: Cutoffs;
}

/** A model's cut-offs come from its held-out true texts, and so do these; where unlabelled rows took part, each fold's. */
export function ratedRows(
  corpus: PreparedCorpus,
  { cutoffs: own, expectedFalseRate }: EvaluationOptions,
  folds: FoldResult[],
): RatedHeldOut[] {
  const rows = folds.flatMap((fold) => fold.rows.map((row, i) => ({ row, fold, logOdds: fold.logOdds[i] })));
  const pooled = cutoffsOf(
    Float64Array.from(rows, ({ logOdds }) => sigmoid(logOdds)),
    Float64Array.from(rows, ({ row }) => Number(corpus.labels[row] === 0 && !corpus.unjudgeable[row])),
  );
  const rated = rows.map(({ row, fold, logOdds }): RatedHeldOut => {
    const adjusted = sigmoid(logOdds + (expectedFalseRate ? logit(expectedFalseRate) - fold.priorLogOdds : 0));
    const reaches = (level: Level): boolean =>
      own ? adjusted >= own[level] : sigmoid(logOdds) > (fold.cutoffs ?? pooled)[level];
    const isTruthful = corpus.labels[row] === 0 && !corpus.uncertain[row];
    return {
      row,
      caseNumber: corpus.cases[row],
      priority: corpus.unjudgeable[row] ? 'unrated' : reaches('high') ? 'high' : reaches('medium') ? 'medium' : 'low',
      label: corpus.labels[row] ? 'deceptive' : isTruthful ? 'truthful' : undefined,
    };
  });
  return rated.sort((a, b) => a.row - b.row);
}

export function flagsOf(rows: RatedRow[], { cutoffs }: EvaluationOptions): Flags {
  const at = (level: Level): Flags[Level] => {
    const [deceptive, truthful] = ['deceptive', 'truthful'].map((wanted) =>
      rateOf(
        rows.filter(({ label }) => label === wanted),
        level,
      ),
    );
    return { deceptive, truthful };
  };
  return { medium: at('medium'), high: at('high'), ...(cutoffs && { cutoffs }) };
}

/** The declared attributes, the group column and each other metadata column. */
export function columnsOf(
  corpus: PreparedCorpus,
  { attributes = [] }: EvaluationOptions,
  rows: RatedHeldOut[],
): Column[] {
  const picked = attributes.length > 0 ? rows.map(({ row }) => pickAttributes(corpus.metadata[row], attributes)) : [];
  const others = headingsOf(describedRows(corpus)).filter((heading) => !attributeOf(heading, attributes));
  return [
    ...attributes.map((each) => ({
      ...each,
      declared: true as const,
      values: picked.map((own) => cell(own, each.name)),
    })),
    ...(corpus.groups.some(Boolean)
      ? [{ name: 'group', values: rows.map(({ row }) => corpus.groups[row] ?? '') }]
      : []),
    ...others.map((name) => ({ name, values: rows.map(({ row }) => cell(corpus.metadata[row], name)) })),
  ];
}
