import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { currentLocale, type Locale } from '../i18n/locale.js';
import { fetchMe } from './api/client.js';
import { createSender, type Send } from './api/http.js';
import type { Me } from './api/types.js';
import { Header } from './components/header.js';
import { Loading } from './components/loading.js';
import { useLoad } from './hooks/use-load.js';
import { chooseLocale } from './i18n/preference.js';
import { forgetQueries } from './navigation/queue-position.js';
import { type Ending, SignedOut } from './pages/sign-in/signed-out.js';
import { openSession } from './session/open-session.js';
import type { Session } from './session/session.js';
import { Shell } from './shell.js';

interface Start {
  session: Session;
  send: Send;
  /** Absent until someone has signed in. */
  me?: Me;
}

async function start(onExpired: (wasSaving: boolean) => void): Promise<Start> {
  const session = await openSession();
  const send = createSender(session.token, onExpired);
  if (session.state !== 'open') return { session, send };
  const me = await fetchMe(send).catch((error) => (error.status === 401 ? undefined : Promise.reject(error)));
  return { session, send, me };
}

export function App(): JSX.Element {
  const [ended, setEnded] = useState<Ending>();
  const started = useLoad('start', () => start((wasSaving) => setEnded(wasSaving ? 'unsaved' : 'expired')));
  // Phrases are looked up during rendering, so a render from here translates the whole page.
  const [, setLocale] = useState(currentLocale());
  const onLocale = (locale: Locale): void => {
    chooseLocale(locale);
    setLocale(locale);
  };

  const { value } = started;
  if (value?.me && !ended) {
    const onSignOut = (): void => {
      // The browser's back-forward cache can restore the page as it was left, so clear it before signing out.
      setEnded('expired');
      forgetQueries();
      void value.session.signOut();
    };
    return <Shell me={value.me} send={value.send} onLocale={onLocale} onSignOut={onSignOut} />;
  }
  return (
    <>
      <Header onLocale={onLocale} />
      <main class="narrow">
        <Loading of={started}>{({ session }) => <SignedOut session={session} ended={ended} />}</Loading>
      </main>
    </>
  );
}
