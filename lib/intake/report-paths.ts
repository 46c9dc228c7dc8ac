import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isIgnoredFile } from './reports.js';

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const names = (await readdir(path)).filter((name) => !isIgnoredFile(name)).sort();
  return reportPaths(names.map((name) => join(path, name)));
}

/** The paths with each folder replaced by the files in it, at any depth. A missing file is left for its reader to name. */
export async function reportPaths(paths: string[]): Promise<string[]> {
  return (await Promise.all(paths.map(filesAt))).flat();
}
