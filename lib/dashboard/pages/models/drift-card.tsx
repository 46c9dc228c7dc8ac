import type { JSX } from 'preact';
import { driftMeasures, driftWords as t } from '../../../documents/words/drift.js';
import { fill } from '../../../i18n/catalogue.js';
import { count, dateTime, percent } from '../../../i18n/format.js';
import type { Drift } from '../../../records/models.js';
import { Badge } from '../../components/badge.js';
import { Card } from '../../components/card.js';
import { Notice } from '../../components/notice.js';
import { type Column, Table } from '../../components/table.js';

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
