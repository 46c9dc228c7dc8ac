import type { JSX } from 'preact';
import { batchKinds, batchWords as t } from '../../documents/words/batches.js';
import type { Batch } from '../../records/batches.js';
import { useLoad } from '../hooks/use-load.js';
import { useWorkspace } from '../hooks/use-workspace.js';

/** An erasure takes away a name that may be a case's. A set of files without one is called "3 files" by the server. */
export const batchName = ({ kind, name }: Batch): string =>
  kind === 'files' && /^\d+ files?$/.test(name) ? batchKinds.files : name || t.unnamed;

/** A link to a batch, under its name once that is known. */
export function BatchLink({ id }: { id: string }): JSX.Element {
  const { api, may, urlOf } = useWorkspace();
  const { value, isStale } = useLoad(id, async () =>
    may('view-batches') ? api.get('/batches/{batchId}', { params: { batchId: id } }) : undefined,
  );
  // A set of files is named after its first, which may belong to another case than the one on this page.
  const words = value && (value.kind === 'files' ? batchKinds.files : batchName(value));
  const name = words && !isStale ? <bdi>{words}</bdi> : <code>{id}</code>;
  return may('view-batches') ? <a href={urlOf('batches', id)}>{name}</a> : name;
}
