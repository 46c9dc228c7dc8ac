import { stringify } from 'csv-stringify/sync';
import { zipSync } from 'fflate';
import writeXlsx from 'write-excel-file/node';
import { readCorpus } from '../../lib/intake/corpus.js';
import { LIMITS } from '../../lib/intake/files/limits.js';
import { splitHearing } from '../../lib/intake/hearings/transcript.js';
import { readReports } from '../../lib/intake/reports.js';
import { fileOf, fixture } from '../intake/support.js';
import { measure, peakMegabytes, report } from './harness.js';

const TEXT = fixture('report.txt').bytes.toString();

for (const name of ['report.txt', 'report.docx', 'report.pdf']) {
  const file = fixture(name);
  report(`Read ${name}, with loading its parser`, await measure(() => readReports(file), { runs: 1, warmups: 0 }));
  report(`Read ${name} again`, await measure(() => readReports(file), { runs: 20 }));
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
    report(`Read a corpus of ${count} rows, ${format}`, await measure(() => readCorpus(file), { runs: 3 }), {
      note: `peak so far ${peakMegabytes()} MB`,
    });
  }
}

for (const turns of [2_000, 20_000]) {
  const transcript = 'GIUDICE: Dove era?\nTESTE: Ero a casa. Non ricordo altro.\n'.repeat(turns / 2);
  report(`Split a hearing of ${turns} turns`, await measure(() => splitHearing(transcript)));
}
