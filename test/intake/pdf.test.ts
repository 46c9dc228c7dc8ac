import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { at, lines, pdfOf, read, STORY } from './made-pdf.js';

const TEXT = STORY.join('\n');
const textOf = async (...pages) => (await read(pdfOf(...pages))).text;
const LEFT = [
  'Que volvía a su casa por la avenida',
  'cuando un hombre joven se le acercó',
  'por la espalda y le dio un fuerte tirón',
  'del bolso.',
];
const RIGHT = [
  'Que el autor huyó corriendo hacia el',
  'parque sin que ella pudiera llegar a',
  'verle la cara ni la ropa que llevaba en',
  'ese momento.',
];

describe('the order of the text', () => {
  it('is that in which its lines stand, however they were drawn', async () => {
    const drawn = STORY.map((text, line) => at(72, 200 + 14 * line, text));
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(drawn, { minLength: drawn.length }), async (shuffled) => {
        expect(await textOf(shuffled.join(''))).toBe(TEXT);
      }),
      { numRuns: 20 },
    );
  });

  it.each([
    ['one after the other', lines(LEFT) + lines(RIGHT, { left: 310 })],
    ['the right one first', lines(RIGHT, { left: 310 }) + lines(LEFT)],
    ['half a line apart', lines(LEFT) + lines(RIGHT, { left: 310, top: 207.5 })],
    [
      'across',
      LEFT.map((text, line) => at(72, 200 + 14 * line, text) + at(310, 200 + 14 * line, RIGHT[line])).join(''),
    ],
  ])('follows two columns that are drawn %s', async (_, columns) => {
    expect((await textOf(at(72, 170, STORY[0]) + columns)).split(/\n+/)).toEqual([STORY[0], ...LEFT, ...RIGHT]);
  });

  it('puts a label before its cell, though it stands half way down', async () => {
    const table = lines(['Descripción de', 'los hechos'], { top: 214 }) + lines(STORY, { left: 150 });
    expect(await textOf(table)).toBe(`Descripción de\nlos hechos\n${TEXT}`);
  });

  it('keeps labels with their values, though all the labels were drawn first', async () => {
    const form = lines(['Atestado', 'Dependencia', 'Fecha']) + lines(['12/26', 'Centro', '1/2/2026'], { left: 200 });
    expect(await textOf(form)).toBe('Atestado\t12/26\nDependencia\tCentro\nFecha\t1/2/2026');
  });

  it('keeps a transcript’s line numbers with their lines', async () => {
    expect(await textOf(lines(STORY, { left: 100 }) + lines([1, 2, 3, 4]))).toBe(
      STORY.map((text, line) => `${line + 1}\t${text}`).join('\n'),
    );
  });

  it('has an empty line between paragraphs', async () => {
    expect(await textOf(lines(STORY) + lines(STORY, { top: 270 }))).toBe(`${TEXT}\n\n${TEXT}`);
  });

  it.each([0, 90])('is the same for sideways text on a page rotated by %i', async (degrees) => {
    const content = STORY.map((text, line) => at(200 + 14 * line, 700, text, { turn: '0 1 -1 0' })).join('');
    expect(await textOf({ content, entries: `/Rotate ${degrees}` })).toBe(TEXT);
  });
});

describe('what is drawn', () => {
  it.each([
    ['the text again, for bold', lines(STORY, { left: 72.4 })],
    ['a slanted watermark', at(150, 300, 'COPIA', { size: 14, turn: '.7 .7 -.7 .7' })],
    ['a level watermark', at(150, 230, 'COPIA', { size: 70 })],
    ['a pale watermark', at(150, 230, 'COPIA', { size: 30, state: '.8 g' })],
    ['a tagged watermark', `/Artifact <</Subtype/Watermark>> BDC ${at(150, 400, 'COPIA')} EMC`],
    [
      'a stamp up the margin',
      at(30, 700, `Firmado electrónicamente ${'CSV '.repeat(30)}`, { size: 7, turn: '0 1 -1 0' }),
    ],
    ['invisible text', at(72, 400, 'oculto', { state: '3 Tr' })],
    ['text off the page', at(700, 400, 'fuera')],
  ])('is not read if it is %s', async (_, extra) => {
    expect(await textOf(lines(STORY) + extra)).toBe(TEXT);
  });

  it('is parted into words by its gaps, where two lines are drawn a word of each in turn', async () => {
    const drawn = at(72, 200, 'Le') + at(72, 214, 'el') + at(87.3, 200, 'robó') + at(83.6, 214, 'bolso');
    expect(await textOf(drawn)).toBe('Le robó\nel bolso');
  });

  it('is one letter if an accent is drawn before its letter, or long after it', async () => {
    const before = 'BT /F1 11 Tf 72 600 Td [(Me rob) -110 (´) 443 (o el)] TJ ET\n';
    expect(await textOf(before + at(72, 256, 'arbol') + at(73.2, 256, '´'))).toBe('Me robó el\nárbol');
  });

  it('includes what was typed into fields and onto the page, in its place', async () => {
    const annotations = [
      '<</Subtype/Widget/FT/Tx/T(b)/Ff 4096/V(Le robaron.\\rHuyó.)/Rect[72 520 500 620]>>',
      '<</Subtype/Widget/FT/Tx/T(a)/V(12/26)/Rect[150 652 250 668]>>',
      '<</Subtype/Widget/FT/Tx/T(c)/F 2/V(oculto)/Rect[72 400 250 416]>>',
      '<</Subtype/FreeText/Contents(Añade algo.)/Rect[72 490 250 506]>>',
      '<</Subtype/Text/Contents(comentario)/Rect[72 300 90 316]>>',
    ];
    const text = await textOf({
      content: at(72, 186, 'Atestado:') + at(72, 214, 'Hechos:') + at(72, 400, 'Firma'),
      annotations,
    });
    expect(text.split(/\n+/)).toEqual(['Atestado:\t12/26', 'Hechos:', 'Le robaron.', 'Huyó.', 'Añade algo.', 'Firma']);
  });
});

describe('a PDF of one page', () => {
  const page = (...placed) => read(pdfOf(placed.map(([text, top]) => at(72, 842 * top, text)).join('')));

  it('loses what stands apart in its margins, and hands over the header', async () => {
    expect(await page(['Atestado 1/26', 0.05], ['Que vio', 0.1], ['y oyó.', 0.116], ['Copia', 0.92])).toEqual({
      text: 'Que vio\ny oyó.',
      header: 'Atestado 1/26',
    });
  });

  it('loses a header further in if it has a footer too, but never a marker', async () => {
    expect((await page(['Policía', 0.08], ['Que vio.', 0.112], ['1', 0.92])).text).toBe('Que vio.');
    expect((await page(['MANIFIESTA:', 0.08], ['Que vio.', 0.112], ['1', 0.92])).text).toBe('MANIFIESTA:\nQue vio.');
  });

  it('keeps a title, and a body that reaches the foot of the page', async () => {
    expect((await page(['Denuncia', 0.08], ['Que vio', 0.9], ['y oyó.', 0.93])).text).toBe(
      'Denuncia\n\nQue vio\ny oyó.',
    );
  });
});
