// The authorization-code grant with PKCE (RFC 7636), against Cognito's hosted pages:
// https://docs.aws.amazon.com/cognito/latest/developerguide/federation-endpoints.html
import type { PageConfig } from '../../api/contract/page.js';
import { fetchOk, HttpError } from '../api/http.js';
import type { Session } from './session.js';
import { sharedStore } from './shared-store.js';
import { tabStore } from './tab-store.js';

type Provider = NonNullable<PageConfig['signIn']>;

interface Tokens {
  access: string;
  refresh: string;
  expiresAt: number;
}

const RENEW_EARLY_MS = 60_000;

const tokens = sharedStore<Tokens>('tokens');
const attempt = tabStore<{ state: string; verifier: string; hash: string }>('attempt');

const siteRoot = (): string => `${location.origin}/`;

const base64Url = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const randomWord = (): string => base64Url(crypto.getRandomValues(new Uint8Array(32)));

function post({ origin, clientId }: Provider, path: string, fields: Record<string, string>): Promise<Response> {
  return fetchOk(origin + path, { method: 'POST', body: new URLSearchParams({ client_id: clientId, ...fields }) });
}

function visit({ origin, clientId }: Provider, path: string, fields: Record<string, string>): void {
  location.assign(`${origin}${path}?${new URLSearchParams({ client_id: clientId, ...fields })}`);
}

async function requestTokens(provider: Provider, grant: Record<string, string>): Promise<string> {
  const answer = await (await post(provider, '/oauth2/token', grant)).json();
  tokens.set({
    access: answer.access_token,
    // A renewal brings a new refresh token only if the pool rotates them.
    refresh: answer.refresh_token ?? grant.refresh_token,
    expiresAt: Date.now() + 1000 * answer.expires_in,
  });
  return answer.access_token;
}

async function beginSignIn(provider: Provider): Promise<void> {
  const [state, verifier] = [randomWord(), randomWord()];
  attempt.set({ state, verifier, hash: location.hash });
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier));
  visit(provider, '/oauth2/authorize', {
    response_type: 'code',
    redirect_uri: siteRoot(),
    scope: provider.scope,
    state,
    code_challenge: base64Url(new Uint8Array(digest)),
    code_challenge_method: 'S256',
  });
}

async function finishSignIn(provider: Provider, reply: URLSearchParams): Promise<Session['state']> {
  const [begun, code] = [attempt.take(), reply.get('code')];
  history.replaceState(null, '', `/${begun?.hash ?? ''}`);
  if (!code || !begun || reply.get('state') !== begun.state) return 'refused';
  const grant = { grant_type: 'authorization_code', code, redirect_uri: siteRoot(), code_verifier: begun.verifier };
  return requestTokens(provider, grant).then(
    () => 'open',
    () => 'refused',
  );
}

async function currentToken(provider: Provider): Promise<string> {
  const held = tokens.get();
  if (!held) throw new HttpError(401);
  if (Date.now() < held.expiresAt - RENEW_EARLY_MS) return held.access;
  return requestTokens(provider, { grant_type: 'refresh_token', refresh_token: held.refresh }).catch((error) => {
    // 400 says that the refresh token has expired or was revoked. A lost connection signs nobody out.
    if (error.status !== 400) throw error;
    tokens.take();
    throw new HttpError(401);
  });
}

async function signOut(provider: Provider): Promise<void> {
  const held = tokens.take();
  tokens.endElsewhere();
  // The hosted pages' own session must end even if the token cannot be revoked.
  if (held) await post(provider, '/oauth2/revoke', { token: held.refresh }).catch(() => undefined);
  visit(provider, '/logout', { logout_uri: siteRoot() });
}

export async function cognitoSession(provider: Provider): Promise<Session> {
  const reply = new URLSearchParams(location.search);
  const isReply = reply.has('code') || reply.has('error');
  if (!isReply) await tokens.borrow();
  const resumed = tokens.get() ? 'open' : 'none';
  let asked: Promise<string> | undefined;
  return {
    state: isReply ? await finishSignIn(provider, reply) : resumed,
    token() {
      // Requests that start together share one renewal.
      asked ??= currentToken(provider).finally(() => {
        asked = undefined;
      });
      return asked;
    },
    signIn: () => beginSignIn(provider),
    signOut: () => signOut(provider),
  };
}
