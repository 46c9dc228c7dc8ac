import { LIMITS } from '../../intake/files/limits.js';
import { readInputFile } from '../../intake/files/read-file.js';
import type { IncomingReport, InputFile, Rejection } from '../../intake/files/types.js';
import { splitHearing } from '../../intake/hearings/transcript.js';
import { reportPaths } from '../../intake/report-paths.js';
import { readReports } from '../../intake/reports.js';
import { cellAt } from '../../intake/tables/grid.js';
import { COLUMNS, candidates } from '../../intake/tables/headings.js';
import { readTable } from '../../intake/tables/table.js';
import type { Statement, Unit } from '../../method/features/types.js';
import type { Score, ScoringPolicy } from '../../method/model/score-types.js';
import type { Scorer } from '../../method/model/scorer.js';

/** Where a line's text came from: a file, a row of it, an utterance of a hearing. */
interface Source extends Omit<IncomingReport, 'text'> {
  source: string;
  turn?: number;
  utterance?: number;
  /** An utterance's own words. Its spans point into these. */
  text?: string;
  farFromTraining?: boolean;
}

export type ScoreLine = Source &
  (Score | (Rejection & { status: 'rejected'; probability: null; modelProbability: null; priority: 'unrated' }));

export interface FileScoring {
  scorer: Scorer;
  unit: Unit;
  policy: ScoringPolicy;
  roles?: Parameters<typeof splitHearing>[1];
}

const rejected = (source: Source, rejection: Rejection): ScoreLine => ({
  ...source,
  status: 'rejected',
  ...rejection,
  probability: null,
  modelProbability: null,
  priority: 'unrated',
});

const NOT_A_TRANSCRIPT: Rejection = {
  reason: 'not-a-transcript',
  message:
    'This model scores hearings. Start each turn with its speaker, as in "GIUDICE:" and "TESTE:", or "Q:" and "A:".',
};

/** Each row's question, if the file is a table of utterances that has them. */
async function questionsIn(file: InputFile): Promise<Map<number | undefined, string | undefined>> {
  const { headings, rows } = await readTable(file, COLUMNS.text);
  const [column = -1] = candidates(headings, COLUMNS.previousTurn);
  return new Map(rows.map((row) => [row.row, cellAt(row, column)]));
}

function scoreReport(
  path: string,
  { text, previousTurn, ...details }: IncomingReport & Statement,
  scoring: FileScoring,
): ScoreLine[] {
  const { scorer, unit, policy, roles } = scoring;
  const source = { source: path, ...details };
  if (unit === 'document') return [{ ...source, ...scorer.score({ text }, policy) }];
  const hearing = splitHearing(text, roles);
  // A row of a table that has no speakers is one utterance.
  if (!hearing)
    return [
      details.row ? { ...source, ...scorer.score({ text, previousTurn }, policy) } : rejected(source, NOT_A_TRANSCRIPT),
    ];
  const { scores, farFromTraining } = scorer.scoreHearing(hearing.utterances, policy);
  return hearing.utterances.map(({ turn, utterance, text }, i) => ({
    ...source,
    turn,
    utterance,
    text,
    farFromTraining,
    ...scores[i],
  }));
}

/** A line for each report or utterance in some files and folders, and one for each file that cannot be read. */
export async function* scoreFiles(paths: string[], scoring: FileScoring): AsyncGenerator<ScoreLine> {
  for (const path of await reportPaths(paths)) {
    const file = await readInputFile(path, LIMITS.corpusBytes);
    const intake = await readReports(file);
    if ('rejection' in intake) {
      yield rejected({ source: path }, intake.rejection);
      continue;
    }
    const questions = scoring.unit === 'utterance' && intake.reports[0]?.row ? await questionsIn(file) : undefined;
    for (const report of intake.reports)
      yield* scoreReport(path, { ...report, previousTurn: questions?.get(report.row) }, scoring);
  }
}
