import { prepareCorpus } from '../../lib/method/features/prepare-corpus.js';
import { seededRandom } from '../../lib/method/solvers/random.js';
import { textSettings } from '../../lib/method/text/read.js';
import { loadBundledPack } from '../../lib/use-cases/research/packs.js';

const SUBJECTS = ['I', 'We', 'The clerk', 'My friend', 'A guard', 'The driver'];
const VERBS = ['saw', 'took', 'carried', 'dropped', 'found', 'pulled', 'opened'];
const OBJECTS = {
  deceptive: ['phone', 'wallet', 'policy', 'receipt', 'helmet', 'laptop', 'bag', 'door'],
  truthful: ['chain', 'bicycle', 'bandage', 'ladder', 'bottle', 'jacket', 'bag', 'door'],
};
const ENDINGS = ['near the station', 'very quickly', 'in the evening', 'without a word', 'and then left'];

/** Fictional English reports whose objects hint at the label. Groups and stations have nothing to do with it. */
export function inventedRows(count, { seed = 1, sentences = 5 } = {}) {
  const random = seededRandom(seed);
  const one = (choices) => choices[Math.floor(random() * choices.length)];
  return Array.from({ length: count }, (_, i) => {
    const [label, other] = i % 2 ? ['deceptive', 'truthful'] : ['truthful', 'deceptive'];
    const sentence = () =>
      `${one(SUBJECTS)} ${one(VERBS)} the ${one(OBJECTS[random() < 0.8 ? label : other])} ${one(ENDINGS)}.`;
    const metadata = { station: one(['north', 'south', 'east']), fold: String(1 + (i % 3)) };
    return {
      id: `r${i}`,
      text: Array.from({ length: sentences }, sentence).join(' '),
      label,
      group: `g${Math.floor(i / 6)}`,
      metadata,
    };
  });
}

/** What a unit has: `known` false rows, and an archive of `size` with no labels. `hidden` are its false ones. */
export function inventedUnit({ known = 60, size = 400, rate = 0.15, seed = 1 } = {}) {
  const rows = inventedRows(2 * (known + size), { seed, sentences: 7 }).map((row) => ({
    ...row,
    group: undefined,
    metadata: {},
  }));
  const [deceptive, truthful] = ['deceptive', 'truthful'].map((label) => rows.filter((row) => row.label === label));
  const hidden = deceptive.slice(known, known + Math.round(rate * size));
  const archive = [...hidden, ...truthful.slice(0, size - hidden.length)].map(({ label, ...row }) => row);
  return { known: deceptive.slice(0, known), archive, hidden: new Set(hidden.map(({ id }) => id)) };
}

export const prepared = (rows, { unit = 'document', language = 'en', dictionary, archive } = {}) =>
  prepareCorpus(
    rows,
    loadBundledPack(language),
    { unit, text: textSettings(), dictionary },
    archive && { rows: archive },
  );

export const asJsonLines = (rows) =>
  rows
    .map(({ metadata, label, ...row }) => JSON.stringify({ ...row, ...metadata, label: String(label === 'truthful') }))
    .join('\n');
