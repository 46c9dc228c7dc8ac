import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assertsSomething } from '../../../lib/method/text/assertion.js';
import { isOtherLanguage } from '../../../lib/method/text/language-check.js';
import { isStopWord } from '../../../lib/method/text/stop-words.js';
import { loadBundledPack } from '../../../lib/use-cases/research/packs.js';
import { read, seen } from './support.js';

const REPORT =
  'La denunciante caminaba por Ciudad Real cuando un varón negro le quitó el teléfono móvil. No pudo verle la cara, y al final huyó.';

describe('how a text was typed or saved', () => {
  it('makes no difference for any whitespace', () => {
    const space = fc.string({
      unit: fc.constantFrom(' ', '\n', '\r\n', '\t', '\u00a0', '\u202f', '\f'),
      minLength: 1,
      maxLength: 3,
    });
    const words = REPORT.split(' ');
    fc.assert(
      fc.property(fc.array(space, { minLength: words.length, maxLength: words.length }), (spaces) => {
        expect(seen(words.map((word, at) => word + spaces[at]).join(''))).toEqual(seen(REPORT));
      }),
    );
  });

  it.each([
    ['decomposed accents', REPORT.normalize('NFD')],
    ['a byte-order mark', `\ufeff${REPORT}`],
    ['a ligature', REPORT.replace('fi', 'ﬁ')],
    ['soft hyphens', REPORT.replace('caminaba', 'cami\u00adnaba').replace('teléfono', 'telé\u00ad\nfono')],
    ['hyphens at line ends', REPORT.replace('denunciante', 'denun-\nciante').replace('caminaba', 'camina-\r\nba')],
    ['capitals', REPORT.toUpperCase()],
    ['missing accents', REPORT.replace('teléfono móvil', 'telefono movil')],
  ])('makes no difference for %s', (_, text) => {
    expect(seen(text)).toEqual(seen(REPORT));
  });

  it('makes no difference for an apostrophe typed for an Italian accent', () => {
    expect(seen("Perche' e' gia' buio, pero' non vedo PIU' un po' di citta'.", 'it')).toEqual(
      seen("Perché è già buio, però non vedo PIÙ un po' di città.", 'it'),
    );
  });

  it('keeps a hyphen that belongs to the word at a line end', () => {
    expect(seen('a well-\nknown bar', 'en')).toEqual(seen('a well-known bar', 'en'));
  });
});

describe('the language check', () => {
  const TEXTS = {
    es: 'Ayer por la noche, cuando volvía a casa, dos hombres se me acercaron y me robaron el móvil y la cartera con todos los documentos.',
    it: 'Ieri sera, mentre tornavo a casa, due uomini si sono avvicinati e mi hanno rubato il telefono e il portafoglio con tutti i documenti.',
    en: 'Last night, while I was walking home, two men came up to me and stole my phone and my wallet with all of the documents.',
    pt: 'Ontem à noite, quando voltava para casa, dois homens aproximaram-se de mim e roubaram o meu telemóvel e a carteira com todos os documentos.',
    ca: 'Ahir a la nit, quan tornava cap a casa, dos homes se em van acostar i em van robar el mòbil i la cartera amb tots els documents.',
    gl: 'Onte pola noite, cando volvía para a casa, dous homes achegáronse a min e roubáronme o móbil e a carteira con todos os documentos.',
    fr: 'Hier soir, en rentrant chez moi, deux hommes se sont approchés de moi et ont volé mon téléphone et mon portefeuille avec tous les documents.',
    de: 'Gestern Abend kamen auf dem Heimweg zwei Männer auf mich zu und stahlen mein Handy und meine Brieftasche mit allen Dokumenten darin.',
    ru: 'Вчера вечером двое мужчин украли мой телефон и кошелёк.',
    zh: '昨天晚上我回家的时候，两个男人偷了我的手机和钱包。',
  };
  const isOther = (text, language) => isOtherLanguage(read(text, language), loadBundledPack(language));

  it.each(['es', 'it', 'en'])('takes only %s for its own, in capitals too', (language) => {
    for (const spell of [String, (text) => text.toUpperCase()]) {
      expect(Object.keys(TEXTS).filter((each) => !isOther(spell(TEXTS[each]), language))).toEqual([language]);
    }
  });

  it('accepts a Spanish report with Galician and Catalan names and a quotation', () => {
    const text =
      'Que iba por la rúa do Vilar hacia la plaza, después de cenar con unos amigos en el bar Els Amics, cuando un hombre le dijo "dame os cartos" y le quitó el móvil o la cartera, no lo sabe bien, y se fue corriendo hacia la estación de autobuses.';
    expect(isOther(text, 'es')).toBe(false);
  });

  it('accepts a Spanish report full of brand names, and very short answers', () => {
    const brands =
      'Que le robaron un iPhone Pro Max, un MacBook Air, unas gafas Ray-Ban Wayfarer, una chaqueta The North Face, unas zapatillas Nike Air Force, un smartwatch Garmin Forerunner, los auriculares Bose QuietComfort y una mochila Eastpak con la PlayStation.';
    expect([brands, brands.toUpperCase(), brands.toLowerCase()].map((text) => isOther(text, 'es'))).toEqual([
      false,
      false,
      false,
    ]);
    expect(['Sì.', 'Okay.', 'Boh', ''].some((text) => isOther(text, 'it'))).toBe(false);
  });
});

describe('assertions', () => {
  const asserts = (text, language) => assertsSomething(read(text, language), loadBundledPack(language));

  it.each([
    [
      'it',
      ['Sì.', 'No .', 'Non ricordo.', 'Marco.', 'Ero a casa, no?', 'Mi disse "dove vai?".', "Come? Non c'ero."],
      ['Come?', 'Eh...', 'Ma io...', 'Scusi, non ho capito la domanda.', 'Buongiorno.', 'Lo giuro.', ''],
    ],
    ['es', ['No.', 'Estaba en casa.'], ['¿Cuándo?', 'Pues, bueno...', 'No entiendo la pregunta.']],
    [
      'en',
      ['Yes.', 'I was not there.'],
      ['Which day?', 'Um, well.', "Sorry, I don't understand the question.", 'Thank you.'],
    ],
  ])('are told from questions and mere talk in %s', (language, asserting, others) => {
    expect([...asserting, ...others].filter((text) => asserts(text, language))).toEqual(asserting);
  });
});

it('keeps negations out of the stop words', () => {
  expect(['el', 'de', 'no', 'sin', 'bolso'].filter((lemma) => isStopWord(lemma, loadBundledPack('es')))).toEqual([
    'el',
    'de',
  ]);
});
