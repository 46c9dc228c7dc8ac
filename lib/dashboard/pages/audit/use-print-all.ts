import { useEffect, useState } from 'preact/hooks';
import type { AuditEntry } from '../../../store/data/audit.js';
import { type Action, useAction } from '../../hooks/use-action.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import type { Query } from '../../navigation/routes.js';

/** About 150 sheets of paper. */
const MAX_PRINTED = 5000;

interface Printing extends Omit<Action, 'run'> {
  /** The whole result, while it is being printed. */
  entries?: AuditEntry[];
  isTooLong: boolean;
  start(): void;
}

export function usePrintAll(filter: Query): Printing {
  const { api } = useWorkspace();
  const { run, ...action } = useAction();
  const [entries, setEntries] = useState<AuditEntry[]>();
  const [isTooLong, setTooLong] = useState(false);
  useEffect(() => {
    if (!entries) return;
    addEventListener('afterprint', () => setEntries(undefined), { once: true });
    print();
  }, [entries]);
  const load = async (): Promise<void> => {
    const all: AuditEntry[] = [];
    let cursor: string | undefined;
    do {
      const page = await api.get('/audit', { query: { ...filter, cursor, limit: '1000' } });
      all.push(...page.items);
      cursor = page.nextCursor ?? undefined;
    } while (cursor && all.length <= MAX_PRINTED);
    setTooLong(all.length > MAX_PRINTED);
    if (all.length <= MAX_PRINTED) setEntries(all);
  };
  return { ...action, entries, isTooLong, start: () => void run(load) };
}
