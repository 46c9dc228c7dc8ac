import { simulationPlot } from '../../method/report/simulation-plot.js';
import type { Progress, Simulation } from '../../method/review/simulation.js';
import { percent } from '../../percent.js';
import { requireWritable, writeWhole } from '../../use-cases/research/output-file.js';
import { type SimulateOptions, simulateUnit } from '../../use-cases/research/simulate.js';
import { print } from '../terminal/output.js';
import { progressBar } from '../terminal/progress.js';
import { corpusRows, type LearningFlags, learningOptions } from './corpus-flags.js';

type UnitFlags = Pick<SimulateOptions, keyof Simulation['settings']>;

const DAYS_SHOWN = 10;

function describe({ settings, reports, falseReports, days, replays, nights }: Simulation): string {
  const { falseRate, knownFalse, archive, capacity, seeds, gate } = settings;
  const cells = ({ found, troubled }: Progress): string =>
    found.toFixed(1).padStart(13) + troubled.toFixed(1).padStart(15);
  const step = Math.ceil(days.length / DAYS_SHOWN);
  const shown = days.filter(({ day }) => (days.length - day) % step === 0);
  const found = replays.map(({ ranked }) => ranked.found);
  const stops = Object.entries(nights.stoppedBy).map(([check, count]) => ` The check "${check}" stopped ${count}.`);
  return [
    `${reports} reports, ${falseReports} of them false (${percent(falseRate, 0)}): an archive of ${archive}, and the rest over ${days.length} days.`,
    `${knownFalse} other cases are known to be false, and ${capacity} are followed up each day. Means over ${seeds} seeds:`,
    `${'by rank'.padStart(23)}${'by lot'.padStart(28)}`,
    ` day${'  false found  true troubled'.repeat(2)}`,
    ...shown.map(({ day, ranked, lot }) => `${String(day).padStart(4)}${cells(ranked)}${cells(lot)}`),
    `By rank, the seeds found from ${Math.min(...found)} to ${Math.max(...found)} false reports.`,
    `${nights.published} of ${nights.candidates} models went live${gate ? '' : ', with no gate'}.${stops.join('')}`,
  ].join('\n');
}

export async function simulate(path: string, flags: LearningFlags & UnitFlags & { plot?: string }): Promise<void> {
  await requireWritable([flags.plot], path);
  const options = { ...flags, ...(await learningOptions(flags)), onProgress: progressBar('models').show };
  const simulation = await simulateUnit(await corpusRows(path, flags), options);
  if (flags.plot) await writeWhole(flags.plot, simulationPlot(simulation));
  print(flags, simulation, describe);
}
