import pMap from 'p-map';
import { decodeModel } from '../../method/model/model-file.js';
import { quoteFormText, type SetAside } from '../../method/model/set-aside.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { eachReceived } from '../../store/data/listing.js';
import type { Store } from '../../store/data/store.js';
import { getText } from '../../store/data/texts.js';
import { modelFile } from './catalogue.js';

/** Few enough to be read well within a request's time. */
const MAX_TEXTS = 5000;
const TEXTS_AT_ONCE = 100;

/** The labelled texts first, since the passages were found in those. */
async function* storedTexts(store: Store, collection: string): AsyncGenerator<string> {
  const seen = new Set<string>();
  let ids: string[] = [];
  const read = async (): Promise<string[]> =>
    (await pMap(ids, (id) => getText(store, { collection, id }), IN_FLIGHT)).flatMap((stored) => stored?.text ?? []);
  for (const facet of ['labelled', 'all'] as const) {
    for await (const { id } of eachReceived(store, collection, facet)) {
      if (seen.size === MAX_TEXTS) break;
      if (!seen.has(id)) ids.push(id);
      seen.add(id);
      if (ids.length < TEXTS_AT_ONCE) continue;
      yield* await read();
      ids = [];
    }
  }
  yield* await read();
}

/** The passages that a model leaves unread as form text. They hold only words that many cases share. */
export async function showFormText(store: Store, collection: string, version: string): Promise<SetAside[]> {
  const model = decodeModel(await modelFile(store, collection, version), `Model ${version}`);
  return quoteFormText(model, storedTexts(store, collection));
}
