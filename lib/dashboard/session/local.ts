import type { Session } from './session.js';
import { sharedStore } from './shared-store.js';

const stored = sharedStore<string>('token');

/** Moves a token from the URL, where it could be bookmarked or seen, into the tab. */
function takeTokenFromUrl(pageBefore = ''): boolean {
  const token = /^#token=([\w.-]+)/.exec(location.hash)?.[1];
  if (!token) return false;
  stored.set(token);
  history.replaceState(null, '', `/${pageBefore}`);
  return true;
}

export async function localSession(): Promise<Session> {
  takeTokenFromUrl();
  await stored.borrow();
  // A new URL pasted into an open tab differs only in its hash, so the browser does not load the page again.
  addEventListener('hashchange', ({ oldURL }) => takeTokenFromUrl(oldURL && new URL(oldURL).hash) && location.reload());
  return {
    state: stored.get() ? 'open' : 'none',
    token: async () => stored.get() ?? '',
    async signOut() {
      stored.take();
      stored.endElsewhere();
      location.assign('/');
    },
  };
}
