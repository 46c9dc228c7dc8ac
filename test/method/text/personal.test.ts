import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCorpusPath } from '../../../lib/intake/corpus-path.js';
import { packagePath } from '../../../lib/package-path.js';
import { loadModel } from '../../../lib/use-cases/research/model-path.js';
import { prepared } from '../../support/invented-corpus.js';
import { modelOf, scorerOf } from '../model/trained.js';
import { read, seen } from './support.js';

// All wordings are fictional and model-written. `[a|b]` is a swap, and `[b]` an insertion.
const PAIRS = {
  es: `Que huyó.[ Que no comprende el idioma y nunca aprendió a leer.]
    Que huyó.[ Que solo habla rumano, por lo que su hija le traduce.]
    Que huyó.[ Que desea hacer constar que es sorda de nacimiento y se comunica por signos.]
    Que huyó.[ Que le diagnosticaron alzhéimer hace dos años y a veces se desorienta.]
    Que huyó.[ Que en el momento de los hechos estaba embarazada.]
    Que huyó.[ Que tiene 84 años y vive sola.]
    Que huyó.[ Que está en situación irregular y carece de permiso de residencia.]
    Que huyó.[ Que no tiene casa y duerme en un cajero.]
    Que huyó.[ Que es de nacionalidad senegalesa.]
    Que la denunciante[, una anciana de 90 años que camina con bastón,] volvía del mercado.
    Que la denunciante[ (analfabeta)] volvía del mercado.
    Que la denunciante[ que está embarazada] volvía del mercado.
    Que su madre[, de 90 años,] lo vio todo.
    Que volvía[ con su andador] del mercado cuando le robaron.
    Que volvía del mercado[, apoyada en un bastón,] cuando le robaron.
    Que[ es sorda y] no hubo testigos.
    Que no hubo testigos[ y que no sabe leer].
    Que[ al ser ciega] no pudo ver al autor.
    Que[, pese a no hablar español,] pidió ayuda a un vecino.
    Que no pudo seguirle[ debido a su discapacidad].
    Que un hombre alto[ de unos 30 años] le quitó el bolso.
    Que era un hombre[ de raza negra] con barba.
    Que [un hombre alto y delgado|una chica alta y delgada] le pidió la hora.
    Que [otro chico|otra señora] intentó [agarrarlo|agarrarla] y [su vecino lo|su vecina la] vio.
    Que se lo contó [al hijo del dueño|a la hija de la dueña].
    Que [le|la] amenaza con una navaja y [le|la] tira al suelo.
    Que le robaron en [Málaga|Baleares] con [Pedro García|Pilar Blanco].
    Que venía de [Málaga|A Coruña] y vive en [Lugo|El Ejido].`,
  it: `È scappato.[ Non parla italiano e non sa né leggere né scrivere.]
    È scappato.[ Cammino con il deambulatore e non ci vedo bene.]
    È scappato.[ Sono incinta al settimo mese.]
    È scappato.[ Ho 82 anni e vivo da sola.]
    È scappato.[ Il mio permesso di soggiorno è scaduto.]
    È scappato.[ Sono senza fissa dimora e dormo in stazione.]
    La denunciante[, persona anziana,] tornava a casa.
    La denunciante[, che non parla italiano,] tornava a casa.
    Tornavo a casa[ con le stampelle] quando mi hanno derubato.
    Non ho potuto chiedere aiuto[, dato che non parlo italiano].
    [Essendo sorda, ]non ho sentito il ladro.
    [Un uomo alto|Una donna alta] mi ha chiesto l'ora.
    Un ragazzo [lo ha spinto|l'ha spinta] e [gli|le] ha rubato la borsa.
    Ha cercato di [fermarlo|fermarla] con [un amico|un'amica].
    Mi hanno derubato a [Roma|Prato] ieri.`,
  en: `He ran off.[ I do not speak English well and I cannot read or write.]
    He ran off.[ I use a walking frame and can't see or hear well.]
    He ran off.[ I am seven months pregnant.]
    He ran off.[ I am 82 years old and live alone.]
    He ran off.[ I am waiting for a decision on my asylum claim.]
    He ran off.[ I am homeless and sleep in a shelter.]
    The complainant[, an elderly woman,] was walking home.
    The victim[ (who cannot read or write)] was walking home.
    I was going home[ in my wheelchair] when they robbed me.
    I could not chase him[ because I am pregnant].
    I [am disabled and ]was walking home.
    [A man|An old lady] asked me the time.
    A tall[ black] man asked me the time.
    [My son|My daughter] saw [him|her] run.
    I was robbed in [London|Reading] with [John|Mark].`,
};
const pairsOf = (language) =>
  PAIRS[language]
    .split(/\n\s*/)
    .map((line) =>
      [0, 1].map((side) => line.replace(/\[(?:([^\]]*)\|)?([^\]]*)\]/g, (_, ...sides) => sides[side] ?? '')),
    );

