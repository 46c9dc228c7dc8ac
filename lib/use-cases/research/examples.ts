import { InputError } from '../../errors.js';
import { labelComplaint, labelNamed } from '../../intake/tables/labels.js';
import type { CorpusRow, Label, Statement, TextRow } from '../../method/features/types.js';

/** A labelled text, as a caller of the library writes it. The label `'false'` means deceptive. */
export interface Example extends Statement, Partial<Pick<CorpusRow, 'id' | 'group' | 'metadata'>> {
  label: Label | 'false' | 'true';
}

export function toCorpusRows(examples: Example[]): CorpusRow[] {
  return examples.map((example, i) => {
    const { text, id = String(i + 1), metadata = {} } = example;
    if (typeof text !== 'string') throw new InputError(`Example ${id} has no text.`);
    const label = labelNamed(String(example.label));
    if (!label) throw new InputError(`Example ${id}: ${labelComplaint(example.label && String(example.label))}.`);
    return { ...example, id, label, metadata };
  });
}

/** A report with no label: its text alone, or with what else is known of it. */
export type Unlabelled = string | (Statement & Partial<Omit<TextRow, keyof Statement>>);

export function toTextRows(reports: readonly Unlabelled[]): TextRow[] {
  return reports.map((report, i) => {
    const {
      id = `unlabelled ${i + 1}`,
      text,
      group,
      batch,
      date,
      metadata = {},
    } = typeof report === 'string' ? ({ text: report } as TextRow) : (report ?? {});
    if (typeof text !== 'string') throw new InputError(`Unlabelled report ${i + 1} has no text.`);
    return { id, text, group, batch, date, metadata };
  });
}
