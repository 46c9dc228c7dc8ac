// A night's run in a simulation: what the stack's workflow does, in memory.
import type { Evaluation } from '../../method/evaluate/evaluation.js';
import { DEFAULT_SEED } from '../../method/evaluate/options.js';
import type { CorpusRow, TextRow } from '../../method/features/types.js';
import type { Model } from '../../method/model/model.js';
import { createScorer, type Scorer } from '../../method/model/scorer.js';
import { trainModel } from '../../method/model/train.js';
import { hasRows, ROWS_TO_TRAIN, rowCounts } from '../../method/recipes/enough-rows.js';
import { DEFAULT_RECIPE } from '../../method/recipes/index.js';
import { faultsOf } from '../../records/gate.js';
import { findingsOf } from '../training/evidence.js';
import { decide } from '../training/gate.js';
import { type Standing, viewOfLive } from '../training/live-view.js';
import { makePlan, shapeOf } from '../training/plan.js';
import { PAIR_TEXTS, testOnPairs } from '../training/test-on-pairs.js';
import { loadBundledPack } from './packs.js';
import { runAllFolds } from './parallel-folds.js';
import { prepare } from './prepare.js';
import { requireJudgeable } from './require-judgeable.js';
import type { TrainOptions } from './train.js';

export interface Live {
  model: Model;
  scorer: Scorer;
  /** The ids of the labelled rows that it learned from. */
  learned: Set<string>;
}

export interface NightOptions extends Omit<TrainOptions, 'unlabelled' | 'folds' | 'origin'> {
  /** Evaluates each model and lets the gate decide. Otherwise every model goes live. */
  gate?: boolean;
}

/** Either the new live model, or the checks that stopped it. */
export async function simulateNight(
  labelled: CorpusRow[],
  unlabelled: TextRow[],
  live: Live | undefined,
  settings: NightOptions,
): Promise<Live | { stoppedBy: string[] }> {
  const { recipes = [DEFAULT_RECIPE], language, workers } = settings;
  const corpus = prepare(labelled, { ...settings, unlabelled });
  requireJudgeable(corpus);
  if (!hasRows(rowCounts(corpus), ROWS_TO_TRAIN)) return { stoppedBy: ['rows'] };
  const pack = loadBundledPack(language);
  const train = (evaluation?: Evaluation): Model =>
    trainModel(corpus, { recipes, seed: DEFAULT_SEED }, { origin: 'a simulation', evaluation });
  const asLive = (model: Model): Live => ({
    model,
    scorer: createScorer(model, pack),
    learned: new Set(labelled.map(({ id }) => id)),
  });
  if (!settings.gate) return asLive(train());

  const { options } = makePlan(shapeOf(corpus), [...recipes], undefined, Number.POSITIVE_INFINITY);
  const candidate = await runAllFolds(corpus, options, { workers });
  // Every outcome here is certain.
  const standing = (id: string): Standing =>
    live?.learned.has(id) ? {} : { isUnseen: true, isTrusted: true, newWith: '' };
  const rows = [...labelled.map((row) => ({ ...row, ...standing(row.id) })).reverse(), ...unlabelled];
  const findings = findingsOf(corpus, options, { candidate, liveRecipe: [] }, live && viewOfLive(live, true, rows));
  const { model, comparison } = testOnPairs(
    train(findings.evaluation),
    rows.slice(-PAIR_TEXTS),
    pack,
    {},
    live?.scorer,
  );
  const faults = faultsOf(decide({ ...findings, pairs: comparison, promotion: 'automatic' }));
  return faults.length > 0 ? { stoppedBy: faults.map(({ check }) => check) } : asLive(model);
}
