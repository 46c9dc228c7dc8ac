// Replays a labelled corpus as a unit would meet it. A label is seen only once its case has been followed up.
import { InputError } from '../../errors.js';
import { isHearing } from '../../intake/corpus-cases.js';
import { DEFAULT_SEED } from '../../method/evaluate/options.js';
import type { CorpusRow } from '../../method/features/types.js';
import { dailyList } from '../../method/review/daily-list.js';
import type { Progress, Simulation } from '../../method/review/simulation.js';
import { mean } from '../../method/solvers/numbers.js';
import { seededRandom } from '../../method/solvers/random.js';
import { selectRows } from './prepare.js';
import { type Live, type NightOptions, simulateNight } from './simulated-night.js';
import { type UnitSettings, type UnitStream, unitStream } from './unit-stream.js';

export interface SimulateOptions extends NightOptions, Partial<UnitSettings> {
  /** Cases followed up each day. */
  capacity?: number;
  /** Days between two models. */
  retrainEvery?: number;
  /** How many replays to average. They use `seed` and the numbers after it. */
  seeds?: number;
}

type Settings = Simulation['settings'];

const progressOf = (followedUp: CorpusRow[]): Progress => {
  const found = followedUp.filter(({ label }) => label === 'deceptive').length;
  return { found, troubled: followedUp.length - found };
};

/** Choice by lot finds false reports at their share among those that wait. This is its exact mean, with no noise of its own. */
function byLot({ archive, arrivals }: UnitStream, capacity: number): Progress[] {
  const waiting = progressOf(archive);
  let done: Progress = { found: 0, troubled: 0 };
  return arrivals.map((reports) => {
    const { found, troubled } = progressOf(reports);
    const [deceptive, truthful] = [waiting.found + found, waiting.troubled + troubled];
    const taken = Math.min(1, capacity / (deceptive + truthful));
    done = { found: done.found + taken * deceptive, troubled: done.troubled + taken * truthful };
    Object.assign(waiting, { found: (1 - taken) * deceptive, troubled: (1 - taken) * truthful });
    return done;
  });
}

async function byRank(
  stream: UnitStream,
  { capacity, retrainEvery }: Settings,
  options: NightOptions,
  onNight: (stoppedBy: string[]) => void,
): Promise<Progress[]> {
  const waiting = new Map(stream.archive.map((row) => [row.id, row]));
  const followedUp: CorpusRow[] = [];
  const probabilities = new Map<string, number | null>();
  const days: Progress[] = [];
  let live: Live | undefined;
  for (const [day, reports] of stream.arrivals.entries()) {
    if (day % retrainEvery === 0) {
      const unlabelled = [...waiting.values()].map(({ id, text }) => ({ id, text, metadata: {} }));
      const night = await simulateNight([...stream.known, ...followedUp], unlabelled, live, options);
      onNight('stoppedBy' in night ? night.stoppedBy : []);
      if ('model' in night) {
        live = night;
        probabilities.clear();
      }
    }
    for (const row of reports) waiting.set(row.id, row);
    const candidates = [...waiting.values()].flatMap(({ id, text }) => {
      if (live && !probabilities.has(id)) probabilities.set(id, live.scorer.score({ text }).probability);
      const probability = probabilities.get(id);
      return typeof probability === 'number' ? { id, probability } : [];
    });
    for (const { id } of dailyList({ candidates, capacity }, seededRandom(day)).choices) {
      followedUp.push({ ...(waiting.get(id) as CorpusRow), incoming: true, followedUp: true });
      waiting.delete(id);
    }
    days.push(progressOf(followedUp));
  }
  return days;
}

const meanOf = (replays: Progress[]): Progress => ({
  found: mean(replays.map(({ found }) => found)),
  troubled: mean(replays.map(({ troubled }) => troubled)),
});

export async function simulateUnit(allRows: CorpusRow[], options: SimulateOptions): Promise<Simulation> {
  const { falseRate = 0.15, knownFalse = 50, capacity = 10, days = 20, retrainEvery = 5, seeds = 3 } = options;
  const { seed = DEFAULT_SEED, gate = false, onProgress } = options;
  if (isHearing(allRows, options.unit))
    throw new InputError('A simulation needs documents, and these rows are utterances.');
  // A unit knows nothing of a report but its text, and a corpus's other columns may give its label away.
  const rows = selectRows(allRows, options).map(
    ({ text, label }, i): CorpusRow => ({ id: String(i), text, label, metadata: {} }),
  );
  const unit = { falseRate, knownFalse, archive: options.archive, days };
  const streams = Array.from({ length: seeds }, (_, i) => unitStream(rows, unit, seed + i));
  const [{ archive, arrivals }] = streams;
  const settings = { ...unit, archive: archive.length, capacity, retrainEvery, seeds, gate };

  const nights: Simulation['nights'] = { candidates: 0, published: 0, stoppedBy: {} };
  const onNight = (stoppedBy: string[]): void => {
    nights.published += Number(stoppedBy.length === 0);
    for (const check of stoppedBy) nights.stoppedBy[check] = (nights.stoppedBy[check] ?? 0) + 1;
    nights.candidates++;
    onProgress?.(nights.candidates, seeds * Math.ceil(days / retrainEvery));
  };
  const replays: Record<'ranked' | 'lot', Progress[]>[] = [];
  for (const stream of streams)
    replays.push({ ranked: await byRank(stream, settings, options, onNight), lot: byLot(stream, capacity) });
  const incoming = [...archive, ...arrivals.flat()];
  return {
    settings,
    reports: incoming.length,
    falseReports: progressOf(incoming).found,
    days: arrivals.map((_, day) => ({
      day: day + 1,
      ranked: meanOf(replays.map(({ ranked }) => ranked[day])),
      lot: meanOf(replays.map(({ lot }) => lot[day])),
    })),
    replays: replays.map(({ ranked, lot }) => ({ ranked: ranked[days - 1], lot: lot[days - 1] })),
    nights,
  };
}
