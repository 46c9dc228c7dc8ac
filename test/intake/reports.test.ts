import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { isIgnoredFile } from '../../lib/intake/files/format.js';
import { LIMITS } from '../../lib/intake/files/limits.js';
import { readReports, UNREADABLE } from '../../lib/intake/reports.js';
import { seen } from '../method/text/support.js';
import { fileOf, fixture, HEARING_XML } from './support.js';

const TEXT = fixture('report.txt').bytes.toString();

/** A fixture with one of its zipped parts changed. */
function altered(name, part, change) {
  const parts = unzipSync(fixture(name).bytes);
  return fileOf(name, zipSync({ ...parts, [part]: Buffer.from(change(Buffer.from(parts[part]).toString())) }));
}

describe('one report', () => {
  it.each([
    ['DOCX with tracked changes and a soft line break', fixture('report.docx')],
    ['PDF with headers, footers and line-end hyphens', fixture('report.pdf')],
    ['a Word 97 file with optional hyphens', fixture('report.doc')],
    ['a PDF under another name', { ...fixture('report.pdf'), name: 'report.txt' }],
    ['Windows-1252 with CRLF', fileOf('a.txt', iconv.encode(TEXT.replaceAll('\n', '\r\n'), 'windows-1252'))],
    ['UTF-8 with a byte-order mark', fileOf('a', `\ufeff${TEXT}`)],
    ['UTF-16LE', fileOf('a.txt', iconv.encode(TEXT, 'utf-16le', { addBOM: true }))],
    ['UTF-16BE without a mark', fileOf('a.txt', iconv.encode(TEXT, 'utf-16be'))],
    ['JSON', fileOf('a.json', JSON.stringify({ Texto: TEXT }, null, 2))],
  ])('reads the same as %s', async (_, file) => {
    const { reports } = await readReports(file);
    expect(reports.map(({ text }) => seen(text, 'es', { startMarkers: [] }))).toEqual([
      seen(TEXT, 'es', { startMarkers: [] }),
    ]);
  });

  it('is decoded right when its first accent comes late, or it is very short', async () => {
    for (const text of [`${'plain text '.repeat(40_000)}perché`, 'Sì.', 'È lì', '5 €', '¿Qué?']) {
      for (const encoding of ['utf-8', 'windows-1252']) {
        expect((await readReports(fileOf('a.txt', iconv.encode(text, encoding)))).reports[0].text.slice(-9)).toBe(
          text.slice(-9),
        );
      }
    }
  });

  it('may be empty', async () => {
    expect(await readReports(fileOf('a.txt', ''))).toEqual({ reports: [{ text: '' }] });
  });

  it('may be a DeCour hearing, which becomes a transcript without its labels', async () => {
    const text = 'PUBBLICO MINISTERO: Era lì ?\nTESTE: Sì . Però non ho visto nulla .';
    expect(await readReports(fileOf('a.xml', HEARING_XML))).toEqual({ reports: [{ text }] });
  });
});

describe('a table of reports', () => {
  it.each(['corpus.xlsx', 'corpus.csv'])('gives a report for each row of %s', async (name) => {
    expect((await readReports(fixture(name))).reports).toEqual([
      {
        row: 4,
        text: 'Le robó el móvil; dijo "dámelo".\nValía 300 €.',
        caseNumber: '000123',
        station: 'Norte',
        reportDate: '2024-03-01',
      },
      { row: 6, text: 'Un señor la empujó, y huyó.', caseNumber: '000124', station: 'Sur', reportDate: '2024-03-15' },
    ]);
  });

  it.each([
    ['a.jsonl', '{"id":7,"testo":"uno","Tipo di reato":"furto"}\n\n{"Testo":"due"}\n', [1, 3]],
    ['a.json', '{"count":2,"reports":[{"id":"7","text":"uno","offenceType":"furto"},{"text":"due"}]}', [1, 2]],
    ['a.tsv', 'ID\tRelato\tDelito\n7\tuno\tfurto\n\tdue\n', [2, 3]],
  ])('knows the fields of %s in any of the languages', async (name, content, [first, second]) => {
    expect((await readReports(fileOf(name, content))).reports).toEqual([
      { row: first, id: '7', text: 'uno', offence: 'furto' },
      { row: second, text: 'due' },
    ]);
  });

  it('may repeat its header and end in a line of sums', async () => {
    const { reports } = await readReports(fileOf('a.csv', 'id,text,euros\n1,uno,5\nid,text,euros\n2,dos,6\nTotal,,11'));
    expect(reports.map(({ id }) => id)).toEqual(['1', '2']);
  });

  it('may have a single column, with commas in it', async () => {
    const { reports } = await readReports(fileOf('a.csv', 'Texto\nUno, dos\n"Tres; cuatro"\n'));
    expect(reports.map(({ text }) => text)).toEqual(['Uno, dos', 'Tres; cuatro']);
  });
});

