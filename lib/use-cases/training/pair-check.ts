// Tests a run's candidate on pairs that are made from the collection's own texts.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gapsOf } from '../../method/evaluate/subgroups.js';
import type { Warning } from '../../method/evaluate/warning.js';
import {
  clearlyWorseWording,
  type PairComparison,
  scorePairs,
  summarisePairs,
} from '../../method/fairness/pair-test.js';
import { makePairs } from '../../method/fairness/pairs.js';
import type { Model } from '../../method/model/model.js';
import { sealModel } from '../../method/model/model-file.js';
import { createScorer, type Scorer } from '../../method/model/scorer.js';
import { biasInWords, gapInWords } from '../../method/report/fairness-tables.js';
import { decodePack } from '../../method/text/pack.js';
import { LAYER_PATH } from '../../store/services/layer-paths.js';
import { liveModel } from '../scoring/live-model.js';
import type { RunContext } from './step.js';
import { readRows, rowId } from './stored-rows.js';
import type { Labelled, TextSource } from './training-set.js';

/** Where the texts are stored. A run's files hold no copy of them. */
export interface PairSources {
  labelled: Labelled[];
  unlabelled: TextSource[];
}

/** More than the pairs need, since a model cannot judge every text. */
const SOURCES = 100;

/** A report's id is a hash, so the lowest ids are a random sample that changes little from night to night. */
export function pairSources(labelled: Labelled[], unlabelled: TextSource[]): PairSources {
  const ids = [...labelled.map(rowId), ...unlabelled.map(({ id }) => id)];
  const chosen = new Set(ids.sort().slice(0, SOURCES));
  return {
    labelled: labelled.filter((row) => chosen.has(rowId(row))),
    unlabelled: unlabelled.filter(({ id }) => chosen.has(id)),
  };
}

/** The model with the result and any warning on fairness on its card, and how it compares with the live one. */
export async function checkPairs(
  { backend, collection }: RunContext,
  model: Model,
  sources: PairSources,
): Promise<{ model: Model; comparison: PairComparison }> {
  const [packFile, { rows, unlabelled }, live] = await Promise.all([
    readFile(join(backend.layers ?? '', LAYER_PATH.pack(collection.language))),
    readRows(backend.store, collection, sources.labelled, { unlabelled: sources.unlabelled, ids: new Set() }),
    liveModel(backend, collection.name),
  ]);
  const pack = decodePack(packFile);
  const sets = makePairs([...rows, ...unlabelled], pack, { unit: model.unit, text: model.text, tries: 1 });
  if (sets.length === 0) return { model, comparison: { compared: false } };
  const scoredBy = ({ score }: Scorer): ReturnType<typeof scorePairs> =>
    scorePairs(sets, (each) => score(each, collection));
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
      worse: live && message ? clearlyWorseWording(scored, scoredBy(live.scorer)) : undefined,
    },
  };
}
