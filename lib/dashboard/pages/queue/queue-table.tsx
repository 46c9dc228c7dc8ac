import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { adjustedFrom, reasonOf } from '../../../documents/describe-result.js';
import { batchStates } from '../../../documents/words/batches.js';
import { fieldNames } from '../../../documents/words/fields.js';
import { chosenBy, pilotWords } from '../../../documents/words/pilot.js';
import { outcomes, statuses } from '../../../documents/words/results.js';
import { fill } from '../../../i18n/catalogue.js';
import { dateTime, fullDay, percent, probability } from '../../../i18n/format.js';
import type { Report } from '../../../records/reports.js';
import { Badge, PriorityBadge } from '../../components/badge.js';
import { Bar } from '../../components/bar.js';
import { Notice, ServerText } from '../../components/notice.js';
import { type Column, Table } from '../../components/table.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { common, sections } from '../../i18n/common.js';
import { hearingWords } from '../../i18n/hearing.js';
import { outcomeWords } from '../../i18n/outcome.js';
import { queueWords as t } from '../../i18n/queue.js';
import { linkIdOf, rememberListed, returnToOpened } from '../../navigation/queue-position.js';
import { reportName } from '../report/describe.js';

export function QueueTable({ reports }: { reports: Report[] }): JSX.Element {
  const { collection } = useWorkspace();
  useLayoutEffect(returnToOpened, []);
  useLayoutEffect(() => rememberListed(reports.map(({ id }) => id)), [reports]);
  // A row that changes rank is moved in the document, and a browser drops the focus of what is moved.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (document.activeElement === document.body && focused instanceof HTMLAnchorElement) {
      focused.focus({ preventScroll: true });
    }
  });

  const notices = [...new Set(reports.flatMap(({ notice }) => notice ?? []))];
  const dated: Column<Report> = {
    heading: fieldNames.reportDate,
    cell: ({ reportDate }) => reportDate && <time dateTime={reportDate}>{fullDay(reportDate)}</time>,
  };
  const columns: Column<Report>[] = [
    { heading: common.report, cell: (report) => <NameCell report={report} />, kind: 'wide' },
    {
      heading: collection.unit === 'utterance' ? t.meanOfAnswers : common.probability,
      cell: (report) => <ScoreCell report={report} />,
    },
    { heading: common.priority, cell: (report) => <PriorityCell report={report} /> },
    { heading: common.outcome, cell: (report) => <OutcomeCell report={report} /> },
    ...(reports.some(({ reportDate }) => reportDate) ? [dated] : []),
    { heading: common.received, cell: ({ receivedAt }) => <time dateTime={receivedAt}>{dateTime(receivedAt)}</time> },
  ];
  return (
    <>
      {notices.map((notice) => (
        <Notice key={notice} tone="warning" detail={notice && <ServerText text={notice} />}>
          {t.caveat}
        </Notice>
      ))}
      <Table label={sections.reports} columns={columns} rows={reports} keyOf={({ id }) => id} />
    </>
  );
}

function NameCell({ report }: { report: Report }): JSX.Element {
  const { urlOf, may } = useWorkspace();
  const { id, sourceId, caseNumber, station, offence } = report;
  const name = <bdi>{reportName(report)}</bdi>;
  return (
    <>
      {may('read') ? (
        <a id={linkIdOf(id)} class="name" href={urlOf('reports', id)}>
          {name}
        </a>
      ) : (
        name
      )}
      {report.withdrawn && (
        <>
          {' '}
          <Badge>{batchStates.withdrawn}</Badge>
        </>
      )}
      <small>{[caseNumber ?? sourceId, station, offence].filter(Boolean).join(' · ')}</small>
    </>
  );
}

function ScoreCell({ report }: { report: Report }): JSX.Element {
  if (report.hidden) return <span class="muted">{pilotWords.hidden}</span>;
  if (report.probability === null) {
    return (
      <>
        {statuses[report.status]}
        {report.status !== 'imported' && <small>{reasonOf(report)}</small>}
      </>
    );
  }
  const unadjusted = adjustedFrom(report);
  return (
    <>
      <span class="score">
        <b>{probability(report.probability)}</b>
        <Bar share={report.probability} tone={report.priority} />
        {report.notice && '*'}
      </span>
      <small>
        {fill(t.assuming, { rate: percent(report.baseRate ?? 0) })}
        {unadjusted !== undefined && `; ${fill(t.unadjusted, { probability: probability(unadjusted) })}`}
      </small>
    </>
  );
}

function OutcomeCell({ report: { outcome, labelledAnswers, takenBy } }: { report: Report }): JSX.Element {
  return (
    <>
      <span class={`outcome-${outcome}`}>{outcomes[outcome]}</span>
      {takenBy && <small>{fill(outcomeWords.takenBy, { name: takenBy })}</small>}
      {labelledAnswers && <small>{fill(hearingWords.labelled, labelledAnswers)}</small>}
    </>
  );
}

function PriorityCell({ report }: { report: Report }): JSX.Element | null {
  const { priority, sampled, farFromTraining, hidden } = report;
  if (hidden) return null;
  return (
    <span class="badges">
      <PriorityBadge priority={priority} />
      {report.chosenBy ? (
        <Badge tone="info">{chosenBy[report.chosenBy]}</Badge>
      ) : (
        sampled && !report.listedOn && <Badge tone="info">{chosenBy.lot}</Badge>
      )}
      {farFromTraining && <Badge tone="info">{t.unusual}</Badge>}
    </span>
  );
}
