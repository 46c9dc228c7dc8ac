// What a batch did and how its sheet was read. A preview says the same before there is a batch.
import type { JSX } from 'preact';
import { batchStates, batchWords, countNames } from '../../../documents/words/batches.js';
import { fill } from '../../../i18n/catalogue.js';
import { count } from '../../../i18n/format.js';
import type { Batch, BatchCounts } from '../../../records/batches.js';
import type { SheetReading } from '../../../records/sheets.js';
import { Badge, type Tone } from '../../components/badge.js';
import { Facts } from '../../components/facts.js';
import { Notice } from '../../components/notice.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { labelNames, sheetWords as t } from '../../i18n/sheets.js';

type CountName = keyof BatchCounts;

export const COUNT_NAMES = Object.keys(countNames) as CountName[];
const SHOWN_IF_ZERO: CountName[] = ['added', 'changed', 'unchanged', 'erased'];

export function Counts({ counts }: { counts: BatchCounts }): JSX.Element {
  const shown = COUNT_NAMES.filter((name) => counts[name] || SHOWN_IF_ZERO.includes(name));
  return <Facts look="tiles" facts={shown.map((name) => [countNames[name], count(counts[name] ?? 0)])} />;
}

export function LabelValues({ labels, unknownLabels = [] }: Omit<SheetReading, 'columns'>): JSX.Element | null {
  const lines = [
    ...labels.map(({ value, outcome, rows }) => [
      value,
      fill(t.rowsReadAs, { rows: count(rows), label: labelNames[outcome] }),
    ]),
    ...unknownLabels.map(({ value, rows }) => [value, fill(t.rowsUnread, { rows: count(rows) })]),
  ];
  if (lines.length === 0) return null;
  return (
    <ul aria-label={t.labels}>
      {lines.map(([value, meaning]) => (
        <li key={value}>
          <b>{meaning}</b>
          {value && (
            <>
              , {t.fromValue} <code class="value">{value}</code>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

const TONES: Record<Batch['state'], Tone> = {
  running: 'info',
  complete: 'good',
  failed: 'strong',
  withdrawn: 'plain',
  replaced: 'plain',
};

export function StateBadge({ batch: { state, sameAs } }: { batch: Batch }): JSX.Element {
  return sameAs ? <Badge>{batchWords.repeat}</Badge> : <Badge tone={TONES[state]}>{batchStates[state]}</Badge>;
}

/** Says that a sheet adds nothing, and leads to the batch that holds its rows. */
export function CameBefore({ id }: { id: string }): JSX.Element {
  const { may, urlOf } = useWorkspace();
  return (
    <Notice>
      {t.cameBefore} <a href={urlOf('batches', id)}>{batchWords.showBatch}</a>
      {may('list') && (
        <>
          {' · '}
          <a href={urlOf('reports', { batch: id })}>{batchWords.showReports}</a>
        </>
      )}
    </Notice>
  );
}
