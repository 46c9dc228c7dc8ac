import { z } from 'zod';
import { liveGroupsSchema } from '../../records/groups.js';
import { overviewSchema } from '../../records/overview.js';
import { withinDays } from '../../time.js';
import { auditAsCsv, readAudit } from '../../use-cases/review/audit-trail.js';
import { measureGroups } from '../../use-cases/review/groups.js';
import { overview } from '../../use-cases/review/overview.js';
import { recentStations } from '../../use-cases/review/stations.js';
import { auditEntrySchema, auditQuery, pageOf, pagingQuery } from '../contract/schemas.js';
import { collectionRoute } from './route.js';

/** This keeps an answer inside Lambda's 6 MB. */
const EXPORT_ROWS = 20_000;
const CSV = 'text/csv; charset=utf-8';

export const oversightRoutes = [
  collectionRoute(
    {
      method: 'get',
      path: '/stations',
      summary: 'The stations that the newest 2,000 reports name',
      needs: 'list',
      answer: z.object({ items: z.array(z.string()) }),
    },
    async ({ backend, collection }) => ({ items: await recentStations(backend.store, collection.name) }),
  ),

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
      query: auditQuery.extend(pagingQuery.shape),
      answer: pageOf(auditEntrySchema),
    },
    ({ backend, collection, query }) =>
      readAudit(backend.store, collection.name, withinDays(collection.timeZone, query), query),
  ),

  collectionRoute(
    {
      method: 'get',
      path: '/audit/export',
      summary: `The same as one CSV file, of up to ${EXPORT_ROWS} entries`,
      needs: 'audit',
      query: auditQuery,
      answer: [CSV],
    },
    async ({ backend, collection: { name, timeZone }, query }) => {
      const headers = { 'Content-Type': CSV, 'Content-Disposition': `attachment; filename="${name}-audit.csv"` };
      return new Response(await auditAsCsv(backend.store, name, withinDays(timeZone, query), EXPORT_ROWS), { headers });
    },
  ),

  collectionRoute(
    {
      method: 'post',
      path: '/groups',
      summary: "Measure now how often each group's live reports are flagged. The overview has the last result",
      needs: 'manage-models',
      answer: liveGroupsSchema,
    },
    ({ backend, collection }) => measureGroups(backend.store, collection),
  ),
];
