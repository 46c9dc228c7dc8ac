import type { Coded } from '../../coded.js';

/** A request that failed. The status is 0 if there was no answer; the message is the server's, in English. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message = '',
    readonly why?: Coded[],
  ) {
    super(message);
  }
}

/** `fetch`, but anything other than success throws an `HttpError`. */
export async function fetchOk(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => Promise.reject(new HttpError(init?.signal?.aborted ? 408 : 0)));
  if (response.ok) return response;
  // S3 answers in XML, and a proxy may answer in HTML.
  const problem: { error?: string; why?: Coded[] } = await response.json().catch(() => ({}));
  throw new HttpError(response.status, problem.error, problem.why);
}

/** Uploads a file to the presigned URL that the API gave for it. */
export async function putFile({ url, headers }: { url: string; headers: HeadersInit }, file: File): Promise<void> {
  // A browser refuses to read a file that has changed since it was chosen, and `fetch` would blame the network.
  const body = await file.arrayBuffer().catch(() => Promise.reject(new HttpError(410)));
  await fetchOk(url, { method: 'PUT', headers, body });
}

/** API Gateway gives up after 30 seconds. */
const PATIENCE_MS = 35_000;

/** Calls the API with the access token. */
export type Send = (path: string, method?: string, body?: object) => Promise<Response>;

export function createSender(token: () => Promise<string>, onExpired: (wasSaving: boolean) => void): Send {
  return async (path, method = 'GET', body) => {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    try {
      const authorization = `Bearer ${await token()}`;
      const headers = { authorization, ...(body && { 'content-type': 'application/json' }) };
      return await fetchOk(path, { method, headers, body: body && JSON.stringify(body), signal: patience.signal });
    } catch (error) {
      if (error instanceof HttpError && error.status === 401) onExpired(method !== 'GET');
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };
}
