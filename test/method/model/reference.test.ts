import { expect, it } from 'vitest';
import { readText } from '../../../lib/method/text/read.js';
import { loadModel } from '../../../lib/use-cases/research/model-path.js';
import { loadBundledPack } from '../../../lib/use-cases/research/packs.js';
import { scorerOf } from './trained.js';

const model = await loadModel('reference');

// Both reports are fictional.
const VAGUE =
  'Que el día de ayer alguien le dio un empujón por la espalda y le arrancó el bolso, que contenía un teléfono móvil ' +
  'iPhone y doscientos euros en efectivo. Que no pudo ver al autor, que llevaba casco. Que tiene póliza de seguro.';
const DETAILED =
  'Que al bajar del autobús y entrar en el portal un joven delgado, con barba y pelo corto, le agarró del cuello para ' +
  'quitarle la cadena con su colgante, que forcejearon y empezó a gritar, por lo que salió un vecino que llamó a la ' +
  'policía, y que le atendió un médico, cuyo parte adjunta, y que sin duda lo reconocería por la cara.';

it('was built with the Spanish pack that ships (if not, run tools/models/build-reference.ts)', () => {
  expect(model.packChecksum).toBe(loadBundledPack('es').checksum);
});

it('ranks reports as section 5 of the paper describes, names its three families and carries its caveat', () => {
  const [vague, detailed] = [VAGUE, DETAILED].map((text) => scorerOf(model).score({ text }));
  expect([vague.priority, detailed.priority]).toEqual(['high', 'low']);
  const families = Object.fromEntries(vague.contributions.map(({ feature, family }) => [feature, family]));
  expect(families).toMatchObject({ casco: 'modus-operandi', '#NEG': 'morphosyntax', póliza: 'detail' });
  expect(vague.notice).toMatch(/model-written back-translation of 130 of the 160.*never been validated/);
});

it('has only lemmas that the pack can give and does not mask', () => {
  const canBeRead = (term) =>
    [`el ${term}`, `la ${term}`, `quiere ${term}`, `un bolso ${term}`].some((text) =>
      readText(text, loadBundledPack('es'), model.text).words.some(({ lemma }) => lemma === term),
    );
  const lemmas = model.predictor.variables.filter(({ kind }) => kind === 'lemma').map(({ term }) => term);
  expect(lemmas.filter((term) => !canBeRead(term))).toEqual([]);
});
