import { InputError } from '../../errors.js';
import type { Unit } from '../features/types.js';
import type { LearnerName } from '../learners/names.js';
import { DEFAULT_RECIPE, RECIPES, type RecipeName, recipeNamed } from './index.js';

interface Wanted {
  recipes?: readonly RecipeName[];
  learners?: readonly LearnerName[];
  protocol?: string;
}

function describeLearners(name: RecipeName): string {
  const { learners } = recipeNamed(name);
  if (learners.length === 0) return 'no choice of learner';
  return `${learners.length === 1 ? 'one learner,' : 'the learners'} ${learners.join(', ')}`;
}

/** The recipes that were named, if they support the learners and protocol. If none was named, one that does. */
export function chooseRecipes({ recipes, learners = [], protocol }: Wanted, unit: Unit): readonly RecipeName[] {
  const hasProtocol = (name: RecipeName): boolean =>
    protocol !== 'paper' || recipeNamed(name).hasPaperProtocol === true;
  const hasLearners = (name: RecipeName): boolean =>
    learners.every((each) => recipeNamed(name).learners.includes(each));
  const preferred = RECIPES.filter((name) => recipeNamed(name).preferredFor === unit);
  const suitable = [...new Set([DEFAULT_RECIPE, ...preferred, ...RECIPES])].filter(hasProtocol).filter(hasLearners);
  const chosen = recipes ?? [suitable[0] ?? DEFAULT_RECIPE];
  const unsuitable = chosen.find((name) => !suitable.includes(name));
  if (!unsuitable) return chosen;
  const alternatives = `--recipe ${suitable.join(' or ')}`;
  throw new InputError(
    hasProtocol(unsuitable)
      ? `The ${unsuitable} recipe has ${describeLearners(unsuitable)}. Other learners need ${alternatives}.`
      : `--protocol paper belongs to ${alternatives}.`,
  );
}
