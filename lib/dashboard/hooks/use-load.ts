import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Loaded<T> {
  value?: T;
  error?: unknown;
  /** The value is still that of an earlier key. */
  isStale: boolean;
  reload(): void;
}

interface State<T> {
  key?: string;
  value?: T;
  error?: unknown;
}

/**
 * Loads when `key` changes, and again after the milliseconds that `pause` gives, if it gives any. A hidden tab waits
 * until it is shown. When a later load of the same key fails, the last value stays beside the error.
 */
export function useLoad<T>(
  key: string,
  load: () => Promise<T>,
  pause?: (value: T | undefined) => number | undefined,
): Loaded<T> {
  const [state, setState] = useState<State<T>>({});
  const [round, setRound] = useState(0);
  const latest = useRef(state);

  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    let timer: number | undefined;
    const whenShown = (): void => {
      if (document.hidden) document.addEventListener('visibilitychange', whenShown, { once: true, signal });
      else void run();
    };
    const run = async (): Promise<void> => {
      const next = await load().then(
        (value): State<T> => ({ key, value }),
        (error): State<T> => ({ key, error, value: latest.current.key === key ? latest.current.value : undefined }),
      );
      if (signal.aborted) return;
      latest.current = next;
      setState(next);
      const milliseconds = pause?.(next.value);
      if (milliseconds) timer = window.setTimeout(whenShown, milliseconds);
    };
    void run();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [key, round]);

  const reload = (): void => setRound((count) => count + 1);
  return { value: state.value, error: state.error, isStale: state.key !== key, reload };
}
