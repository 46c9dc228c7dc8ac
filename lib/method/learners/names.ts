/** The learners of the VeriPol paper's Table 1. */
export const LEARNERS = ['ridge', 'svm', 'forest', 'bayes'] as const;
export type LearnerName = (typeof LEARNERS)[number];
