import type { Box } from './pdfium.js';

/** A rectangle as a reader sees it, in shares of the page's height from the top left corner. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A page held so that text which runs in a given direction reads from left to right. */
export class View {
  /** In points. */
  readonly height: number;
  /** As a share of the height. */
  readonly width: number;

  constructor(
    private readonly box: Box,
    readonly turns: number,
  ) {
    const sides = [box.right - box.left, box.top - box.bottom];
    this.height = sides[1 - (turns % 2)];
    this.width = sides[turns % 2] / this.height;
  }

  point(x: number, y: number): [left: number, top: number] {
    const { left, bottom, right, top } = this.box;
    const fromEdges = [x - left, y - bottom, right - x, top - y];
    return [fromEdges[this.turns] / this.height, fromEdges[(this.turns + 3) % 4] / this.height];
  }

  /** The part of a box that is on the page. */
  area(box: Box): Area {
    const [[x0, y0], [x1, y1]] = [this.point(box.left, box.top), this.point(box.right, box.bottom)];
    const [left, top] = [Math.max(0, Math.min(x0, x1)), Math.max(0, Math.min(y0, y1))];
    const [right, bottom] = [Math.min(this.width, Math.max(x0, x1)), Math.min(1, Math.max(y0, y1))];
    return { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
  }
}
