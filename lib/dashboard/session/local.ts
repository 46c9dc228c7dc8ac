import type { Session } from './session.js';
import { tabStore } from './tab-store.js';

const stored = tabStore<string>('token');

/** Moves a token from the address, where it could be bookmarked or seen, into the tab. */
function takeTokenFromAddress(): boolean {
  const token = /^#token=([\w.-]+)/.exec(location.hash)?.[1];
  if (!token) return false;
  stored.set(token);
  history.replaceState(null, '', '/');
  return true;
}

export function localSession(): Session {
  takeTokenFromAddress();
  // A new address pasted into an open tab differs only in its hash, so the browser does not load the page again.
  addEventListener('hashchange', () => takeTokenFromAddress() && location.reload());
  return {
    state: stored.get() ? 'open' : 'none',
    token: async () => stored.get() ?? '',
    async signOut() {
      stored.take();
      location.assign('/');
    },
  };
}
