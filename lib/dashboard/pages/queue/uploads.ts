// Uploads go on while the reader is on another page, so their progress is kept here, and no failure goes unseen.
import pMap from 'p-map';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../../intake/files/limits.js';
import type { CaseDetails } from '../../../records/report-fields.js';
import type { SheetOptions } from '../../../records/sheets.js';
import { HttpError, putFile } from '../../api/http.js';
import type { Workspace } from '../../hooks/use-workspace.js';

/** What goes with each file. Those that were chosen together share their `batch`. */
export interface Sending extends CaseDetails {
  batch: string;
  columns?: SheetOptions['columns'];
  replaces?: string;
}

export interface Progress {
  total: number;
  sent: number;
  failed: { name: string; error: unknown }[];
}

const NOTHING: Progress = { total: 0, sent: 0, failed: [] };
const AT_ONCE = { concurrency: 4 };

const byCollection = new Map<string, Progress>();
const changes = new EventTarget();

const progressIn = (collection: string): Progress => byCollection.get(collection) ?? NOTHING;

export const isOver = ({ total, sent, failed }: Progress): boolean => sent + failed.length === total;

export async function upload({ api, collection }: Workspace, files: File[], sending: Sending): Promise<void> {
  const update = (change: (now: Progress) => Progress): void => {
    byCollection.set(collection.name, change(progressIn(collection.name)));
    changes.dispatchEvent(new Event('change'));
  };
  const send = async (file: File): Promise<void> => {
    try {
      if (file.size > LIMITS.fileBytes) throw new HttpError(413);
      await putFile(await api.post('/uploads', { body: { name: file.name, size: file.size, ...sending } }), file);
      update((now) => ({ ...now, sent: now.sent + 1 }));
    } catch (error) {
      update((now) => ({ ...now, failed: [...now.failed, { name: file.name, error }] }));
    }
  };
  const askBeforeClosing = (event: Event): void => event.preventDefault();

  update((now) => (isOver(now) ? { ...NOTHING, total: files.length } : { ...now, total: now.total + files.length }));
  addEventListener('beforeunload', askBeforeClosing);
  await pMap(files, send, AT_ONCE);
  removeEventListener('beforeunload', askBeforeClosing);
}

export function useUploadProgress(collection: string): Progress {
  const [progress, setProgress] = useState(progressIn(collection));
  useLayoutEffect(() => {
    const follow = (): void => setProgress(progressIn(collection));
    changes.addEventListener('change', follow);
    return () => changes.removeEventListener('change', follow);
  }, [collection]);
  return progress;
}
