import { InputError } from '../../errors.js';
import { labelFault, labelNamed } from '../../intake/tables/labels.js';
import type { CorpusRow, Label, Statement } from '../../method/features/types.js';

/** A labelled text, as a caller of the library writes it. The label `'false'` means deceptive. */
export interface Example extends Statement, Partial<Pick<CorpusRow, 'id' | 'group' | 'metadata'>> {
  label: Label | 'false' | 'true';
}

export function toCorpusRows(examples: Example[]): CorpusRow[] {
  return examples.map((example, i) => {
    const { text, id = String(i + 1), metadata = {} } = example;
    if (typeof text !== 'string') throw new InputError(`Example ${id} has no text.`);
    const label = labelNamed(String(example.label));
    if (!label) throw new InputError(`Example ${id}: ${labelFault(example.label && String(example.label))}.`);
    return { ...example, id, label, metadata };
  });
}
