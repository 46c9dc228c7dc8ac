import { basename } from 'node:path';
import { LIMITS } from '../../intake/files/limits.js';
import { readInputFile } from '../../intake/files/read-file.js';
import type { IncomingReport, Rejection } from '../../intake/files/types.js';
import { reportPaths } from '../../intake/report-paths.js';
import { readReports } from '../../intake/reports.js';
import type { Score } from '../../method/model/score-types.js';
import type { Scorer } from '../../method/model/scorer.js';
import { assessReport, type Draft, draftsOf, type ScoringSettings } from '../scoring/assess.js';
import { caseDetailsOf } from '../scoring/case-details.js';

/** Where a line's text came from: a file, a row of it, an utterance of a hearing. */
interface Source extends Omit<IncomingReport, 'text' | 'previousTurn' | 'header'> {
  source: string;
  turn?: number;
  utterance?: number;
  /** An utterance's own words. Its spans point into these. */
  text?: string;
  farFromTraining?: boolean;
}

export type ScoreLine = Source &
  (Score | (Rejection & { status: 'rejected'; probability: null; modelProbability: null; priority: 'unrated' }));

function linesOf(path: string, draft: Draft, settings: ScoringSettings, scorer: Scorer): ScoreLine[] {
  const { text, header, previousTurn, reportDate, rejection: _, ...details } = draft;
  const { stored, rejection, scores, result } = assessReport(settings, scorer, draft);
  const source = { source: path, ...details, ...caseDetailsOf(settings, draft, stored, basename(path)) };
  if (rejection) {
    return [
      { ...source, status: 'rejected', ...rejection, probability: null, modelProbability: null, priority: 'unrated' },
    ];
  }
  if (!stored?.hearing) return [{ ...source, ...scores[0] }];
  return stored.hearing.utterances.map(({ turn, utterance, text }, i) => ({
    ...source,
    turn,
    utterance,
    text,
    farFromTraining: result.farFromTraining,
    ...scores[i],
  }));
}

/** A line for each report or utterance in some files and folders, and one for each file that cannot be read. */
export async function* scoreFiles(
  paths: string[],
  settings: Omit<ScoringSettings, 'offences'>,
  scorer: Scorer,
): AsyncGenerator<ScoreLine> {
  for (const path of await reportPaths(paths)) {
    const intake = await readReports(await readInputFile(path, LIMITS.corpusBytes));
    for (const draft of draftsOf(intake)) yield* linesOf(path, draft, settings, scorer);
  }
}
