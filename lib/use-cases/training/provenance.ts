import { type Finding, finding } from '../../i18n/findings/index.js';
import { MAX_UNLABELLED } from '../../method/features/archive.js';
import type { Labelled } from './training-set.js';

const IMPORTS_NAMED = 5;

/** What a model's card says about its data. */
export function describeData(
  rows: Labelled[],
  available: number,
  unlabelled: { used: number; total: number },
): { origin: Finding[]; notes: Finding[] } {
  const count = (source: Labelled['source']): number => rows.filter((row) => row.source === source).length;
  const batches = [...new Map(rows.flatMap(({ batch }) => (batch ? [[batch.id, batch.name]] : []))).entries()];
  const named = batches.map(([id, name]) => `${name} (${id})`.trim()).sort();
  const names = [...new Set(rows.flatMap(({ source, batch }) => (source === 'import' && batch?.name) || []))].sort();
  const [imported, outcomes] = [count('import'), count('outcome')];
  const influenced = rows.filter(({ scoreSeen }) => scoreSeen).length;
  const imports =
    names.length > IMPORTS_NAMED
      ? finding('importedFromMany', { rows: imported, files: names.length })
      : finding(names.length > 0 ? 'importedFrom' : 'imported', { rows: imported, files: names.join(', ') });
  const kept = (...findings: (Finding | false)[]): Finding[] => findings.filter((each) => each !== false);
  return {
    origin: kept(
      imported > 0 && imports,
      outcomes > 0 && finding('outcomes', { rows: outcomes }),
      unlabelled.used > 0 && finding('noOutcome', { rows: unlabelled.used }),
    ),
    notes: kept(
      unlabelled.used > 0 && unlabelled.total > MAX_UNLABELLED && finding('sample', { rows: unlabelled.total }),
      influenced > 0 && finding('scoreSeen', { rows: influenced }),
      available > rows.length && finding('newest', { available, rows: rows.length }),
      named.length > 0 && finding('batches', { batches: named.join('; ') }),
    ),
  };
}
