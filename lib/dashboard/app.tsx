import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../method/text/types.js';
import { createSender, type Send } from './api/http.js';
import type { Me } from './api/types.js';
import { useLoad } from './hooks/use-load.js';
import { Loading } from './parts/loading.js';
import { Masthead } from './parts/masthead.js';
import { openSession } from './session/open-session.js';
import type { Session } from './session/session.js';
import { SignedOut } from './session/signed-out.js';
import { Shell } from './shell.js';
import { currentLanguage } from './words/catalogue.js';
import { chooseLanguage } from './words/language.js';

interface Start {
  session: Session;
  send: Send;
  /** Absent until someone has signed in. */
  me?: Me;
}

async function start(onExpired: () => void): Promise<Start> {
  const session = await openSession();
  const send = createSender(session, onExpired);
  if (session.state !== 'open') return { session, send };
  const me = await send('/me').then(
    (response): Promise<Me> => response.json(),
    (error) => (error.status === 401 ? undefined : Promise.reject(error)),
  );
  return { session, send, me };
}

export function App(): JSX.Element {
  const [isExpired, setExpired] = useState(false);
  const started = useLoad('start', () => start(() => setExpired(true)));
  // Words are looked up as they are drawn, so drawing again from here translates the whole page.
  const [, setLanguage] = useState(currentLanguage());
  const onLanguage = (language: Language): void => {
    chooseLanguage(language);
    setLanguage(language);
  };

  const { value } = started;
  if (value?.me && !isExpired) {
    const onSignOut = (): void => {
      // The Back button can bring a page back as it was left, so it is emptied first.
      setExpired(true);
      void value.session.signOut();
    };
    return <Shell me={value.me} send={value.send} onLanguage={onLanguage} onSignOut={onSignOut} />;
  }
  return (
    <>
      <Masthead onLanguage={onLanguage} />
      <main class="narrow">
        <Loading of={started}>{({ session }) => <SignedOut session={session} isExpired={isExpired} />}</Loading>
      </main>
    </>
  );
}
