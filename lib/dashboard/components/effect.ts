/** The two directions in which a weight can move a score. */
export const EFFECTS = ['raised', 'lowered'] as const;
export type Effect = (typeof EFFECTS)[number];

export const effectOf = (logOdds: number): Effect => (logOdds > 0 ? 'raised' : 'lowered');
