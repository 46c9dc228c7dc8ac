import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../lib/method/languages/register.js';
import { analyze } from '../../../lib/method/text/analyze.js';
import { loadBundledPack } from '../../../lib/use-cases/research/packs.js';
import { scratchFolder, veripol, veripolJson } from '../../support/cli.js';

const tokens = (text, language = 'es') => analyze(text, loadBundledPack(language));

describe('tokens', () => {
  it.each([
    ['es', 'Dña. Ana, C/ Sol nº 3, art. 237.', 'Dña.|Ana|,|C/|Sol|nº|3|,|art.|237|.'],
    ['es', 'A las 14:30h pagó 1.200,50€ el 3/4/2020', 'A|las|14:30|h|pagó|1.200,50|€|el|3/4/2020'],
    ['es', '¡Dámelo! 👩‍👩‍👧 D.N.I. del autor...', '¡|Dámelo|!|👩‍👩‍👧|D.N.I.|del|autor|...'],
    ['it', "L'ho visto dall’auto un po' dopo", "L'|ho|visto|dall’|auto|un|po'|dopo"],
    ['it', "Disse 'vai via' e basta", "Disse|'|vai|via|'|e|basta"],
    ['en', "I can't, it’s O'Neil's e-mail at a@b.org.", "I|ca|n't|,|it|’s|O'Neil|'s|e-mail|at|a@b.org|."],
  ])('%s: %s', (language, text, expected) => {
    expect(
      tokens(text, language)
        .map((token) => token.text)
        .join('|'),
    ).toBe(expected);
  });

  it.each(LANGUAGES)('cover any %s text in order, and leave out only what is invisible', (language) => {
    const unit = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 2 }),
      fc.constantFrom(..."a Z 1 . - ' ’ @ \n \u00ad é constructor n't".split(' '), ' '),
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
        let [rest, from] = ['', 0];
        for (const token of tokens(text, language)) {
          expect(token.start).toBeGreaterThanOrEqual(from);
          expect(token.text).toBe(text.slice(token.start, token.end));
          expect(token.lemma && token.upos && token.tag).toMatch(/./s);
          rest += text.slice(from, token.start);
          from = token.end;
        }
        expect(rest + text.slice(from)).toMatch(/^[\s\p{Cc}\p{Cf}]*$/u);
      }),
      { numRuns: 500 },
    );
  });
});

describe('sentences', () => {
  it('end at stops, and not at abbreviations or line breaks', () => {
    const text = 'El Sr. Gil vio\nal autor. "¿Quién es?" dijo... y calló. no sabe más';
    const starts = tokens(text).filter((token, at, all) => token.sentence !== all[at - 1]?.sentence);
    expect(starts.map((token) => token.text)).toEqual(['El', '"', 'dijo', 'no']);
  });
});

describe('tags and lemmas', () => {
  it.each([
    ['es', 'No le vio al salir del bar', 'no/NEG él/PPC ver/VLfin a/PAL salir/VLinf de/PDEL bar/NC'],
    ['es', 'Dámelo , dijo , quitándole el bolso', 'dar/VCLIfin ,/CM decir/VLfin ,/CM quitar/VCLIger el/ART bolso/NC'],
    [
      'es',
      'HABIA PERDIDO EL TELEFONO SIN SABERLO',
      'haber/VHfin perder/VLadj el/ART teléfono/NC sin/PREP saber/VCLIinf',
    ],
    [
      'it',
      'Non mi ricordo di dirlo alla stazione',
      'non/NEG mi/CLI ricordare/VER:fin di/PRE dire/VER:infi:cli a/ARTPRE stazione/NOUN',
    ],
    ['en', 'The thieves were running away', 'the/DT thief/NNS be/VBD run/VBG away/RB'],
  ])('%s: %s', (language, text, expected) => {
    expect(
      tokens(text, language)
        .map(({ lemma, tag }) => `${lemma}/${tag}`)
        .join(' '),
    ).toBe(expected);
  });
});

describe('veripol analyze', () => {
  it('prints the unmasked tokens of a file', async () => {
    const file = join(scratchFolder(), 'report.txt');
    writeFileSync(file, 'Vive en Madrid.');
    const [result] = await veripolJson(['analyze', file, '--language', 'es']);
    expect(result.tokens[2]).toEqual({
      text: 'Madrid',
      start: 8,
      end: 14,
      lemma: 'Madrid',
      upos: 'PROPN',
      tag: 'NP',
      sentence: 0,
    });
  });

  it('exits with 2 and names a file that is missing', async () => {
    const { code, stderr } = await veripol(['analyze', 'absent.txt', '--language', 'es']);
    expect([code, stderr.trim()]).toEqual([2, 'veripol: absent.txt: there is no such file.']);
  });
});
