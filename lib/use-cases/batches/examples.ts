// Imported rows.
import pMap from 'p-map';
import { opaqueId } from '../../digest.js';
import type { CorpusRow } from '../../method/features/types.js';
import type { Import, ImportCounts } from '../../records/models.js';
import type { ExampleEntry, ExampleLabel } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { getEntries, putExamples } from '../../store/data/entries.js';
import { completeImports } from '../../store/data/imports.js';
import type { Store } from '../../store/data/store.js';
import { putText, type StoredText } from '../../store/data/texts.js';
import { type ImportRequest, newImport, runImport } from './import-jobs.js';

const ROWS_AT_ONCE = 500;

/** The labels that count: a person's, and those of imports that ran to their end. */
export function effectiveLabels({ labels }: ExampleEntry, complete: Map<string, Import>): ExampleLabel[] {
  return labels.filter(({ importId }) => importId === undefined || complete.has(importId));
}

/** Imports a corpus whole or not at all. Doing it twice changes nothing. */
export function importRows(
  store: Store,
  collection: Collection,
  rows: CorpusRow[],
  request: Omit<ImportRequest, 'kind'>,
  onProgress?: (done: number, total: number) => void,
): Promise<Import> {
  const job = newImport({ kind: 'corpus', ...request });
  return runImport(store, collection.name, job, () => storeExamples(store, collection, rows, job, onProgress));
}

/** Stores the rows under `job`. None of their labels counts until the job is marked complete. */
export async function storeExamples(
  store: Store,
  { name: collection }: Collection,
  rows: CorpusRow[],
  job: Import,
  onProgress?: (done: number, total: number) => void,
): Promise<ImportCounts> {
  const complete = await completeImports(store, collection);
  const counts: ImportCounts = { added: 0, changed: 0, unchanged: 0, erased: 0 };
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const batch = rows.slice(start, start + ROWS_AT_ONCE);
    const ids = batch.map(({ id, text }) => opaqueId('example', id, text));
    const known = await getEntries(store, collection, ids);
    const storeRow = async ({ id: rowId, label, ...columns }: CorpusRow, at: number): Promise<ExampleEntry[]> => {
      const entry = known.get(ids[at]);
      if (entry && entry.kind !== 'example') return tally('erased', []);
      const text: StoredText = { ...columns, group: job.options.ignoreGroups ? undefined : columns.group };
      const digest = opaqueId(text);
      const labels = entry ? effectiveLabels(entry, complete) : [];
      // A sheet that only repeats its old label does not undo a person's later correction.
      const isRepeat = labels.findLast(({ importId }) => importId)?.label === label;
      if (isRepeat && entry?.digest === digest) return tally('unchanged', []);
      if (entry?.digest !== digest) await putText(store, { collection, id: ids[at] }, text);
      const { grounds = 'other' } = job.options;
      const example: ExampleEntry = {
        kind: 'example',
        collection,
        id: ids[at],
        caseNumber: rowId,
        receivedAt: entry?.receivedAt ?? job.at,
        revision: (entry?.revision ?? 0) + 1,
        digest,
        labels: isRepeat ? labels : [...labels, { label, grounds, by: job.by, at: job.at, importId: job.id }],
      };
      return tally(labels.length > 0 ? 'changed' : 'added', [example]);
    };
    await putExamples(store, (await pMap(batch, storeRow, IN_FLIGHT)).flat());
    onProgress?.(start + batch.length, rows.length);
  }
  return counts;

  function tally(what: keyof ImportCounts, examples: ExampleEntry[]): ExampleEntry[] {
    counts[what]++;
    return examples;
  }
}
