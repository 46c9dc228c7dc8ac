import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { explanationWords } from '../../../documents/words/explanation.js';
import { detailsInWords } from '../../../documents/words/fields.js';
import { chosenBy, pilotWords } from '../../../documents/words/pilot.js';
import { requestCauses } from '../../../i18n/causes/requests.js';
import { dateTime, fullDay, percent } from '../../../i18n/format.js';
import { HttpError } from '../../api/http.js';
import type { ReportDetail } from '../../api/types.js';
import { BatchLink } from '../../components/batch-link.js';
import { Card } from '../../components/card.js';
import { ConfirmButton } from '../../components/confirm-button.js';
import { Facts } from '../../components/facts.js';
import { Loading } from '../../components/loading.js';
import { Notice } from '../../components/notice.js';
import { Page } from '../../components/page.js';
import { Problem } from '../../components/problem.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { caseWords, erasureTitles } from '../../i18n/cases.js';
import { common, sections } from '../../i18n/common.js';
import { reportWords as t } from '../../i18n/report.js';
import { queueQueryOf, rememberOpened } from '../../navigation/queue-position.js';
import { navigate } from '../../navigation/routes.js';
import { CaseCard } from './case-card.js';
import { CaseWork } from './case-work.js';
import { reportName } from './describe.js';
import { Dialogue } from './dialogue.js';
import { EraseButton, type Erasure, ErasureResult } from './erasure.js';
import { Factors } from './factors.js';
import { labellingOf } from './labelling.js';
import { OutcomePanel } from './outcome-panel.js';
import { PrintButton } from './print-button.js';
import { ScoreCard } from './score-card.js';
import { Statement } from './statement.js';

/** Every read is audited, so the report is never polled. It is fetched again only after the reader acts on it. */
export function ReportPage({ id }: { id: string }): JSX.Element {
  const { api, may, urlOf, collection } = useWorkspace();
  const read = (): Promise<ReportDetail> => api.get('/reports/{id}', { params: { id } });
  const loaded = useLoad(id, read);
  const [refreshed, setRefreshed] = useState<ReportDetail>();
  const [gone, setGone] = useState<HttpError>();
  const refresh = async (): Promise<ReportDetail> => {
    const fresh = await read().catch((error) => {
      if (error instanceof HttpError && error.status === 404) setGone(error);
      throw error;
    });
    setRefreshed(fresh);
    return fresh;
  };
  const [erasure, setErasure] = useState<Erasure>();
  useLayoutEffect(() => rememberOpened(id), [id]);
  useLayoutEffect(() => {
    // The browser's own command prints too, and nothing can hold it back.
    const notePrint = (): void => void api.post('/reports/{id}/prints', { params: { id } }).catch(() => undefined);
    addEventListener('beforeprint', notePrint);
    return () => removeEventListener('beforeprint', notePrint);
  }, [id]);

  const back = { href: urlOf('reports', queueQueryOf(collection.name)), label: sections.reports };
  if (erasure) {
    return (
      <Page key="erased" title={erasureTitles[erasure.scope]} back={back}>
        <ErasureResult erased={erasure} />
      </Page>
    );
  }
  if (gone) {
    return (
      <Page key="gone" title={common.report} back={back}>
        <Problem error={gone} />
      </Page>
    );
  }
  const report = refreshed ?? loaded.value;
  const dismiss = (): Promise<void> =>
    api.post('/reports/{id}/dismissal', { params: { id } }).then(() => navigate(back.href));
  const actions = (
    <>
      <PrintButton id={id} />
      {may('audit') && (
        <a class="button" href={urlOf('audit', { caseNumber: report?.caseNumber ?? id, station: report?.station })}>
          {t.whoSaw}
        </a>
      )}
      {report?.status === 'rejected' && may('upload') && (
        <ConfirmButton label={caseWords.dismiss} question={caseWords.dismissQuestion} tone="danger" onConfirm={dismiss}>
          {caseWords.dismissEffect}
        </ConfirmButton>
      )}
      {report && may('erase') && <EraseButton report={report} onErased={setErasure} />}
    </>
  );
  return (
    <Page
      title={common.report}
      heading={report && <bdi>{reportName(report)}</bdi>}
      back={back}
      actions={report && actions}
    >
      <Loading of={loaded}>{(value) => <ReportBody report={refreshed ?? value} refresh={refresh} />}</Loading>
    </Page>
  );
}

function ReportBody({ report, refresh }: { report: ReportDetail; refresh(): Promise<ReportDetail> }): JSX.Element {
  const { api, may, collection } = useWorkspace();
  const { id, text, contributions } = report;
  const labelling = labellingOf(api, report, refresh, may('label'), collection);
  const batches = report.batches.map((batch, at) => (
    <span key={batch}>
      {at > 0 && ', '}
      <BatchLink id={batch} />
    </span>
  ));
  const caseCard = <CaseCard report={report} onCorrected={refresh} />;
  return (
    <>
      <Facts
        facts={[
          ...detailsInWords(report),
          [t.sourceId, report.sourceId],
          [common.received, dateTime(report.receivedAt)],
          [pilotWords.listedOn, report.listedOn && fullDay(report.listedOn)],
          [pilotWords.how, report.chosenBy && chosenBy[report.chosenBy]],
          [pilotWords.chance, report.chance !== undefined && percent(report.chance)],
          [caseWords.cameWith, batches.length > 0 && batches],
          [t.id, <code key="id">{id}</code>],
        ]}
      />
      {report.withdrawn && <Notice tone="warning">{caseWords.withdrawn}</Notice>}
      {text === null ? (
        <>
          <ScoreCard report={report} />
          {caseCard}
        </>
      ) : (
        <div class="report">
          <ScoreCard report={report} />
          <div class="stack reading">
            {report.turns ? (
              <Dialogue report={report} text={text} labelling={labelling} onCorrected={refresh} />
            ) : (
              <Statement report={report} text={text} />
            )}
            {contributions.length > 0 && (
              <Card title={explanationWords.title} remark={explanationWords.remark}>
                <Factors {...report} text={text} />
              </Card>
            )}
          </div>
          <div class="stack decisions">
            <Card title={common.outcome} class="outcome-card">
              {report.turns && <p class="muted">{requestCauses['hearings-train-nothing']}</p>}
              <OutcomePanel labelling={labelling} />
              <CaseWork report={report} refresh={refresh} />
            </Card>
            {caseCard}
          </div>
        </div>
      )}
    </>
  );
}
