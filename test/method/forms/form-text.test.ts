import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { encodeModel, readCorpus, score, train } from '../../../lib/index.js';
import { auc } from '../../../lib/method/evaluate/auc.js';
import { quoteFormText } from '../../../lib/method/model/set-aside.js';
import { learnFormText } from '../../../lib/method/text/form-text/learn.js';
import { shingle } from '../../../lib/method/text/form-text/shingles.js';
import { readText, textSettings } from '../../../lib/method/text/read.js';
import { packagePath } from '../../../lib/package-path.js';
import { loadBundledPack } from '../../../lib/use-cases/research/packs.js';
import { corpusPath, hasSharedData } from '../../support/shared-data.js';

const rows = await readCorpus(packagePath('examples', 'robos.csv'));
const stories = rows.map(({ text }) => text);

const NAMES = ['Fulano', 'María del Carmen Mengana', 'Zutano de Tal', 'Perengana'];
const north = (i = 0) =>
  `La sala de atención del distrito abre de lunes a viernes por la mañana, y en ella le recibe ${NAMES[i % 4]} en la mesa ${i}. ` +
  'Conviene traer este papel en cada visita junto con una fotografía reciente y un bolígrafo azul.';
const SOUTH =
  'Nuestro servicio de mediación vecinal ofrece charlas gratuitas cada trimestre en la biblioteca del barrio, abiertas a familias y comercios, con inscripción por orden de llegada.';
const STOCK =
  'Que no podría reconocer al autor. Que no hubo testigos de lo ocurrido. Que no tiene lesiones de ningún tipo. Que no vio arma alguna.';

const pack = loadBundledPack('es');
const reading = (text, formText = undefined) => readText(text, pack, { ...textSettings(), formText });
const learn = (texts) =>
  learnFormText(
    texts.map((text) => shingle(reading(text)).shingles),
    (i) => reading(texts[i]),
    'es',
  );
const readOf = (text, formText) =>
  reading(text, formText)
    .spans.map(({ start, end }) => text.slice(start, end))
    .join(' ');
const withFirst = (count, change) => stories.map((story, i) => (i < count ? change(story, i) : story));

describe('a recurring passage', () => {
  it('is form text in 20 cases, and not in 19', () => {
    const add = (story) => `${story} ${SOUTH}`;
    expect(learn(withFirst(19, add))).toEqual([]);
    expect(learn(withFirst(20, add))).toMatchObject([{ cases: 20 }]);
  });

  it('counts copies of one report as one case', () => {
    const texts = withFirst(10, (story) => `${story} ${SOUTH}`);
    expect(learn([...texts, ...texts, ...texts])).toEqual([]);
  });

  it('counts the versions of a case as one', async () => {
    const texts = withFirst(20, (story) => `${story} ${SOUTH}`);
    const passages = async (groupOf) =>
      (
        await train(
          rows.map((row, i) => ({ ...row, text: texts[i], group: groupOf(i) })),
          { language: 'es' },
        )
      ).text.formText;
    expect(await passages((i) => `case ${i}`)).toHaveLength(1);
    expect(await passages((i) => `case ${Math.floor(i / 10)}`)).toBeUndefined();
  });

  it('is left unread wherever it stands, though its names and numbers vary', () => {
    const formText = learn(withFirst(24, (story, i) => `${story}\n${north(i)}`));
    const [first, ...rest] = stories[40].split(/(?<=\.) /);
    for (const text of [
      `${north(99)} ${stories[40]}`,
      `${first} ${north(2)} ${rest.join(' ')}`,
      `${stories[40]}\n\n${north(7).toUpperCase()}`,
    ]) {
      expect(readOf(text, formText)).toBe(stories[40]);
    }
  });

  it('is learned and found with a word changed in every copy', () => {
    const changed = (place) => SOUTH.split(' ').with(place, 'xyz').join(' ');
    const formText = learn(withFirst(40, (story, i) => `${story} ${changed((7 * i) % 25)}`));
    fc.assert(
      fc.property(fc.nat(24), fc.constantFrom(...stories), (place, story) => {
        expect(readOf(`${story} ${changed(place)}`, formText)).toBe(readOf(story, []));
      }),
    );
  });

  it('is told from stories that are themselves made of recurring sentences', () => {
    const sentences = [0, 2, 7].flatMap((row) => stories[row].split(/(?<=\.) /));
    const made = fc
      .sample(fc.shuffledSubarray(sentences, { minLength: 4, maxLength: 5 }), 300)
      .map((some) => some.join(' '));
    const formText = learn(made.map((story, i) => (i % 3 ? story : `${story} ${SOUTH}`)));
    expect(made.filter((story) => readOf(`${story} ${SOUTH}`, formText) !== story).slice(0, 3)).toEqual([]);
  });

  it('is the same in any order of the rows', () => {
    const texts = stories.map((story, i) => [story, i % 2 ? north(i) : '', i % 3 ? SOUTH : ''].join(' '));
    expect(learn(texts)).toHaveLength(2);
    expect(learn(texts.toReversed())).toEqual(learn(texts));
  });
});

