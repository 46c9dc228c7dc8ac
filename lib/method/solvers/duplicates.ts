import { addLine, dot, type Sparse } from '../features/sparse.js';
import { momentsOf } from './moments.js';
import { mean } from './numbers.js';
import { seededRandom } from './random.js';

/**
 * The columns that vary, keeping of each perfectly correlated set the one with the least `rank`. Such columns have
 * the same standardised product with any vector, so sorting by one product brings them together.
 */
export function distinctColumns(columns: Sparse, rank: (column: number) => number): number[] {
  const { means, deviations } = momentsOf(columns);
  const random = new Float64Array(columns.width).map(seededRandom(0));
  const centre = mean(random);
  const probe = random.map((value) => value - centre);
  const products = deviations.map((deviation, j) => Math.abs(dot(columns, j, probe)) / deviation);
  const dense = new Float64Array(columns.width);
  const arePerfectlyCorrelated = (a: number, b: number): boolean => {
    addLine(columns, a, 1, dense);
    const covariance = dot(columns, b, dense) / columns.width - means[a] * means[b];
    addLine(columns, a, -1, dense);
    return Math.abs(covariance) > (1 - 1e-9) * deviations[a] * deviations[b];
  };
  const kept: number[] = [];
  for (const j of [...deviations.keys()].filter((j) => deviations[j] > 0).sort((a, b) => products[a] - products[b])) {
    const last = kept[kept.length - 1];
    if (!(products[j] - products[last] < 1e-8 && arePerfectlyCorrelated(last, j))) kept.push(j);
    else if ((rank(j) - rank(last) || j - last) < 0) kept[kept.length - 1] = j;
  }
  return kept.sort((a, b) => a - b);
}
