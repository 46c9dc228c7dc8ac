import { batchRoutes } from './batches.js';
import { decisionRoutes } from './decisions.js';
import { importRoutes } from './imports.js';
import { modelRoutes } from './models.js';
import { oversightRoutes } from './oversight.js';
import { reportRoutes } from './reports.js';

export const collectionRoutes = [
  ...reportRoutes,
  ...decisionRoutes,
  ...oversightRoutes,
  ...modelRoutes,
  ...importRoutes,
  ...batchRoutes,
];

/** The union of every route's method, path, request and answer. The dashboard's client is typed from it. */
export type Endpoint = NonNullable<(typeof collectionRoutes)[number]['endpoint']>;
