// Fits a recipe to training rows, of which some may be unlabelled.
import { isUnlabelled, type PreparedCorpus } from '../features/corpus.js';
import type { TrainingSettings } from '../recipes/common/training.js';
import { type Choice, fitBest } from '../recipes/fit.js';
import type { Predictor, RecipeName } from '../recipes/index.js';
import { logit, mean, pick, sigmoid, sum } from '../solvers/numbers.js';
import { type CrossFitted, partOf } from './cross-fitted.js';
import { type Cutoffs, cutoffsOf, type Weighted } from './cutoffs.js';
import type { FalseShare, ScoredRows } from './false-share.js';
import { doubtsOf, fitAgainstRest, hasAmpleLabels, mixtureOf, scoredRows, screen, unseenScores } from './screen.js';

export interface Fit {
  recipe: RecipeName;
  /** The share of false statements that the log-odds assume. */
  baseRate: number;
  /** Only where unlabelled rows took part. */
  falseShare?: FalseShare;
  predict(rows: Int32Array): Float64Array;
  toPredictor(): Predictor | CrossFitted;
  /** The probabilities of the training texts that are most like incoming reports, from fits that did not see them. */
  heldOut(): { probabilities: Float64Array; cutoffs: Cutoffs; truthful: Weighted };
}

export interface FitSettings extends TrainingSettings {
  /** Brings other evidence to bear on the estimate, before it is used. */
  reviseShare?(estimated: FalseShare): FalseShare;
}

export const PARTS = 4;
/** A report that is this likely to be false is no example of a true one. It is left out, and never taken as false. */
const DOUBTFUL = 0.3;
/** The least doubtful share of the reports is kept whatever the doubts, so that there is something to fit against. */
const ALWAYS_KEPT = 0.25;
/** Texts labelled true that are not among the incoming reports weigh at most as much as this many that are. */
const MAX_WEIGHT_FROM_ELSEWHERE = 200;
/** An estimate of none would make every probability 0. */
const LEAST_BASE_RATE = 0.005;

function fitLabelled(
  recipes: readonly RecipeName[],
  corpus: PreparedCorpus,
  rows: Int32Array,
  settings: FitSettings,
): Fit {
  const { recipe, fitted, heldOut } = fitBest(recipes, corpus, rows, settings);
  const { labels, unjudgeable } = corpus;
  return {
    recipe,
    baseRate: mean(pick(labels, rows)),
    predict: fitted.predict,
    toPredictor: fitted.toPredictor,
    heldOut() {
      // If scoring would abstain on every true text, all rows count.
      const canJudge = rows.some((row) => !labels[row] && !unjudgeable[row]);
      const isScored = (_: number, i: number): boolean => !canJudge || !unjudgeable[rows[i]];
      const probabilities = heldOut().filter(isScored).map(sigmoid);
      const truthful = Float64Array.from(rows.filter(isScored), (row) => 1 - labels[row]);
      return {
        probabilities,
        cutoffs: cutoffsOf(probabilities, truthful),
        truthful: { probabilities, weights: truthful },
      };
    },
  };
}

/** How many incoming true texts each row stands for. */
function truthfulWeights({ incoming }: ScoredRows, doubts: Float64Array, isScored: boolean[]): Float64Array {
  const truthful = doubts.map((doubt, i) => (isScored[i] ? 1 - doubt : 0));
  const fromElsewhere = sum(truthful.filter((_, i) => incoming[i] === 0));
  return truthful.map((weight, i) => weight * (incoming[i] || Math.min(1, MAX_WEIGHT_FROM_ELSEWHERE / fromElsewhere)));
}

interface FittedPart {
  choice: Choice;
  /** For each training row, in standard deviations from their mean, so that the parts' scores can be pooled. */
  scores: Float64Array;
  centre: number;
  deviation: number;
}

function standardised(choice: Choice, raw: Float64Array): FittedPart {
  const centre = mean(raw);
  const deviation = Math.sqrt(mean(raw.map((score) => (score - centre) ** 2))) || 1;
  return { choice, scores: raw.map((score) => (score - centre) / deviation), centre, deviation };
}

/** Sets the doubtful reports aside, fits the known false texts against the rest in parts, and calibrates on the mixture. */
function fitWithUnlabelled(
  recipes: readonly RecipeName[],
  corpus: PreparedCorpus,
  rows: Int32Array,
  settings: FitSettings,
): Fit {
  const screening = screen(corpus, settings, rows);
  const isAmple = hasAmpleLabels(corpus, rows);
  const partOfRow = (row: number): number => partOf(corpus.fingerprints[row], isAmple ? 1 : PARTS);
  const doubts = screening.doubts.filter((_, i) => isUnlabelled(corpus, rows[i])).sort();
  const doubtful = Math.max(DOUBTFUL, doubts[Math.floor(ALWAYS_KEPT * doubts.length)]);
  const parts: FittedPart[] = [];
  for (let part = 0; part < (isAmple ? 1 : PARTS); part++) {
    const fitted = rows.filter(
      (row, i) => !isUnlabelled(corpus, row) || (partOfRow(row) !== part && screening.doubts[i] <= doubtful),
    );
    const choice = fitAgainstRest(part === 0 ? recipes : [parts[0].choice.recipe], corpus, fitted, settings);
    parts.push(standardised(choice, unseenScores(choice, fitted, rows)));
  }

  const falseShare = settings.reviseShare?.(screening.falseShare) ?? screening.falseShare;
  const scores = Float64Array.from(rows, (row, i) => parts[partOfRow(row)].scores[i]);
  const scored = scoredRows(corpus, rows, scores);
  const mixture = mixtureOf(scored, falseShare.estimate ?? screening.workingShare);
  const baseRate = Math.min(Math.max(falseShare.estimate ?? mean(scored.known), LEAST_BASE_RATE), 1 - LEAST_BASE_RATE);
  const offset = mixture.intercept + logit(baseRate);
  const lines = parts.map(({ centre, deviation }) => {
    const slope = mixture.slope / deviation;
    return { slope, intercept: offset - slope * centre };
  });
  return {
    recipe: parts[0].choice.recipe,
    baseRate,
    falseShare,
    predict(others) {
      const raw = parts.map(({ choice }) => choice.fitted.predict(others));
      return Float64Array.from(others, (row, i) => {
        const part = partOfRow(row);
        return lines[part].slope * raw[part][i] + lines[part].intercept;
      });
    },
    toPredictor: () => ({
      kind: 'cross-fitted',
      parts: parts.map(({ choice }, part) => ({ predictor: choice.fitted.toPredictor(), ...lines[part] })),
    }),
    heldOut() {
      const isScored = Array.from(rows, (row) => !corpus.unjudgeable[row]);
      const probabilities = scores.map((score) => sigmoid(mixture.slope * score + offset));
      const truthful = { probabilities, weights: truthfulWeights(scored, doubtsOf(scored, mixture), isScored) };
      const cutoffs = cutoffsOf(probabilities, truthful.weights);
      return { probabilities: probabilities.filter((_, i) => scored.incoming[i] > 0.5), cutoffs, truthful };
    },
  };
}

/** `rows` must ascend. */
export function fitRows(
  recipes: readonly RecipeName[],
  corpus: PreparedCorpus,
  rows: Int32Array,
  settings: FitSettings,
): Fit {
  const hasUnlabelled = isUnlabelled(corpus, rows[rows.length - 1]);
  return (hasUnlabelled ? fitWithUnlabelled : fitLabelled)(recipes, corpus, rows, settings);
}
