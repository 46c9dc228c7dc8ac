import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { FIELD_NAMES } from '../../../records/report-fields.js';
import type { ReportDetail } from '../../api/types.js';
import { Card } from '../../components/card.js';
import { ConfirmButton } from '../../components/confirm-button.js';
import { Facts } from '../../components/facts.js';
import { Loading } from '../../components/loading.js';
import { Notice } from '../../components/notice.js';
import { Page } from '../../components/page.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { common, sections } from '../../i18n/common.js';
import { explanationWords } from '../../i18n/explanation.js';
import { fieldNames, fieldText } from '../../i18n/fields.js';
import { dateTime } from '../../i18n/format.js';
import { reportWords as t } from '../../i18n/report.js';
import { queueQueryOf, rememberOpened } from '../../navigation/queue-position.js';
import { reportName } from './describe.js';
import { Dialogue } from './dialogue.js';
import { Factors } from './factors.js';
import { type Labelling, OutcomePanel } from './outcome-panel.js';
import { ScoreCard } from './score-card.js';
import { Statement } from './statement.js';

/** Every read is audited, so the report is fetched once and never polled. */
export function ReportPage({ id }: { id: string }): JSX.Element {
  const { api, may, urlOf, collection } = useWorkspace();
  const loaded = useLoad(id, () => api.get('/reports/{id}', { params: { id } }));
  const [isErased, setErased] = useState(false);
  useLayoutEffect(() => rememberOpened(id), [id]);

  const back = { href: urlOf('reports', queueQueryOf(collection.name)), label: sections.reports };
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
        <a class="button" href={urlOf('audit', { subject: id })}>
          {t.whoSaw}
        </a>
      )}
      {may('erase') && (
        <ConfirmButton
          label={t.erase}
          question={t.eraseQuestion}
          tone="danger"
          onConfirm={() => api.delete('/reports/{id}', { params: { id } }).then(() => setErased(true))}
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
      await api.post('/reports/{id}/labels', { params: { id }, body: label });
      setLabels((earlier) => [...earlier, { ...label, by: user, at: new Date().toISOString() }]);
    },
  };
  return (
    <>
      <Facts
        facts={[
          ...FIELD_NAMES.map((name): [string, string | undefined] => [fieldNames[name], fieldText(name, report[name])]),
          [t.sourceId, report.sourceId],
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
