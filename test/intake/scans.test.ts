import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import UTIF from 'utif2';
import { describe, expect, it } from 'vitest';
import { readCorpusPath } from '../../lib/intake/corpus-path.js';
import { LIMITS } from '../../lib/intake/files/limits.js';
import { cropped, rasterOf, turned } from '../../lib/intake/scans/raster.js';
import { scratchFolder } from '../support/cli.js';
import { at, CLOSING, lines, pdfOf, read, STORY, scanOf } from './made-pdf.js';
import { docxOf, fileOf, fixture } from './support.js';

const TEXT = STORY.join('\n');
const TYPED = lines(['MANIFIESTA:', ...STORY]);
const scan = await scanOf(lines(STORY));
const photograph = rasterOf(300, 400, (x, y) => 120 + 70 * Math.sin(x / 9) * Math.cos(y / 14) + y / 10);
const blank = rasterOf(30, 40, () => 245);

/** Lines of loops, as far from print as handwriting is. */
const scrawl = (top, count) =>
  Array.from({ length: count }, (_, line) => {
    const y = 842 - top - 24 * line;
    const loops = Array.from({ length: 55 }, (_, at) => {
      const [x, height] = [72 + 8 * at, 6 + ((at * at + 5 * line) % 7) * 1.5];
      return `${x + 12} ${y + height} ${x - 4} ${y + height} ${x + 8} ${y} c`;
    });
    return `72 ${y} m ${loops.join(' ')} S\n`;
  }).join('');

describe('a scan', () => {
  it('is read among typed pages, once, without the stamp that was typed on it', async () => {
    const stamped = { picture: scan, content: at(72, 770, 'Firmado electrónicamente el 1/2/2026') };
    expect(await read(pdfOf(at(72, 200, 'MANIFIESTA:'), stamped, { picture: blank }))).toEqual({
      text: `MANIFIESTA:\n${TEXT}`,
      ocrPages: [2],
    });
  });

  it('is read upside down, from a TIFF', async () => {
    const { width, height, pixels } = turned(cropped(scan, 100, 550, 1500, 400), 2);
    const rgba = Uint8Array.from({ length: 4 * pixels.length }, (_, at) => (at % 4 === 3 ? 255 : pixels[at >> 2]));
    expect(await read(fileOf('a.tif', UTIF.encodeImage(rgba, width, height)))).toEqual({ text: TEXT, ocrPages: [1] });
  });

  it('is read sideways and in shadow, from a DOCX in a corpus', async () => {
    const picture =
      '<w:p><w:r><wp:inline><wp:extent cx="6000000" cy="8000000"/><a:blip r:embed="x.jpg"/></wp:inline></w:r></w:p>';
    const folder = scratchFolder();
    for (const label of ['false', 'true']) mkdirSync(join(folder, label));
    writeFileSync(join(folder, 'false', 'a.docx'), docxOf(picture, { 'x.jpg': fixture('sideways.jpg').bytes }).bytes);
    writeFileSync(join(folder, 'true', 'b.txt'), TEXT);

    const [{ text }] = await readCorpusPath(folder, { language: 'es' });

    expect(text.replace(/\s+/g, ' ')).toContain('le dio un tirón del bolso. Que el autor huyó corriendo');
  });

  it('needs no OCR if it has the invisible text of an earlier one', async () => {
    const file = pdfOf({ picture: blank, content: lines(STORY, { state: '3 Tr' }) });
    expect(await read(file, { ocr: false })).toEqual({ text: TEXT, ocrPages: [1] });
  });

  it('needs OCR if that text is scraps, if there is none, or if there is only a long stamp', async () => {
    const scraps = lines(Array(8).fill('l1;i ~rW m.,x Tt0 jI|l ,.-a wV4 i1Ii'), { state: '3 Tr' });
    for (const content of [scraps, '', lines(STORY, { top: 660 })]) {
      expect(await read(pdfOf({ picture: blank, content }), { ocr: false })).toMatchObject({ needsOcr: true });
    }
  });

  it('is refused before any OCR if it has too many pages or pixels', async () => {
    const long = pdfOf(...Array(LIMITS.ocrPages + 1).fill({ picture: blank }));
    expect(await read(long, { ocr: false })).toEqual({
      rejection: {
        reason: 'too-large',
        message: expect.stringContaining('scanned pages'),
        why: [{ code: 'too-many', values: { limit: LIMITS.ocrPages, what: 'scanned pages' } }],
      },
    });
    const huge = Buffer.from(fixture('scan.png').bytes);
    for (const offset of [16, 20]) huge.writeUInt32BE(30_000, offset);
    expect((await read(fileOf('a.png', huge))).rejection.message).toContain('megapixels');
  });
});

describe('a picture that gives no text', () => {
  const rejection = (page) => ({
    rejection: {
      reason: 'no-text',
      message: expect.stringContaining(`Page ${page} `),
      why: [{ code: 'illegible-page', values: { pages: `${page}` } }],
    },
  });

  it('is an annex after the closing formula, and needs no OCR', async () => {
    const file = pdfOf(TYPED + at(72, 300, CLOSING), { picture: photograph });
    expect(await read(file, { ocr: false })).toMatchObject({ unreadPages: [2] });
  });

  it('needs no OCR if it is a letterhead, or a figure inside a typed statement', async () => {
    expect(await read(pdfOf({ picture: blank, content: lines(STORY) }), { ocr: false })).toEqual({ text: TEXT });
    const figure = { picture: photograph, matrix: '400 0 0 250 72 280', content: TYPED + lines(STORY, { top: 600 }) };
    expect(await read(pdfOf(figure), { ocr: false })).toMatchObject({ unreadPages: [1] });
  });

  it('is harmless if it is a photograph, unless the statement breaks off before it', async () => {
    expect(await read(pdfOf(TYPED, { picture: photograph }))).toEqual({
      text: `MANIFIESTA:\n${TEXT}`,
      unreadPages: [2],
    });
    expect(await read(pdfOf(TYPED + at(72, 270, 'Que además vio a'), { picture: photograph }))).toEqual(rejection(2));
  });

  it('rejects the file if it is handwriting on which the statement may go on', async () => {
    expect(await read(pdfOf(TYPED, { picture: await scanOf(scrawl(200, 5)) }))).toEqual(rejection(2));
  });

  it('rejects a printed form whose statement is filled in by hand', async () => {
    const form = lines(['MANIFIESTA:', ...STORY.slice(0, 2)]) + scrawl(270, 3) + at(72, 360, CLOSING);
    expect(await read(pdfOf({ picture: await scanOf(form) }))).toEqual(rejection(1));
  });

  it('rejects a typed cover whose scan came out empty', async () => {
    expect(await read(pdfOf(lines(STORY), { picture: blank }))).toEqual(rejection(2));
  });
});
