import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../lib/errors.js';
import { readCorpusSheet } from '../../lib/intake/corpus.js';
import { originalRows } from '../../lib/intake/corpus-cases.js';
import { readCorpusPath } from '../../lib/intake/corpus-path.js';
import { readInputFile } from '../../lib/intake/files/read-file.js';
import { readOutcomes } from '../../lib/intake/outcomes.js';
import { scratchFolder } from '../support/cli.js';
import { fileOf, fixture, HEARING_XML } from './support.js';

const readCorpus = async (file, columns?) => originalRows((await readCorpusSheet(file, columns)).rows);

const labelsOf = async (heading, values, columns?) => {
  const csv = [`text,${heading}`, ...values.map((value, index) => `text ${index},${value}`)].join('\n');
  return (await readCorpus(fileOf('c.csv', csv), columns)).map(({ label }) => label);
};

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

describe('a corpus in a table', () => {
  it('is the same as XLSX and as the CSV of a Spanish spreadsheet', async () => {
    const rows = await readCorpus(fixture('corpus.xlsx'));
    expect(rows.map(({ label }) => label)).toEqual(['deceptive', 'truthful']);
    expect(rows[0].metadata).toEqual({ Fecha: '2024-03-01', Comisaría: 'Norte' });
    expect(await readCorpus(fixture('corpus.csv'))).toEqual(rows);
  });

  it('keeps any text, with any separator and line ending', async () => {
    const text = fc
      .string({ unit: fc.constantFrom(...'ab ñ,;\t|"\n\'\\'), minLength: 1 })
      .filter((each) => each.trim() !== '');
    await fc.assert(
      fc.asyncProperty(
        fc.array(text, { minLength: 1 }),
        fc.constantFrom(',', ';', '\t', '|'),
        fc.constantFrom('\n', '\r\n'),
        async (texts, delimiter, ending) => {
          const csv = stringify([['Denuncia'], ['Texto', 'Etiqueta'], ...texts.map((each) => [each, 'FALSO'])], {
            delimiter,
            record_delimiter: ending,
            quoted_match: /\n/,
          });
          const jsonl = texts.map((each) => JSON.stringify({ text: each, label: false })).join(ending);
          const rows = await readCorpus(fileOf('c.csv', csv));
          expect(rows.map((row) => row.text)).toEqual(texts.map((each) => each.trim()));
          expect(await readCorpus(fileOf('c.jsonl', jsonl))).toEqual(rows);
          expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
        },
      ),
    );
  });

  it('maps the fields of an utterance, and takes the columns that are named', async () => {
    const file = fileOf(
      'c.csv',
      'frase,gold,udienza,previous_turn,turn,utterance,sex,id\nSì.,vero,h1,Era lì?,2,3,F,007',
    );
    expect(await readCorpus(file, { textColumn: 'Frase', labelColumn: 'gold', groupColumn: 'udienza' })).toEqual([
      {
        id: '007',
        text: 'Sì.',
        label: 'truthful',
        group: 'h1',
        previousTurn: 'Era lì?',
        turn: 2,
        utterance: 3,
        metadata: { sex: 'F' },
      },
    ]);
    await expect(readCorpus(file, { textColumn: 'frase', labelColumn: 'esito' })).rejects.toThrow(
      'c.csv: No "esito" column',
    );
  });

  it('is refused whole, with every bad row by its number', async () => {
    const reading = readCorpus(
      fileOf('c.csv', 'id,text,label\n1,"a\nb",false\n2,,true\n\n3,c,flase\n1,d,true\n5,e,\n6,f,true,extra'),
    );
    await expect(reading).rejects.toThrow(InputError);
    await expect(reading).rejects.toThrow(
      /^c\.csv.*row 3: the text is empty.*row 5: the label "flase".*row 6: the id is the same as in row 2.*row 7: the label is empty.*row 8: more cells/s,
    );
  });
});

