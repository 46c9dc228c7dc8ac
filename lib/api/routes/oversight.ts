import { overview } from '../../review/overview.js';
import { searchAudit } from '../../store/audit.js';
import { type Api, collectionRoute } from '../route.js';
import { auditEntrySchema, auditQuery, overviewSchema, pageOf } from '../schemas.js';

export function addOversightRoutes(api: Api): void {
  collectionRoute(
    api,
    {
      method: 'get',
      path: '/overview',
      summary: 'Volume, the spread of scores, and how follow-ups ended',
      needs: 'overview',
      answer: overviewSchema,
    },
    ({ backend, collection }) => overview(backend, collection.name),
  );

  collectionRoute(
    api,
    {
      method: 'get',
      path: '/audit',
      summary: 'Who did what, newest first',
      needs: 'audit',
      query: auditQuery,
      answer: pageOf(auditEntrySchema),
    },
    ({ backend, collection, query }) => searchAudit(backend.store, collection.name, query, query),
  );
}
