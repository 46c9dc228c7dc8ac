import type { JSX } from 'preact';
import type { Batch } from '../../records/batches.js';
import { useLoad } from '../hooks/use-load.js';
import { useWorkspace } from '../hooks/use-workspace.js';
import { batchWords as t } from '../i18n/batches.js';

/** An erasure takes away a name that may be a case's. */
export const batchName = ({ name }: Batch): string => name || t.unnamed;

/** A link to a batch, under its name once that is known. */
export function BatchLink({ id }: { id: string }): JSX.Element {
  const { api, may, urlOf } = useWorkspace();
  const { value, isStale } = useLoad(id, async () =>
    may('view-batches') ? api.get('/batches/{batchId}', { params: { batchId: id } }) : undefined,
  );
  const name = value && !isStale ? <bdi>{batchName(value)}</bdi> : <code>{id}</code>;
  return may('view-batches') ? <a href={urlOf('batches', id)}>{name}</a> : name;
}
