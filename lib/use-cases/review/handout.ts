import { renderHandout } from '../../documents/handout.js';
import { type Locale, localeOf } from '../../i18n/locale.js';
import type { Collection } from '../../records/settings.js';
import { audit } from '../../store/data/audit.js';
import type { Store } from '../../store/data/store.js';
import { now } from '../../time.js';
import { readReport } from './read.js';

/** A report's explanation as a page to hand over. It is made to leave the stack, so it is audited as a print. */
export async function handout(
  store: Store,
  collection: Collection,
  id: string,
  by: string,
  language: Locale = localeOf(collection.language),
): Promise<string> {
  const report = await readReport(store, collection, id, by);
  await audit(store, collection.name, { by, action: 'print', subject: id });
  return renderHandout(report, language, now());
}
