export interface Session {
  /** As the page loaded. `refused`: a sign-in was tried and did not succeed. */
  state: 'open' | 'none' | 'refused';
  /** An access token that has not expired. If none can be had any more, it throws an `HttpError` of 401. */
  token(): Promise<string>;
  /** Absent in local mode, where the terminal gives the way in. */
  signIn?(): Promise<void>;
  signOut(): Promise<void>;
}
