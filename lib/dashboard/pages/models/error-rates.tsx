import type { JSX } from 'preact';
import type { Evaluation } from '../../../method/evaluate/evaluation.js';
import type { SubgroupErrors } from '../../../method/evaluate/subgroups.js';
import { Card } from '../../components/card.js';
import { type Column, Table } from '../../components/table.js';
import { evaluationWords as t } from '../../i18n/evaluation.js';
import { count, percent } from '../../i18n/format.js';
import { modelWords } from '../../i18n/models.js';

const rate = (share: number | null): string => (share === null ? '–' : percent(share));

export function ErrorRates({ errorRates }: Pick<Evaluation, 'errorRates'>): JSX.Element {
  const columnsFor = (column: string): Column<SubgroupErrors>[] => [
    { heading: column, cell: ({ value }) => <bdi>{value || '–'}</bdi>, kind: 'wide' },
    { heading: modelWords.texts, cell: ({ rows }) => count(rows), kind: 'number' },
    { heading: t.accuracy, cell: ({ accuracy }) => rate(accuracy), kind: 'number' },
    { heading: t.trueFlagged, cell: ({ falsePositiveRate }) => rate(falsePositiveRate), kind: 'number' },
    { heading: t.falseMissed, cell: ({ falseNegativeRate }) => rate(falseNegativeRate), kind: 'number' },
  ];
  return (
    <Card title={t.byGroup} remark={errorRates.length > 0 ? t.byGroupRemark : t.noGroups}>
      {errorRates.map(({ column, subgroups }) => (
        <Table key={column} label={column} columns={columnsFor(column)} rows={subgroups} />
      ))}
    </Card>
  );
}
