import type { ModelCard } from '../../method/model/model.js';
import type { Import, ModelVersion, Run } from '../../records/models.js';
import type { Overview } from '../../records/overview.js';
import type { Report } from '../../records/reports.js';
import type { UploadTicket } from '../../store/clients/bucket.js';
import type { AuditEntry } from '../../store/data/audit.js';
import type { Page } from '../../store/data/paging.js';
import type { CaseDetails } from '../../store/data/uploads.js';
import type { Models } from '../../use-cases/models/catalogue.js';
import { type Query, queryString } from '../navigation/routes.js';
import { fetchOk, type Send } from './http.js';
import { fillPage } from './paging.js';
import type { NewLabel, ReportDetail } from './types.js';

export interface CollectionApi {
  reports(query: Query): Promise<Page<Report>>;
  /** Each call is recorded in the audit. */
  report(id: string): Promise<ReportDetail>;
  label(id: string, label: NewLabel): Promise<unknown>;
  erase(id: string): Promise<unknown>;
  upload(file: File, details: CaseDetails): Promise<unknown>;
  export(query: Query): Promise<Blob>;
  overview(): Promise<Overview>;
  audit(query: Query): Promise<Page<AuditEntry>>;
  models(): Promise<Models>;
  model(version: string): Promise<ModelVersion & { card: ModelCard }>;
  modelReport(version: string): Promise<Blob>;
  promote(version: string): Promise<unknown>;
  rollBack(): Promise<unknown>;
  rescore(): Promise<unknown>;
  runs(): Promise<{ items: Run[] }>;
  retrain(): Promise<Run>;
  startImport(file: File, request: Pick<Import, 'kind' | 'options'>): Promise<Import>;
  readImport(id: string): Promise<Import>;
}

export function collectionApi(send: Send, collection: string): CollectionApi {
  const call: Send = (path, ...rest) => send(`/collections/${collection}${path}`, ...rest);
  const json = async <T>(...request: Parameters<Send>): Promise<T> => (await call(...request)).json();
  const blob = async (path: string): Promise<Blob> => (await call(path)).blob();
  const paged = <T>(path: string, query: Query): Promise<Page<T>> =>
    fillPage((each) => json<Page<T>>(path + queryString(each)), query);
  const put = ({ url, headers }: UploadTicket, body: File): Promise<Response> =>
    fetchOk(url, { method: 'PUT', headers, body });

  return {
    reports: (query) => paged('/reports', query),
    report: (id) => json(`/reports/${id}`),
    label: (id, label) => json(`/reports/${id}/labels`, 'POST', label),
    erase: (id) => json(`/reports/${id}`, 'DELETE'),
    upload: async (file, details) =>
      put(await json('/uploads', 'POST', { name: file.name, size: file.size, ...details }), file),
    export: (query) => blob(`/export${queryString(query)}`),
    overview: () => json('/overview'),
    audit: (query) => paged('/audit', query),
    models: () => json('/models'),
    model: (version) => json(`/models/${version}`),
    modelReport: (version) => blob(`/models/${version}/report`),
    promote: (version) => json(`/models/${version}/promote`, 'POST'),
    rollBack: () => json('/rollback', 'POST'),
    rescore: () => json('/rescore', 'POST'),
    runs: () => json('/runs'),
    retrain: () => json('/runs', 'POST'),
    async startImport(file, request) {
      const ticket = await json<UploadTicket & { id: string }>('/imports', 'POST', { size: file.size });
      await put(ticket, file);
      return json(`/imports/${ticket.id}`, 'POST', { ...request, name: file.name });
    },
    readImport: (id) => json(`/imports/${id}`),
  };
}
