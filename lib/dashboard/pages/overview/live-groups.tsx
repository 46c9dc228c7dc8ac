import type { JSX } from 'preact';
import { fill } from '../../../i18n/catalogue.js';
import { count, dateTime } from '../../../i18n/format.js';
import { gapInWords } from '../../../method/report/fairness-tables.js';
import { groupWords as t } from '../../../method/report/words/fairness.js';
import type { Overview } from '../../../records/overview.js';
import { Card } from '../../components/card.js';
import { GroupTables } from '../../components/group-tables.js';
import { Notice } from '../../components/notice.js';
import { Problem } from '../../components/problem.js';
import { useAction } from '../../hooks/use-action.js';
import { useWorkspace } from '../../hooks/use-workspace.js';

export function GapWarnings({ gaps }: Pick<Overview, 'gaps'>): JSX.Element {
  return (
    <>
      {gaps.map((gap) => (
        <Notice key={`${gap.source} ${gap.column}`} tone="warning">
          {gap.source === 'live' ? t.inLive : t.inEvaluation} {gapInWords(gap)}
        </Notice>
      ))}
    </>
  );
}

export function LiveGroups({
  groups,
  onMeasured,
}: Pick<Overview, 'groups'> & { onMeasured(): unknown }): JSX.Element | null {
  const { api, may } = useWorkspace();
  const { run, isBusy, error } = useAction();
  if (!groups) return null;
  const { measuredAt, cases, columns } = groups;
  const remark = measuredAt
    ? `${t.remark} ${fill(t.live, { time: dateTime(measuredAt), count: count(cases) })}`
    : t.notMeasured;
  return (
    <Card title={t.liveTitle} remark={remark}>
      <GroupTables columns={columns} />
      {may('manage-models') && (
        <div>
          <button type="button" aria-disabled={isBusy} onClick={() => run(() => api.post('/groups').then(onMeasured))}>
            {t.measure}
          </button>
        </div>
      )}
      <Problem error={error} />
    </Card>
  );
}
