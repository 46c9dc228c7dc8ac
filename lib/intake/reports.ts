import { readDocument } from './document.js';
import { EngineError } from './files/engines.js';
import { formatOf, hasExtension } from './files/format.js';
import { LIMITS } from './files/limits.js';
import { NeedsOcr, Refusal, refuseAbove } from './files/refusal.js';
import type { InputFile, Intake, Reading, Rejection } from './files/types.js';

/** For a file on which a reader fails in a way that nobody foresaw. The error itself may quote the file. */
export const UNREADABLE: Rejection = {
  reason: 'damaged',
  message: 'The file could not be read. Save or export it again, or in another format.',
};

const tables = (): Promise<typeof import('./tables/report-rows.js')> => import('./tables/report-rows.js');

/** The reports in a file, or why it cannot be read. A file is read whole or not at all. */
export async function readReports(
  file: InputFile,
  reading: Reading = {},
  maxBytes: number = LIMITS.fileBytes,
): Promise<Intake> {
  try {
    refuseAbove(maxBytes, file.bytes.length, 'bytes');
    const format = formatOf(file);
    const isUnnamedTable =
      format === 'text' && !hasExtension(file.name) && (await (await tables()).isTable(file, reading));
    if (isUnnamedTable || ['csv', 'json', 'xlsx'].includes(format))
      return await (await tables()).readRows(file, reading);
    const document = await readDocument(file, reading);
    refuseAbove(LIMITS.textCharacters, document.text.length, 'characters');
    return { reports: [document] };
  } catch (error) {
    if (error instanceof EngineError) throw error;
    if (!(error instanceof Refusal)) return { rejection: UNREADABLE };
    const { rejection } = error;
    return error instanceof NeedsOcr ? { rejection, needsOcr: true } : { rejection };
  }
}
