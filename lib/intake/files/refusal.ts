import { InputError, VeripolError } from '../../errors.js';
import type { RejectionReason } from './types.js';

/** A file that cannot be read. The message may be stored, so it quotes neither the file's text nor its name. */
export class Refusal extends InputError {
  override readonly name: string = 'Refusal';

  constructor(
    readonly reason: RejectionReason,
    message: string,
  ) {
    super(message);
  }

  static encrypted(): Refusal {
    return new Refusal('encrypted', 'The file is protected by a password. Save a copy without one.');
  }
}

/** The file holds a scan, and the reader was told to leave OCR to another. */
export class NeedsOcr extends Refusal {
  constructor() {
    super('no-text', 'The file holds a scan, which needs text recognition (OCR).');
  }
}

export function refuseAbove(limit: number, found: number, what: string): void {
  if (found <= limit) return;
  throw new Refusal(
    'too-large',
    `The file has more than ${limit.toLocaleString('en')} ${what}. Split it into smaller files.`,
  );
}

/** Runs a library's parser. Its own errors can quote the file, so they are replaced by ours. */
export async function parsing<T>(format: string, parse: () => T | Promise<T>): Promise<T> {
  try {
    return await parse();
  } catch (error) {
    if (error instanceof VeripolError) throw error;
    throw new Refusal('damaged', `The file is not valid ${format}. Save or export it again.`);
  }
}

/** Runs a reader, and prefixes the file's name to the message of any refusal. */
export async function naming<T>(name: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal ? new InputError(`${name}: ${error.message}`) : error;
  }
}

export interface RowFault {
  row: number;
  fault: string;
}

/** Refuses the whole file if any row is bad. Rows with the same fault are listed together. */
export function refuseBadRows(faults: RowFault[], mostListed: number = Number.POSITIVE_INFINITY): void {
  if (faults.length === 0) return;
  const rowsByFault = new Map<string, number[]>();
  for (const { row, fault } of faults.toSorted((a, b) => a.row - b.row).slice(0, mostListed)) {
    const rows = rowsByFault.get(fault) ?? [];
    rows.push(row);
    rowsByFault.set(fault, rows);
  }
  const lines = [...rowsByFault].map(([fault, rows]) => `  ${rows.map((row) => `row ${row}`).join(', ')}: ${fault}`);
  if (faults.length > mostListed) lines.push(`  and ${faults.length - mostListed} more`);
  throw new Refusal('damaged', `Nothing was read. Mend these rows and try again:\n${lines.join('\n')}`);
}
