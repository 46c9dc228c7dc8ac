// The states from the plan to the gate. They call what `veripol evaluate` and `veripol train` call.

import pMap from 'p-map';
import { inWords } from '../../i18n/findings/index.js';
import { runFolds } from '../../method/evaluate/run-folds.js';
import { decodeModel, encodeModel } from '../../method/model/model-file.js';
import { trainModel } from '../../method/model/train.js';
import { faultsOf } from '../../records/gate.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { updateRun } from '../../store/data/runs.js';
import { addModel } from '../models/add-model.js';
import { findingsOf } from './evidence.js';
import { decide } from './gate.js';
import { checkPairs } from './pair-check.js';
import { type FoldRange, makePlan, shapeOf } from './plan.js';
import { readCorpus, readRunBytes, readRunFile, writeRunBytes, writeRunFile } from './run-files.js';
import type { Ending, RunContext } from './step.js';

export async function planRun(context: RunContext, megabytes: number): Promise<{ ranges: FoldRange[] }> {
  const [corpus, { liveRecipe }] = await Promise.all([readCorpus(context), readRunFile(context, 'snapshot')]);
  const shape = shapeOf(corpus);
  const plan = makePlan(shape, context.collection.recipes, liveRecipe, megabytes);
  await writeRunFile(context, 'plan', plan);
  const progress = { rows: corpus.ids.length, folds: plan.folds, foldsDone: 0, ranges: plan.ranges.length };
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
  const [corpus, { options, ranges }, { live }] = await Promise.all([
    readCorpus(context),
    readRunFile(context, 'plan'),
    readRunFile(context, 'snapshot'),
  ]);
  const files = await pMap(ranges, ({ from }) => readRunFile(context, `folds-${from}`), IN_FLIGHT);
  const results = {
    candidate: files.flatMap(({ candidate }) => candidate),
    liveRecipe: files.flatMap(({ liveRecipe }) => liveRecipe),
  };
  const { attributes, cutoffs, expectedFalseRate } = context.collection;
  await writeRunFile(
    context,
    'aggregate',
    findingsOf(corpus, { ...options, attributes, cutoffs, expectedFalseRate }, results, live),
  );
}

export async function fitFinal(context: RunContext): Promise<void> {
  const [corpus, { options, note }, { origin, notes, takenAt, lot, pairSources }, { evaluation }] = await Promise.all([
    readCorpus(context),
    readRunFile(context, 'plan'),
    readRunFile(context, 'snapshot'),
    readRunFile(context, 'aggregate'),
  ]);
  const findings = { origin, notes: note ? [...notes, note] : notes };
  const provenance = { origin: inWords(origin, '; '), findings, evaluation, lot, createdAt: takenAt };
  const { model, comparison } = await checkPairs(context, trainModel(corpus, options, provenance), pairSources);
  await writeRunFile(context, 'pairs', comparison);
  await writeRunBytes(context, 'model', encodeModel(model));
}

/** Stores the candidate with the gate's decision, whatever it is, so that a person can look at it and overrule. */
export async function passGate(context: RunContext): Promise<Ending | undefined> {
  const { backend, collection, run } = context;
  const [bytes, { liveRecipe, takenAt }, figures, pairs] = await Promise.all([
    readRunBytes(context, 'model'),
    readRunFile(context, 'snapshot'),
    readRunFile(context, 'aggregate'),
    readRunFile(context, 'pairs'),
  ]);
  const model = decodeModel(bytes, 'The candidate');
  const gate = decide({ ...figures, pairs, liveRecipe, promotion: collection.promotion });
  // Before the model is stored, so that a cancelled run knows what to delete.
  await updateRun(backend.store, run, { version: model.version, gate });
  await addModel(
    backend.store,
    collection.name,
    { model, bytes },
    { source: 'run', runId: run.runId, createdAt: takenAt, gate, countsCases: true },
  );
  if (gate.decision === 'promote') return undefined;
  const [outcome, summary] =
    gate.decision === 'hold'
      ? (['held', 'The candidate waits for a person to promote it.'] as const)
      : (['refused', 'The candidate did not pass the gate. Whatever was live stays live.'] as const);
  return { outcome, message: [summary, ...faultsOf(gate).map(({ reason }) => reason)].join(' ') };
}
