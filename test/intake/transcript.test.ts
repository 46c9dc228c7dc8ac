import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitHearing } from '../../lib/intake/hearings/transcript.js';

const said = (text, roles?) => splitHearing(text, roles)?.utterances.map((utterance) => utterance.text);

describe('a transcript', () => {
  it('is split into turns, and the answers into utterances with their context', () => {
    const text =
      'Udienza inventata\nGIUDICE: Si sieda. Era lì?\nTESTE ROSSI: Sì. Con il sig. Bianchi, e lui\nmi disse: vai... Non so altro\nP.M.: Grazie.';
    const { turns, utterances } = splitHearing(text);
    expect(turns.map(({ speaker, heard }) => [speaker, heard])).toEqual([
      ['GIUDICE', false],
      ['TESTE ROSSI', true],
      ['P.M.', false],
    ]);
    expect(utterances.map((utterance) => utterance.text)).toEqual([
      'Sì.',
      'Con il sig. Bianchi, e lui\nmi disse: vai...',
      'Non so altro',
    ]);
    expect(utterances[1]).toMatchObject({ previousTurn: 'Si sieda. Era lì?', turn: 2, utterance: 4 });
  });

  it.each([
    'D: Dove?\nR: A casa.',
    'Q: Dove?\r\n\r\nA: A casa.',
    'Q. Dove?\nA. A casa.',
    ' 1   Q.  Dove?\n 2   A.  A casa.',
    '[00:01] Giudice: Dove?\n[00:05] Il teste :\nA casa.',
    "DIFENSORE DELL'IMPUTATO: Dove?\nIMPUTATO - A casa.",
    'A.D.R.: A casa.',
    'Fiscal: Dove?\nTestigo: A casa.\nMR. SMITH: Bene.',
  ])('may be labelled as in %j', (text) => {
    expect(said(text)).toEqual(['A casa.']);
  });

  it('follows the roles that a collection sets', () => {
    const text = 'Bianchi: Dove?\nrossi: A casa.\nTESTE: Io no.';
    expect(said(text, { heard: ['Rossi'], others: ['Bianchi'] })).toEqual(['A casa.']);
    expect(said('TESTE ROSSI: Sì.\nTESTE VERDI: No.', { others: ['Teste Verdi'] })).toEqual(['Sì.']);
  });

  it.each(['Una denuncia.\nA. Rossi disse che no.', 'GIUDICE: Dove?\nP.M.: Qui.', 'TESTE:', ''])(
    'is none: %j',
    (text) => {
      expect(splitHearing(text)).toBeUndefined();
    },
  );

  it('loses no word of the person heard, and points at each', () => {
    const answer = fc.string({ unit: fc.constantFrom('sì', 'no', ' ', '\n', '.', '...', '?', '"', ',') });
    fc.assert(
      fc.property(fc.array(answer), (answers) => {
        const text = answers.map((each) => `GIUDICE: Dica.\nTESTE: ${each}`).join('\n');
        const utterances = splitHearing(text)?.utterances ?? [];
        const letters = (texts) => texts.join('').replace(/\P{L}/gu, '');
        expect(letters(utterances.map(({ start, end }) => text.slice(start, end)))).toBe(letters(answers));
      }),
    );
  });
});
