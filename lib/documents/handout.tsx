// A report's explanation as one page to hand to a complainant or a court.
import type { ComponentChildren, JSX } from 'preact';
import { fill } from '../i18n/catalogue.js';
import { count, exactTime, percent, probability, signed } from '../i18n/format.js';
import { inLocale, type Locale } from '../i18n/locale.js';
import { exactInterval } from '../method/evaluate/classification.js';
import type { Reasons } from '../method/model/reasons.js';
import type { TrueAsHigh } from '../method/model/usual.js';
import { alert, bullets, facts, grid, paragraph, renderPage, section } from '../method/report/page.js';
import { rateSources } from '../method/report/words/false-share.js';
import { translateSentence } from '../method/report/words/model-sentences.js';
import type { Explained } from '../records/explained.js';
import { currentLabels } from '../records/history.js';
import type { LabelEntry, Report, Result } from '../records/reports.js';
import { adjustedFrom, reasonOf, wordLines } from './describe-result.js';
import { textSection } from './handout-text.js';
import { groupLines, lineInWords, type ReasonLine, sentenceLines, sumOf } from './reason-lines.js';
import { explanationWords } from './words/explanation.js';
import { detailsInWords } from './words/fields.js';
import { handoutWords as t } from './words/handout.js';
import { grounds, outcomes, priorities } from './words/results.js';

export interface ExplainedReport extends Report, Explained {
  text: string | null;
  labels: LabelEntry[];
}

const LINES = 6;

interface Subject extends Explained, Result {
  text: string;
  /** For an answer of a hearing. */
  heading?: string;
}

/** What is explained: a document, or the highest answer of a hearing. */
function subjectOf(report: ExplainedReport): Subject {
  const text = report.text ?? '';
  const [highest] =
    report.utterances?.toSorted((a, b) => (b.score?.probability ?? -1) - (a.score?.probability ?? -1)) ?? [];
  if (!highest?.score) return { ...report, text };
  return {
    ...highest.score,
    text: text.slice(highest.start, highest.end),
    heading: fill(t.answer, { number: highest.utterance }),
  };
}

function howOftenTrue(measured?: TrueAsHigh): string {
  if (!measured) return t.trueUnknown;
  const { share, of } = measured;
  if (share > 0) return fill(t.trueAsHigh, { of: count(of), share: Math.round(100 * share) });
  // The steps that a model keeps can hide half a hundredth of its true texts.
  const [, most] = exactInterval(Math.floor(of / 200), of);
  return fill(t.fewTrueAsHigh, { of: count(of), share: Math.ceil(100 * most) });
}

function resultSection(report: ExplainedReport, subject: Subject): JSX.Element {
  const measured = subject.trueAsHigh;
  if (report.probability === null) {
    const reason = reasonOf(report).replace(/^./, (first) => first.toLowerCase());
    return section(t.result, <b>{fill(t.noScore, { reason })}</b>, <p>{t.noScoreMeans}</p>);
  }
  const score = { probability: probability(report.probability), priority: priorities[report.priority].toLowerCase() };
  return section(t.result, <b>{fill(t.score, score)}</b>, [
    report.notice && alert(translateSentence(report.notice) ?? report.notice),
    <p key="means">
      {fill(t.means, { rate: percent(report.baseRate ?? 0) })}{' '}
      {report.baseRateSource && rateSources[report.baseRateSource]}
    </p>,
    subject.heading && <p key="hearing">{fill(t.ofHearing, { probability: probability(subject.probability ?? 0) })}</p>,
    <p key="true">
      {howOftenTrue(measured)} {measured?.estimated && t.estimated}
    </p>,
    report.ocrPages && alert(t.scan),
    report.farFromTraining && alert(t.unlike),
    <h3 key="not">{t.notMeans}</h3>,
    bullets([t.notEvidence, t.onlyWording, t.victims]),
  ]);
}

function decisionSection({ labels }: ExplainedReport): JSX.Element {
  const standing = [...currentLabels(labels).values()];
  const rows = labels.map((label) => [
    exactTime(label.at),
    label.by,
    [
      label.utterance !== undefined && `${fill(t.answer, { number: label.utterance })}:`,
      outcomes[label.outcome],
      !standing.includes(label) && `(${t.superseded})`,
    ]
      .filter(Boolean)
      .join(' '),
    label.grounds ? grounds[label.grounds] : '',
    label.scoreSeen ? t.yes : t.no,
  ]);
  return section(t.decided, rows.length > 0 ? t.decisions : t.undecided, [
    rows.length > 0 && grid([t.when, t.who, t.outcome, t.grounds, t.seen], rows, 'words'),
    paragraph(t.contest),
  ]);
}

function sumTable(
  heading: string,
  lines: ReasonLine[],
  { start, total, hasUsual }: ReturnType<typeof sumOf>,
): JSX.Element {
  const effect = (weight: number): string =>
    Math.abs(weight) < 0.005 ? '' : weight > 0 ? `▲ ${t.raises}` : `▼ ${t.lowers}`;
  return grid(
    [heading, t.effect, t.points],
    [
      ...lines.map((line) => [lineInWords(line), effect(line.weight), signed(line.weight)]),
      [hasUsual ? explanationWords.usualStart : explanationWords.start, '', signed(start)],
      [t.total, '', signed(total)],
    ],
    'sum',
  );
}

function reasonTables(reasons: Reasons, subject: Subject): ComponentChildren {
  const { text, personalSpans } = subject;
  const sum = sumOf(reasons);
  const isAdjusted = adjustedFrom(subject) !== undefined;
  return [
    sumTable(explanationWords.bySentence, sentenceLines({ reasons, personalSpans }, text, LINES), sum),
    sumTable(explanationWords.byGroup, groupLines(reasons, LINES), sum),
    <p key="sum" class="small">
      {fill(t.arithmetic, { probability: probability(subject.modelProbability ?? 0) })}{' '}
      {isAdjusted && fill(t.adjusted, { probability: probability(subject.probability ?? 0) })}
    </p>,
  ];
}

function reasonSection(subject: Subject): ComponentChildren {
  const { reasons, contributions, text, heading } = subject;
  if (subject.probability === null || contributions.length === 0) return undefined;
  // A score that release 0.1.0 stored has only its words.
  const words = (): JSX.Element =>
    grid(
      [explanationWords.byWord, t.points],
      wordLines(contributions, text).map(({ name, weight }) => [name, signed(weight)]),
    );
  const title = [explanationWords.title, heading].filter(Boolean).join(': ');
  return section(title, explanationWords.remark, reasons ? reasonTables(reasons, subject) : words());
}

export function renderHandout(report: ExplainedReport, locale: Locale, printedAt: string): string {
  return inLocale(locale, () => {
    const subject = subjectOf(report);
    const details = detailsInWords(report);
    const running = [...details.slice(0, 2), [t.id, report.id]].flatMap(([name, value]) =>
      value ? `${name}: ${value}` : [],
    );
    return renderPage(t.title, running.join(' · '), [
      facts([
        ...details,
        [t.received, exactTime(report.receivedAt)],
        [t.version, report.modelVersion],
        [t.printed, exactTime(printedAt)],
      ]),
      report.modelVersion && paragraph(t.about),
      resultSection(report, subject),
      decisionSection(report),
      reasonSection(subject),
      report.text !== null && textSection(report.text, report),
    ]);
  });
}
