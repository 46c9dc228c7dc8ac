import { expect, it } from 'vitest';
import { readReports } from '../../../lib/intake/reports.js';
import { assessReport, draftsOf } from '../../../lib/use-cases/scoring/assess.js';
import { fileOf } from '../../intake/support.js';

const assessed = async (name, content) =>
  draftsOf(await readReports(fileOf(name, content))).map((draft) =>
    assessReport({ language: 'it', unit: 'utterance' }, undefined, draft),
  );

it('a row with no speakers is one utterance, after its question', async () => {
  const [{ stored }] = await assessed('a.csv', 'previous_turn,testo\nDove era?,Ero a casa. Da solo.');

  const { turns, utterances } = stored.hearing;
  expect(turns.map(({ start, end, heard }) => [stored.text.slice(start, end), heard])).toEqual([
    ['Dove era?', false],
    ['Ero a casa. Da solo.', true],
  ]);
  expect(utterances).toMatchObject([{ text: 'Ero a casa. Da solo.', previousTurn: 'Dove era?' }]);
});

it('a document with no speakers is no transcript', async () => {
  const [{ stored, result }] = await assessed('a.txt', 'Ero a casa.');

  expect(stored).toBeUndefined();
  expect(result).toMatchObject({ status: 'rejected', reason: 'not-a-transcript' });
});
