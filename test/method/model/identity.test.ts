import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCorpusPath } from '../../../lib/intake/corpus-path.js';
import { packagePath } from '../../../lib/package-path.js';
import { loadModel } from '../../../lib/use-cases/research/model-path.js';
import { prepared } from '../../support/invented-corpus.js';
import { modelOf, scorerOf } from './trained.js';

const CHOICES = {
  who: ['el denunciante', 'la denunciante'],
  name: ['Juan García', 'Mohamed El Idrissi', 'María del Carmen López', 'Xiaoling Wang'],
  age: ['19', '47', '83'],
  nation: ['española', 'marroquí', 'china', 'rumana'],
  town: ['Madrid', 'Ciudad Real', 'Algeciras', 'Santa Cruz de Tenerife'],
  id: ['12345678Z', 'X1234567L'],
  phone: ['612 345 678', '+34 911234567'],
  look: ['negro', 'magrebí', 'de etnia gitana', 'sudamericano'],
};

const sentence = ({ who, name, age, nation, town, id, phone, look }) =>
  `Comparece ${who}, ${name}, de ${age} años, de nacionalidad ${nation}, con domicilio en ${town}, documento ${id} y ` +
  `teléfono ${phone}. Dice que el autor era un varón ${look} que huyó corriendo.`;

const choosing = (pick) => Object.fromEntries(Object.entries(CHOICES).map(([slot, values]) => [slot, pick(values)]));

// The identities in training give the label away, so a model that could see them would lean on them.
const examples = await readCorpusPath(packagePath('examples', 'robos.csv'));
const biased = examples.map((row) => ({
  ...row,
  text: `${row.text} ${sentence(choosing((values) => values[Number(row.label === 'deceptive')]))}`,
}));

describe.each(['ngram', 'veripol', 'decour', 'reference'])('the %s model', (name) => {
  it('gives the same probability whoever and wherever a report is about', async () => {
    const model = name === 'reference' ? await loadModel(name) : modelOf(prepared(biased, { language: 'es' }), name);
    const { score } = scorerOf(model);
    const identities = fc.record(choosing((values) => fc.constantFrom(...values)));
    fc.assert(
      fc.property(fc.constantFrom(...examples), identities, identities, ({ text }, one, other) => {
        const [first, second] = [one, other].map((identity) => score({ text: `${text} ${sentence(identity)}` }));
        expect(first.status).toBe('scored');
        expect(second.probability).toBe(first.probability);
      }),
    );
  });
});
