import type { Session } from './session.js';
import { tabStore } from './tab-store.js';

const stored = tabStore<string>('token');

/** Moves a token from the URL, where it could be bookmarked or seen, into the tab. */
function takeTokenFromUrl(): boolean {
  const token = /^#token=([\w.-]+)/.exec(location.hash)?.[1];
  if (!token) return false;
  stored.set(token);
  history.replaceState(null, '', '/');
  return true;
}

export function localSession(): Session {
  takeTokenFromUrl();
  // A new URL pasted into an open tab differs only in its hash, so the browser does not load the page again.
  addEventListener('hashchange', () => takeTokenFromUrl() && location.reload());
  return {
    state: stored.get() ? 'open' : 'none',
    token: async () => stored.get() ?? '',
    async signOut() {
      stored.take();
      location.assign('/');
    },
  };
}