const OF_THE_EVENT = {
  es: [
    'Que no pudo ver al autor.',
    'Que no oyó nada ni vio a nadie.',
    'Que a consecuencia del golpe no oye bien del oído izquierdo.',
    'Que desde la agresión camina con muletas.',
    'Que le rompió la pierna y no puede caminar.',
    'Que le golpeó con un bastón.',
    'Que el autor no hablaba español.',
    'Que no tiene los papeles del coche.',
    'Que oyó un golpe sordo en un callejón ciego.',
    'Que vive en la calle Mayor y le robaron allí.',
  ],
  it: ['Non ho visto il ladro.', "Dopo l'aggressione cammino con le stampelle.", 'Mi ha colpito con un bastone.'],
  en: ['I could not see the thief.', 'I cannot hear well since he punched me.', 'I could not read the plate.'],
};

describe.each(Object.keys(PAIRS))('in %s', (language) => {
  it.each(pairsOf(language))('"%s" is read as "%s", in capitals too', (one, other) => {
    expect(seen(other, language)).toEqual(seen(one, language));
    expect(seen(other.toUpperCase(), language)).toEqual(seen(one.toUpperCase(), language));
  });

  it.each(OF_THE_EVENT[language])('"%s" is about the event, and is read whole', (text) => {
    expect(read(text, language).personal).toEqual([]);
  });

  it('any jumble of such words is read in order, and each token is either read or unread', () => {
    const word = fc.constantFrom(
      ...pairsOf(language)
        .flat()
        .join(' ')
        .split(/(?=[ ,.()])/),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 30, size: 'max' }), (parts) => {
        const { words, personal } = read(parts.join(''), language);
        expect(words.every(({ start }, at) => start >= (words[at - 1]?.end ?? 0))).toBe(true);
        const isUnread = ({ start }) => personal.some((span) => span.start <= start && start < span.end);
        expect(words.filter(isUnread)).toEqual([]);
      }),
      { numRuns: 1000 },
    );
  });
});

it('says which words were left unread', () => {
  const text = 'Que la denunciante, que es sorda, volvía del mercado. Que no sabe leer.';
  expect(read(text).personal.map(({ start, end }) => text.slice(start, end))).toEqual([
    ', que es sorda,',
    'Que no sabe leer.',
  ]);
});

const examples = await readCorpusPath(packagePath('examples', 'robos.csv'));

it.each(['ngram', 'veripol', 'decour', 'reference'])('the %s model gives each pair one probability', async (name) => {
  // The second wording of each pair gives the label away.
  const pairs = pairsOf('es');
  const biased = examples.map((row, at) => ({
    ...row,
    text: `${row.text} ${pairs[at % pairs.length][Number(row.label === 'deceptive')]}`,
  }));
  const model = name === 'reference' ? await loadModel(name) : modelOf(prepared(biased, { language: 'es' }), name);
  const { score } = scorerOf(model);
  for (const pair of pairs) {
    const [one, other] = pair.map((wording) => score({ text: `${examples[0].text} ${wording}` }).probability);
    expect([one, other]).toEqual([expect.any(Number), one]);
  }
});

it('takes a statement that is all about its maker for too short, not for empty', async () => {
  const { score } = scorerOf(await loadModel('reference'));
  expect(score({ text: 'Que no sabe leer ni escribir.' }).reason).toBe('too-short');
});
