import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCorpus, score, train } from '../../../lib/index.js';
import { packagePath } from '../../../lib/package-path.js';
import { lines, pdfOf, read } from '../../intake/made-pdf.js';
import { docxOf, fileOf } from '../../intake/support.js';
import { formsIn } from './made-forms.js';
import { wrapped } from './samples.js';

const SENTENCES = {
  it: {
    deceptive: [
      'Ieri sera qualcuno mi ha strappato il telefono.',
      "Non ho visto l'autore.",
      'Non ci sono testimoni.',
      'Il telefono è assicurato.',
      'Non ricordo la via.',
      'È successo tutto in fretta.',
    ],
    truthful: [
      'Un uomo con la barba mi ha spinto contro il muro.',
      'Sono caduta e ho gridato.',
      'Un vicino lo ha rincorso.',
      'Portava una giacca rossa.',
      'Lo riconoscerei.',
      'Mi hanno medicato in ospedale.',
    ],
  },
  en: {
    deceptive: [
      'Last night someone snatched my phone.',
      'I did not see the thief.',
      'There are no witnesses.',
      'The phone is insured.',
      'I cannot recall the street.',
      'It all happened very fast.',
    ],
    truthful: [
      'A man with a beard pushed me against the wall.',
      'I fell and shouted.',
      'A neighbour ran after him.',
      'He wore a red jacket.',
      'I would know him again.',
      'A nurse dressed my hand.',
    ],
  },
};

function madeStories(language) {
  return Object.entries(SENTENCES[language]).flatMap(([label, own]) => {
    const others = Object.values(SENTENCES[language])
      .flat()
      .filter((sentence) => !own.includes(sentence));
    const stories = fc.tuple(
      fc.shuffledSubarray(own, { minLength: 4 }),
      fc.shuffledSubarray(others, { minLength: 1, maxLength: 4 }),
    );
    return fc.sample(stories, 18).map((parts) => ({ label, text: parts.flat().join(' ') }));
  });
}

const paragraph = (line) => `<w:p><w:r><w:t>${line}</w:t></w:r></w:p>`;
const FORMATS = {
  TXT: (text) => fileOf('a.txt', text),
  DOCX: (text) => docxOf(text.split('\n').map(paragraph).join('')),
  PDF: (text) => pdfOf(lines(wrapped(text, 85).replace(/[()]/g, '\\$&').split('\n'), { top: 90 })),
};

describe.each(['es', 'it', 'en'])('a story in %s', async (language) => {
  const rows = language === 'es' ? await readCorpus(packagePath('examples', 'robos.csv')) : madeStories(language);
  const model = await train(rows, { language });

  it.each(Object.entries(FORMATS))('has the same probability in any form, as %s', async (_, save) => {
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...rows), formsIn(language), async ({ text: story }, { before, after }) => {
        const { text } = await read(save(before + story + after), { language });
        const alone = score(model, story);
        expect(alone.status).toBe('scored');
        expect(score(model, text).probability).toBeCloseTo(alone.probability, 9);
      }),
      { numRuns: 100 },
    );
  });
});
