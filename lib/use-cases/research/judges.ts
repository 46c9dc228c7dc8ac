import { InputError } from '../../errors.js';
import { labelNamed } from '../../intake/tables/labels.js';
import { auc } from '../../method/evaluate/auc.js';
import { classify, confusionOf, isPredictedFalse } from '../../method/evaluate/classification.js';
import { columnValues, describedRows } from '../../method/evaluate/columns.js';
import { deLongTest } from '../../method/evaluate/delong.js';
import type { JudgeComparison } from '../../method/evaluate/evaluation.js';
import { type HeldOut, someOf } from '../../method/evaluate/held-out.js';
import type { PreparedCorpus } from '../../method/features/corpus.js';

const CALLS = { deceptive: 1, truthful: 0, uncertain: Number.NaN };

/** A call as 1 for false or 0 for true, or a rating. NaN where the judge gave neither. */
function judgmentOf(value: string): number {
  const label = labelNamed(value);
  return label ? CALLS[label] : value === '' ? Number.NaN : Number(value.replace(',', '.'));
}

/** Twice the chance of so uneven a split, or a more uneven one, of tosses of a fair coin. */
function signTest(first: number, second: number): number {
  const tosses = first + second;
  let [logChance, tail] = [-tosses * Math.LN2, 0];
  for (let k = 0; k <= Math.min(first, second); k++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}

function compareWithJudge(corpus: PreparedCorpus, heldOut: HeldOut, column: string): JudgeComparison {
  const all = columnValues(describedRows(corpus), column).map(judgmentOf);
  const { rows, labels, probabilities, scores } = someOf(heldOut, (row) => Number.isFinite(all[row]));
  if (rows.length === 0)
    throw new InputError(`No tested row says "false" or "true", or has a number, in the column "${column}".`);
  const judgments = Float64Array.from(rows, (row) => all[row]);
  const sorted = judgments.toSorted();
  const areRatings = judgments.some((value) => value !== 0 && value !== 1);
  const middle = areRatings ? (sorted[0] + sorted[sorted.length - 1]) / 2 : 0.5;
  const calls = [
    (i: number): boolean => judgments[i] > middle,
    (i: number): boolean => isPredictedFalse(probabilities[i]),
  ];
  const [judge, model] = calls.map((isFlagged) => classify(confusionOf(labels, rows.keys(), isFlagged)));
  const [onlyJudge, onlyModel] = calls.map(
    (call) => rows.filter((_, i) => calls[0](i) !== calls[1](i) && Number(call(i)) === labels[i]).length,
  );
  const ratings = areRatings &&
    labels.includes(0) &&
    labels.includes(1) && {
      judge: auc(labels, judgments),
      model: auc(labels, scores),
      deLong: deLongTest(labels, scores, judgments),
    };
  const mcNemar = { onlyModel, onlyJudge, pValue: signTest(onlyModel, onlyJudge) };
  return { column, judge, model, mcNemar, ...(ratings && { ratings }) };
}

/** Table 12 of the VeriPol paper: each judge beside the model, on the rows that the judge called or rated. */
export const compareWithJudges = (corpus: PreparedCorpus, heldOut: HeldOut, columns: string[]): JudgeComparison[] =>
  columns.map((column) => compareWithJudge(corpus, heldOut, column));
