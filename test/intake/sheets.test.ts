import { describe, expect, it, onTestFinished } from 'vitest';
import { common as words } from '../../lib/dashboard/i18n/common.js';
import { labelNames, roleNames } from '../../lib/dashboard/i18n/sheets.js';
import { fieldNames } from '../../lib/documents/words/fields.js';
import { grounds, outcomes } from '../../lib/documents/words/results.js';
import { LOCALES, setLocale } from '../../lib/i18n/locale.js';
import { readCorpusSheet } from '../../lib/intake/corpus.js';
import { originalRows } from '../../lib/intake/corpus-cases.js';
import { glanceAt } from '../../lib/intake/glance.js';
import { readOutcomes } from '../../lib/intake/outcomes.js';
import { readReports } from '../../lib/intake/reports.js';
import { fileOf } from './support.js';

const A = 'Que le quitaron la cartera en el andén mientras esperaba el último tren';
const B = 'Que al volver de la playa encontró rota la ventanilla trasera del coche';
const [ID, OTHER_ID] = ['ab12'.repeat(8), 'cd34'.repeat(8)];
const sheet = (...lines) => fileOf('a.csv', lines.join('\n'));
const reports = (lines, reading = {}) =>
  readReports(sheet(...lines), reading) as Promise<{ reports?; rejection?; reading? }>;
const rolesOf = (read) => read.reading.columns.map(({ role }) => role);

describe('a sheet of reports', () => {
  it.each([
    ['an unnamed index', [',tipo,texto', `0,Denuncia,${A}`, `1,Denuncia,${B}`], ['id', null, 'text']],
    ['two headings of text', ['Descripción,Relato de los hechos', `Cartera,${A}`, `Radio,${B}`], [null, 'text']],
    ['a title', ['Denuncia', 'Relato,Unidad', `${A},Sur`, `${B},Sur`], ['text', 'station']],
    ...['Número', 'Nº', 'N.º', '#', 'Referencia'].map((name) => [
      name,
      [`${name},texto`, `1,${A}`, `2,${B}`],
      ['id', 'text'],
    ]),
    ['a count that goes on', ['Número,texto', `341,${A}`, `342,${B}`], ['id', 'text']],
    ['a count that starts again', ['Número,texto', `1,${A}`, `1,${B}`], [null, 'text']],
    ['case numbers under Nº', ['Nº,texto', `1/26,${A}`, `2/26,${B}`], ['caseNumber', 'text']],
    ['a count beside case numbers', ['Nº,Atestado,texto', `1,7,${A}`, `2,8,${B}`], ['id', 'caseNumber', 'text']],
  ] as [string, string[], string[]][])('with %s is read by its right columns', async (_, lines, roles) => {
    const intake = await reports(lines);
    expect(intake.reports.map(({ text }) => text)).toEqual([A, B]);
    expect(rolesOf(intake)).toEqual(roles);
  });

  it.each([
    ['no header', [`1,Denuncia,${A}`, `2,Queja,${B}`]],
    ['a value that reads as a heading', ['tipo,cuerpo', `Denuncia,${A}`, `Denuncia,${B}`]],
    ['the text under an unknown heading', ['Descripción,Observaciones', `Cartera,${A}`]],
    ['a longer text under a less sure heading', ['Texto,Relato', `Robo,${A}`]],
    ['two case numbers', ['Nº atestado,Nº expediente,texto', `1/26,9/26,${A}`]],
  ])('with %s is rejected, and can still be glanced at', async (_, lines) => {
    expect((await reports(lines)).rejection).toMatchObject({
      reason: 'ambiguous',
      message: expect.stringContaining('preview'),
    });
    const { reading, firstRows } = await glanceAt(sheet(...lines), 'reports', {});
    expect(reading.columns).toHaveLength(lines[0].split(',').length);
    expect(firstRows.at(-1)).toEqual(lines.at(-1).split(','));
  });

  it('takes no running number for a case number because one cell is odd', async () => {
    expect(rolesOf(await reports(['Número,texto', `1,${A}`, `2,${B}`, `2 bis,${B}`]))).toEqual(['id', 'text']);
  });

  it('gives details, with a date that was saved as a number, and no S/N', async () => {
    const lines = ['N.º de expediente;Unidad;Fecha;Texto', `001/26;Centro;46339;${A}`, `S/N;Sur;03/11/2026;${B}`];
    expect((await reports(lines, { language: 'es' })).reports).toEqual([
      { row: 2, text: A, caseNumber: '001/26', station: 'Centro', reportDate: '2026-11-13' },
      { row: 3, text: B, station: 'Sur', reportDate: '2026-11-03' },
    ]);
  });

  it('takes columns by the names that the preview shows, also empty and repeated ones', async () => {
    const lines = [',Texto,Texto,Caso', `7/26,Robo,${A},x`];
    const { reading } = await glanceAt(sheet(...lines), 'reports', {});
    expect(reading.columns.map(({ heading }) => heading)).toEqual(['#1', 'Texto #2', 'Texto #3', 'Caso']);
    for (const text of ['Texto #3', '#3']) {
      expect((await reports(lines, { columns: { text, caseNumber: '#1' } })).reports).toEqual([
        { row: 2, text: A, caseNumber: '7/26' },
      ]);
    }
    expect(rolesOf(await reports(lines, { columns: { text: '#3', caseNumber: null } }))).toEqual([
      null,
      null,
      'text',
      null,
    ]);
  });
});