describe('what stays', () => {
  it('is a story that is told again and again, also with other details or remarks', () => {
    const retold = (i) => stories[0].replace('cien', `${i}`).replace('verdes', NAMES[i % 4]);
    expect(learn([...stories, ...Array.from({ length: 30 }, (_, i) => retold(i))])).toEqual([]);
    const remark = (i) => stories[i + 1].split(' ').slice(0, 18).join(' ');
    expect(learn(Array.from({ length: 30 }, (_, i) => `${retold(i)} ${remark(i)}.`))).toEqual([]);
  });

  it('is the stock sentences about the event, alone or beside form text', () => {
    expect(learn(withFirst(50, (story) => `${story} ${STOCK}`))).toEqual([]);
    const formText = learn(withFirst(50, (story) => `${story} ${STOCK} ${SOUTH}`));
    expect(readOf(`${stories[60]} ${STOCK} ${SOUTH}`, formText)).toBe(`${stories[60]} ${STOCK}`);
  });
});

describe('a model', () => {
  const withOffices = rows.map((row, i) => ({
    ...row,
    text: `${row.text} ${row.label === 'deceptive' ? north(i) : SOUTH}`,
  }));
  let model;
  beforeAll(async () => {
    model = await train(withOffices, { language: 'es' });
  });

  it("scores as if no office's paragraph had ever been there", async () => {
    const clean = await train(rows, { language: 'es' });
    for (const paragraph of ['', north(), SOUTH]) {
      expect(score(model, `${stories[3]} ${paragraph}`).probability).toBeCloseTo(
        score(clean, stories[3]).probability,
        6,
      );
    }
  });

  it('holds no word of them, and quotes them from texts without what varies', async () => {
    expect(new TextDecoder().decode(encodeModel(model))).not.toMatch(/bolígrafo|biblioteca/);
    const quoted = await quoteFormText(
      model,
      pack,
      withOffices.map(({ text }) => text),
    );
    expect(quoted.map(({ wording }) => wording).sort()).toEqual([
      expect.stringMatching(/^La sala de atención .* le recibe … .*Conviene traer .* azul$/),
      SOUTH.slice(0, -1),
    ]);
    expect(JSON.stringify(quoted)).not.toMatch(/Fulano|Mengana|Zutano/);
  });
});

it.skipIf(!hasSharedData)('two offices that change places cost the hotel reviews at most 0.01 of AUC', async () => {
  const offices = [
    'This branch keeps a register of all guest comments, which staff go through every quarter with the regional board, and a summary hangs in the lobby by the lifts.',
    'Our east desk collected these remarks on paper during the annual survey and typed them up afterwards. Spelling has been left exactly as the guest wrote it.',
  ];
  const all = (await readCorpus(corpusPath('ott-hotels'))).filter((_, i) => i % 2 === 0);
  const [training, test] = [
    all.filter(({ metadata }) => metadata.fold !== '1'),
    all.filter(({ metadata }) => metadata.fold === '1'),
  ];
  const fromOffices = (some, falseOffice) =>
    some.map((row, i) => ({
      ...row,
      text: `${row.text} ${offices[(row.label === 'deceptive') === i % 10 > 0 ? falseOffice : 1 - falseOffice]}`,
    }));
  const aucOf = async (learned, tested) => {
    const model = await train(learned, { language: 'en' });
    const scores = tested.map(({ text }) => score(model, text).probability ?? 0.5);
    return auc(
      Uint8Array.from(tested, ({ label }) => label === 'deceptive'),
      Float64Array.from(scores),
    );
  };
  const [plain, swapped] = [await aucOf(training, test), await aucOf(fromOffices(training, 0), fromOffices(test, 1))];
  expect(plain).toBeGreaterThan(0.9);
  expect(swapped).toBeGreaterThan(plain - 0.01);
});
