import { InputError, VeripolError } from '../../errors.js';
import type { Measure } from '../../i18n/causes/measures.js';
import { type Cause, inEnglish } from '../../i18n/causes.js';
import type { Rejection, RejectionReason } from './types.js';

/** A file that cannot be read. The message may be stored, so it quotes neither the file's text nor its name. */
export class Refusal extends InputError {
  override readonly name: string = 'Refusal';

  constructor(
    readonly reason: RejectionReason,
    message: string | Cause,
    why?: Cause[],
  ) {
    super(message, why);
  }

  get rejection(): Rejection {
    return { reason: this.reason, message: this.message, why: this.why };
  }

  static encrypted(): Refusal {
    return new Refusal('encrypted', { code: 'encrypted' });
  }
}

/** The file holds a scan, and the reader was told to leave OCR to another. */
export class NeedsOcr extends Refusal {
  constructor() {
    super('no-text', { code: 'needs-ocr' });
  }
}

export function refuseAbove(limit: number, found: number, what: Measure): void {
  if (found <= limit) return;
  throw new Refusal('too-large', { code: 'too-many', values: { limit, what } });
}

/** Runs a library's parser. Its own errors can quote the file, so they are replaced by ours. */
export async function parsing<T>(format: string, parse: () => T | Promise<T>): Promise<T> {
  try {
    return await parse();
  } catch (error) {
    if (error instanceof VeripolError) throw error;
    throw new Refusal('damaged', { code: 'invalid-format', values: { format } });
  }
}

/** Runs a reader, and prefixes the file's name to the message of any refusal. */
export async function naming<T>(name: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal ? new InputError(`${name}: ${error.message}`, error.why) : error;
  }
}

export interface RowFault {
  row: number;
  fault: Cause;
  /** Where the command line has more to say than the fault's own words. */
  message?: string;
}

const MOST_ROWS_ON_A_PAGE = 20;

/** The first rows, with those of one kind together, and how many rows that leaves out. */
function firstRows(
  faults: RowFault[],
  most: number,
  kindOf: (fault: RowFault) => string,
): { groups: RowFault[][]; more: number } {
  const rows = [...new Set(faults.map(({ row }) => row))].sort((a, b) => a - b);
  const last = rows[most - 1] ?? Number.POSITIVE_INFINITY;
  const groups = new Map<string, RowFault[]>();
  for (const fault of faults.filter(({ row }) => row <= last).sort((a, b) => a.row - b.row)) {
    const kind = kindOf(fault);
    const group = groups.get(kind) ?? [];
    group.push(fault);
    groups.set(kind, group);
  }
  return { groups: [...groups.values()], more: Math.max(0, rows.length - most) };
}

/** Refuses the whole file if any row is bad. Rows with the same fault are listed together. */
export function refuseBadRows(faults: RowFault[], mostListed: number = Number.POSITIVE_INFINITY): void {
  if (faults.length === 0) return;
  const heading: Cause = { code: 'bad-rows' };
  const rest = (more: number): Cause[] => (more > 0 ? [{ code: 'more-rows', values: { more } }] : []);

  const listed = firstRows(faults, mostListed, ({ fault, message }) => message ?? JSON.stringify(fault));
  const lines = listed.groups.map(
    (group) => `${group.map(({ row }) => `row ${row}`).join(', ')}: ${group[0].message ?? inEnglish(group[0].fault)}`,
  );
  const message = [inEnglish(heading), ...lines, ...rest(listed.more).map(inEnglish)].join('\n  ');

  const shown = firstRows(faults, MOST_ROWS_ON_A_PAGE, ({ fault }) => JSON.stringify(fault));
  const causes = shown.groups.map((group): Cause => {
    const { code, values } = group[0].fault;
    return { code, values: { ...values, rows: group.map(({ row }) => row).join(', ') } };
  });
  throw new Refusal('damaged', message, [heading, ...causes, ...rest(shown.more)]);
}
