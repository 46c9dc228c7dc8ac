import { MAX_UNLABELLED } from '../../method/features/archive.js';
import type { Labelled } from './training-set.js';

const IMPORTS_NAMED = 5;

/** What a model's card says about its data. */
export function describeData(
  rows: Labelled[],
  available: number,
  unlabelled: { used: number; total: number },
): { origin: string; notes: string[] } {
  const count = (source: Labelled['source']): number => rows.filter((row) => row.source === source).length;
  const batches = [...new Map(rows.flatMap(({ batch }) => (batch ? [[batch.id, batch.name]] : []))).entries()];
  const named = batches.map(([id, name]) => `${name} (${id})`.trim()).sort();
  const names = [...new Set(rows.flatMap(({ source, batch }) => (source === 'import' && batch?.name) || []))].sort();
  const files = names.length > IMPORTS_NAMED ? `${names.length} files` : names.join(', ');
  const [imported, outcomes] = [count('import'), count('outcome')];
  const influenced = rows.filter(({ scoreSeen }) => scoreSeen).length;
  const kept = (...sentences: (string | false)[]): string[] => sentences.filter((each) => each !== false);
  return {
    origin: kept(
      imported > 0 && `${imported} rows imported${files && ` from ${files}`}`,
      outcomes > 0 && `${outcomes} outcomes recorded by people`,
      unlabelled.used > 0 && `${unlabelled.used} reports with no outcome`,
    ).join('; '),
    notes: kept(
      unlabelled.used > 0 &&
        unlabelled.total > MAX_UNLABELLED &&
        `The reports with no outcome are a sample of ${unlabelled.total}.`,
      influenced > 0 &&
        `${influenced} outcomes were decided by someone who had seen the score, which can flatter a model.`,
      available > rows.length && `Of ${available} labelled rows, only the newest ${rows.length} were used.`,
      named.length > 0 && `Its labels came with these batches: ${named.join('; ')}.`,
    ),
  };
}
