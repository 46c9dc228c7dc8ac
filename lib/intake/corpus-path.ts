import { readdir, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { InputError } from '../errors.js';
import type { CorpusRow, Label } from '../method/features/types.js';
import { readCorpusSheet } from './corpus.js';
import { originalRows } from './corpus-cases.js';
import { isIgnoredFile } from './files/format.js';
import { LIMITS } from './files/limits.js';
import { readInputFile, unreadable } from './files/read-file.js';
import { naming, refuseAbove } from './files/refusal.js';
import type { CorpusReading, LabelledRow, Reading, Sheet } from './files/types.js';
import { readReports } from './reports.js';
import { plainName } from './tables/headings.js';
import { interpretLabels, labelNamed } from './tables/labels.js';

/** Reads a corpus from a file, from a folder for each label, or from a folder of DeCour hearings. */
export async function readCorpusSheetAt(path: string, options: CorpusReading = {}): Promise<Sheet<LabelledRow>> {
  const files = await filesUnder(path).catch((error: NodeJS.ErrnoException) => {
    throw unreadable(path, error);
  });
  if (!files) return readCorpusSheet(await readInputFile(path, LIMITS.corpusBytes), options);
  await naming(path, () => refuseAbove(LIMITS.rows, files.length, 'files'));
  const hearings = files.filter((file) => /\.xml$/i.test(file));
  if (hearings.length > 0) return readEach(path, hearings, (file) => readCorpusPath(join(path, file)));

  // Files beside the label folders, such as a README or a licence, are skipped.
  const documents = files.filter((file) => file.includes('/'));
  if (documents.length === 0) {
    throw new InputError(
      `${path}: expected a folder for each label, such as "false" and "true", with a file for each text.`,
    );
  }
  const labelOf = await naming(path, () => folderLabels(documents, options.falseLabel));
  return readEach(path, documents, async (file) => [
    await readDocumentRow(path, file, labelOf(file), { language: options.language }),
  ]);
}

/** The rows to train on: of several versions of a case, only the original. */
export async function readCorpusPath(path: string, options: CorpusReading = {}): Promise<CorpusRow[]> {
  return originalRows((await readCorpusSheetAt(path, options)).rows, options.unit);
}

/** The files' paths from the folder, with `/` on every system; undefined if the path is no folder. */
async function filesUnder(folder: string): Promise<string[] | undefined> {
  if (!(await stat(folder)).isDirectory()) return undefined;
  const paths = (await readdir(folder, { recursive: true })).map((path) => path.replaceAll(sep, '/'));
  const wanted = paths.filter((path) => !isIgnoredFile(path) && !path.split('/').some(isIgnoredFile)).sort();
  const entries = await Promise.all(wanted.map((path) => stat(join(folder, path))));
  return wanted.filter((_, index) => entries[index].isFile());
}

/** Reads every file before it throws, so that one message lists all the bad ones. */
async function readEach(
  folder: string,
  files: string[],
  read: (file: string) => Promise<CorpusRow[]>,
): Promise<Sheet<LabelledRow>> {
  const rows = new Map<string, CorpusRow>();
  const faults = new Set<string>();
  for (const file of files) {
    try {
      for (const row of await read(file)) {
        if (rows.has(row.id)) faults.add(`${file}: another file holds the same hearing.`);
        rows.set(row.id, row);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.add(error.message);
    }
  }
  if (faults.size === 0) return { rows: [...rows.values()] };
  throw new InputError(`${folder}: Nothing was read. Mend these files and try again:\n  ${[...faults].join('\n  ')}`);
}

const firstWord = (folder: string): string => plainName(folder).split(' ')[0];
const foldersOf = (file: string): string[] => file.split('/').slice(0, -1);

/** A folder's name gives its label by its first word, as in `deceptive_from_MTurk`, at any depth. */
function folderLabels(files: string[], falseLabel?: string): (file: string) => Label | undefined {
  const labelWord = (file: string): string => {
    const folders = foldersOf(file);
    if (falseLabel !== undefined && folders.includes(falseLabel)) return falseLabel;
    const words = folders.map(firstWord);
    return words.findLast(labelNamed) ?? folders[0];
  };
  const labels = interpretLabels(files.map(labelWord), 'label', falseLabel);
  return (file) => labels.get(labelWord(file));
}

async function readDocumentRow(
  folder: string,
  file: string,
  label: Label | undefined,
  reading: Reading,
): Promise<CorpusRow> {
  const folders = foldersOf(file);
  if (!label) throw new InputError(`${folders.join('/')}: the folder's name is not a label.`);
  const intake = await readReports(await readInputFile(join(folder, file)), reading);
  if ('rejection' in intake) throw new InputError(`${file}: ${intake.rejection.message}`);
  const text = intake.reports[0].text.trim();
  if (intake.reports.length > 1 || !text)
    throw new InputError(`${file}: expected one text, found ${text ? 'several' : 'none'}.`);
  const fold = file.match(/(?:^|\/)fold[ _-]?(\d+)\//i)?.[1];
  // The folder that gives the label is no column beside it.
  const top = folders.slice(1).some((name) => labelNamed(firstWord(name))) ? folders[0] : undefined;
  return { id: file, text, label, metadata: { ...(top && { folder: top }), ...(fold && { fold }) } };
}
