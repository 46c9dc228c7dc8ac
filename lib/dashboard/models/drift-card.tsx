import type { JSX } from 'preact';
import type { Drift } from '../../records/models.js';
import { Badge } from '../parts/badge.js';
import { Card } from '../parts/card.js';
import { Notice } from '../parts/notice.js';
import { type Column, Table } from '../parts/table.js';
import { fill } from '../words/catalogue.js';
import { driftMeasures, driftWords as t } from '../words/drift.js';
import { count, dateTime, percent } from '../words/format.js';

export function DriftCard({ drift }: { drift: Drift | null }): JSX.Element {
  if (!drift) return <Card title={t.title} remark={t.notChecked} />;
  const { checkedAt, modelVersion: version, statements, drifted, measures } = drift;
  const columns: Column<Drift['measures'][number]>[] = [
    {
      heading: t.measure,
      cell: (each) => (
        <>
          {driftMeasures[each.measure]} {each.drifted && <Badge tone="strong">{t.drifted}</Badge>}
        </>
      ),
    },
    { heading: t.training, cell: ({ training }) => percent(training), kind: 'number' },
    { heading: t.recent, cell: ({ recent }) => percent(recent), kind: 'number' },
  ];
  return (
    <Card title={t.title} remark={fill(t.checked, { time: dateTime(checkedAt), version, count: count(statements) })}>
      {drifted ? <Notice tone="warning">{t.warning}</Notice> : <p>{measures.length > 0 ? t.steady : t.tooFew}</p>}
      {measures.length > 0 && <Table label={t.title} columns={columns} rows={measures} />}
    </Card>
  );
}
