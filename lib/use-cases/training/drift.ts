// Whether recent statements are still like those that the live model learned from.
import pMap from 'p-map';
import { binCounts } from '../../method/evaluate/distributions.js';
import type { ModelCard } from '../../method/model/model.js';
import { mean, sum } from '../../method/solvers/numbers.js';
import type { Drift } from '../../records/models.js';
import type { Result } from '../../records/reports.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { listUtterances } from '../../store/data/entries.js';
import { listReports } from '../../store/data/listing.js';
import { getCard, getLive, putDrift } from '../../store/data/models.js';
import { daysBefore, now } from '../../time.js';
import type { RunContext } from './step.js';

const RECENT = { days: 30, reports: 1000, hearings: 50 };
const MIN_STATEMENTS = 50;
/** How far past the training data's figure a measure may go, besides the noise of a small sample. */
const TOLERANCE = { scores: 0.2, abstentions: 0.1, 'unknown-words': 0.015 };
const MIXTURES = Array.from({ length: 101 }, (_, percent) => percent / 100);

export async function checkDrift({ backend: { store }, collection }: RunContext): Promise<Drift | undefined> {
  const { name, unit } = collection;
  const live = await getLive(store, name);
  const card = live && (await getCard<ModelCard>(store, name, live.version));
  if (!card) return undefined;
  const paging = { limit: unit === 'utterance' ? RECENT.hearings : RECENT.reports };
  const { items } = await listReports(store, name, { sort: 'date', from: daysBefore(RECENT.days) }, paging);
  const reports = items.filter(({ modelVersion }) => modelVersion === live.version);
  const recent =
    unit === 'utterance' ? (await pMap(reports, (each) => listUtterances(store, each), IN_FLIGHT)).flat() : reports;
  const measures = measureDrift(card, recent);
  const drifted = measures.some((measure) => measure.drifted);
  const drift = { checkedAt: now(), modelVersion: live.version, statements: recent.length, drifted, measures };
  await putDrift(store, name, drift);
  return drift;
}

export function measureDrift(
  card: Pick<ModelCard, 'heldOut' | 'evaluation' | 'falseShare'>,
  recent: Result[],
): Drift['measures'] {
  const { heldOut, evaluation, falseShare } = card;
  if (!heldOut || recent.length < MIN_STATEMENTS) return [];
  const scores = recent.flatMap(({ modelProbability }) => modelProbability ?? []);
  const measure = (
    name: keyof typeof TOLERANCE,
    training: number,
    value: number,
    noise: number,
  ): Drift['measures'][number] => ({
    measure: name,
    training,
    recent: value,
    drifted: value > training + TOLERANCE[name] + noise,
  });
  const byClass = evaluation?.histograms.probability;
  const deceptive = byClass ? inTenths(byClass.deceptive) : heldOut.histogram;
  // Where unlabelled reports took part, they show what is usual better than the few that were proved true.
  const truthful = byClass && !falseShare ? inTenths(byClass.truthful) : heldOut.histogram;
  const shares = recent.map(({ unknownShare = 0 }) => unknownShare);
  const unknown = mean(shares);
  const standardError = Math.sqrt(mean(shares.map((share) => (share - unknown) ** 2)) / shares.length);
  return [
    ...(scores.length === 0
      ? []
      : [
          measure('scores', 0, distanceToMixture(binCounts(scores), deceptive, truthful), 1 / Math.sqrt(scores.length)),
        ]),
    measure('abstentions', heldOut.abstentionShare, 1 - scores.length / recent.length, 1 / Math.sqrt(recent.length)),
    measure('unknown-words', heldOut.unknownShare, unknown, 3 * standardError),
  ];
}

/**
 * The share of recent scores that no mixture of the held-out false and true scores accounts for. A direct comparison
 * with the training histogram would always show drift, since false reports are rarer in practice than in training.
 */
function distanceToMixture(recent: number[], deceptive: number[], truthful: number[]): number {
  const [seen, ofFalse, ofTrue] = [recent, deceptive, truthful].map((counts) =>
    counts.map((count) => count / sum(counts)),
  );
  const distance = (share: number): number =>
    sum(seen.map((value, bin) => Math.abs(value - share * ofFalse[bin] - (1 - share) * ofTrue[bin]))) / 2;
  return Math.min(...MIXTURES.map(distance));
}

function inTenths(counts: number[]): number[] {
  const width = counts.length / 10;
  return Array.from({ length: 10 }, (_, tenth) => sum(counts.slice(tenth * width, (tenth + 1) * width)));
}
