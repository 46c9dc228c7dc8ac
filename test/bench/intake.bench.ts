import { stringify } from 'csv-stringify/sync';
import { zipSync } from 'fflate';
import writeXlsx from 'write-excel-file/node';
import { readCorpusSheet } from '../../lib/intake/corpus.js';
import { LIMITS } from '../../lib/intake/files/limits.js';
import { splitHearing } from '../../lib/intake/hearings/transcript.js';
import { readReports } from '../../lib/intake/reports.js';
import { turned } from '../../lib/intake/scans/raster.js';
import { lines, pdfOf, read, STORY, scanOf } from '../intake/made-pdf.js';
import { fileOf, fixture } from '../intake/support.js';
import { measure, peakMegabytes, report } from './harness.js';

const TEXT = fixture('report.txt').bytes.toString();

for (const name of ['report.txt', 'report.docx', 'report.pdf']) {
  const file = fixture(name);
  report(`Read ${name}, with loading its parser`, await measure(() => readReports(file), { runs: 1, warmups: 0 }));
  report(`Read ${name} again`, await measure(() => readReports(file), { runs: 20 }));
}

const pageLines = Array.from({ length: 40 }, (_, line) => STORY[line % STORY.length]);
const page = await scanOf(lines(pageLines, { top: 140 }));
const words = pageLines.join(' ').split(' ');
const SCANS = [
  ['a scanned page, with starting OCR', [page], 1],
  ['a scanned page again', [page], 3],
  ['a scanned page that is upside down', [turned(page, 2)], 3],
  ['five scanned pages', Array(5).fill(page), 1],
];
for (const [name, pictures, runs] of SCANS) {
  const file = pdfOf(...pictures.map((picture) => ({ picture })));
  let text = '';
  const time = await measure(async () => ({ text } = await read(file)), { runs, warmups: 0 });
  const right = text.split(/\s+/).filter((word, at) => word === words[at % words.length]).length;
  report(`Read ${name}`, time, {
    note: `${right} of ${pictures.length * words.length} words right; peak so far ${peakMegabytes()} MB`,
  });
}

const OVERSIZED = {
  'a DOCX that unzips to 100 MB': () =>
    fileOf('a.docx', zipSync({ 'word/document.xml': new Uint8Array(100 * 2 ** 20) })),
  '20 MB of opening brackets': () => fileOf('a.json', Buffer.alloc(LIMITS.fileBytes, '[')),
  '20 MB of commas': () => fileOf('a.csv', `id,text\n${','.repeat(LIMITS.fileBytes - 8)}`),
};
for (const [name, make] of Object.entries(OVERSIZED)) {
  const file = make();
  report(`Refuse ${name}`, await measure(() => readReports(file), { runs: 3, warmups: 0 }));
}

const WRITERS = {
  jsonl: ([, ...rows]) => rows.map(([text, label]) => JSON.stringify({ text, label })).join('\n'),
  csv: (rows) => stringify(rows, { delimiter: ';' }),
  xlsx: (rows) => writeXlsx(rows).toBuffer(),
};
for (const [format, write] of Object.entries(WRITERS)) {
  for (const count of [2_000, 20_000]) {
    const rows = Array.from({ length: count }, (_, index) => [`${index} ${TEXT}`, index % 2 ? 'falso' : 'verdadero']);
    const file = fileOf(`corpus.${format}`, await write([['texto', 'etiqueta'], ...rows]));
    report(`Read a corpus of ${count} rows, ${format}`, await measure(() => readCorpusSheet(file), { runs: 3 }), {
      note: `peak so far ${peakMegabytes()} MB`,
    });
  }
}

for (const turns of [2_000, 20_000]) {
  const transcript = 'GIUDICE: Dove era?\nTESTE: Ero a casa. Non ricordo altro.\n'.repeat(turns / 2);
  report(`Split a hearing of ${turns} turns`, await measure(() => splitHearing(transcript)));
}
