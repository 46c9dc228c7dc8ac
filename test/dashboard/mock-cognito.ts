import { createHash } from 'node:crypto';

const CLIENT = 'page-client';
const SCOPE = 'veripol/api';

/**
 * Cognito's hosted pages, as a tab's own routes: nothing is sent anywhere. They stand at the stack's S3 URL, the one
 * other origin that local mode's policy lets the page call, and hand out the stack's token.
 */
export function mockCognito({ url, endpoint, token }) {
  const root = `${url}/`;
  const cognito = { calls: [], refreshToken: 'refresh-1', forgedState: undefined, install };
  let challenge;

  const redirect = (location) => ({ status: 302, headers: { location } });
  const answer = (status, json) => ({ status, json, headers: { 'access-control-allow-origin': url } });
  const refusal = answer(400, { error: 'invalid_grant' });
  const access = { access_token: token, expires_in: 900 };
  const digest = (verifier) => createHash('sha256').update(verifier).digest('base64url');

  const endpoints = {
    'GET /oauth2/authorize'({ response_type, redirect_uri, scope, state, code_challenge, code_challenge_method }) {
      challenge = code_challenge;
      const isValid =
        response_type === 'code' && redirect_uri === root && scope === SCOPE && code_challenge_method === 'S256';
      return isValid ? redirect(`${root}?code=code-1&state=${cognito.forgedState ?? state}`) : refusal;
    },
    'POST /oauth2/token'({ grant_type, code, code_verifier, redirect_uri, refresh_token }) {
      if (grant_type === 'refresh_token') return refresh_token === cognito.refreshToken ? answer(200, access) : refusal;
      const isProved = /^[\w.~-]{43,128}$/.test(code_verifier) && digest(code_verifier) === challenge;
      const isValid = grant_type === 'authorization_code' && code === 'code-1' && redirect_uri === root && isProved;
      return isValid ? answer(200, { ...access, refresh_token: cognito.refreshToken }) : refusal;
    },
    'POST /oauth2/revoke'(fields) {
      if (fields.token === cognito.refreshToken) cognito.refreshToken = undefined;
      return answer(200, {});
    },
    'GET /logout': ({ logout_uri }) => (logout_uri === root ? redirect(root) : refusal),
  };

  async function install(page) {
    const signIn = { origin: endpoint, clientId: CLIENT, scope: SCOPE };
    await page.route(`${root}config.json`, (route) => route.fulfill({ json: { signIn } }));
    await page.route(`${endpoint}/**`, (route, request) => {
      const { pathname, search } = new URL(request.url());
      const fields = Object.fromEntries(new URLSearchParams(request.postData() ?? search));
      cognito.calls.push(fields.grant_type ?? pathname);
      return route.fulfill(
        fields.client_id === CLIENT ? endpoints[`${request.method()} ${pathname}`](fields) : refusal,
      );
    });
  }
  return cognito;
}
