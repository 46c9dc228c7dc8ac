// Which folds a run uses, and how they are divided among workers. No I/O.

import { VeripolError } from '../../errors.js';
import { type Finding, finding } from '../../i18n/findings/index.js';
import { estimateFoldCost, type Workload, workloadOf } from '../../method/evaluate/cost.js';
import { DEFAULT_SEED, type EvaluationOptions } from '../../method/evaluate/options.js';
import { labelledPart, type PreparedCorpus } from '../../method/features/corpus.js';
import { groupKeys } from '../../method/recipes/common/partition.js';
import type { RecipeName } from '../../method/recipes/index.js';

export interface FoldRange {
  from: number;
  /** Exclusive. */
  to: number;
}

export interface Plan {
  options: EvaluationOptions;
  /** The live model's recipe, where it must be refitted on the same folds for the gate. */
  rival?: RecipeName;
  folds: number;
  ranges: FoldRange[];
  /** What the longest range is expected to need, at the most. */
  seconds: number;
  megabytes: number;
  /** For the card, if leave-one-out was given up. */
  note?: Finding;
}

export interface Shape extends Workload {
  /** Of the labelled rows. */
  groups: number;
}

export const shapeOf = (corpus: PreparedCorpus): Shape => ({
  ...workloadOf(corpus),
  groups: new Set(groupKeys(labelledPart(corpus))).size,
});

const LEAVE_ONE_OUT = { groups: 2000, processorHours: 2 };
const FOLDS_OTHERWISE = 10;
/** A third of Lambda's limit, so that a slow machine still ends in time. */
const RANGE_SECONDS = 300;
const MAX_SECONDS = 840;
/** Enough to keep several workers busy, and to show progress. */
const MIN_RANGES = 8;

export function makePlan(
  shape: Shape,
  recipes: RecipeName[],
  liveRecipe: RecipeName | undefined,
  availableMegabytes: number,
): Plan {
  const rival = recipes.every((recipe) => recipe === liveRecipe) ? undefined : liveRecipe;
  const { setupSeconds, secondsPerFold, megabytes } = estimateFoldCost(shape, rival ? [...recipes, rival] : recipes);
  if (megabytes > availableMegabytes) {
    throw new VeripolError(
      `Training on ${shape.rows} rows needs up to ${Math.ceil(megabytes)} MB, and the function has ${availableMegabytes}. ` +
        'Raise stack.trainingMegabytes.',
    );
  }
  if (setupSeconds + secondsPerFold > MAX_SECONDS) {
    throw new VeripolError(
      `One fold of ${shape.rows} rows would outlast Lambda's 15 minutes. Use one recipe, or fewer rows.`,
    );
  }
  const hasUnlabelled = shape.fits > 1;
  const isAffordable =
    !hasUnlabelled &&
    shape.groups <= LEAVE_ONE_OUT.groups &&
    shape.groups * secondsPerFold <= LEAVE_ONE_OUT.processorHours * 3600;
  const leavesOneOut = isAffordable || shape.groups <= FOLDS_OTHERWISE;
  const folds = leavesOneOut ? shape.groups : FOLDS_OTHERWISE;
  const fitting = Math.floor((RANGE_SECONDS - setupSeconds) / secondsPerFold);
  const size = Math.max(1, Math.min(fitting, Math.ceil(folds / MIN_RANGES)));
  return {
    options: { recipes, seed: DEFAULT_SEED, folds: leavesOneOut ? { kind: 'loo' } : { kind: 'k', count: folds } },
    rival,
    folds,
    ranges: Array.from({ length: Math.ceil(folds / size) }, (_, at) => ({
      from: at * size,
      to: Math.min(folds, (at + 1) * size),
    })),
    seconds: setupSeconds + size * secondsPerFold,
    megabytes,
    note:
      leavesOneOut || hasUnlabelled
        ? undefined
        : finding('groupedFolds', {
            folds,
            groups: shape.groups,
            most: LEAVE_ONE_OUT.groups,
            hours: LEAVE_ONE_OUT.processorHours,
          }),
  };
}
