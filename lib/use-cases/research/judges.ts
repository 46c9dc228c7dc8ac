import { InputError } from '../../errors.js';
import { labelNamed } from '../../intake/tables/labels.js';
import { classify, confusionOf, isPredictedFalse } from '../../method/evaluate/classification.js';
import { columnValues, describedRows } from '../../method/evaluate/columns.js';
import type { JudgeComparison } from '../../method/evaluate/evaluation.js';
import type { HeldOut } from '../../method/evaluate/held-out.js';
import type { PreparedCorpus } from '../../method/features/corpus.js';

/** Table 12 of the VeriPol paper: each judge beside the model, on the rows that the judge called false or true. */
export function compareWithJudges(corpus: PreparedCorpus, heldOut: HeldOut, columns: string[]): JudgeComparison[] {
  const { rows, labels, probabilities } = heldOut;
  return columns.map((column) => {
    const values = columnValues(describedRows(corpus), column);
    const calls = Array.from(rows, (row) => labelNamed(values[row]));
    const judged = [...rows.keys()].filter((i) => calls[i] === 'deceptive' || calls[i] === 'truthful');
    if (judged.length === 0) throw new InputError(`No tested row says "false" or "true" in the column "${column}".`);
    return {
      column,
      judge: classify(confusionOf(labels, judged, (i) => calls[i] === 'deceptive')),
      model: classify(confusionOf(labels, judged, (i) => isPredictedFalse(probabilities[i]))),
    };
  });
}
