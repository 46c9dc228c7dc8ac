// The page imports this too, so it stays apart from the statistics and their libraries.

/** "Flagged" means that a text has this priority or a higher one, everywhere in the product. */
export const LEVELS = ['medium', 'high'] as const;
export type Level = (typeof LEVELS)[number];

/** The adjusted p below which a gap is shown as one. */
export const SIGNIFICANT = 0.05;
