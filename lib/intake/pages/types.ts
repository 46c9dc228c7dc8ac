/** A word with its position. All lengths are shares of the page's height, measured from its top left corner. */
export interface Word {
  text: string;
  left: number;
  right: number;
  baseline: number;
  /** Its font size. */
  size: number;
  /** Its place in the order of drawing. Word processors draw a table cell by cell, which shows where its rows end. */
  order: number;
  /** The file says that it is no part of the content. */
  isArtifact?: boolean;
}

/** The words that share a baseline, from left to right. */
export interface Row {
  words: Word[];
  baseline: number;
  size: number;
}

/** A picture, or a part of one, that gave no text. */
export interface Gap {
  page: number;
  /** `unseen` until OCR has looked at it. `passage` is illegible writing on a page that was otherwise read. */
  look: 'unseen' | 'blank' | 'photograph' | 'drawing' | 'illegible' | 'passage';
  /** The picture stands among typed text, and is not a page of its own. */
  isFigure?: boolean;
}

export interface Page {
  words: Word[];
  gaps: (Gap & { top: number })[];
}

/** A document in reading order. Its pieces of text carry their own line breaks. */
export interface Flow {
  pieces: (string | Gap)[];
  header?: string;
}
