// Sheets that release 0.1.0 took in, sent again. Their rows are written here as that release wrote them.
import { describe, expect, test } from 'vitest';
import { opaqueId, sha256 } from '../../../lib/digest.js';
import { textId } from '../../../lib/intake/corpus.js';
import { NO_SCORE } from '../../../lib/records/vocabulary.js';
import { withKeys } from '../../../lib/store/data/entry-keys.js';
import { migrate } from '../../../lib/store/data/migration.js';
import { putText } from '../../../lib/store/data/texts.js';
import { eraseNamed } from '../../../lib/use-cases/erasure/erase.js';
import { actionsOn, csv, everythingIn } from '../../support/bare-store.js';
import { freshCollection, story } from './support.js';

const here = freshCollection();
const receivedAt = '2026-01-01T00:00:00.000Z';

/** `rows` gives each old item from the collection's name. One with no text was erased. */
async function oldCollection(rows) {
  const collection = { ...here.collection, name: `${here.name}old` };
  for (const { text, ...row } of rows(collection.name)) {
    const base = { collection: collection.name, id: row.id, receivedAt, changedAt: receivedAt, revision: 1 };
    const { sources, labels, ...item } = Object(
      withKeys(text ? { ...base, labels: [], ...row } : { ...base, kind: 'erased' }),
    );
    await here.store.table.put(item);
    if (text) await putText(here.store, base, { text });
  }
  await migrate(here.store, collection, Infinity);
  return { collection, ...actionsOn(here.store, collection) };
}

const ROWS = [
  [story('uno'), 'AT-1/26'],
  [story('secreto'), 'AT-2/26'],
  ['Nada.', 'AT-3/26'],
  [story('cuatro'), ''],
];
const SHEET = csv(['texto', 'atestado'], ...ROWS);

const withOldSheet = (name = 'enero.csv') =>
  oldCollection((collection) =>
    ROWS.map(([text, caseNumber], at) => {
      const key = `incoming/${collection}/5f0c/${name}`;
      const id = opaqueId(opaqueId(key, sha256(SHEET), {}), at);
      const result = { ...NO_SCORE, status: 'awaiting-model', sampled: false, outcome: 'pending' };
      return at === 1 ? { id } : { id, text, kind: 'report', key, row: at + 2, caseNumber, ...result };
    }),
  );

describe('a sheet of reports that 0.1.0 took in', () => {
  test('adds nothing, and brings back no erased row', async () => {
    const old = await withOldSheet();
    expect(await old.upload('otra vez.csv', SHEET)).toEqual([]);
    expect(await everythingIn(here, old.collection)).not.toContain('secreto');
  });

  test('adds only the new rows once it has been sorted and has grown', async () => {
    const old = await withOldSheet();
    const grown = csv(['texto', 'atestado'], ROWS[3], [story('uno'), 'AT-9/26'], ROWS[0], [story('cinco'), 'AT-5/26']);
    expect((await old.upload('todo.csv', grown)).map(({ caseNumber }) => caseNumber)).toEqual(['AT-9/26', 'AT-5/26']);
  });

  test('loses its name with the case that it is named after', async () => {
    const old = await withOldSheet('AT-1-26 y otros.csv');
    await eraseNamed(here.store, old.collection, 'AT-1/26', undefined, 'eva');
    expect(await everythingIn(here, old.collection)).not.toContain('y otros');
  });
});

test('a corpus brings back no row that 0.1.0 erased, though its ids are under a heading that was then unknown', async () => {
  const id = opaqueId('example', textId(story('secreto')), story('secreto'));
  const old = await oldCollection(() => [{ id }]);
  const sheet = csv(['ref', 'texto', 'etiqueta'], ['a1', story('secreto'), 'false'], ['a2', story('dos'), 'true']);
  expect((await old.send('corpus', sheet, { columns: { id: 'ref' } })).counts).toMatchObject({ added: 1, erased: 1 });
});
