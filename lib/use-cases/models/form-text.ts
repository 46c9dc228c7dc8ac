import pMap from 'p-map';
import { decodeModel } from '../../method/model/model-file.js';
import { quoteFormText, type SetAside } from '../../method/model/set-aside.js';
import { decodePack } from '../../method/text/pack.js';
import type { ReportEntry } from '../../records/reports.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { eachReceived } from '../../store/data/finding.js';
import { getPack } from '../../store/data/models.js';
import type { Store } from '../../store/data/store.js';
import { getText } from '../../store/data/texts.js';
import { modelFile } from './catalogue.js';

/** Few enough to be read well within a request's time. */
const MAX_TEXTS = 5000;
const TEXTS_AT_ONCE = 100;

/** The labelled texts first, since the passages were found in those. */
async function* storedTexts(store: Store, collection: string): AsyncGenerator<string> {
  const seen = new Set<string>();
  let reports: ReportEntry[] = [];
  const read = async (): Promise<string[]> =>
    (await pMap(reports, (report) => getText(store, report), IN_FLIGHT)).flatMap((stored) => stored?.text ?? []);
  for (const facet of ['labelled', 'all'] as const) {
    for await (const report of eachReceived(store, collection, facet)) {
      if (seen.size === MAX_TEXTS) break;
      if (!seen.has(report.id)) reports.push(report);
      seen.add(report.id);
      if (reports.length < TEXTS_AT_ONCE) continue;
      yield* await read();
      reports = [];
    }
  }
  yield* await read();
}

/** The passages that a model leaves unread as form text. They hold only words that many cases share. */
export async function showFormText(store: Store, collection: string, version: string): Promise<SetAside[]> {
  const model = decodeModel(await modelFile(store, collection, version), `Model ${version}`);
  const pack = model.text.formText && (await getPack(store, model.packChecksum));
  if (!pack) return [];
  return quoteFormText(model, decodePack(pack), storedTexts(store, collection));
}
