import { InputError } from '../../errors.js';
import { UNITS } from '../../method/features/types.js';
import { LANGUAGES } from '../../method/languages/register.js';
import { LEARNERS } from '../../method/learners/names.js';
import { RECIPES } from '../../method/recipes/index.js';
import type { EvaluateOptions } from './evaluate.js';
import type { SimulateOptions } from './simulate.js';

function requireOneOf(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) throw new InputError(`Expected ${name} to be ${choices.join(' or ')}, found ${value}.`);
}

/** Types do not guard a caller who writes plain JavaScript. */
export function checkOptions<Options extends Partial<EvaluateOptions & SimulateOptions>>(options: Options): Options {
  const { language, unit = 'document', recipes = RECIPES, learners = [], folds } = options;
  requireOneOf('the language', language, LANGUAGES);
  requireOneOf('the unit', unit, UNITS);
  for (const recipe of recipes.length > 0 ? recipes : ['none']) requireOneOf('a recipe', recipe, RECIPES);
  for (const learner of learners) requireOneOf('a learner', learner, LEARNERS);
  if (folds) requireOneOf('the kind of folds', folds.kind, ['loo', 'k', 'column', 'time', 'split']);
  if (folds?.kind === 'k' && !(Number.isInteger(folds.count) && folds.count >= 2)) {
    throw new InputError(`Expected 2 folds or more, found ${folds.count}.`);
  }
  if (options.unlabelled && !Array.isArray(options.unlabelled))
    throw new InputError('Expected unlabelled to be a list of texts.');
  for (const name of ['knownFalse', 'archive', 'capacity', 'days', 'retrainEvery', 'seeds'] as const) {
    const { [name]: count = 1 } = options;
    if (!(Number.isInteger(count) && count >= 1))
      throw new InputError(`Expected ${name} to be 1 or more, found ${count}.`);
  }
  const { falseRate = 0.5 } = options;
  if (!(falseRate > 0 && falseRate < 1))
    throw new InputError(`Expected falseRate between 0 and 1, found ${falseRate}.`);
  return options;
}
