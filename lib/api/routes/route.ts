// How a route is declared: with the permission that it needs, so that none can be added without one.
import { createRoute, type OpenAPIHono, type RouteConfig, z } from '@hono/zod-openapi';
import type { Context, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { type Collection, findCollection, unassignedCollection } from '../../records/settings.js';
import { UNASSIGNED } from '../../records/vocabulary.js';
import type { Backend } from '../../store/services/backend.js';
import { type Caller, type Permission, permissionsIn } from '../contract/access.js';

export interface ApiEnv {
  Bindings: { event: { requestContext: { authorizer?: { jwt?: { claims: Record<string, unknown> } } } } };
  Variables: { backend: Backend; caller: Caller; collection: Collection };
}
export type Api = OpenAPIHono<ApiEnv>;

type Shape = z.ZodObject;

interface Declaration<Params extends Shape, Query extends Shape, Body extends z.ZodType, Answer extends z.ZodType> {
  method: 'get' | 'post' | 'delete';
  /** Below `/api/collections/{collection}`. */
  path: string;
  summary: string;
  needs: Permission;
  params?: Params;
  query?: Query;
  body?: Body;
  /** The JSON answer's schema, or the media types of a file. */
  answer: Answer | string[];
}

interface Request<Params, Query, Body> {
  backend: Backend;
  collection: Collection;
  by: string;
  params: Params;
  query: Query;
  body: Body;
}

export const json = (schema: z.ZodType): { 'application/json': { schema: z.ZodType } } => ({
  'application/json': { schema },
});

const problem = json(z.object({ error: z.string() }));
export const PROBLEMS = {
  400: { description: 'The request is not valid; `error` says why.', content: problem },
  401: { description: 'No valid access token.', content: problem },
  403: { description: 'The caller has no role that allows this in the collection.', content: problem },
  404: { description: 'No such thing.', content: problem },
  409: { description: 'Something else is in the way, such as a run that has not ended.', content: problem },
};

export function collectionRoute<
  Params extends Shape,
  Query extends Shape,
  Body extends z.ZodType,
  Answer extends z.ZodType,
>(
  api: Api,
  { method, path, summary, needs, params, query, body, answer }: Declaration<Params, Query, Body, Answer>,
  handle: (request: Request<z.output<Params>, z.output<Query>, z.output<Body>>) => Promise<z.input<Answer> | Response>,
): void {
  const content = Array.isArray(answer) ? Object.fromEntries(answer.map((type) => [type, {}])) : json(answer);
  const route: RouteConfig = createRoute({
    method,
    path: `/api/collections/{collection}${path}`,
    summary,
    'x-permission': needs,
    middleware: requirePermission(needs),
    request: {
      params: z.object({ collection: z.string(), ...params?.shape }),
      query,
      body: body && { required: true, content: json(body) },
    },
    responses: { 200: { description: summary, content }, ...PROBLEMS },
  });
  api.openapi(route, (async (c: Context<ApiEnv>): Promise<Response> => {
    const valid = <T>(target: string): T => c.req.valid(target as never) as T;
    const { backend, collection, caller } = c.var;
    const result = await handle({
      backend,
      collection,
      by: caller.name,
      params: valid('param'),
      query: valid('query'),
      body: valid('json'),
    });
    return result instanceof Response ? result : c.json(result as object);
  }) as never);
}

function requirePermission(needs: Permission): MiddlewareHandler<ApiEnv> {
  return (c, next) => {
    const name = c.req.param('collection') ?? '';
    const collection = name === UNASSIGNED ? unassignedCollection : findCollection(c.var.backend.settings, name);
    if (!collection) throw new HTTPException(404, { message: 'There is no such collection.' });
    if (!permissionsIn(c.var.caller, name).includes(needs)) {
      throw new HTTPException(403, { message: `Your roles in ${name} do not include "${needs}".` });
    }
    c.set('collection', collection);
    return next();
  };
}
