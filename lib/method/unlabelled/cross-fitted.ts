// A model that learned from unlabelled reports, and will go on to score those very reports. A single fit would score
// them lower for having learned that they were not known to be false. So there are several fits, and a text's words
// decide which one scores it: the one that did not learn from it, or would not have.
import { fingerprintOf } from '../features/passage.js';
import type { Coefficient, Explainer } from '../recipes/common/recipe.js';
import { type Predictor, type RecipeName, recipeNamed } from '../recipes/index.js';

/** One fit. Its log-odds are `slope` times the predictor's, plus `intercept`. */
export interface Part {
  predictor: Predictor;
  slope: number;
  intercept: number;
}

export interface CrossFitted {
  kind: 'cross-fitted';
  parts: Part[];
}

export const partOf = (fingerprint: string, parts: number): number =>
  Number.parseInt(fingerprint.slice(-6), 16) % parts;

function partExplainer(recipe: RecipeName, { predictor, slope, intercept }: Part): Explainer {
  const explain = recipeNamed(recipe).explainer(predictor);
  return (passage, text) => {
    const raw = explain(passage, text);
    const contributions = raw.contributions.map((each) => ({ ...each, logOdds: slope * each.logOdds }));
    return {
      intercept: slope * raw.intercept + intercept,
      contributions,
      credits: raw.credits?.map((credit) => slope * credit),
    };
  };
}

export function explainerOf(recipe: RecipeName, stored: Predictor | CrossFitted): Explainer {
  if (stored.kind !== 'cross-fitted') return recipeNamed(recipe).explainer(stored);
  const explainers: Explainer[] = [];
  return (passage, text) => {
    const part = partOf(fingerprintOf(passage), stored.parts.length);
    explainers[part] ??= partExplainer(recipe, stored.parts[part]);
    return explainers[part](passage, text);
  };
}

/** For several fits, each feature's mean weight. */
export function coefficientsOf(recipe: RecipeName, stored: Predictor | CrossFitted): Coefficient[] {
  const { coefficients } = recipeNamed(recipe);
  if (stored.kind !== 'cross-fitted') return coefficients(stored);
  const means = new Map<string, Coefficient>();
  for (const { predictor, slope } of stored.parts) {
    for (const { feature, transform, weight } of coefficients(predictor)) {
      const key = `${transform} ${feature}`;
      const before = means.get(key)?.weight ?? 0;
      means.set(key, { feature, transform, weight: before + (slope * weight) / stored.parts.length });
    }
  }
  return [...means.values()];
}
