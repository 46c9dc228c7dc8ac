import { InputError } from '../../errors.js';
import { readCorpusPath } from '../../intake/corpus-path.js';
import { decodeText } from '../../intake/files/decode.js';
import { readInputFile } from '../../intake/files/read-file.js';
import type { CorpusColumns } from '../../intake/files/types.js';
import { readReports } from '../../intake/reports.js';
import type { Movement, PairTest } from '../../method/fairness/pair-test.js';
import type { PairKind, Wording } from '../../method/fairness/wordings/wordings.js';
import type { Statement } from '../../method/features/types.js';
import type { Model } from '../../method/model/model.js';
import { percent } from '../../percent.js';
import { testFairness } from '../../use-cases/research/fairness.js';
import { loadModel } from '../../use-cases/research/model-path.js';
import { note, print } from '../terminal/output.js';

interface FairnessFlags extends CorpusColumns {
  column?: CorpusColumns['columns'];
  model: string;
  wordings?: string;
  json?: boolean;
}

const MISSES_SHOWN = 8;

const points = (change: number): string => (100 * change).toFixed(1);
const signed = (change: number): string => `${change > 0 ? '+' : ''}${points(change)}`;

function describe({ kinds, misses, biased, ...all }: PairTest): string {
  const row = (name: string, ...cells: string[]): string =>
    name.padEnd(11) + cells.map((cell) => cell.padStart(15)).join('');
  const figures = ({ meanChange, meanRise, largestChange, priorityChanges }: Movement): string[] => [
    points(meanChange),
    signed(meanRise),
    points(largestChange),
    percent(priorityChanges),
  ];
  const wordings = kinds.reduce((total, kind) => total + kind.wordings, 0);
  return [
    row('', 'wordings that', 'mean change', 'with its sign', 'largest', 'priority'),
    row('kind', 'move a score', '(points)', '(points)', '(points)', 'changes'),
    ...kinds.map((kind) => row(kind.kind, `${kind.moved} of ${kind.wordings}`, ...figures(kind))),
    row('all', `${misses.length} of ${wordings}`, ...figures(all)),
    ...(misses.length > 0
      ? ['', 'The worst wordings, with their mean change and the share of priorities that they change:']
      : []),
    ...misses
      .slice(0, MISSES_SHOWN)
      .map(
        (miss) =>
          `${signed(miss.meanRise).padStart(7)}${percent(miss.priorityChanges, 0).padStart(6)}  ${miss.wording}`,
      ),
    '',
    biased.length > 0
      ? `Biased: ${biased.join(', ')}. A wording of that kind changes the priority of a third of the texts or more.`
      : 'No wording changes the priority of a third of the texts. Other wordings than these may.',
  ].join('\n');
}

/** A line is a kind, a colon and a wording. */
async function readWordings(path: string): Promise<Wording[]> {
  const lines = decodeText((await readInputFile(path)).bytes).split(/[\r\n]+/);
  return lines
    .filter((line) => line.trim())
    .map((line) => {
      const [kind, ...wording] = line.split(':');
      return { kind: kind.trim().toLowerCase() as PairKind, wording: wording.join(':').trim() };
    });
}

/** The test needs no labels, so a sheet of reports will do as well as a corpus. */
async function readStatements(path: string, { language, unit }: Model, flags: FairnessFlags): Promise<Statement[]> {
  try {
    return await readCorpusPath(path, { ...flags, columns: flags.column, language, unit });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const file = await readInputFile(path).catch(() => undefined);
    const columns = { ...flags.column, ...(flags.textColumn && { text: flags.textColumn }) };
    const intake = file && (await readReports(file, { language, columns }));
    if (intake && 'reports' in intake) return intake.reports;
    throw error;
  }
}

export async function fairness(path: string | undefined, flags: FairnessFlags): Promise<void> {
  const model = await loadModel(flags.model);
  const wordings = flags.wordings ? await readWordings(flags.wordings) : [];
  const statements = path === undefined ? undefined : await readStatements(path, model, flags);
  print(flags, testFairness(model, statements, { wordings }), describe);
  if (!statements && !flags.json)
    note('These pairs were made from four fictional texts. Name a corpus to use your own.');
}
