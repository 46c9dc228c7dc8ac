// The stored records that a dossier is made from, and their tables. File names, messages and people's names stay out,
// since they could quote a report or name a case.

import type { ComponentChildren, JSX } from 'preact';
import { fill } from '../../i18n/catalogue.js';
import { count, exactTime, fullDay, percent } from '../../i18n/format.js';
import type { ModelCard } from '../../method/model/model.js';
import { alert, facts, grid, paragraph } from '../../method/report/page.js';
import { figure, interval } from '../../method/report/wording.js';
import { reportWords } from '../../method/report/words/report.js';
import type { Batch } from '../../records/batches.js';
import { faultsOf } from '../../records/gate.js';
import type { Drift, LivePointer, ModelVersion, Run } from '../../records/models.js';
import type { Overview } from '../../records/overview.js';
import type { Collection } from '../../records/settings.js';
import { batchKinds, batchStates, countNames } from '../words/batches.js';
import { dossierWords as t } from '../words/dossier.js';
import { driftMeasures, driftWords } from '../words/drift.js';
import { gateChecks, gateResults } from '../words/gate.js';
import { answers, chosenBy, pilotWords } from '../words/pilot.js';
import { runOutcomes } from '../words/runs.js';

/** The newest of a kind of record, and whether there are more. */
export interface Newest<Item> {
  items: Item[];
  isCut: boolean;
}

export interface DossierRecords {
  collection: Collection;
  softwareVersion: string;
  madeAt: string;
  live?: LivePointer & ModelVersion & { card: ModelCard };
  batches: Newest<Batch & { rows: number }>;
  versions: Newest<ModelVersion>;
  moves: Newest<{ at: string; by: string; action: 'promote' | 'rollback'; version: string }>;
  runs: Run[];
  drift: Drift | null;
  overview: Overview;
}

function listed<Item>(
  { items, isCut }: Newest<Item>,
  headings: string[],
  cellsOf: (item: Item) => string[],
  none = t.nothing,
): ComponentChildren {
  if (items.length === 0) return paragraph(none);
  return [
    grid(headings, items.map(cellsOf), 'words'),
    isCut && paragraph(fill(t.newest, { count: count(items.length) })),
  ];
}

const orDash = (value: number | undefined, format: (value: number) => string): string =>
  value === undefined ? '–' : format(value);

export const batchTable = ({ batches }: DossierRecords): ComponentChildren =>
  listed(
    batches,
    [t.date, t.batch, t.kind, t.state, t.rows, countNames.false, countNames.true],
    ({ at, id, kind, state, rows, counts }) => [
      fullDay(at),
      id.slice(0, 8),
      batchKinds[kind],
      batchStates[state],
      count(rows),
      orDash(counts?.false, count),
      orDash(counts?.true, count),
    ],
    t.noBatches,
  );

export function gateTable({ live }: DossierRecords): ComponentChildren {
  const rows = Object.entries(gateChecks).map(([name, rule]) => {
    const result = live?.gate?.checks.find(({ check }) => check === name)?.result;
    return [rule, result ? gateResults[result] : '–'];
  });
  return [
    grid([t.check, t.ofLive], rows, 'words'),
    live && (live.gate ? paragraph(t.skipped) : alert(t.notChecked)),
    live && faultsOf(live.gate).length > 0 && alert(t.overruled),
  ];
}

export function versionTable({ versions }: DossierRecords): ComponentChildren {
  const decisionOf = (version: ModelVersion): string => {
    const { decision } = version.gate ?? {};
    const faults = faultsOf(version.gate).map(({ check }) => gateChecks[check]);
    return decision
      ? [gateResults[decision === 'promote' ? 'pass' : decision], faults.length > 0 && `(${faults.join('; ')})`]
          .filter(Boolean)
          .join(' ')
      : '–';
  };
  return listed(versions, [t.date, t.version, reportWords.method, t.rows, 'AUC', t.decision], (each) => [
    fullDay(each.createdAt),
    each.version,
    each.recipe,
    orDash(each.rows, count),
    orDash(each.auc, figure),
    decisionOf(each),
  ]);
}

export const moveTable = ({ moves }: DossierRecords): ComponentChildren =>
  listed(moves, [t.date, t.version, t.kind, t.by], ({ at, version, action, by }) => [
    exactTime(at),
    version,
    t[action],
    by.startsWith('run:') ? t.byRun : by === 'deploy' ? t.byDeploy : t.byPerson,
  ]);

export function runCounts({ runs }: DossierRecords): ComponentChildren {
  const counts = Object.entries(runOutcomes).map(([outcome, name]): [string, string | false] => {
    const { length } = runs.filter((run) => run.outcome === outcome);
    return [name, length > 0 && count(length)];
  });
  return runs.length === 0
    ? paragraph(t.nothing)
    : [paragraph(fill(t.runCounts, { count: count(runs.length) })), facts(counts)];
}

export function confirmedTable(rows: [string, Overview['flagged']][]): JSX.Element {
  return grid(
    [t.cases, t.followedUp, t.confirmed, t.share],
    rows.map(([name, { followedUp, confirmedFalse, share, interval: ends }]) => [
      name,
      count(followedUp),
      count(confirmedFalse),
      share === null || !ends ? '–' : `${percent(share)} ${interval(ends, percent)}`,
    ]),
  );
}

export function pilotResult({ pilot }: Overview): ComponentChildren {
  if (!pilot) return paragraph(t.noPilot);
  const { answer, ranked, drawn, gain, open } = pilot;
  const [share, low, high] = gain
    ? [gain.share, ...gain.interval].map((each) => count(Math.round(100 * each) || 0))
    : [];
  return [
    paragraph([answers[answer], gain && fill(pilotWords.gain, { gain: share, low, high })].filter(Boolean).join(' ')),
    confirmedTable([
      [chosenBy.rank, ranked],
      [chosenBy.lot, drawn],
    ]),
    open > 0 && paragraph(fill(pilotWords.open, { count: count(open) })),
  ];
}

export function driftResult({ drift }: DossierRecords): ComponentChildren {
  if (!drift) return paragraph(driftWords.notChecked);
  const { checkedAt, modelVersion: version, statements, drifted, measures } = drift;
  const rows = measures.map(({ measure, training, recent }) => [
    driftMeasures[measure],
    percent(training),
    percent(recent),
  ]);
  return [
    paragraph(fill(driftWords.checked, { time: exactTime(checkedAt), version, count: count(statements) })),
    drifted ? alert(driftWords.warning) : paragraph(rows.length > 0 ? driftWords.steady : driftWords.tooFew),
    rows.length > 0 && grid([driftWords.measure, driftWords.training, driftWords.recent], rows),
  ];
}
