// The states from the plan to the gate. They call what `veripol evaluate` and `veripol train` call.
import pMap from 'p-map';
import { pairedAucBootstrap } from '../../method/evaluate/bootstrap.js';
import { type HeldOut, poolFolds } from '../../method/evaluate/held-out.js';
import { DEFAULT_SEED } from '../../method/evaluate/options.js';
import { runFolds } from '../../method/evaluate/run-folds.js';
import { summarise } from '../../method/evaluate/summarise.js';
import { decodeModel, encodeModel } from '../../method/model/model-file.js';
import { trainModel } from '../../method/model/train.js';
import { groupKeys } from '../../method/recipes/common/partition.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { updateRun } from '../../store/data/runs.js';
import { addModel } from '../models/add-model.js';
import { type Comparison, decide, TRUSTED_PER_CLASS } from './gate.js';
import { type FoldRange, makePlan } from './plan.js';
import { readCorpus, readRunBytes, readRunFile, writeRunBytes, writeRunFile } from './run-files.js';
import type { Ending, RunContext } from './step.js';

export async function planRun(context: RunContext, megabytes: number): Promise<{ ranges: FoldRange[] }> {
  const [corpus, { liveRecipe }] = await Promise.all([readCorpus(context), readRunFile(context, 'snapshot')]);
  const shape = {
    rows: corpus.ids.length,
    words: corpus.words.lexemes.length,
    groups: new Set(groupKeys(corpus)).size,
  };
  const plan = makePlan(shape, context.collection.recipes, liveRecipe, megabytes);
  await writeRunFile(context, 'plan', plan);
  const progress = { rows: shape.rows, folds: plan.folds, foldsDone: 0, ranges: plan.ranges.length };
  await updateRun(context.backend.store, context.run, progress);
  return { ranges: plan.ranges };
}

export async function runRange(context: RunContext, { from, to }: FoldRange): Promise<void> {
  const [corpus, { options, rival, ranges }] = await Promise.all([readCorpus(context), readRunFile(context, 'plan')]);
  await writeRunFile(context, `folds-${from}`, {
    candidate: runFolds(corpus, options, from, to),
    liveRecipe: rival ? runFolds(corpus, { ...options, recipes: [rival] }, from, to) : [],
  });
  // A range can run twice, so progress is counted from the set of those done.
  await updateRun(context.backend.store, context.run, (run) => {
    const rangesDone = [...new Set(run.rangesDone).add(from)];
    const done = ranges.filter((range) => rangesDone.includes(range.from));
    return { rangesDone, foldsDone: done.reduce((sum, range) => sum + range.to - range.from, 0) };
  });
}

export async function aggregate(context: RunContext): Promise<void> {
  const [corpus, { options, rival, ranges }, { liveOnUnseen }] = await Promise.all([
    readCorpus(context),
    readRunFile(context, 'plan'),
    readRunFile(context, 'snapshot'),
  ]);
  const files = await pMap(ranges, ({ from }) => readRunFile(context, `folds-${from}`), IN_FLIGHT);
  const results = files.flatMap(({ candidate }) => candidate);
  const heldOut = poolFolds(corpus, options, results);
  const refitted =
    rival &&
    poolFolds(
      corpus,
      options,
      files.flatMap(({ liveRecipe }) => liveRecipe),
    );
  await writeRunFile(context, 'aggregate', {
    evaluation: summarise(corpus, options, results),
    againstLiveRecipe: refitted && compare(heldOut, [...refitted.scores], 1),
    againstLiveModel: compare(
      heldOut,
      [...heldOut.rows].map((row) => liveOnUnseen[corpus.ids[row]]),
      TRUSTED_PER_CLASS,
    ),
  });
}

/** On the rows that the rival has a score for, if they hold enough of each class. */
function compare(candidate: HeldOut, rival: (number | undefined)[], perClass: number): Comparison | undefined {
  const shared = <T>(values: ArrayLike<T>): T[] => Array.from(values).filter((_, at) => rival[at] !== undefined);
  const labels = Uint8Array.from(shared(candidate.labels));
  const deceptive = labels.filter(Boolean).length;
  if (Math.min(deceptive, labels.length - deceptive) < perClass) return undefined;
  const [ours, theirs] = [shared(candidate.scores), shared(rival) as number[]].map((scores) =>
    Float64Array.from(scores),
  );
  return { rows: labels.length, ...pairedAucBootstrap(labels, shared(candidate.groups), ours, theirs, DEFAULT_SEED) };
}

export async function fitFinal(context: RunContext): Promise<void> {
  const [corpus, { options, note }, { origin, notes, takenAt }, { evaluation }] = await Promise.all([
    readCorpus(context),
    readRunFile(context, 'plan'),
    readRunFile(context, 'snapshot'),
    readRunFile(context, 'aggregate'),
  ]);
  const provenance = { origin, evaluation, createdAt: takenAt, notes: note ? [...notes, note] : notes };
  await writeRunBytes(context, 'model', encodeModel(trainModel(corpus, options, provenance)));
}

/** Stores the candidate with the gate's decision, whatever it is, so that a person can look at it and overrule. */
export async function passGate(context: RunContext): Promise<Ending | undefined> {
  const { backend, collection, run } = context;
  const [bytes, { liveRecipe, takenAt }, figures] = await Promise.all([
    readRunBytes(context, 'model'),
    readRunFile(context, 'snapshot'),
    readRunFile(context, 'aggregate'),
  ]);
  const model = decodeModel(bytes, 'The candidate');
  const gate = decide({ ...figures, counts: model.card.counts, liveRecipe, promotion: collection.promotion });
  // Before the model is stored, so that a cancelled run knows what to delete.
  await updateRun(backend.store, run, { version: model.version, gate });
  await addModel(
    backend.store,
    collection.name,
    { model, bytes },
    { source: 'run', runId: run.runId, createdAt: takenAt, gate, countsCases: true },
  );
  if (gate.decision === 'promote') return undefined;
  return gate.decision === 'hold'
    ? { outcome: 'held', message: 'The candidate waits for a person to promote it.' }
    : { outcome: 'refused', message: 'The candidate did not pass the gate. Whatever was live stays live.' };
}
