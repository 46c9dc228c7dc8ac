import pMap from 'p-map';
import { InputError } from '../../errors.js';
import type { InputFile } from '../../intake/files/types.js';
import { readOutcomes } from '../../intake/outcomes.js';
import type { Import, ImportCounts } from '../../records/models.js';
import { type Grounds, OUTCOME_OF_LABEL } from '../../records/vocabulary.js';
import type { Store } from '../../store/data/store.js';
import { caseReports, isOneCase } from '../review/cases.js';
import { recordOutcome } from '../review/label.js';

/** Low enough to stay far below what one index partition can take. */
const AT_ONCE = { concurrency: 8 };

/**
 * Records a sheet's outcomes, each on the first report of its case. If any row matches no case or several, none is
 * recorded.
 */
export async function recordOutcomes(
  store: Store,
  collection: string,
  file: InputFile,
  job: Import,
): Promise<ImportCounts> {
  const rows = await readOutcomes(file, job.options);
  const cases = await pMap(rows, ({ caseNumber }) => caseReports(store, collection, caseNumber), AT_ONCE);
  const problems = rows.flatMap(({ row }, at) => {
    const reports = cases[at];
    if (reports.length === 0) return `row ${row}: no report has this case number`;
    return isOneCase(reports) ? [] : `row ${row}: several stations have this case number; label the report by its id`;
  });
  if (problems.length > 0) throw new InputError(`${file.name}: nothing was recorded.\n  ${problems.join('\n  ')}`);

  const counts: ImportCounts = { added: 0, changed: 0, unchanged: 0, erased: 0 };
  await pMap(
    rows,
    async (row, at) => {
      const [report] = cases[at];
      const outcome = OUTCOME_OF_LABEL[row.label];
      const grounds = (row.grounds as Grounds | undefined) ?? job.options.grounds ?? 'other';
      if (report.outcome === outcome && report.grounds === grounds) return void counts.unchanged++;
      await recordOutcome(store, report, { outcome, grounds, by: job.by, scoreSeen: job.options.scoreSeen ?? true });
      counts[report.labelledAt ? 'changed' : 'added']++;
    },
    AT_ONCE,
  );
  return counts;
}
