import { availableParallelism, totalmem } from 'node:os';
import { pathToFileURL } from 'node:url';
import { estimateFoldCost, workloadOf } from '../../method/evaluate/cost.js';
import { planFolds } from '../../method/evaluate/folds.js';
import type { EvaluationOptions } from '../../method/evaluate/options.js';
import { type FoldResult, runFolds } from '../../method/evaluate/run-folds.js';
import type { PreparedCorpus } from '../../method/features/corpus.js';
import { packagePath } from '../../package-path.js';
import type { FoldRange } from './folds-worker.js';

export interface Execution {
  /** Threads to use. By default: one for a short job, otherwise as many as there are cores and memory for. */
  workers?: number;
  onProgress?: (foldsDone: number, folds: number) => void;
}

/** Below this estimate, starting threads costs more than it saves. */
const SHORT_SECONDS = 10;
/** Enough ranges for a smooth progress bar, and for the threads to end together. */
const RANGES = 40;

function defaultWorkers(corpus: PreparedCorpus, options: EvaluationOptions, folds: number): number {
  const { secondsPerFold, megabytes } = estimateFoldCost(workloadOf(corpus), options.recipes);
  if (secondsPerFold * folds < SHORT_SECONDS) return 1;
  return Math.min(availableParallelism(), Math.floor(totalmem() / 2 / (megabytes * 2 ** 20)));
}

/** Runs every fold. The results are the same with any number of workers. */
export async function runAllFolds(
  corpus: PreparedCorpus,
  options: EvaluationOptions,
  { workers, onProgress }: Execution = {},
): Promise<FoldResult[]> {
  const { count, trainingRows } = planFolds(corpus, options);
  // An InputError thrown in a worker thread would lose its class, so trigger any such error here first.
  if (options.folds.kind !== 'loo') for (let fold = 0; fold < count; fold++) trainingRows(fold);
  const size = Math.ceil(count / RANGES);
  const ranges = Array.from({ length: Math.ceil(count / size) }, (_, i): FoldRange => {
    return { options, from: i * size, to: (i + 1) * size };
  });
  let done = 0;
  const counted = (results: FoldResult[]): FoldResult[] => {
    done += results.length;
    onProgress?.(done, count);
    return results;
  };
  onProgress?.(0, count);
  const threads = Math.min(workers ?? defaultWorkers(corpus, options, count), ranges.length);
  if (threads <= 1) return ranges.flatMap(({ from, to }) => counted(runFolds(corpus, options, from, to)));

  const { Tinypool } = await import('tinypool');
  const filename = pathToFileURL(packagePath('dist', 'folds-worker.js')).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads, workerData: corpus, execArgv: [] });
  try {
    return (await Promise.all(ranges.map((range) => pool.run(range).then(counted)))).flat();
  } finally {
    await pool.destroy();
  }
}
