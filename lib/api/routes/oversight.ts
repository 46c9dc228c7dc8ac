import { overviewSchema } from '../../records/overview.js';
import { searchAudit } from '../../store/data/audit.js';
import { overview } from '../../use-cases/review/overview.js';
import { auditEntrySchema, auditQuery, pageOf } from '../contract/schemas.js';
import { collectionRoute } from './route.js';

export const oversightRoutes = [
  collectionRoute(
    {
      method: 'get',
      path: '/overview',
      summary: 'Volume, the spread of scores, and how follow-ups ended',
      needs: 'overview',
      answer: overviewSchema,
    },
    ({ backend, collection }) => overview(backend, collection),
  ),

  collectionRoute(
    {
      method: 'get',
      path: '/audit',
      summary: 'Who did what, newest first',
      needs: 'audit',
      query: auditQuery,
      answer: pageOf(auditEntrySchema),
    },
    ({ backend, collection, query }) => searchAudit(backend.store, collection.name, query, query),
  ),
];
