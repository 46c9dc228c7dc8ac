import { InvalidArgumentError } from 'commander';
import type { Condition, FoldSpec } from '../../method/evaluate/options.js';
import { isPattern } from '../../records/report-fields.js';

export function foldSpec(value: string): FoldSpec {
  if (value.toLowerCase() === 'loo') return { kind: 'loo' };
  if (/^\d+$/.test(value) && Number(value) >= 2) return { kind: 'k', count: Number(value) };
  const [, kind, column] = /^(column|time):(.+)$/.exec(value) ?? [];
  if (kind === 'column' || kind === 'time') return { kind, column };
  throw new InvalidArgumentError('Expected loo, a number from 2, column:NAME or time:COLUMN.');
}

/** Collects `KEY=VALUE` options. A key that is repeated accepts any of its values. */
export function condition(value: string, earlier: Condition = {}): Condition {
  const [, key, wanted] = /^([^=]+)=(.*)$/.exec(value) ?? [];
  if (!key) throw new InvalidArgumentError('Expected KEY=VALUE.');
  return { ...earlier, [key]: Object.hasOwn(earlier, key) ? `${earlier[key]},${wanted}` : wanted };
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A parser for names from a list, separated by commas or given again. `all` stands for the whole list. */
export function someOf<Name extends string>(names: readonly Name[]): (value: string, earlier?: Name[]) => Name[] {
  return (value, earlier = []) => {
    const chosen = value === 'all' ? names : value.split(',').map((name) => name.trim().toLowerCase() as Name);
    if (chosen.every((name) => names.includes(name))) return [...new Set([...earlier, ...chosen])];
    throw new InvalidArgumentError(`Expected ${names.join(', ')} or all.`);
  };
}

export function rate(value: string): number {
  const number = Number(value.replace(',', '.').replace(/%$/, 'e-2'));
  if (number > 0 && number < 1) return number;
  throw new InvalidArgumentError('Expected a share between 0 and 1, such as 0.1 or 10%.');
}

export function pattern(value: string): string {
  if (isPattern(value)) return value;
  throw new InvalidArgumentError('Expected a regular expression.');
}
