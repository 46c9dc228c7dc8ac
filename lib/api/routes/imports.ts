import { z } from 'zod';
import { LIMITS } from '../../intake/files/limits.js';
import { importOptionsSchema, importSchema } from '../../records/models.js';
import { offerSheet, readImport, startImport } from '../../use-cases/batches/import-jobs.js';
import { shortText, ticketSchema } from '../contract/schemas.js';
import { collectionRoute } from './route.js';

const params = z.object({ importId: z.uuid() });

export const importRoutes = [
  collectionRoute(
    {
      method: 'post',
      path: '/imports',
      summary: 'A URL to upload a labelled corpus or a sheet of outcomes to',
      needs: 'manage-models',
      body: z.strictObject({ size: z.int().min(0).max(LIMITS.corpusBytes) }),
      answer: ticketSchema.extend({ id: z.string() }),
    },
    ({ backend, collection, body }) => offerSheet(backend.store, collection.name, body.size),
  ),

  collectionRoute(
    {
      method: 'post',
      path: '/imports/{importId}',
      summary: 'Start to import the uploaded sheet',
      needs: 'manage-models',
      params,
      body: z.strictObject({
        kind: importSchema.shape.kind,
        name: shortText.min(1),
        options: importOptionsSchema.default({}),
      }),
      answer: importSchema,
    },
    ({ backend, collection, params: { importId }, body, by }) =>
      startImport(backend, collection.name, { ...body, id: importId, by }),
  ),

  collectionRoute(
    {
      method: 'get',
      path: '/imports/{importId}',
      summary: 'How an import went',
      needs: 'manage-models',
      params,
      answer: importSchema,
    },
    ({ backend, collection, params: { importId } }) => readImport(backend.store, collection.name, importId),
  ),
];
