import type { Collection } from '../../records/settings.js';
import type { Labelled } from './training-set.js';

const IMPORTS_NAMED = 5;

/** What a model's card says about its data. */
export function describeData(
  collection: Collection,
  rows: Labelled[],
  available: number,
): { origin: string; notes: string[] } {
  const count = (source: Labelled['source']): number => rows.filter((row) => row.source === source).length;
  const batches = [...new Map(rows.flatMap(({ batch }) => (batch ? [[batch.id, batch.name]] : []))).entries()];
  const named = batches.map(([id, name]) => `${name} (${id})`.trim()).sort();
  const names = [...new Set(rows.flatMap(({ source, batch }) => (source === 'import' && batch?.name) || []))].sort();
  const files = names.length > IMPORTS_NAMED ? `${names.length} files` : names.join(', ');
  const [imported, outcomes, presumed] = [count('import'), count('outcome'), count('presumed')];
  const influenced = rows.filter(({ scoreSeen }) => scoreSeen).length;
  const kept = (...sentences: (string | false)[]): string[] => sentences.filter((each) => each !== false);
  return {
    origin: kept(
      imported > 0 && `${imported} rows imported${files && ` from ${files}`}`,
      outcomes > 0 && `${outcomes} outcomes recorded by people`,
      presumed > 0 && `${presumed} reports presumed true`,
    ).join('; '),
    notes: kept(
      presumed > 0 &&
        `${presumed} reports count as true only because nobody challenged them for ${collection.presumeTrueAfterDays} ` +
          'days. Some are false, and the model learns from that whom the unit has not suspected so far.',
      influenced > 0 &&
        `${influenced} outcomes were decided by someone who had seen the score, which can flatter a model.`,
      available > rows.length && `Of ${available} labelled rows, only the newest ${rows.length} were used.`,
      named.length > 0 && `Its labels came with these batches: ${named.join('; ')}.`,
    ),
  };
}
