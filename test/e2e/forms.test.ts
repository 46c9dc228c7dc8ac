import { afterAll, beforeAll, expect, test } from 'vitest';
import { veripol, veripolJson } from '../support/cli.js';
import {
  embedLocal,
  exampleCorpus,
  exampleReport,
  exampleRows,
  jsonLines,
  scratchFile,
  trainedModel,
} from '../support/stack.js';

const story = exampleRows[1].text;
const PARAGRAPH =
  'Nuestro servicio de mediación vecinal ofrece charlas gratuitas cada trimestre en la biblioteca del barrio, abiertas a familias y comercios, con inscripción por orden de llegada';
const OWN = { startMarkers: ['Según cuenta'], endMarkers: ['Visto bueno'], maskTerms: ['póliza'] };
let stack;

beforeAll(async () => {
  stack = await embedLocal({
    paper: { language: 'es', seedModel: 'reference', fileNamePattern: '(\\d+)-(\\d\\d)', ...OWN },
    offices: { language: 'es' },
  });
});
afterAll(() => stack.stop());

const upload = async (path, ...more) =>
  (await stack.cli('upload', path, '--collection', 'paper', '--wait', ...more))[0];

test("a form's details are stored with it, so that an outcome finds it by its case number", async () => {
  const report = await upload(exampleReport('sobre-cajero'));
  expect(report).toMatchObject({
    caseNumber: '2026-000312',
    station: 'PUESTO DE VILLAFICTICIA',
    reportDate: '2026-10-08',
  });
  await stack.cli('reports', 'label', '2026-000312', 'interviewed', '--collection', 'paper');

  const { stdout } = await stack.tryCli('reports', 'show', report.id, '--collection', 'paper');
  expect(stdout).toContain('outcome: interviewed');
  expect(stdout.match(/^\| .*/gm)).toEqual([
    expect.stringMatching(/^\| que después de sacar/),
    expect.stringMatching(/^\| que no puede describirlas/),
    expect.stringMatching(/^\| que no avisó a nadie/),
  ]);
});

test("the sender's details win, and the file's name comes last", async () => {
  const stated = await upload(exampleReport('tiron-movil'), '--case-number', 'X-1', '--report-date', '2026-01-31');
  expect(stated).toMatchObject({ caseNumber: 'X-1', station: 'Norte', reportDate: '2026-01-31' });
  expect(await upload(scratchFile('atestado 0042-26.txt', story))).toMatchObject({ caseNumber: '0042/26' });
  const doubtful = await stack.tryCli(
    'upload',
    exampleReport('tiron-movil'),
    '--collection',
    'paper',
    '--report-date',
    '03/04/2026',
  );
  expect(doubtful).toMatchObject({ code: 2, stderr: expect.stringContaining('--report-date') });
});

test("a collection's markers and masked terms hold for the reference model, as the options of score do", async () => {
  const text = `${exampleRows[0].text} Según cuenta ${story} Que tiene póliza. Visto bueno. ${exampleRows[2].text}`;
  const scoreOf = async (each, ...more) =>
    (await veripolJson(['score', scratchFile('a.txt', each), '--model', 'reference', ...more]))[0].probability;
  const { probability } = await upload(scratchFile('a.txt', text));
  expect(
    await scoreOf(text, '--start-marker', 'Según cuenta', '--end-marker', 'Visto bueno', '--mask-term', 'póliza'),
  ).toBe(probability);
  expect(await scoreOf(`${story} Que tiene póliza.`, '--mask-term', 'póliza')).toBe(probability);
  expect(await scoreOf(`${story} Que tiene póliza.`)).not.toBe(probability);
});

test('a form with no statement abstains', async () => {
  const empty = scratchFile(
    'b.txt',
    'COMISARÍA FICTICIA\nAtestado nº 9/26\nNombre: Fulano de Tal\nSe le informa de sus derechos.',
  );
  expect(await upload(empty)).toMatchObject({ status: 'abstained', reason: 'no-statement', caseNumber: '9/26' });
});

test("the model's owner sees what was set aside, in the words of a stored text", async () => {
  const corpus = jsonLines(
    exampleRows.map((row, i) => ({ ...row, text: i % 2 ? row.text : `${row.text} ${PARAGRAPH}.` })),
  );
  await stack.cli('models', 'promote', await trainedModel(corpus), '--collection', 'offices');
  const formText = async () => (await stack.cli('models', 'show', '--collection', 'offices'))[0].formText;
  expect(await formText()).toEqual([{ cases: 36, wording: null }]);
  await stack.cli('import', corpus, '--collection', 'offices');
  expect(await formText()).toEqual([{ cases: 36, wording: PARAGRAPH }]);
});

test('train refuses a corpus in another language', async () => {
  const refusal = await veripol(['train', exampleCorpus, '--language', 'it', '--out', scratchFile('model', '')]);
  expect(refusal).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/would abstain on \d+ of these 72 texts.\n.* another language/),
  });
});
