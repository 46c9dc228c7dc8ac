export const RECIPES = ['ngram', 'veripol', 'decour'] as const;
export type RecipeName = (typeof RECIPES)[number];

export const LEARNERS = ['ridge', 'svm', 'forest', 'bayes'] as const;
export type LearnerName = (typeof LEARNERS)[number];
