import type { JSX } from 'preact';
import { reasonOf, remedyOf } from '../../../documents/describe-result.js';
import { statuses } from '../../../documents/words/results.js';
import { count } from '../../../i18n/format.js';
import type { Report } from '../../../records/reports.js';
import { STATUSES } from '../../../records/vocabulary.js';
import { type Fact, Facts } from '../../components/facts.js';
import { Notice } from '../../components/notice.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { queueWords as t } from '../../i18n/queue.js';
import { whyInWords } from '../../i18n/why.js';
import { reportName } from '../report/describe.js';

const POLL_MS = 2000;
/** One page of the API. The link leads to the rest. */
const MAX_FOLLOWED = 1000;

/** What became of a set of files, with each rejection spelled out: in the queue it would come last. */
export function UploadResults({ batch, files }: { batch: string; files: number }): JSX.Element {
  const { api, urlOf } = useWorkspace();
  const waiting = (reports: Report[] = []): number => Math.max(0, Math.min(files, MAX_FOLLOWED) - reports.length);
  const { value: reports = [] } = useLoad(
    `${batch} ${files}`,
    async () => (await api.get('/reports', { query: { batch, sort: 'date', limit: String(MAX_FOLLOWED) } })).items,
    (items) => (waiting(items) > 0 ? POLL_MS : undefined),
  );
  const fact = (name: string, number: number): Fact => [name, number > 0 && count(number)];
  const facts = STATUSES.map((each) => fact(statuses[each], reports.filter(({ status }) => status === each).length));
  return (
    <div class="stack">
      <Facts facts={[...facts, fact(t.beingRead, waiting(reports))]} />
      {reports
        .filter(({ status }) => status === 'rejected')
        .map((report) => (
          <Notice key={report.id} tone="warning" detail={whyInWords(report)}>
            <bdi>{reportName(report)}</bdi>: {reasonOf(report)}. {remedyOf(report)}
          </Notice>
        ))}
      <p>
        <a href={urlOf('reports', { batch, sort: 'date' })}>{t.eachFile}</a>
      </p>
    </div>
  );
}
