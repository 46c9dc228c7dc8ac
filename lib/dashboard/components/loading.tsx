import type { ComponentChildren, JSX } from 'preact';
import type { Loaded } from '../hooks/use-load.js';
import { common } from '../i18n/common.js';
import { Problem } from './problem.js';

/** Shows the loaded value, a loading message or the error. */
export function Loading<T>({ of, children }: { of: Loaded<T>; children(value: T): ComponentChildren }): JSX.Element {
  const { value, error, isStale, reload } = of;
  return (
    <div class="stack" aria-busy={isStale}>
      <Problem error={error} onRetry={reload} />
      {value !== undefined ? children(value) : !error && <p class="loading">{common.loading}</p>}
    </div>
  );
}
