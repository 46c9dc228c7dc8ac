// What the dashboard's host, CloudFront or local mode, gives the page.

/** The content of `/config.json`. In local mode there is no `signIn`: the token comes in the URL, as `#token=`. */
export interface PageConfig {
  signIn?: { origin: string; clientId: string; scope: string };
}

/** The page loads only its own files, and talks only to the API and to `origins`. */
export function contentSecurityPolicy(origins: string[]): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    `connect-src 'self' ${origins.join(' ')}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
