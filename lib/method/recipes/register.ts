// Every recipe has one line here. The exported name is the one that users give and that model files store.
export { decour } from './decour/recipe.js';
export { ngram } from './ngram/recipe.js';
export { veripol } from './veripol/recipe.js';
