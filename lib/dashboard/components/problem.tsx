import type { JSX } from 'preact';
import { lookUp } from '../../i18n/catalogue.js';
import { HttpError } from '../api/http.js';
import { common, failures } from '../i18n/common.js';
import { whyInWords } from '../i18n/why.js';
import { Notice } from './notice.js';

export function Problem({ error, onRetry }: { error: unknown; onRetry?(): void }): JSX.Element | null {
  if (!error) return null;
  const status = error instanceof HttpError ? error.status : 500;
  return (
    <Notice tone="error" detail={error instanceof Error ? whyInWords(error) : undefined}>
      {lookUp(failures, String(status)) ?? failures[500]}{' '}
      {onRetry && (
        <button type="button" class="link" onClick={onRetry}>
          {common.retry}
        </button>
      )}
    </Notice>
  );
}
