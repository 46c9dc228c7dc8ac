import { binCounts } from '../evaluate/distributions.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { EvaluationOptions } from '../evaluate/options.js';
import { profilesOf } from '../evaluate/profiles.js';
import { corpusWarnings } from '../evaluate/warnings.js';
import type { PreparedCorpus } from '../features/corpus.js';
import { knownWords } from '../features/known-words.js';
import { indices } from '../features/sparse.js';
import { requireEnoughRows } from '../recipes/enough-rows.js';
import { fitBest } from '../recipes/fit.js';
import { mean, sigmoid } from '../solvers/numbers.js';
import { countsOf, LIMITS, strongestCoefficients } from './card.js';
import type { Model } from './model.js';
import { sealModel } from './model-file.js';

export type TrainingOptions = Pick<EvaluationOptions, 'recipes' | 'seed' | 'ignoreGroups'>;

export interface Provenance {
  origin: string;
  evaluation?: Evaluation;
  createdAt?: string;
  notes?: string[];
}

/** The share of held-out true texts that lie above each priority's cut-off. */
const FLAGGED_TRUTHFUL = { high: 0.05, medium: 0.2 };

function cutoffsOf(truthful: Float64Array): Model['cutoffs'] {
  const descending = truthful.toSorted().reverse();
  const above = (share: number): number => descending[Math.floor(share * descending.length)];
  return { high: above(FLAGGED_TRUTHFUL.high), medium: above(FLAGGED_TRUTHFUL.medium) };
}

function typicalHearing(corpus: PreparedCorpus): Model['typicalHearing'] {
  const profiles = profilesOf(corpus);
  return profiles && { terms: profiles.terms, centre: profiles.centre, threshold: profiles.threshold };
}

/** Fits a model to every row. The same corpus, options and provenance give the same checksum. */
export function trainModel(corpus: PreparedCorpus, options: TrainingOptions, provenance: Provenance): Model {
  const { labels, unjudgeable, language, unit, packChecksum, text } = corpus;
  const { origin, evaluation, createdAt, notes = [] } = provenance;
  requireEnoughRows(labels);
  const rows = indices(labels.length);
  const { recipes, seed, ignoreGroups } = options;
  const { recipe, fitted, heldOut } = fitBest(recipes, corpus, rows, { seed, ignoreGroups });
  const predictor = fitted.toPredictor();
  const known = knownWords(corpus, rows);

  // Cut-offs and drift figures use only the texts that scoring would not abstain on, unless that leaves no true text.
  const canJudge = rows.some((row) => !labels[row] && !unjudgeable[row]);
  const isScored = (row: number): boolean => !canJudge || !unjudgeable[row];
  const probabilities = heldOut().map(sigmoid);
  const scored = probabilities.filter((_, row) => isScored(row));
  return sealModel({
    language,
    unit,
    recipe,
    packChecksum,
    text,
    baseRate: mean(labels),
    cutoffs: cutoffsOf(probabilities.filter((_, row) => isScored(row) && !labels[row])),
    card: {
      origin,
      createdAt,
      reference: false,
      counts: countsOf(corpus),
      evaluation,
      warnings: evaluation?.warnings ?? corpusWarnings(corpus),
      limits: LIMITS,
      notes,
      coefficients: strongestCoefficients(recipe, predictor),
      heldOut: {
        histogram: binCounts(scored).map((count) => count / scored.length),
        abstentionShare: evaluation?.abstentionShare ?? mean(unjudgeable),
        unknownShare: known.usualShare,
      },
    },
    predictor,
    vocabulary: known.list(),
    typicalHearing: unit === 'utterance' ? typicalHearing(corpus) : undefined,
  });
}
