import { createReadStream } from 'node:fs';
import { InputError } from '../../errors.js';
import { LIMITS } from './limits.js';
import type { InputFile } from './types.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'expected a file, found a folder',
  EACCES: 'you may not read it',
};

/** Reads at most one byte past the limit, so a huge file or an endless pipe is refused at once. */
export async function readInputFile(path: string, maxBytes: number = LIMITS.fileBytes): Promise<InputFile> {
  const chunks: Buffer[] = await createReadStream(path, { end: maxBytes })
    .toArray()
    .catch((error: NodeJS.ErrnoException) => {
      throw unreadable(path, error);
    });
  const bytes = Buffer.concat(chunks);
  if (bytes.length > maxBytes) {
    throw new InputError(
      `${path}: the file has more than ${maxBytes.toLocaleString('en')} bytes. Split it into smaller files.`,
    );
  }
  return { name: path, bytes };
}

export function unreadable(path: string, error: NodeJS.ErrnoException): InputError {
  return new InputError(`${path}: ${CAUSES[error.code ?? ''] ?? `it cannot be read (${error.code})`}.`);
}
