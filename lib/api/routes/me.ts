import { createRoute } from '@hono/zod-openapi';
import { unassignedCollection } from '../../records/settings.js';
import { permissionsIn, rolesIn } from '../contract/access.js';
import { meSchema } from '../contract/schemas.js';
import { type Api, json, PROBLEMS } from './route.js';

export const ME_PATH = '/api/me';

export function addMeRoute(api: Api): void {
  const summary = 'The caller, and the collections in which the caller has a role';
  const responses = { 200: { description: summary, content: json(meSchema) }, 401: PROBLEMS[401] };
  api.openapi(createRoute({ method: 'get', path: ME_PATH, summary, responses }), (c) => {
    const { caller, backend } = c.var;
    const collections = [...backend.settings.collections, unassignedCollection]
      .map(({ name, language, unit, expectedFalseRate, dailyCapacity, pilotShare, timeZone }) => ({
        name,
        language,
        unit,
        expectedFalseRate,
        dailyCapacity,
        pilotShare,
        timeZone,
        roles: rolesIn(caller, name),
        permissions: permissionsIn(caller, name),
      }))
      .filter(({ permissions }) => permissions.length > 0);
    return c.json({ name: caller.name, collections }, 200);
  });
}
