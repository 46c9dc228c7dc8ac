import { fill } from '../../i18n/catalogue.js';
import { gapsOf } from '../../method/evaluate/subgroups.js';
import { gapInWords, groupTable } from '../../method/report/fairness-tables.js';
import { groupWords } from '../../method/report/words/fairness.js';
import type { LiveGroups } from '../../records/groups.js';
import { measureGroups } from '../../use-cases/review/groups.js';
import { print } from '../terminal/output.js';
import { tableLines } from '../terminal/table.js';
import { connectToCollection, type TargetOptions } from './connect.js';

const describe = ({ measuredAt, cases, columns }: LiveGroups): string =>
  [
    ...columns.flatMap((column) => [...tableLines(groupTable(column)), '']),
    ...gapsOf(columns).map((gap) => `Warning: ${gapInWords(gap)}`),
    groupWords.remark,
    fill(groupWords.live, { time: measuredAt ?? '', count: cases }),
  ].join('\n');

export async function show(options: TargetOptions): Promise<void> {
  const { backend, collection } = await connectToCollection(options);
  print(options, await measureGroups(backend.store, collection), describe);
}
