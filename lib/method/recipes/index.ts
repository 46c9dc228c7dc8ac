import type { Recipe } from './common/recipe.js';
import * as register from './register.js';

export type RecipeName = keyof typeof register;

/** What a recipe learned, as the plain data that a model file stores. */
export type Predictor = { [Name in RecipeName]: PredictorOf<(typeof register)[Name]> }[RecipeName];
type PredictorOf<Entry> = Entry extends Recipe<infer Stored> ? Stored : never;

const BY_NAME: Record<RecipeName, Recipe<Predictor>> = { ...register };

export const RECIPES = Object.keys(BY_NAME) as readonly RecipeName[];

export const DEFAULT_RECIPE: RecipeName = 'ngram';

/** A recipe's methods must be given only a predictor that the same recipe made. */
export const recipeNamed = (name: RecipeName): Recipe<Predictor> => BY_NAME[name];
