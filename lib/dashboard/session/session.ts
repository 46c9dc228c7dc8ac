export interface Session {
  /** The state when the page loaded. `refused` means that a sign-in was tried and failed. */
  state: 'open' | 'none' | 'refused';
  /** An access token that has not expired. If none can be had any more, it throws an `HttpError` of 401. */
  token(): Promise<string>;
  /** Absent in local mode, where the user opens the URL that the terminal printed. */
  signIn?(): Promise<void>;
  signOut(): Promise<void>;
}
