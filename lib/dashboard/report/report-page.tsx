import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ReportDetail } from '../api/types.js';
import { useLoad } from '../hooks/use-load.js';
import { Card } from '../parts/card.js';
import { ConfirmButton } from '../parts/confirm-button.js';
import { Facts } from '../parts/facts.js';
import { Loading } from '../parts/loading.js';
import { Notice } from '../parts/notice.js';
import { Page } from '../parts/page.js';
import { queueQueryOf, rememberOpened } from '../queue/place.js';
import { common, sections } from '../words/common.js';
import { explanationWords } from '../words/explanation.js';
import { dateTime } from '../words/format.js';
import { reportWords as t } from '../words/report.js';
import { useWorkspace } from '../workspace.js';
import { reportName } from './describe.js';
import { Dialogue } from './dialogue.js';
import { Factors } from './factors.js';
import { type Labelling, OutcomePanel } from './outcome-panel.js';
import { ScoreCard } from './score-card.js';
import { Statement } from './statement.js';

/** Every read is audited, so the report is fetched once and never polled. */
export function ReportPage({ id }: { id: string }): JSX.Element {
  const { api, may, address, collection } = useWorkspace();
  const loaded = useLoad(id, () => api.report(id));
  const [isErased, setErased] = useState(false);
  useLayoutEffect(() => rememberOpened(id), [id]);

  const back = { href: address('reports', queueQueryOf(collection.name)), label: sections.reports };
  if (isErased) {
    return (
      <Page key="erased" title={t.erased} back={back}>
        <Notice>{t.erasedRemark}</Notice>
      </Page>
    );
  }
  const report = loaded.value;
  const actions = (
    <>
      <button type="button" onClick={() => print()}>
        {t.print}
      </button>
      {may('audit') && (
        <a class="button" href={address('audit', { subject: id })}>
          {t.whoSaw}
        </a>
      )}
      {may('erase') && (
        <ConfirmButton
          label={t.erase}
          question={t.eraseQuestion}
          tone="danger"
          onConfirm={() => api.erase(id).then(() => setErased(true))}
        >
          <p>{t.eraseWarning}</p>
        </ConfirmButton>
      )}
    </>
  );
  return (
    <Page
      title={common.report}
      heading={report && <bdi>{reportName(report)}</bdi>}
      back={back}
      actions={report && actions}
    >
      <Loading of={loaded}>{(value) => <ReportBody report={value} />}</Loading>
    </Page>
  );
}

function ReportBody({ report }: { report: ReportDetail }): JSX.Element {
  const { api, user } = useWorkspace();
  const { id, text, contributions } = report;
  const [labels, setLabels] = useState(report.labels);
  const labelling: Labelling = {
    labels,
    async record(label) {
      await api.label(id, label);
      setLabels((earlier) => [...earlier, { ...label, by: user, at: new Date().toISOString() }]);
    },
  };
  return (
    <>
      <Facts
        facts={[
          [common.caseNumber, report.caseNumber],
          [t.sourceId, report.sourceId],
          [common.station, report.station],
          [common.offence, report.offence],
          [common.received, dateTime(report.receivedAt)],
          [t.id, <code key="id">{id}</code>],
        ]}
      />
      {text === null ? (
        <ScoreCard report={report} />
      ) : (
        <div class="report">
          <ScoreCard report={report} />
          <div class="stack reading">
            {report.turns ? (
              <Dialogue report={report} text={text} labelling={labelling} />
            ) : (
              <Statement report={report} text={text} />
            )}
            {contributions.length > 0 && (
              <Card title={explanationWords.title} remark={explanationWords.remark}>
                <Factors contributions={contributions} text={text} />
              </Card>
            )}
          </div>
          <Card title={common.outcome} class="outcome-card">
            <OutcomePanel labelling={labelling} />
          </Card>
        </div>
      )}
    </>
  );
}
