import { type Cohorts, findCohorts } from '../../method/evaluate/cohorts.js';
import { columnValues } from '../../method/evaluate/columns.js';
import { cohortPlot } from '../../method/report/cohort-plot.js';
import { requireWritable, writeWhole } from '../../use-cases/research/output-file.js';
import { prepare, selectRows } from '../../use-cases/research/prepare.js';
import { print } from '../terminal/output.js';
import { type CorpusFlags, corpusOptions, corpusRows } from './corpus-flags.js';

function describe({ hearings, outliers, threshold, rule }: Cohorts): string {
  const lines = hearings.map(({ group, rows, distance, x, y, outlier }) => {
    const figures = [distance, x, y].map((value) => value.toFixed(3).padStart(10)).join('');
    return `${String(rows).padStart(5)}${figures}  ${group}${outlier ? '  (outlier)' : ''}`;
  });
  const verdict = `Outliers: ${outliers.join(', ') || 'none'}. ${rule} Here that is ${threshold.toFixed(3)}.`;
  return [' rows  distance         x         y  group', ...lines, verdict].join('\n');
}

export async function cohorts(path: string, flags: CorpusFlags & { plot?: string; mark?: string }): Promise<void> {
  await requireWritable([flags.plot], path);
  const options = corpusOptions(flags);
  const rows = selectRows(await corpusRows(path, flags), options);
  const marks = flags.mark ? columnValues(rows, flags.mark) : undefined;
  const found = findCohorts(prepare(rows, options));
  if (flags.plot) {
    await writeWhole(
      flags.plot,
      cohortPlot(found, marks && new Map(rows.map(({ group = '' }, i) => [group, marks[i]]))),
    );
  }
  print(flags, found, describe);
}
