// Only types come from the API's routes, so none of the server's code is in the page's bundle.
import type { Endpoint } from '../../api/routes/index.js';
import type { ME_PATH } from '../../api/routes/me.js';
import { type Query, queryString } from '../navigation/routes.js';
import type { Send } from './http.js';
import type { Me } from './types.js';

type Method = Endpoint['method'];
type PathOf<Verb extends Method> = Extract<Endpoint, { method: Verb }>['path'];
type Find<Verb extends Method, Path> = Extract<Endpoint, { method: Verb; path: Path }>;

type RequestOf<Verb extends Method, Path> = Find<Verb, Path>['request'];
export type AnswerOf<Verb extends Method, Path> = Find<Verb, Path>['answer'];

type Call<Verb extends Method> = <Path extends PathOf<Verb>>(
  path: Path,
  ...request: unknown extends RequestOf<Verb, Path> ? [] : [RequestOf<Verb, Path>]
) => Promise<AnswerOf<Verb, Path>>;

/** The routes of one collection, as in `api.get('/reports/{id}', { params: { id } })`. A file comes as a `Blob`. */
export type CollectionApi = { [Verb in Method]: Call<Verb> };

interface AnyRequest {
  params?: Record<string, string>;
  query?: Query;
  body?: object;
}

export function collectionApi(send: Send, collection: string): CollectionApi {
  const caller = (method: string) => async (template: string, request?: unknown) => {
    const { params = {}, query = {}, body }: AnyRequest = request ?? {};
    const path = template.replace(/{(\w+)}/g, (_, name: string) => encodeURIComponent(params[name]));
    const response = await send(`/api/collections/${collection}${path}${queryString(query)}`, method, body);
    return response.headers.get('content-type')?.startsWith('application/json') ? response.json() : response.blob();
  };
  return { get: caller('GET'), post: caller('POST'), delete: caller('DELETE') } as CollectionApi;
}

export async function fetchMe(send: Send): Promise<Me> {
  return (await send('/api/me' satisfies typeof ME_PATH)).json();
}
