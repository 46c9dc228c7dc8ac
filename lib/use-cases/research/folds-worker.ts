import { workerData } from 'node:worker_threads';
import type { EvaluationOptions } from '../../method/evaluate/options.js';
import { type FoldResult, runFolds } from '../../method/evaluate/run-folds.js';
import type { PreparedCorpus } from '../../method/features/corpus.js';

export interface FoldRange {
  options: EvaluationOptions;
  from: number;
  to: number;
}

// Tinypool puts its own data first.
const corpus: PreparedCorpus = workerData[1];

export default function runRange({ options, from, to }: FoldRange): FoldResult[] {
  return runFolds(corpus, options, from, to);
}
