import type { JSX } from 'preact';
import { Notice } from '../parts/notice.js';
import { Page } from '../parts/page.js';
import { sessionWords as t } from '../words/session.js';
import type { Session } from './session.js';

export function SignedOut({ session, isExpired }: { session: Session; isExpired: boolean }): JSX.Element {
  return (
    <div class="card">
      <Page title={t.signIn} subtitle={t.purpose}>
        {isExpired && <Notice tone="warning">{t.expired}</Notice>}
        {session.state === 'refused' && <Notice tone="error">{t.refused}</Notice>}
        {session.signIn ? (
          <button type="button" class="primary" onClick={session.signIn}>
            {t.signIn}
          </button>
        ) : (
          <>
            <p>{t.openPrinted}</p>
            <pre>veripol local</pre>
          </>
        )}
      </Page>
    </div>
  );
}
