import type { PageConfig } from '../../api/contract/page.js';
import { fetchOk } from '../api/http.js';
import { cognitoSession } from './cognito.js';
import { localSession } from './local.js';
import type { Session } from './session.js';

export async function openSession(): Promise<Session> {
  const { signIn }: PageConfig = await (await fetchOk('/config.json')).json();
  return signIn ? cognitoSession(signIn) : localSession();
}
