import { expect, test } from 'vitest';
import { openTab, press, see, visit } from '../browser.js';
import { mockCognito } from '../mock-cognito.js';

const QUARTER_HOUR = 15 * 60_000;

export function signInTests(world) {
  async function signIn(changes = {}) {
    const cognito = Object.assign(mockCognito(world.stack), changes);
    const tab = await openTab(world.browser, `${world.stack.url}/#/robos/audit`, {}, cognito.install);
    await press(tab.page, 'Sign in');
    return { ...tab, cognito };
  }

  test('PKCE leads back to the page asked for, the token is renewed, and signing out revokes it', async () => {
    const { page, faults, cognito } = await signIn();
    await page.getByRole('table', { name: 'Audit' }).waitFor();
    expect(page.url()).toBe(`${world.stack.url}/#/robos/audit`);
    expect(cognito.calls.splice(0)).toEqual(['/oauth2/authorize', 'authorization_code']);

    const { live } = await world.stack.api('/collections/robos/models');
    for (const [at, hash] of [`#/robos/models/${live.version}`, '#/robos/audit'].entries()) {
      await page.clock.setSystemTime(Date.now() + (at + 1) * QUARTER_HOUR);
      await visit(page, hash);
      expect(cognito.calls.splice(0)).toEqual(['refresh_token']);
    }

    await Promise.all([page.waitForEvent('load'), press(page, 'Sign out')]);
    await page.getByRole('button', { name: 'Sign in' }).waitFor();
    expect(cognito).toMatchObject({ calls: ['/oauth2/revoke', '/logout'], refreshToken: undefined });
    expect([await page.evaluate('sessionStorage.length'), faults]).toEqual([0, []]);
  });

  test('a reply with another state is not exchanged for a token', async () => {
    const { page, cognito } = await signIn({ forgedState: 'other' });
    await see(page, 'Signing in did not succeed');
    expect(cognito.calls).toEqual(['/oauth2/authorize']);
    expect(page.url()).not.toContain('code=');
  });

  test('a refresh token that has run out ends the session', async () => {
    const { page, cognito } = await signIn();
    await page.getByRole('table', { name: 'Audit' }).waitFor();
    cognito.refreshToken = 'another';
    await page.clock.setSystemTime(Date.now() + QUARTER_HOUR);
    await page.getByRole('link', { name: 'Queue' }).click();
    await see(page, 'Your session has ended');
  });
}
