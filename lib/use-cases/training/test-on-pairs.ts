// Tests a candidate on pairs of texts. No I/O.
import { gapsOf } from '../../method/evaluate/subgroups.js';
import type { Warning } from '../../method/evaluate/warning.js';
import {
  clearlyWorseWording,
  type PairComparison,
  scorePairs,
  summarisePairs,
} from '../../method/fairness/pair-test.js';
import { makePairs } from '../../method/fairness/pairs.js';
import type { Statement } from '../../method/features/types.js';
import type { Model } from '../../method/model/model.js';
import { sealModel } from '../../method/model/model-file.js';
import type { ScoringPolicy } from '../../method/model/score-types.js';
import { createScorer, type Scorer } from '../../method/model/scorer.js';
import { biasInWords, gapInWords } from '../../method/report/fairness-tables.js';
import type { LanguagePack } from '../../method/text/pack.js';

/** More than the pairs need, since a model cannot judge every text. */
export const PAIR_TEXTS = 100;

/** The model with the result and any warning on fairness on its card, and how it compares with the live one. */
export function testOnPairs(
  model: Model,
  texts: Statement[],
  pack: LanguagePack,
  policy: ScoringPolicy,
  live?: Scorer,
): { model: Model; comparison: PairComparison } {
  const sets = makePairs(texts, pack, { unit: model.unit, text: model.text, tries: 1 });
  if (sets.length === 0) return { model, comparison: { compared: false } };
  const scoredBy = ({ score }: Scorer): ReturnType<typeof scorePairs> =>
    scorePairs(sets, (each) => score(each, policy));
  const scored = scoredBy(createScorer(model, pack));
  const pairs = summarisePairs(scored);
  const message = biasInWords(pairs);
  const { checksum, version, card, ...contents } = model;
  const gaps = gapsOf(card.evaluation?.errorRates.filter(({ declared }) => declared) ?? []);
  const warnings: Warning[] = [
    ...card.warnings,
    ...gaps.map((gap): Warning => ({ kind: 'gap', message: gapInWords(gap) })),
    ...(message ? [{ kind: 'pairs' as const, message }] : []),
  ];
  return {
    model: sealModel({ ...contents, card: { ...card, warnings, pairs } }),
    // A candidate with no biased wording cannot be clearly worse, so the live model is seldom asked.
    comparison: {
      compared: Boolean(live),
      worse: live && message ? clearlyWorseWording(scored, scoredBy(live)) : undefined,
    },
  };
}
