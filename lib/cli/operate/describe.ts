// Reports in words, for the terminal.

import { speakersOf } from '../../intake/hearings/transcript.js';
import { blocksOf } from '../../method/forms/span.js';
import { describeRate } from '../../method/report/false-share.js';
import { hyphenated } from '../../records/report-fields.js';
import type { Erased, Report, Result } from '../../records/reports.js';
import { fileNameOfKey } from '../../store/data/prefixes.js';
import type { ReportDetail } from '../../use-cases/review/read.js';
import { twoPlaces } from '../terminal/output.js';
import { reasonLines } from '../terminal/reasons.js';
import { scanRemarks } from '../terminal/scans.js';

const REASONS_SHOWN = 4;
const CHOSEN_BY = { rank: 'chosen by rank', lot: 'drawn by lot', both: 'chosen by rank, later also drawn by lot' };

function resultColumns({ status, probability, priority, hidden }: Result & Pick<Report, 'hidden'>): string {
  if (hidden) return 'score hidden'.padEnd(14);
  return (probability === null ? status : `${twoPlaces(probability).padStart(5)} ${priority}`).padEnd(14);
}

export function reportName({ key, row, caseNumber, station, reportDate }: Report): string {
  return [
    fileNameOfKey(key),
    row && `row ${row}`,
    caseNumber && `case ${caseNumber}`,
    caseNumber && station,
    reportDate,
  ]
    .filter(Boolean)
    .join(', ');
}

export function reportLine(report: Report): string {
  const { id, outcome, message, reason, labelledAnswers: answers } = report;
  const remarks = [
    report.withdrawn && 'withdrawn',
    outcome !== 'pending' && `outcome: ${outcome}`,
    report.takenBy && `taken by ${report.takenBy}`,
    answers && `answers: ${answers.false} false, ${answers.true} true, ${answers.uncertain} uncertain`,
    report.chosenBy && CHOSEN_BY[report.chosenBy],
    message ?? reason,
    ...scanRemarks(report),
    report.notice,
  ].filter(Boolean);
  return `${resultColumns(report)} ${id} ${reportName(report)}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`;
}

/** A form's text, with a bar beside the lines that the model read. */
function statementLines({ text, statementSpans }: ReportDetail): string[] {
  const blocks = text && statementSpans ? blocksOf(text, statementSpans) : [];
  if (!text || blocks.every(({ isRead }) => isRead)) return [text ?? ''];
  const lines = blocks.flatMap(({ start, end, isRead }) =>
    text
      .slice(start, end)
      .trim()
      .split(/\r\n?|\n/)
      .map((line) => `${isRead ? '|' : ' '} ${line}`),
  );
  return ['The model read only the lines marked "|".', '', ...lines];
}

export function reportInFull(report: ReportDetail): string {
  const { baseRate, modelVersion, text, utterances, labels, corrections, versions } = report;
  const dialogue = utterances?.map(
    ({ utterance, score, start, end }) =>
      `${String(utterance).padStart(5)} ${score ? resultColumns(score) : ''} ${text?.slice(start, end)}`,
  );
  const heard = new Set(report.turns?.flatMap((turn) => (turn.heard ? turn.speaker : [])));
  const speakers = speakersOf(report.turns ?? []).flatMap((name) =>
    name ? name + (heard.has(name) ? ' (heard)' : '') : [],
  );
  const history = [
    ...labels.map(({ at, by, outcome, grounds, utterance, batch, withdrawn }) => [
      at,
      by,
      utterance !== undefined && `utterance ${utterance}`,
      outcome,
      grounds,
      batch && `batch ${batch}`,
      withdrawn && '(no longer counts)',
    ]),
    ...corrections.map(({ at, by, field, from, to }) => [
      at,
      by,
      `${hyphenated(field)} corrected from "${from ?? ''}" to "${to ?? ''}"`,
    ]),
  ].map((parts) => parts.filter(Boolean).join('  '));
  const others =
    versions.length > 1
      ? versions.map(
          ({ id, receivedAt, isOriginal }) => `${isOriginal ? 'original     ' : 'later version'} ${id} ${receivedAt}`,
        )
      : [];
  return [
    reportLine(report),
    ...(baseRate === null
      ? []
      : [`Model ${modelVersion}. It assumes that ${describeRate(baseRate, report.baseRateSource)}.`]),
    ...reasonLines(report, text ?? '', REASONS_SHOWN),
    ...(speakers.length > 0 ? [`Speakers: ${speakers.join('; ')}`] : []),
    ...others,
    ...history.sort(),
    '',
    ...(dialogue ?? statementLines(report)),
  ].join('\n');
}

export function describeErasure({ ids, uploaded, imported, sheets }: Erased): string {
  if (ids.length + sheets === 0) return 'It was erased before. Nothing of it is left.';
  const found = [
    [uploaded, 'uploaded report'],
    [imported, 'imported row'],
    [sheets, 'rejected or waiting sheet'],
  ] as const;
  const parts = found.filter(([count]) => count > 0).map(([count, what]) => `${count} ${what}${count > 1 ? 's' : ''}`);
  return [`Erased ${parts.join(', ')}.`, ...ids.map((id) => `  ${id}`)].join('\n');
}
