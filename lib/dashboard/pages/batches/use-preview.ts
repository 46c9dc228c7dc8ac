import { useLayoutEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../../intake/files/limits.js';
import type { Preview } from '../../../records/batches.js';
import type { CaseDetails } from '../../../records/report-fields.js';
import type { SheetKind, SheetOptions } from '../../../records/sheets.js';
import type { CollectionApi } from '../../api/client.js';
import { HttpError, putFile } from '../../api/http.js';
import { type Loaded, useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';

/** How a person wants a sheet to be taken in. */
export interface Choices {
  options: SheetOptions;
  details?: CaseDetails;
  replaces?: string;
}

/** A preview with the choices that gave it. Only these are ever confirmed. */
export interface Previewed extends Choices {
  importId: string;
  preview: Preview;
}

async function sendSheet(api: CollectionApi, file: File, kind: SheetKind): Promise<string> {
  if (file.size > (kind === 'reports' ? LIMITS.fileBytes : LIMITS.corpusBytes)) throw new HttpError(413);
  const ticket = await api.post('/previews', { body: { size: file.size } });
  await putFile(ticket, file);
  return ticket.id;
}

/**
 * Sends one file once, and previews it again whenever the choices change. The server's copy is deleted when the
 * component goes, unless an import has taken it over through `handOver`.
 */
export function usePreview(
  file: File,
  kind: SheetKind,
  choices: Choices,
): Loaded<Previewed> & { handOver(start: () => Promise<unknown>): Promise<void> } {
  const { api } = useWorkspace();
  const sent = useRef<Promise<string>>();
  const taken = useRef<Promise<unknown>>();
  const loaded = useLoad(JSON.stringify(choices), async () => {
    // An upload that failed is made again.
    sent.current = (sent.current ?? Promise.reject()).catch(() => sendSheet(api, file, kind));
    const importId = await sent.current;
    const body = { kind, name: file.name, ...choices };
    return { ...choices, importId, preview: await api.post('/previews/{importId}', { params: { importId }, body }) };
  });
  useLayoutEffect(() => {
    const discard = async (): Promise<void> => {
      const importId = await sent.current;
      if (importId) await api.delete('/previews/{importId}', { params: { importId } });
    };
    // If this fails too, housekeeping deletes the sheet.
    return () => void (taken.current ?? Promise.reject()).catch(discard).catch(() => undefined);
  }, []);
  return {
    ...loaded,
    async handOver(start) {
      taken.current = start();
      await taken.current;
    },
  };
}
