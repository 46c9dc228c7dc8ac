import { createReadStream } from 'node:fs';
import { InputError } from '../../errors.js';
import { LIMITS } from './limits.js';
import type { InputFile, Rejection, RejectionReason } from './types.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'expected a file, found a folder',
  EACCES: 'you may not read it',
};

export class UnreadableFile extends InputError {
  /** The same as the result for that one file, where others go on. */
  readonly rejection: Rejection;
  readonly isMissing: boolean;

  constructor(path: string, cause: string, reason: RejectionReason) {
    super(`${path}: ${cause}.`);
    this.rejection = { reason, message: `${cause[0].toUpperCase()}${cause.slice(1)}.` };
    this.isMissing = cause === CAUSES.ENOENT;
  }
}

/** Reads at most one byte past the limit, so a huge file or an endless pipe is refused at once. */
export async function readInputFile(path: string, maxBytes: number = LIMITS.fileBytes): Promise<InputFile> {
  const chunks: Buffer[] = await createReadStream(path, { end: maxBytes })
    .toArray()
    .catch((error: NodeJS.ErrnoException) => {
      throw unreadable(path, error);
    });
  const bytes = Buffer.concat(chunks);
  if (bytes.length > maxBytes) {
    const cause = `the file has more than ${maxBytes.toLocaleString('en')} bytes. Split it into smaller files`;
    throw new UnreadableFile(path, cause, 'too-large');
  }
  return { name: path, bytes };
}

export function unreadable(path: string, error: NodeJS.ErrnoException): InputError {
  return new UnreadableFile(path, CAUSES[error.code ?? ''] ?? `it cannot be read (${error.code})`, 'damaged');
}
