import { afterAll, beforeAll, beforeEach } from 'vitest';
import { actionsOn, csv, everythingIn, newCollection, startBareStore } from '../../support/bare-store.js';

/** A fictional statement, unlike that of any other word. */
export const story = (word) =>
  `Que ${['un', 'otro', 'aquel', 'ese', 'este', 'algún'].map((each) => `${each} ${word}`).join(', ')} fin.`;

export const corpus = (...rows) =>
  csv(
    ['texto', 'etiqueta', 'atestado', 'comisaría'],
    ...rows.map(([word, label, number, station]) => [story(word), label, number, station]),
  );

/** One store for a file's tests, and a new collection for each. */
export function freshCollection(settings = {}) {
  const here = Object.create(null);
  beforeAll(async () => Object.assign(here, await startBareStore()));
  beforeEach(async () => {
    const collection = await newCollection(here.store, settings);
    const actions = actionsOn(here.store, collection);
    Object.assign(here, actions, {
      collection,
      name: collection.name,
      idOf: (id) => ({ collection: collection.name, id }),
      everything: () => everythingIn(here, collection),
      report: async (word, details = {}) => (await actions.upload(`${word}.txt`, story(word), details))[0],
      /** Such as `false uno`. */
      learned: async () =>
        (await actions.trained())
          .map((line) => `${line.startsWith('deceptive') ? 'false' : 'true'} ${/ un (\S+),/.exec(line)?.[1]}`)
          .sort(),
    });
  });
  afterAll(() => here.stop());
  return here;
}
