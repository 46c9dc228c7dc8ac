// Reads the texts of the reports that a run trains on.
import pMap from 'p-map';
import { type Attribute, pickAttributes } from '../../method/evaluate/attributes.js';
import type { CorpusRow, TextRow } from '../../method/features/types.js';
import { standingSources } from '../../records/history.js';
import type { Collection } from '../../records/settings.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import type { Store } from '../../store/data/store.js';
import { getText, type StoredText } from '../../store/data/texts.js';
import type { IncomingReports } from './incoming-reports.js';
import type { Labelled, TextSource } from './training-set.js';

export const rowId = ({ id, utterance }: Labelled): string => (utterance === undefined ? id : `${id}#${utterance}`);

function toTextRow(
  source: TextSource & Partial<Labelled>,
  { hearing, metadata, attributes, ...stored }: StoredText,
  declared?: Attribute[],
): TextRow {
  const common = {
    id: source.id,
    caseKey: source.caseKey,
    batch: standingSources(source)[0]?.batch,
    date: source.reportDate,
    metadata: {
      ...(metadata ?? (source.station ? { station: source.station } : {})),
      ...pickAttributes(attributes ?? {}, declared),
    },
  };
  const utterance = hearing?.utterances.find((each) => each.utterance === source.utterance);
  return utterance ? { ...utterance, ...common, group: source.id } : { ...stored, ...common };
}

/** A text that was erased since the table was read is simply not there. */
export async function readRows(
  store: Store,
  { name: collection, attributes }: Collection,
  labelled: Labelled[],
  incoming: Pick<IncomingReports, 'unlabelled' | 'ids'>,
): Promise<{ rows: CorpusRow[]; unlabelled: TextRow[] }> {
  const reports = new Map([...labelled, ...incoming.unlabelled].map((row) => [row.id, row])).values();
  const texts = new Map(
    await pMap(reports, async (row) => [row.id, await getText(store, { ...row, collection })] as const, IN_FLIGHT),
  );
  const read = (source: TextSource): TextRow[] => {
    const stored = texts.get(source.id);
    return stored ? [toTextRow(source, stored, attributes)] : [];
  };
  return {
    rows: labelled.flatMap((source) => {
      const { label, followedUp } = source;
      const known = { id: rowId(source), label, followedUp, incoming: incoming.ids.has(source.id) };
      return read(source).map((row) => ({ ...row, ...known }));
    }),
    unlabelled: incoming.unlabelled.flatMap(read),
  };
}
