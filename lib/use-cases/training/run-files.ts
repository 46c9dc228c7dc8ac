// What the states of a run hand to each other, through S3.

import { VeripolError } from '../../errors.js';
import type { Finding } from '../../i18n/findings/index.js';
import type { PairComparison } from '../../method/fairness/pair-test.js';
import type { PreparedCorpus } from '../../method/features/corpus.js';
import { decodeCorpus, encodeCorpus } from '../../method/features/corpus-codec.js';
import type { Lot } from '../../method/model/lot.js';
import type { RecipeName } from '../../method/recipes/index.js';
import { runFile } from '../../store/data/runs.js';
import type { Findings, FoldResults } from './evidence.js';
import type { LiveView } from './live-view.js';
import type { PairSources } from './pair-check.js';
import type { Plan } from './plan.js';
import type { RunContext } from './step.js';

export interface Snapshot {
  takenAt: string;
  origin: Finding[];
  notes: Finding[];
  /** Absent if nothing is live, or the reference model is: it has no recipe to refit. */
  liveRecipe?: RecipeName;
  live?: LiveView;
  lot?: Lot;
  pairSources: PairSources;
}

interface RunFiles {
  snapshot: Snapshot;
  plan: Plan;
  [range: `folds-${number}`]: FoldResults;
  aggregate: Findings;
  pairs: PairComparison;
}

function found<T>(value: T | undefined, name: string): T {
  if (value === undefined) throw new VeripolError(`The run's file "${name}" is missing.`);
  return value;
}

export async function readRunFile<Name extends keyof RunFiles>(
  { backend, run }: RunContext,
  name: Name,
): Promise<RunFiles[Name]> {
  return found(await backend.store.bucket.getJson<RunFiles[Name]>(runFile(run, name)), name);
}

export function writeRunFile<Name extends keyof RunFiles>(
  { backend, run }: RunContext,
  name: Name,
  value: RunFiles[Name],
): Promise<void> {
  return backend.store.bucket.putJson(runFile(run, name), value);
}

export async function readRunBytes({ backend, run }: RunContext, name: 'corpus' | 'model'): Promise<Uint8Array> {
  return found(await backend.store.bucket.get(runFile(run, name)), name);
}

export async function writeRunBytes(
  { backend, run }: RunContext,
  name: 'corpus' | 'model',
  bytes: Uint8Array,
): Promise<void> {
  await backend.store.bucket.put(runFile(run, name), bytes);
}

/** Read afresh by each step and never kept in a warm function, where an erasure could not reach it. */
export async function readCorpus(context: RunContext): Promise<PreparedCorpus> {
  return decodeCorpus(await readRunBytes(context, 'corpus'));
}

export function writeCorpus(context: RunContext, corpus: PreparedCorpus): Promise<void> {
  return writeRunBytes(context, 'corpus', encodeCorpus(corpus));
}
