import type { JSX } from 'preact';
import { adjustedFrom, reasonOf, remedyOf } from '../../../documents/describe-result.js';
import { priorities, statuses } from '../../../documents/words/results.js';
import { fill } from '../../../i18n/catalogue.js';
import { percent, probability } from '../../../i18n/format.js';
import { rateSources } from '../../../method/report/words/false-share.js';
import type { Result } from '../../../records/reports.js';
import type { ReportDetail } from '../../api/types.js';
import { PriorityBadge } from '../../components/badge.js';
import { Bar } from '../../components/bar.js';
import { Card } from '../../components/card.js';
import { Facts } from '../../components/facts.js';
import { Detail, Notice, ServerText } from '../../components/notice.js';
import { VersionLink } from '../../components/version-link.js';
import { common } from '../../i18n/common.js';
import { reportWords as t } from '../../i18n/report.js';
import { whyInWords } from '../../i18n/why.js';

export function ScoreCard({ report }: { report: ReportDetail }): JSX.Element {
  const { modelVersion, notice, sampled, farFromTraining, earlierScores, ocrPages, unreadPages } = report;
  return (
    <Card title={report.probability === null ? statuses[report.status] : t.score} class="score-card">
      {report.probability === null ? (
        <>
          <p>
            <b>{reasonOf(report)}.</b> {remedyOf(report)}
          </p>
          <Detail text={whyInWords(report)} />
        </>
      ) : (
        <Probability report={report} value={report.probability} />
      )}
      {notice && (
        <Notice tone="warning" detail={<ServerText text={notice} />}>
          {t.caveat}
        </Notice>
      )}
      {ocrPages && <Notice tone="warning">{fill(t.readByOcr, { pages: ocrPages.join(', ') })}</Notice>}
      {unreadPages && <Notice>{fill(t.unreadPages, { pages: unreadPages.join(', ') })}</Notice>}
      {farFromTraining && <Notice tone="warning">{t.farFromTraining}</Notice>}
      {sampled && <Notice>{t.sampled}</Notice>}
      {modelVersion && <Facts facts={[[common.model, <VersionLink key="model" version={modelVersion} />]]} />}
      {earlierScores.length > 0 && <EarlierScores scores={earlierScores} />}
    </Card>
  );
}

function Probability({ report, value }: { report: ReportDetail; value: number }): JSX.Element {
  const unadjusted = adjustedFrom(report);
  return (
    <>
      <p class="headline">
        <b>{probability(value)}</b>
        <span>
          {common.priority} <PriorityBadge priority={report.priority} />
        </span>
      </p>
      <Bar share={value} tone={report.priority} />
      {report.utterances && <p>{t.meanOfAnswers}</p>}
      <p>
        {fill(t.baseRate, { rate: percent(report.baseRate ?? 0) })}{' '}
        {report.baseRateSource && rateSources[report.baseRateSource]}{' '}
        {unadjusted === undefined ? t.rarerInLife : fill(t.adjusted, { probability: probability(unadjusted) })}
      </p>
      <p class="muted">{t.noVerdict}</p>
    </>
  );
}

function EarlierScores({ scores }: { scores: Result[] }): JSX.Element {
  const inWords = (score: Result): string =>
    score.probability === null
      ? reasonOf(score)
      : fill(t.earlierScore, {
          probability: probability(score.probability),
          rate: percent(score.baseRate ?? 0),
          priority: priorities[score.priority].toLowerCase(),
        });
  return (
    <>
      <h3>{t.earlierScores}</h3>
      <ul class="history">
        {scores.map((score) => (
          <li key={score.modelVersion}>
            {inWords(score)}
            <small>{score.modelVersion && <VersionLink version={score.modelVersion} />}</small>
            <Detail text={score.notice && <ServerText text={score.notice} />} />
          </li>
        ))}
      </ul>
    </>
  );
}
