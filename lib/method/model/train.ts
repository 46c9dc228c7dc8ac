import { inWords } from '../../i18n/findings/index.js';
import { binCounts } from '../evaluate/distributions.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { EvaluationOptions } from '../evaluate/options.js';
import { profilesOf } from '../evaluate/profiles.js';
import { corpusWarnings } from '../evaluate/warnings.js';
import type { PreparedCorpus } from '../features/corpus.js';
import { knownWords } from '../features/known-words.js';
import { indices } from '../features/sparse.js';
import { requireEnoughRows } from '../recipes/enough-rows.js';
import { mean } from '../solvers/numbers.js';
import { explainerOf } from '../unlabelled/cross-fitted.js';
import type { FalseShare } from '../unlabelled/false-share.js';
import { fitRows } from '../unlabelled/fit.js';
import { countsOf, limitsOf, strongestCoefficients } from './card.js';
import { checkedByLot, type Lot } from './lot.js';
import type { Model, ModelCard } from './model.js';
import { sealModel } from './model-file.js';
import { usualOf } from './usual.js';

export type TrainingOptions = Pick<EvaluationOptions, 'recipes' | 'seed' | 'ignoreGroups'>;

export interface Provenance {
  origin: string;
  evaluation?: Evaluation;
  createdAt?: string;
  findings?: ModelCard['findings'];
  /** The outcomes of cases that were drawn by lot from all incoming reports. */
  lot?: Lot;
}

function typicalHearing(corpus: PreparedCorpus): Model['typicalHearing'] {
  const profiles = profilesOf(corpus);
  return profiles && { terms: profiles.terms, centre: profiles.centre, threshold: profiles.threshold };
}

/** Fits a model to every row. The same corpus, options and provenance give the same checksum. */
export function trainModel(corpus: PreparedCorpus, options: TrainingOptions, provenance: Provenance): Model {
  const { unjudgeable, language, unit, packChecksum, text } = corpus;
  const { origin, evaluation, createdAt, findings, lot } = provenance;
  requireEnoughRows(corpus);
  const rows = indices(corpus.ids.length);
  const { recipes, seed, ignoreGroups } = options;
  const reviseShare = (estimated: FalseShare): FalseShare => checkedByLot(estimated, lot);
  const fit = fitRows(recipes, corpus, rows, { seed, ignoreGroups, reviseShare });
  const { recipe, baseRate, falseShare } = fit;
  const predictor = fit.toPredictor();
  const { probabilities, cutoffs, truthful } = fit.heldOut();
  const known = knownWords(corpus, rows);
  return sealModel({
    language,
    unit,
    recipe,
    packChecksum,
    text,
    baseRate,
    cutoffs,
    card: {
      origin,
      createdAt,
      reference: false,
      counts: countsOf(corpus),
      falseShare,
      evaluation,
      warnings: evaluation?.warnings ?? corpusWarnings(corpus),
      limits: limitsOf(typeof falseShare?.estimate === 'number'),
      notes: findings?.notes.map((note) => inWords([note])) ?? [],
      findings,
      coefficients: strongestCoefficients(recipe, predictor),
      heldOut: {
        histogram: binCounts(probabilities).map((count) => count / probabilities.length),
        abstentionShare: evaluation?.abstentionShare ?? mean(unjudgeable),
        unknownShare: known.usualShare,
      },
    },
    predictor,
    vocabulary: known.list(),
    usual: usualOf(corpus, explainerOf(recipe, predictor), truthful),
    typicalHearing: unit === 'utterance' ? typicalHearing(corpus) : undefined,
  });
}
