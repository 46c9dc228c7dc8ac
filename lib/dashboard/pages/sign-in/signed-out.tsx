import type { JSX } from 'preact';
import { Notice } from '../../components/notice.js';
import { Page } from '../../components/page.js';
import { sessionWords as t } from '../../i18n/session.js';
import type { Session } from '../../session/session.js';

export type Ending = 'expired' | 'unsaved';

export function SignedOut({ session, ended }: { session: Session; ended?: Ending }): JSX.Element {
  return (
    <div class="card">
      <Page title={t.signIn} subtitle={t.purpose}>
        {ended && <Notice tone="warning">{t[ended]}</Notice>}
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