describe('labels', () => {
  it.each([
    ['Etiqueta', ['FALSO', 'Verdadero', 'dudoso']],
    ['etichetta', ['falsa', 'VERO', 'incerto']],
    ['LABEL', ['deceptive', ' truthful ', 'uncertain']],
    ['es_falsa', ['falsa', 'verdadera', 'incierta']],
  ])('are understood under %s', async (heading, values) => {
    expect(await labelsOf(heading, values)).toEqual(['deceptive', 'truthful', 'uncertain']);
  });

  it.each([
    ['label', ['1', '0']],
    ['label', ['1', '-1']],
    ['etiqueta', ['Sí', 'no']],
    ['es_falsa', ['true', 'false']],
    ['Falsa', ['VERDADERO', 'FALSO']],
    ['flagged', ['true', 'false']],
    ['label', ['spam', 'ham']],
  ])('that could be reversed are refused until one is named: %s %j', async (heading, values) => {
    await expect(labelsOf(heading, values, { labelColumn: heading })).rejects.toThrow('--false-label');
    expect(await labelsOf(heading, values, { labelColumn: heading, falseLabel: values[0] })).toEqual([
      'deceptive',
      'truthful',
    ]);
  });

  it('are not all taken as true when the named value is a slip, nor is a third value', async () => {
    await expect(labelsOf('label', ['1', '0'], { falseLabel: 'l' })).rejects.toThrow('No row has the label "l"');
    await expect(labelsOf('label', ['1', '0', '0', '2'], { falseLabel: '1' })).rejects.toThrow('row 5');
  });
});

describe('a corpus in a folder', () => {
  it('has a folder for each label, with documents of any kind', async () => {
    const folder = folderWith({
      'README.md': 'about',
      'Falsas/a.txt': 'uno \n',
      'Falsas/.DS_Store': 'x',
      '2024/verdaderas/b.docx': fixture('report.docx').bytes,
    });
    const rows = await readCorpusPath(folder);
    expect(rows.flatMap(({ metadata }) => metadata.folder ?? [])).toEqual(['2024']);
    expect(rows.map(({ id, label, text }) => [id, label, text.slice(0, 8)])).toEqual([
      ['2024/verdaderas/b.docx', 'truthful', 'Denuncia'],
      ['Falsas/a.txt', 'deceptive', 'uno'],
    ]);
  });

  it('asks which folder is false when their names do not say, and lists bad files', async () => {
    const folder = folderWith({ '0/a.txt': 'uno', '1/b.txt': 'dos' });
    await expect(readCorpusPath(folder)).rejects.toThrow('--false-label');
    expect((await readCorpusPath(folder, { falseLabel: '1' })).map(({ label }) => label)).toEqual([
      'truthful',
      'deceptive',
    ]);
    await expect(
      readCorpusPath(folderWith({ 'false/a.txt': '', 'true/b.png': fixture('scan.png').bytes })),
    ).rejects.toThrow(/a\.txt.*b\.png/s);
  });

  it('may hold DeCour hearings', async () => {
    expect(await readCorpusPath(folderWith({ 'a.xml': HEARING_XML, 'hearing.dtd': '' }))).toMatchObject([
      {
        text: 'Sì .',
        label: 'truthful',
        group: 'h07',
        previousTurn: 'Era lì ?',
        turn: 2,
        utterance: 2,
        metadata: { sex: 'F' },
      },
      { text: 'Però non ho visto nulla .', label: 'deceptive', utterance: 3 },
    ]);
  });

  it('names a path that is missing, or a file that is too large', async () => {
    await expect(readCorpusPath('absent.csv')).rejects.toThrow('absent.csv: there is no such file');
    await expect(readInputFile(join(folderWith({ a: 'four' }), 'a'), 3)).rejects.toThrow('more than 3 bytes');
  });
});

describe('outcomes', () => {
  it('are read with their grounds in any of the languages', async () => {
    const csv =
      'Nº de atestado;Resultado;Motivo\n007;Falsa;Confesión\n008;vera;sentenza\n009;true;CCTV evidence\n010;falso;Perizia\n011;falso;otro\n012;dudosa;';
    const { rows: outcomes } = await readOutcomes(fileOf('o.csv', csv));
    expect(outcomes[0]).toEqual({ row: 2, caseNumber: '007', label: 'deceptive', grounds: 'confession' });
    expect(outcomes.slice(1).map(({ grounds }) => grounds)).toEqual([
      'judgment',
      'evidence',
      'expert-review',
      'other',
      undefined,
    ]);
  });

  it('are refused if a case has two, or the labels could be reversed', async () => {
    await expect(readOutcomes(fileOf('o.csv', 'case,outcome\n1,false\n1,true'))).rejects.toThrow(
      'row 3: row 2 gives this case another outcome',
    );
    await expect(readOutcomes(fileOf('o.csv', 'case,outcome\n1,0'))).rejects.toThrow('--false-label');
    expect((await readOutcomes(fileOf('o.csv', 'case,outcome\n1,0'), { falseLabel: '1' })).rows).toMatchObject([
      { label: 'truthful' },
    ]);
  });
});
