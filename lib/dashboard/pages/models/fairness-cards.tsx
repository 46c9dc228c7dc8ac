import type { JSX } from 'preact';
import { fill } from '../../../i18n/catalogue.js';
import { count } from '../../../i18n/format.js';
import type { Evaluation } from '../../../method/evaluate/evaluation.js';
import type { ModelCard } from '../../../method/model/model.js';
import { hasRates, pairTable } from '../../../method/report/fairness-tables.js';
import { groupWords, pairWords } from '../../../method/report/words/fairness.js';
import { Card } from '../../components/card.js';
import { GroupTables, TextGrid } from '../../components/group-tables.js';

export function GroupsCard({ errorRates }: Pick<Evaluation, 'errorRates'>): JSX.Element {
  const isCurrent = hasRates(errorRates);
  const remark = errorRates.length === 0 ? groupWords.none : isCurrent ? groupWords.remark : groupWords.older;
  return (
    <Card title={groupWords.title} remark={remark}>
      {isCurrent && <GroupTables columns={errorRates} />}
    </Card>
  );
}

export function PairsCard({ pairs }: Pick<ModelCard, 'pairs'>): JSX.Element {
  return (
    <Card
      title={pairWords.title}
      remark={pairs ? fill(pairWords.remark, { pairs: count(pairs.pairs) }) : pairWords.notTested}
    >
      {pairs && <TextGrid {...pairTable(pairs)} />}
    </Card>
  );
}
