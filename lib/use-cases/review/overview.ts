import { exactInterval } from '../../method/evaluate/classification.js';
import type { Overview } from '../../records/overview.js';
import { OUTCOMES, type Outcome } from '../../records/vocabulary.js';
import type { Lane } from '../../store/data/entry-keys.js';
import { getLive } from '../../store/data/models.js';
import { type Counts, getTotal, listSummaries } from '../../store/data/summaries.js';
import type { Backend } from '../../store/services/backend.js';
import { queueDepth } from '../../store/services/queue.js';
import { daysBefore } from '../../time.js';
import { HISTOGRAM_BINS } from './counts.js';

const DAYS_SHOWN = 30;

export async function overview(backend: Backend, collection: string): Promise<Overview> {
  const { store } = backend;
  const days = Array.from({ length: DAYS_SHOWN }, (_, at) => daysBefore(DAYS_SHOWN - 1 - at).slice(0, 10));
  const [total, summaries, backlog, live] = await Promise.all([
    getTotal(store, collection),
    listSummaries(store, collection, 'day', { from: days[0] }),
    queueDepth(backend),
    getLive(store, collection),
  ]);
  const counts = total?.counts ?? {};
  return {
    countedAt: total?.countedAt ?? null,
    volume: volumeOf(counts),
    toReview: countOf(counts, ['high', 'medium', 'sample'], ['pending']),
    days: days.map((day) => ({ day, ...volumeOf(summaries.find(({ period }) => period === day)?.counts ?? {}) })),
    histogram: Array.from({ length: HISTOGRAM_BINS }, (_, bin) => counts[`bin:${bin}`] ?? 0),
    flagged: confirmedShare(counts, ['high', 'medium']),
    sample: confirmedShare(counts, ['sample']),
    backlog,
    liveVersion: live?.version ?? null,
  };
}

function countOf(counts: Counts, lanes: readonly Lane[], outcomes: readonly Outcome[] = OUTCOMES): number {
  const counters = lanes.flatMap((lane) => outcomes.map((outcome) => `${lane}:${outcome}`));
  return counters.reduce((sum, counter) => sum + (counts[counter] ?? 0), 0);
}

function volumeOf(counts: Counts): Overview['volume'] {
  return {
    total: counts.total ?? 0,
    high: countOf(counts, ['high']),
    medium: countOf(counts, ['medium']),
    low: countOf(counts, ['low', 'sample']),
    abstained: countOf(counts, ['abstained']),
    rejected: countOf(counts, ['rejected']),
    awaitingModel: countOf(counts, ['awaiting-model']),
  };
}

/** The paper's pilot figure: cases confirmed false over complainants interviewed. */
function confirmedShare(counts: Counts, lanes: Lane[]): Overview['flagged'] {
  const followedUp = countOf(counts, lanes) - countOf(counts, lanes, ['pending']);
  const confirmedFalse = countOf(counts, lanes, ['false']);
  if (followedUp === 0) return { followedUp, confirmedFalse, share: null, interval: null };
  const share = confirmedFalse / followedUp;
  return { followedUp, confirmedFalse, share, interval: exactInterval(confirmedFalse, followedUp) };
}
