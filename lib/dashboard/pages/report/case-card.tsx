import type { JSX } from 'preact';
import { fieldNames, fieldText } from '../../../documents/words/fields.js';
import { outcomes, statuses } from '../../../documents/words/results.js';
import { fill } from '../../../i18n/catalogue.js';
import { dateTime, fullDay } from '../../../i18n/format.js';
import type { Correction } from '../../../records/reports.js';
import type { ReportDetail } from '../../api/types.js';
import { Badge } from '../../components/badge.js';
import { Card } from '../../components/card.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { caseWords as t } from '../../i18n/cases.js';
import { common } from '../../i18n/common.js';
import { CorrectionForm } from './correction-form.js';

interface Props {
  report: ReportDetail;
  onCorrected(): Promise<unknown>;
}

/** The other texts of a report's case, and the correction of its details. */
export function CaseCard({ report, onCorrected }: Props): JSX.Element | null {
  const { may } = useWorkspace();
  const { id, versions, corrections } = report;
  const hasOthers = versions.some((version) => version.id !== id);
  if (!hasOthers && corrections.length === 0 && !may('label')) return null;
  return (
    <Card title={t.title} class="case-card">
      {hasOthers && <Versions report={report} />}
      {corrections.length > 0 && <Corrections corrections={corrections} />}
      {may('label') && <CorrectionForm report={report} onCorrected={onCorrected} />}
    </Card>
  );
}

function Versions({ report }: { report: ReportDetail }): JSX.Element {
  const { urlOf } = useWorkspace();
  return (
    <div>
      <h3>{t.versions}</h3>
      <ol class="history" aria-label={t.versions}>
        {report.versions.map(({ id, isOriginal, outcome, status, reportDate, receivedAt }, at) => {
          const name = fill(t.version, { number: at + 1 });
          return (
            <li key={id}>
              <span class="badges">
                {id === report.id ? <b>{name}</b> : <a href={urlOf('reports', id)}>{name}</a>}
                {isOriginal && <Badge tone="info">{t.original}</Badge>}
                {id === report.id && <Badge>{t.thisOne}</Badge>}
              </span>
              {outcomes[outcome]} · {statuses[status]}
              {reportDate && <small>{`${fieldNames.reportDate}: ${fullDay(reportDate)}`}</small>}
              <small>
                {common.received}: {dateTime(receivedAt)}
              </small>
            </li>
          );
        })}
      </ol>
      <p class="footnote">{t.versionsRemark}</p>
    </div>
  );
}

function Corrections({ corrections }: { corrections: Correction[] }): JSX.Element {
  return (
    <div>
      <h3>{t.corrections}</h3>
      <ul class="history" aria-label={t.corrections}>
        {corrections.toReversed().map(({ field, from, to, by, at }, place) => (
          <li key={place}>
            {fieldNames[field]}: <bdi>{from ? fieldText(field, from) : t.blank}</bdi> →{' '}
            <bdi>{to ? fieldText(field, to) : t.blank}</bdi>
            <small>
              <bdi>{by}</bdi>, {dateTime(at)}
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}
