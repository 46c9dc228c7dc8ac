import { opaqueId } from '../../lib/digest.js';

/** A table entry with pseudo-random properties, seeded by its number. `days` is how far back the dates reach. */
export function madeUpReport(number, collection, days) {
  const draw = (what) => Number.parseInt(opaqueId(what, number).slice(0, 8), 16) / 2 ** 32;
  const among = (what, shares) => Object.keys(shares).find((each) => draw(what) < shares[each]);
  const status = among('status', { scored: 0.93, abstained: 0.97, rejected: 0.99, 'awaiting-model': 1 });
  // Two decimal places, so that many reports tie.
  const probability = status === 'scored' ? Math.floor(draw('probability') * 100) / 100 : null;
  const priority =
    probability === null ? 'unrated' : probability > 0.9 ? 'high' : probability > 0.75 ? 'medium' : 'low';
  const receivedAt = new Date(Date.now() - 60_000 - draw('time') * days * 86_400_000).toISOString();
  return {
    kind: 'report',
    sources: [],
    labels: [],
    collection,
    id: opaqueId(collection, number),
    revision: 0,
    key: `incoming/${collection}/${number}.txt`,
    receivedAt,
    changedAt: receivedAt,
    caseNumber: `${number}/27`,
    station: among('station', { Norte: 0.6, Sur: 0.98, Puerto: 1 }),
    status,
    probability,
    modelProbability: probability,
    baseRate: 0.5,
    priority,
    modelVersion: probability === null ? null : '0123456789ab',
    sampled: priority === 'low' && draw('sample') < 0.05,
    outcome: among('outcome', { pending: 0.8, interviewed: 0.85, false: 0.92, true: 0.98, uncertain: 1 }),
  };
}