describe('a corpus', () => {
  const lines = [
    'Atestado,Comisaría,Fecha,Texto,Etiqueta,Motivo',
    `AT-7,Sur,20/03/2026,${B},1,confesión`,
    `at -7,sur,02/03/2026,${A},1,`,
    `AT-7,Norte,,${B},0,`,
  ];

  it('says how it was read, and keeps case numbers out of the metadata', async () => {
    const { rows, reading } = await readCorpusSheet(sheet(...lines), { falseLabel: '1' });
    expect(rows[0]).toMatchObject({
      row: 2,
      grounds: 'confession',
      details: { caseNumber: 'AT-7', station: 'Sur', reportDate: '2026-03-20' },
    });
    expect(Object.keys(rows[0].metadata)).toEqual(['Comisaría', 'Fecha', 'Motivo']);
    expect(reading.labels).toEqual([
      { value: '1', outcome: 'false', rows: 2 },
      { value: '0', outcome: 'true', rows: 1 },
    ]);
    expect(originalRows(rows).map(({ text, label }) => [text, label])).toEqual([
      [A, 'deceptive'],
      [B, 'truthful'],
    ]);
  });

  it('shows the labels that it cannot read', async () => {
    const { reading } = await glanceAt(sheet(...lines), 'corpus', {});
    expect(reading).toMatchObject({
      labels: [],
      unknownLabels: [
        { value: '1', rows: 2 },
        { value: '0', rows: 1 },
      ],
    });
  });

  it('gives a case one label, unless its rows are utterances', async () => {
    const file = sheet('caso,texto,etiqueta', `7/26,${A},falsa`, `7 /26,${B},verdadera`);
    await expect(readCorpusSheet(file)).rejects.toThrow(
      /row 3: row 2 gives this case another label.*--column case-number=/,
    );
    expect((await readCorpusSheet(file, { columns: { caseNumber: null } })).rows).toHaveLength(2);
    expect((await readCorpusSheet(file, { unit: 'utterance' })).rows).toMatchObject([
      { group: '7/26' },
      { group: '7/26' },
    ]);
  });
});

describe('a sheet of outcomes', () => {
  const rowsOf = async (lines, options = {}) => (await readOutcomes(sheet(...lines), options)).rows;

  it('tells cases apart by their station, and not by their spelling', async () => {
    const lines = ['atestado,comisaría,resultado', 'AT-7/2026,Sur,verdadera'];
    expect(await rowsOf([...lines, 'AT-7/2026,Norte,falsa'])).toMatchObject([{ station: 'Sur' }, { station: 'Norte' }]);
    await expect(rowsOf([...lines, 'at-7 /2026,SUR,falsa'])).rejects.toThrow('row 2 gives this case another outcome');
    await expect(rowsOf([...lines, 'S/N,Sur,falsa', ',Sur,falsa'])).rejects.toThrow(
      'row 3, row 4: it has no case number',
    );
    await expect(rowsOf(['Número,resultado', '1,falsa', '2,falsa'])).rejects.toThrow('only count the rows');
  });

  it('may be an export, whose open cases have no outcome', async () => {
    const lines = [
      'id,caseNumber,row,reason,outcome,grounds',
      `${ID},,1,too-short,false,evidence`,
      `${OTHER_ID},2/26,2,,pending,`,
    ];
    expect(await rowsOf(lines)).toEqual([{ row: 2, reportId: ID, label: 'deceptive', grounds: 'evidence' }]);
  });

  it.each([[[]], [['Atestado']], [['Falsas']]])('may be a bare list under %j', async (heading) => {
    const lines = [...heading, '12/26', ID];
    expect(await rowsOf(lines, { outcome: 'false' })).toMatchObject([
      { caseNumber: '12/26', label: 'deceptive' },
      { reportId: ID },
    ]);
    await expect(rowsOf(lines)).rejects.toThrow('--outcome');
  });

  it('may be a bare list of plain numbers', async () => {
    expect(await rowsOf(['4711', '4712'], { outcome: 'true' })).toMatchObject([
      { caseNumber: '4711' },
      { caseNumber: '4712' },
    ]);
  });

  it.each([
    ['sin confesión', 'other'],
    ['no evidence', 'other'],
    ['senza prove', 'other'],
    ['pruebas insuficientes', 'other'],
    ['sin confesión; sentencia nº 4', 'judgment'],
  ])('reads the grounds "%s" as %s', async (cell, kind) => {
    expect(await rowsOf(['caso,resultado,motivo', `1/26,falsa,${cell}`])).toMatchObject([{ grounds: kind }]);
  });
});

it.each(LOCALES)('the words of the page are understood in %s', async (locale) => {
  setLocale(locale);
  onTestFinished(() => setLocale('en'));
  const { reportId, ...names } = { ...roleNames, ...fieldNames };
  const rows = Object.values(labelNames).map((label, at) => [
    A,
    label,
    at,
    '',
    'g',
    'Q',
    1,
    at,
    '1/26',
    'Sur',
    'Robo',
    '',
  ]);
  const { reading } = await readCorpusSheet(sheet(Object.values(names), ...rows));
  expect(rolesOf({ reading })).toEqual(Object.keys(names));
  expect(reading.labels.map(({ outcome }) => outcome)).toEqual(Object.keys(labelNames));

  const read = async (column, values) =>
    (await readOutcomes(sheet([fieldNames.caseNumber, ...column], ...values.map((value, at) => `${at}/26,${value}`))))
      .rows;
  expect((await read([words.outcome], Object.values(outcomes))).map(({ label }) => label)).toEqual([
    'deceptive',
    'truthful',
    'uncertain',
  ]);
  const found = await read(
    [words.outcome, words.grounds],
    Object.values(grounds).map((each) => `${outcomes.true},${each}`),
  );
  expect(found.map((row) => row.grounds)).toEqual(Object.keys(grounds));
  expect((await readOutcomes(sheet([reportId, words.outcome], [ID, outcomes.true]))).rows).toMatchObject([
    { reportId: ID },
  ]);
});
