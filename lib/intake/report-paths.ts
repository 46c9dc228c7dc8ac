import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isIgnoredFile } from './files/format.js';

async function filesAt(path: string): Promise<string[]> {
  const entries = await readdir(path).catch(() => undefined);
  if (!entries) return [path];
  const names = entries.filter((name) => !isIgnoredFile(name)).sort();
  return reportPaths(names.map((name) => join(path, name)));
}

/** The paths with each folder replaced by the files in it, at any depth. What cannot be opened is left for its reader to name. */
export async function reportPaths(paths: string[]): Promise<string[]> {
  return (await Promise.all(paths.map(filesAt))).flat();
}
