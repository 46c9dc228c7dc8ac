import type { JSX } from 'preact';
import { storedInWords } from '../../../i18n/findings/index.js';
import { count, dateTime } from '../../../i18n/format.js';
import { currentLocale } from '../../../i18n/locale.js';
import type { ModelCard } from '../../../method/model/model.js';
import { notesInWords, originInWords, sentencesInWords } from '../../../method/report/card-wording.js';
import { shareWords } from '../../../method/report/words/false-share.js';
import { cardWords as t, warningKinds } from '../../../method/report/words/model-card.js';
import type { ModelVersion } from '../../../records/models.js';
import { Badge } from '../../components/badge.js';
import { Card } from '../../components/card.js';
import { DownloadButton } from '../../components/download-button.js';
import { Facts } from '../../components/facts.js';
import { Loading } from '../../components/loading.js';
import { Notice } from '../../components/notice.js';
import { Page } from '../../components/page.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { common, sections } from '../../i18n/common.js';
import { modelWords } from '../../i18n/models.js';
import { Coefficients } from './coefficients.js';
import { EvaluationCharts } from './evaluation-charts.js';
import { EvaluationSummary } from './evaluation-summary.js';
import { GroupsCard, PairsCard } from './fairness-cards.js';
import { FormTextCard } from './form-text-card.js';
import { GateCard } from './gate.js';
import { IncomingCard } from './incoming-card.js';
import { PromoteButton } from './promote-button.js';

export function VersionPage({ version }: { version: string }): JSX.Element {
  const { api, urlOf, collection } = useWorkspace();
  const loaded = useLoad(version, async () => {
    const [model, { live }] = await Promise.all([
      api.get('/models/{version}', { params: { version } }),
      api.get('/models'),
    ]);
    return { model, isLive: live?.version === version };
  });
  const { model, isLive } = loaded.value ?? {};
  const heading = (
    <>
      {common.model} <code>{version}</code> {isLive && <Badge tone="info">{modelWords.live}</Badge>}
    </>
  );
  const actions = model && (
    <>
      {model.card.evaluation && (
        <DownloadButton
          label={t.download}
          fileName={`${collection.name}-${version}.html`}
          load={() =>
            api.get('/models/{version}/report', { params: { version }, query: { language: currentLocale() } })
          }
        />
      )}
      {!isLive && <PromoteButton model={model} onPromoted={loaded.reload} />}
    </>
  );
  return (
    <Page
      title={common.model}
      heading={heading}
      back={{ href: urlOf('models'), label: sections.models }}
      actions={actions}
    >
      <Loading of={loaded}>{(value) => <VersionBody {...value.model} />}</Loading>
    </Page>
  );
}

function VersionBody({ version, card, gate, recipe, createdAt }: ModelVersion & { card: ModelCard }): JSX.Element {
  const { evaluation, counts, coefficients } = card;
  return (
    <>
      {card.reference && <Notice tone="warning">{modelWords.reference}</Notice>}
      {card.warnings.map(({ kind, message, findings }) => (
        <Notice key={message} tone="warning" detail={storedInWords(message, findings)}>
          {warningKinds[kind]}
        </Notice>
      ))}
      {evaluation ? <EvaluationSummary evaluation={evaluation} /> : <Notice>{t.notEvaluated}</Notice>}
      <IncomingCard card={card} />
      <div class="columns">
        <Card title={t.origin}>
          <p>{originInWords(card)}</p>
          <Facts
            facts={[
              [modelWords.recipe, recipe],
              [modelWords.created, dateTime(createdAt)],
              [modelWords.texts, count(counts.rows)],
              [t.labelledFalse, count(counts.deceptive)],
              [t.labelledTrue, count(counts.truthful)],
              [shareWords.unlabelled, !!counts.unlabelled && count(counts.unlabelled)],
              [t.uncertain, counts.uncertain > 0 && count(counts.uncertain)],
              [t.groups, counts.groups > 0 && count(counts.groups)],
            ]}
          />
          <Remarks title={t.notes} remarks={notesInWords(card)} />
          <Remarks title={t.limits} remarks={sentencesInWords(card.limits)} />
        </Card>
        {gate && <GateCard gate={gate} />}
      </div>
      <FormTextCard version={version} />
      {evaluation && !evaluation.against && <EvaluationCharts evaluation={evaluation} />}
      <PairsCard pairs={card.pairs} />
      {evaluation && <GroupsCard errorRates={evaluation.errorRates} />}
      {coefficients.length > 0 && <Coefficients coefficients={coefficients} />}
    </>
  );
}

function Remarks({ title, remarks }: { title: string; remarks: string[] }): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul>
        {remarks.map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
      </ul>
    </div>
  );
}
