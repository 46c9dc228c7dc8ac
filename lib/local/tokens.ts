// Local mode's stand-in for Cognito. Tokens are signed with a secret made at start, so they last until it stops.
import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Caller } from '../api/contract/access.js';

function sign(secret: string, payload: string): Buffer {
  return createHmac('sha256', secret).update(payload).digest();
}

export function makeToken(secret: string, caller: Caller): string {
  const payload = Buffer.from(JSON.stringify(caller)).toString('base64url');
  return `${payload}.${sign(secret, payload).toString('base64url')}`;
}

/** The claims of a valid token, in the shape that API Gateway gives them. */
export function claimsOf(secret: string, token: string): Record<string, string> | undefined {
  const [payload, signature = ''] = token.split('.');
  const [given, expected] = [Buffer.from(signature), Buffer.from(sign(secret, payload).toString('base64url'))];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined;
  const { name, roles }: Caller = JSON.parse(Buffer.from(payload, 'base64url').toString());
  return { username: name, 'cognito:groups': `[${roles.join(' ')}]` };
}

export function signInUrl(url: string, token: string): string {
  return `${url}/#token=${token}`;
}
