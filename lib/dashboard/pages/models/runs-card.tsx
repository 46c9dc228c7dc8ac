import type { JSX } from 'preact';
import { runOutcomes, runRemarks, runSteps, runWords as t } from '../../../documents/words/runs.js';
import { fill } from '../../../i18n/catalogue.js';
import { inWords, storedInWords } from '../../../i18n/findings/index.js';
import { count, dateTime } from '../../../i18n/format.js';
import { objectionsOf } from '../../../records/gate.js';
import type { Run } from '../../../records/models.js';
import { Badge, type Tone } from '../../components/badge.js';
import { Card } from '../../components/card.js';
import { Detail } from '../../components/notice.js';
import { type Column, Table } from '../../components/table.js';
import { VersionLink } from '../../components/version-link.js';
import { common } from '../../i18n/common.js';
import { modelWords } from '../../i18n/models.js';

const RUNS_UNFOLDED = 3;
const TONES: Partial<Record<NonNullable<Run['outcome']>, Tone>> = {
  published: 'good',
  held: 'mild',
  'too-few-labels': 'mild',
  refused: 'strong',
  failed: 'strong',
};

export const isRunning = ({ outcome }: Run): boolean => outcome === undefined;

export function RunsCard({ runs }: { runs: Run[] }): JSX.Element {
  const columns: Column<Run>[] = [
    {
      heading: t.started,
      cell: ({ startedAt }) => <time dateTime={startedAt}>{dateTime(startedAt)}</time>,
      kind: 'wide',
    },
    { heading: common.status, cell: (run) => <RunState run={run} />, kind: 'wide' },
    { heading: modelWords.version, cell: ({ version }) => version && <VersionLink version={version} /> },
    { heading: modelWords.texts, cell: ({ rows }) => rows !== undefined && count(rows), kind: 'number' },
  ];
  const [latest] = runs;
  return (
    <Card title={t.title} class="runs">
      <p role="status" class="visually-hidden">
        {latest.outcome ? runOutcomes[latest.outcome] : runSteps[latest.step]}
      </p>
      <Table label={t.title} columns={columns} rows={runs.slice(0, RUNS_UNFOLDED)} keyOf={({ id }) => id} />
      {runs.length > RUNS_UNFOLDED && (
        <details>
          <summary>{t.earlier}</summary>
          <Table label={t.earlier} columns={columns} rows={runs.slice(RUNS_UNFOLDED)} keyOf={({ id }) => id} />
        </details>
      )}
    </Card>
  );
}

function RunState({ run: { outcome, message, gate, step, folds, foldsDone = 0 } }: { run: Run }): JSX.Element {
  if (outcome) {
    const objections = objectionsOf(gate).flatMap(({ findings = [] }) => findings);
    return (
      <>
        <Badge tone={TONES[outcome]}>{runOutcomes[outcome]}</Badge> {runRemarks[outcome]}
        <Detail text={objections.length > 0 ? inWords(objections) : storedInWords(message)} />
      </>
    );
  }
  const isCounted = step === 'folds' && folds !== undefined;
  return (
    <label class="progress">
      {runSteps[step]} {isCounted && fill(t.foldsDone, { done: count(foldsDone), total: count(folds) })}
      <progress key={step} {...(isCounted && { max: folds, value: foldsDone })} />
    </label>
  );
}
