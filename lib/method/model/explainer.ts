import type { Passage } from '../features/passage.js';
import type { Contribution } from './score-types.js';

/** Splits a passage's log-odds into an intercept and contributions. */
export type Explainer = (passage: Passage, text: string) => { intercept: number; contributions: Contribution[] };
