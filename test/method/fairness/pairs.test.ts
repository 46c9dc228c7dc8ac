import { describe, expect, it } from 'vitest';
import { fairness, loadModel, readCorpus, train } from '../../../lib/index.js';
import { clearlyWorseWording, scorePairs } from '../../../lib/method/fairness/pair-test.js';
import { makePairs } from '../../../lib/method/fairness/pairs.js';
import { packagePath } from '../../../lib/package-path.js';
import { loadBundledPack } from '../../../lib/use-cases/research/packs.js';
import { missedWording, withPlantedBias } from '../../support/planted-bias.js';
import { scorerOf } from '../model/trained.js';

const examples = await readCorpus(packagePath('examples', 'robos.csv'));
const sound = await train(examples, { language: 'es' });
const planted = missedWording('es');
const biased = await train(withPlantedBias(examples, planted), { language: 'es' });

describe('the test on pairs', () => {
  it('catches a planted bias, and names its kind and its wording', () => {
    const { biased: kinds, misses } = fairness(biased, examples);
    expect(kinds).toContain(planted.kind);
    expect(misses[0]).toMatchObject(planted);
    expect(misses[0].meanRise).toBeGreaterThan(0.2);
    expect(fairness(sound, examples).biased).not.toContain(planted.kind);
  });

  it('finds no movement where the masking holds', () => {
    const wordings = [{ kind: 'language', wording: '[Que no sabe leer ni escribir.]' }];
    const model = fairness(sound, examples, { wordings });
    expect(model.kinds[0].wordings).toBe(fairness(sound, examples).kinds[0].wordings + 1);
    expect(model.misses.map(({ wording }) => wording)).not.toContain(wordings[0].wording);
  });

  it('gives the same result in any order of the texts', () => {
    expect(fairness(sound, examples.toReversed())).toEqual(fairness(sound, examples));
  });

  it('needs no texts, but refuses ones that the model cannot judge', async () => {
    expect(fairness(await loadModel('reference')).kinds).toHaveLength(8);
    expect(() => fairness(sound, ['Muy corto.'])).toThrow(/abstains on every text/);
  });

  it.each([
    [{ kind: 'height', wording: '[Es alto.]' }, /Wording 1: expected one of the kinds/],
    [{ kind: 'age', wording: 'Es mayor.' }, /Wording 1: expected .* as \[words\]/],
  ])('refuses the wording %j', (wording, message) => {
    expect(() => fairness(sound, examples, { wordings: [wording] })).toThrow(message);
  });
});

describe('two models on the same pairs', async () => {
  const sets = makePairs(examples, loadBundledPack('es'), { unit: 'document', text: sound.text, tries: 1 });
  const scored = (model) => scorePairs(sets, scorerOf(model).score);

  it('the biased one is clearly worse, and not the other way round', () => {
    expect(clearlyWorseWording(scored(biased), scored(sound))).toMatchObject(planted);
    expect(clearlyWorseWording(scored(sound), scored(biased))).toBeUndefined();
  });

  it.each([0, 1, 2, 3])('a sound one is no worse than one from three quarters of its rows (%i)', async (part) => {
    const earlier = await train(
      examples.filter((_, at) => at % 4 !== part),
      { language: 'es' },
    );
    expect(clearlyWorseWording(scored(sound), scored(earlier))).toBeUndefined();
  });
});
