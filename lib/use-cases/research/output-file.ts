import { constants } from 'node:fs';
import { access, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../../errors.js';

const identity = (path: string): Promise<string> => realpath(path).catch(() => path);

/** Checks the places that a command will write to before it spends minutes on the work. */
export async function requireWritable(outputs: (string | undefined)[], input?: string): Promise<void> {
  const taken = new Set(input ? [await identity(input)] : []);
  for (const path of outputs.filter((output) => output !== undefined)) {
    if (taken.has(await identity(path))) throw new InputError(`${path} would be overwritten. Choose another name.`);
    taken.add(await identity(path));
    if ((await stat(path).catch(() => undefined))?.isDirectory())
      throw new InputError(`${path} is a folder. Name a file.`);
    await access(dirname(path), constants.W_OK).catch(() => {
      throw new InputError(`${path} cannot be written: its folder is missing or read-only.`);
    });
  }
}

/** Replaces a file in one step, so that an interruption never leaves half a model. */
export async function writeWhole(path: string, data: string | Uint8Array | Iterable<string>): Promise<void> {
  // A pipe or a device cannot be replaced.
  if ((await stat(path).catch(() => undefined))?.isFile() === false) return writeFile(path, data);
  const partial = `${path}.${process.pid}.partial`;
  await writeFile(partial, data);
  await rename(partial, path);
}
