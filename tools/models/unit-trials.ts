// One trial of learning from a unit's labels: some folds of a public corpus are its reports, and one is new texts.
import { auc } from '../../lib/method/evaluate/auc.js';
import type { CorpusRow } from '../../lib/method/features/types.js';
import type { Language } from '../../lib/method/languages/register.js';
import type { Model } from '../../lib/method/model/model.js';
import { createScorer } from '../../lib/method/model/scorer.js';
import type { RecipeName } from '../../lib/method/recipes/index.js';
import { mean } from '../../lib/method/solvers/numbers.js';
import { loadBundledPack } from '../../lib/use-cases/research/packs.js';
import { trainRows } from '../../lib/use-cases/research/train.js';
import { inSeededOrder, unitStream } from '../../lib/use-cases/research/unit-stream.js';

export interface Scenario {
  language: Language;
  falseRate: number;
  /**
   * `known`: 100 false texts. `listed`: half of the incoming false ones. `easiest`: the 100 that a fully labelled model finds easiest. `top-fifth`: 25 of each class,
   * then four rounds of following up a quarter's top fifth. `many`: 300 of each class, and `many-alone` without the archive.
   */
  labels: 'known' | 'listed' | 'easiest' | 'top-fifth' | 'many' | 'many-alone';
  recipe?: RecipeName;
}

export interface Flagging {
  auc: number;
  deceptive: number;
  truthful: number;
}

export interface Trial {
  fresh: Flagging;
  archive: Flagging;
  /** The share of incoming reports that are false, in truth and by the model. */
  rate: number;
  falseShare: Model['card']['falseShare'];
}

const KNOWN = 100;
const isFalse = ({ label }: CorpusRow): boolean => label === 'deceptive';
const isTrue = (row: CorpusRow): boolean => !isFalse(row);

function scoresOf(model: Model, rows: CorpusRow[]): { row: CorpusRow; probability: number; isHigh: boolean }[] {
  const scorer = createScorer(model, loadBundledPack(model.language));
  return rows.map((row) => {
    const { modelProbability, priority } = scorer.score(row);
    return { row, probability: modelProbability ?? 0, isHigh: priority === 'high' };
  });
}

const highestFirst = (model: Model, rows: CorpusRow[]): CorpusRow[] =>
  scoresOf(model, rows)
    .sort((a, b) => b.probability - a.probability)
    .map(({ row }) => row);

function flagging(model: Model, rows: CorpusRow[]): Flagging {
  const scores = scoresOf(model, rows);
  const share = (isOf: typeof isFalse): number =>
    mean(scores.filter(({ row }) => isOf(row)).map(({ isHigh }) => +isHigh));
  const area = auc(
    rows.map((row) => +isFalse(row)),
    scores.map(({ probability }) => probability),
  );
  return { auc: area, deceptive: share(isFalse), truthful: share(isTrue) };
}

export async function runTrial(own: CorpusRow[], fresh: CorpusRow[], scenario: Scenario, seed: number): Promise<Trial> {
  const { language, falseRate, labels, recipe = 'ngram' } = scenario;
  const train = (rows: CorpusRow[], archive: CorpusRow[] = []): Promise<Model> =>
    trainRows(rows, { language, recipes: [recipe], unlabelled: archive.map(({ text }) => text) });
  const knownFalse = { known: KNOWN, listed: KNOWN, easiest: KNOWN, 'top-fifth': 25, many: 300, 'many-alone': 300 }[
    labels
  ];
  const knownTrue = knownFalse === KNOWN ? [] : inSeededOrder(own.filter(isTrue), seed, 'true').slice(0, knownFalse);
  const stream = unitStream(
    own.filter((row) => !knownTrue.includes(row)),
    { falseRate, knownFalse, days: 1 },
    seed,
  );
  const incoming = [...stream.archive, ...stream.arrivals.flat()];
  let labelled = [...stream.known, ...knownTrue];
  if (labels === 'listed')
    labelled = incoming.filter(isFalse).flatMap((row, i) => (i % 2 ? [] : { ...row, incoming: true }));
  if (labels === 'easiest') {
    const spare = own.filter((row) => isFalse(row) && !incoming.includes(row));
    labelled = highestFirst(await train([...incoming, ...fresh]), spare).slice(0, KNOWN);
  }
  const waiting = (upTo: number): CorpusRow[] =>
    incoming.slice(0, upTo).filter((row) => !labelled.some(({ id }) => id === row.id));
  const quarter = Math.ceil(incoming.length / 4);
  for (let from = 0; labels === 'top-fifth' && from < incoming.length; from += quarter) {
    const ranked = highestFirst(await train(labelled, waiting(from)), incoming.slice(from, from + quarter));
    labelled = [
      ...labelled,
      ...ranked.slice(0, quarter / 5).map((row) => ({ ...row, incoming: true, followedUp: true })),
    ];
  }
  const archive = waiting(incoming.length);
  const model = await train(labelled, labels === 'many-alone' ? [] : archive);
  const rate = mean(incoming.map((row) => +isFalse(row)));
  return { fresh: flagging(model, fresh), archive: flagging(model, archive), rate, falseShare: model.card.falseShare };
}