describe('a file that cannot be read', () => {
  const pdfBomb = Buffer.concat([
    Buffer.from('%PDF-1.4\n1 0 obj<</Filter/FlateDecode>>stream\n'),
    deflateSync(Buffer.alloc(LIMITS.pdfContentBytes + 1)),
    Buffer.from('\nendstream'),
  ]);
  const sheet = 'xl/worksheets/sheet1.xml';

  it.each([
    ['an illegible scan', () => fixture('scan.png'), 'no-text', /Page 1 .*OCR/],
    ['a GIF', () => fileOf('a.gif', 'GIF89a secret'), 'unsupported-format', /JPEG/],
    ['half a PNG', () => fileOf('a.png', fixture('scan.png').bytes.subarray(0, 900)), 'damaged', /again/],
    ['an encrypted PDF', () => fixture('encrypted.pdf'), 'encrypted', /password/],
    ['half an RTF file', () => fileOf('a.doc', '{\\rtf1 {\\b secret} and'), 'damaged', /RTF/],
    ['a web page', () => fileOf('a.doc', '<html>secret'), 'unsupported-format', /DOCX/],
    ['binary data', () => fileOf('a.txt', [1, 2, 0, 200, 3, 0, 0, 9]), 'unsupported-format', /not a text file/],
    ['half a DOCX', () => fileOf('a.docx', fixture('report.docx').bytes.subarray(0, 1500)), 'damaged', /again/],
    ['half a PDF', () => fileOf('a.pdf', '%PDF-1.4 secret'), 'damaged', /again/],
    ['a table without a text column', () => fileOf('a.csv', 'a,b\nsecret,2'), 'ambiguous', /"texto"/],
    ['a table with two', () => fileOf('a.csv', 'text,texto\nsecret,2'), 'ambiguous', /Columns 1 and 2/],
    ['a row with too many cells', () => fileOf('a.csv', 'id,text\n1,ok\n2,secret, too'), 'damaged', /row 3/],
    ['an open quotation mark', () => fileOf('a.csv', 'id,text\n1,"secret\n2,b'), 'damaged', /row 2/],
    [
      'an open quotation mark before a quoted row',
      () => fileOf('a.csv', 'id,text\n1,"secret\n2,"b"\n3,c'),
      'damaged',
      /row 2/,
    ],
    ['a broken line of JSON', () => fileOf('a.jsonl', '{"text":"a"}\n{"text":"secret'), 'damaged', /row 2/],
    ['a text that is a list', () => fileOf('a.json', '{"text":["secret"]}'), 'damaged', /not a string/],
    [
      'an XML entity',
      () => fileOf('a.xml', '<!DOCTYPE hearing [<!ENTITY x SYSTEM "secret.txt">]><hearing>&x;</hearing>'),
      'unsupported-format',
      /entities/,
    ],
    ['too many bytes', () => fileOf('a.txt', Buffer.alloc(LIMITS.fileBytes + 1, 97)), 'too-large', /bytes/],
    ['too long a text', () => fileOf('a.txt', 'a'.repeat(LIMITS.textCharacters + 1)), 'too-large', /characters/],
    ['too many rows', () => fileOf('a.csv', `text\n${'a\n'.repeat(LIMITS.rows + 1)}`), 'too-large', /rows/],
    [
      'too long a row',
      () => fileOf('a.csv', `id,text\n\n1,${'a'.repeat(3 * LIMITS.textCharacters)}`),
      'too-large',
      /Row 3/,
    ],
    ['too many columns', () => fileOf('a.csv', `text${',a'.repeat(LIMITS.columns)}\nb`), 'too-large', /columns/],
    ['too many fields', () => fileOf('a.json', `{${'"a":1,'.repeat(LIMITS.columns)}"text":""}`), 'too-large', /fields/],
    ['deep JSON', () => fileOf('a.json', '['.repeat(100_000)), 'too-large', /nesting/],
    ['deep XML', () => fileOf('a.xml', '<a>'.repeat(9999) + '</a>'.repeat(9999)), 'damaged', /XML/],
    [
      'a DOCX that unzips too far',
      () => altered('report.docx', 'word/document.xml', (xml) => xml + ' '.repeat(LIMITS.xmlBytes)),
      'too-large',
      /unzipped/,
    ],
    [
      'a sheet with a very far cell',
      () => altered('corpus.xlsx', sheet, (xml) => xml.replace('r="E6"', 'r="XFD1048576"')),
      'too-large',
      /cells/,
    ],
    ['a PDF that expands too far', () => fileOf('a.pdf', pdfBomb), 'too-large', /expanded/],
  ])('is rejected with advice and without its text: %s', async (_, file, reason, advice) => {
    const { rejection } = await readReports(file());
    expect(rejection).toMatchObject({ reason, message: expect.stringMatching(advice) });
    expect(rejection.message).not.toContain('secret');
  });

  it.each(['report.docx', 'report.pdf', 'form.odt', 'form.rtf', 'corpus.xlsx', 'corpus.csv', 'a.xml', 'a.jsonl'])(
    'is read, or rejected with a known cause, however %s is damaged',
    async (name) => {
      const made = { 'a.xml': HEARING_XML, 'a.jsonl': Buffer.from('{"text":"a\\"b","id":[1]}\n{"text":"c"}') };
      const bytes = made[name] ?? fixture(name).bytes;
      const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
      await fc.assert(
        fc.asyncProperty(changes, fc.option(fc.nat(bytes.length), { nil: undefined }), async (edits, length) => {
          const damaged = Buffer.from(bytes);
          for (const [at, value] of edits) damaged[at % bytes.length] = value;
          const { rejection } = await readReports(fileOf(name, damaged.subarray(0, length)), { ocr: false });
          expect(rejection).not.toEqual(UNREADABLE);
        }),
      );
    },
  );
});

it('a reader that throws rejects its file', async () => {
  expect(await readReports({ name: undefined, bytes: Buffer.from('a') })).toEqual({ rejection: UNREADABLE });
});

it('ignores folder markers and what programs leave behind', () => {
  const ignored = [
    'incoming/robos/',
    'a/~$denuncia.docx',
    '.DS_Store',
    'a/._b.pdf',
    'a/.~lock.b.odt#',
    'Thumbs.db',
    'a_$folder$',
  ];
  expect([...ignored, 'a/b.txt', './b~$.txt', '../b'].filter(isIgnoredFile)).toEqual(ignored);
});
