// Reports in words, for the terminal.

import { blocksOf } from '../../method/forms/span.js';
import type { Contribution } from '../../method/model/score-types.js';
import { percent } from '../../percent.js';
import type { Report, Result } from '../../records/reports.js';
import { fileNameOfKey } from '../../store/data/prefixes.js';
import type { ReportDetail } from '../../use-cases/review/read.js';
import { twoPlaces } from '../terminal/output.js';
import { scanRemarks } from '../terminal/scans.js';

const WORDS_SHOWN = 5;

function resultColumns({ status, probability, priority }: Result): string {
  return (probability === null ? status : `${twoPlaces(probability).padStart(5)} ${priority}`).padEnd(14);
}

export function reportName({ key, row, caseNumber }: Report): string {
  return [fileNameOfKey(key), row && `row ${row}`, caseNumber && `case ${caseNumber}`].filter(Boolean).join(', ');
}

export function reportLine(report: Report): string {
  const { id, outcome, message, reason } = report;
  const remarks = [
    outcome !== 'pending' && `outcome: ${outcome}`,
    message ?? reason,
    ...scanRemarks(report),
    report.notice,
  ].filter(Boolean);
  return `${resultColumns(report)} ${id} ${reportName(report)}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`;
}

export function movingWords(contributions: Contribution[], indent: string): string[] {
  const strongest = (sign: number): string =>
    contributions
      .filter(({ logOdds }) => sign * logOdds > 0)
      .sort((a, b) => sign * (b.logOdds - a.logOdds))
      .slice(0, WORDS_SHOWN)
      .map(({ feature }) => feature)
      .join(', ');
  const lines = [
    ['raised by: ', strongest(1)],
    ['lowered by:', strongest(-1)],
  ];
  return lines.filter(([, words]) => words).map(([heading, words]) => `${indent}${heading} ${words}`);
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
  const { baseRate, modelVersion, text, utterances, labels } = report;
  const dialogue = utterances?.map(
    ({ utterance, score, start, end }) =>
      `${String(utterance).padStart(5)} ${score ? resultColumns(score) : ''} ${text?.slice(start, end)}`,
  );
  const history = labels.map(({ at, by, outcome, grounds, utterance }) =>
    [at, by, utterance !== undefined && `utterance ${utterance}`, outcome, grounds].filter(Boolean).join('  '),
  );
  return [
    reportLine(report),
    ...(baseRate === null
      ? []
      : [`Model ${modelVersion}. It assumes that ${percent(baseRate)} of statements are false.`]),
    ...movingWords(report.contributions, ''),
    ...history,
    '',
    ...(dialogue ?? statementLines(report)),
  ].join('\n');
}
