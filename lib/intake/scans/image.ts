import { imageMeta } from 'image-meta';
import UTIF from 'utif2';
import { LIMITS } from '../files/limits.js';
import { Refusal, refuseAbove } from '../files/refusal.js';
import { layOut } from '../pages/layout.js';
import { asPage } from '../pages/place.js';
import type { Picture, Source } from './pictures.js';
import { luminance, type Raster, rasterOf } from './raster.js';

function refuseHuge(pixels: number): void {
  if (pixels <= LIMITS.megapixels * 1e6) return;
  throw new Refusal('too-large', { code: 'huge-picture', values: { limit: LIMITS.megapixels } });
}

/** The pages of a PNG, JPEG or TIFF file, numbered from `first`. Only a TIFF has several. */
export function picturesOf(bytes: Uint8Array, first = 1): Picture[] {
  if (/^(II\*\0|MM\0\*)/.test(String.fromCharCode(...bytes.subarray(0, 4)))) return tiffPages(bytes, first);
  const raster: Picture['raster'] = (tesseract) => {
    const { width = 0, height = 0, orientation } = imageMeta(bytes);
    refuseHuge(width * height);
    return tesseract.decode(bytes, orientation);
  };
  return [{ page: first, raster }];
}

// The tags of a TIFF: https://www.itu.int/itudoc/itu-t/com16/tiff-fx/docs/tiff6.pdf
const TAG = { subfileType: 't254', width: 't256', height: 't257', xResolution: 't282', yResolution: 't283' };

function tiffPages(bytes: Uint8Array, first: number): Picture[] {
  const tiff = Buffer.from(bytes);
  const tag = (page: UTIF.IFD, name: keyof typeof TAG): number => {
    const [value = 0] = (page[TAG[name]] ?? []) as (number | number[])[];
    return Array.isArray(value) ? value[0] / value[1] : value;
  };
  const isThumbnail = (page: UTIF.IFD): boolean => (tag(page, 'subfileType') & 1) === 1;
  const pages = UTIF.decode(tiff).filter((page) => !isThumbnail(page));
  refuseAbove(LIMITS.pages, pages.length, 'pages');
  return pages.map((entry, index) => ({
    page: first + index,
    raster: (): Raster => {
      refuseHuge(tag(entry, 'width') * tag(entry, 'height'));
      // Decoding leaves the pixels on the entry, so it gets a copy that can be freed.
      const page = { ...entry };
      UTIF.decodeImage(tiff, page);
      const rgba = UTIF.toRGBA8(page);
      // A fax has half as many lines to the inch as dots.
      const stretch = tag(page, 'xResolution') > 1.5 * tag(page, 'yResolution') ? 2 : 1;
      return rasterOf(page.width, page.height * stretch, (x, y) => {
        const at = 4 * (Math.floor(y / stretch) * page.width + x);
        return luminance(rgba[at], rgba[at + 1], rgba[at + 2]);
      });
    },
  }));
}

export function openImage(bytes: Uint8Array): Source {
  const pictures = picturesOf(bytes);
  return { pictures, flow: (contentOf) => layOut(pictures.map(contentOf).map(asPage)) };
}
