/** A picture in shades of grey, row by row, from 0 (black) to 255 (white). */
export interface Raster {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** An A4 page at 240 dpi. More pixels cost time and read no better. */
export const OCR_SIDE = 2800;

export function rasterOf(width: number, height: number, shade: (x: number, y: number) => number): Raster {
  const pixels = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[at++] = shade(x, y);
  return { width, height, pixels };
}

export const luminance = (red: number, green: number, blue: number): number =>
  (77 * red + 150 * green + 29 * blue) >> 8;

export function cropped(from: Raster, left: number, top: number, width: number, height: number): Raster {
  return rasterOf(width, height, (x, y) => from.pixels[(top + y) * from.width + left + x]);
}

/** Turned clockwise by a number of right angles. */
export function turned(raster: Raster, turns: number): Raster {
  const { width, height, pixels } = raster;
  if (turns === 0) return raster;
  const once = rasterOf(height, width, (x, y) => pixels[(height - 1 - x) * width + y]);
  return turned(once, turns - 1);
}

/** The shade at a point between pixels. */
export function interpolated({ width, height, pixels }: Raster, x: number, y: number): number {
  const across = Math.max(0, Math.min(width - 1, x));
  const down = Math.max(0, Math.min(height - 1, y));
  const dx = across - Math.floor(across);
  const dy = down - Math.floor(down);
  const at = Math.floor(down) * width + Math.floor(across);
  const right = dx > 0 ? 1 : 0;
  const below = dy > 0 ? width : 0;
  const upper = pixels[at] * (1 - dx) + pixels[at + right] * dx;
  return upper * (1 - dy) + (pixels[at + below] * (1 - dx) + pixels[at + below + right] * dx) * dy;
}

/** Shrunk to `OCR_SIDE`, or enlarged towards it if it is small. Shrinking goes by halves, so no pixel is skipped. */
export function sizedForOcr(raster: Raster): Raster {
  const side = Math.max(raster.width, raster.height);
  if (side <= OCR_SIDE && side >= 0.7 * OCR_SIDE) return raster;
  const scale = Math.max(0.5, Math.min(2, OCR_SIDE / side));
  const [width, height] = [raster.width, raster.height].map((length) => Math.max(1, Math.round(length * scale)));
  const sized = rasterOf(width, height, (x, y) =>
    Math.round(interpolated(raster, (x + 0.5) / scale - 0.5, (y + 0.5) / scale - 0.5)),
  );
  return scale < 1 ? sizedForOcr(sized) : sized;
}

/** Without the lone dark pixels that a scanner's threshold or a fax line leaves. */
export function despeckled({ width, height, pixels }: Raster): Raster {
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const isSpeck = (at: number): boolean => pixels[at] < 100 && around.every((step) => !(pixels[at + step] < 200));
  return rasterOf(width, height, (x, y) => (isSpeck(y * width + x) ? 255 : pixels[y * width + x]));
}

/** The shade that a share of the pixels does not exceed. */
export function quantile(pixels: Uint8Array, share: number): number {
  const counts = new Uint32Array(256);
  for (let at = 0; at < pixels.length; at++) counts[pixels[at]]++;
  let [shade, seen] = [0, counts[0]];
  while (seen < share * pixels.length) seen += counts[++shade];
  return shade;
}

/** One value for each square of a grid that is about a line of type high on a page. */
export function bySquare(raster: Raster, measure: (square: Raster) => number): Raster & { side: number } {
  const side = Math.ceil(Math.max(raster.width, raster.height) / 80);
  const grid = rasterOf(Math.ceil(raster.width / side), Math.ceil(raster.height / side), (column, row) => {
    const [left, top] = [column * side, row * side];
    return measure(
      cropped(raster, left, top, Math.min(side, raster.width - left), Math.min(side, raster.height - top)),
    );
  });
  return { ...grid, side };
}

/** Makes the paper white everywhere. Tesseract uses one threshold for a whole page, and would lose a phone's shadows. */
export function evenlyLit(raster: Raster): Raster {
  const paper = bySquare(raster, ({ pixels }) => quantile(pixels, 0.8));
  const darkestPaper = Math.max(1, 0.25 * quantile(paper.pixels, 0.9));
  return rasterOf(raster.width, raster.height, (x, y) => {
    const light = Math.max(darkestPaper, interpolated(paper, x / paper.side - 0.5, y / paper.side - 0.5));
    return Math.min(255, (255 * raster.pixels[y * raster.width + x]) / light);
  });
}
