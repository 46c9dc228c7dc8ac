/** A request that failed. The status is 0 if there was no answer; the message is the server's, in English. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message = '',
  ) {
    super(message);
  }
}

/** `fetch`, but anything other than success throws an `HttpError`. */
export async function fetchOk(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => Promise.reject(new HttpError(0)));
  if (response.ok) return response;
  // S3 answers in XML, and a proxy may answer in HTML.
  const problem: { error?: string } = await response.json().catch(() => ({}));
  throw new HttpError(response.status, problem.error);
}

/** Calls the API. The path is below `/api`. */
export type Send = (path: string, method?: 'GET' | 'POST' | 'DELETE', body?: object) => Promise<Response>;

export function createSender(token: () => Promise<string>, onExpired: () => void): Send {
  return async (path, method, body) => {
    try {
      const authorization = `Bearer ${await token()}`;
      const headers = { authorization, ...(body && { 'content-type': 'application/json' }) };
      return await fetchOk(`/api${path}`, { method, headers, body: body && JSON.stringify(body) });
    } catch (error) {
      if (error instanceof HttpError && error.status === 401) onExpired();
      throw error;
    }
  };
}
