import { expect, it } from 'vitest';
import { renderHandout } from '../../lib/documents/handout.js';
import { currentLocale, LOCALES } from '../../lib/i18n/locale.js';
import { loadModel, score } from '../../lib/index.js';
import { NO_SCORE } from '../../lib/records/vocabulary.js';
import { explain } from '../../lib/use-cases/scoring/explain.js';

// The statement is fictional.
const text =
  'Que anoche alguien le arrancó el teléfono de la mano en una calle que no recuerda. Que no pudo verle la cara. Que no ' +
  'sabe leer. Que el aparato está asegurado.';
const scored = score(await loadModel('reference'), text, { expectedFalseRate: 0.1 });
const { reasons, personalSpans, statementSpans, ...ofOldRelease } = scored;
const record = { id: 'r1', caseNumber: '7/27', receivedAt: '2027-01-02T10:00:00Z', labels: [], text };
const hearing = { turns: [], utterances: [{ start: 0, end: text.length, utterance: 4, turn: 2 }] };

const REPORTS = {
  'a scored report': [{ ...scored, ...explain({ text }, [scored]) }, /By sentence.*Negations: 2 here.*Adjusted to/],
  'a score that 0.1.0 stored': [{ ...ofOldRelease, ...explain({ text }, [ofOldRelease]) }, /Word by word/],
  'a hearing': [{ ...ofOldRelease, ...explain({ text, hearing }, [scored]) }, /highest answer.*Answer 4/],
  'an abstention': [{ ...NO_SCORE, status: 'abstained', reason: 'too-short', contributions: [] }, /There is no score/],
  'a score that a pilot hides': [{ ...NO_SCORE, status: 'scored', contributions: [] }, /There is no score/],
  'a rejected file': [
    { ...NO_SCORE, status: 'rejected', reason: 'damaged', text: null, contributions: [] },
    /no score/,
  ],
};

it.each(Object.entries(REPORTS))(
  '%s prints in every language, with no raw name and no gap',
  (_, [report, inEnglish]) => {
    const pages = LOCALES.map((locale) => renderHandout({ ...record, ...report }, locale, '2027-01-03T10:00:00Z'));
    const bodies = pages.map((page) => page.slice(page.indexOf('<body>')));
    expect(bodies[0]).toMatch(inEnglish);
    for (const body of bodies) expect(body).not.toMatch(/undefined|NaN|\{\w+\}|[#*@][A-Za-z]/);
    expect(currentLocale()).toBe('en');
  },
);
