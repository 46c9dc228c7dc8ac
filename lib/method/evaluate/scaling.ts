import { EigenvalueDecomposition } from 'ml-matrix';
import { mean } from '../solvers/numbers.js';

/** Classical multidimensional scaling to two dimensions, as R's `cmdscale` does it. The signs of the axes are arbitrary. */
export function scaleToPlane(distances: number[][]): { x: number; y: number }[] {
  const squares = distances.map((row) => row.map((distance) => distance ** 2));
  const means = squares.map(mean);
  const overall = mean(means);
  const centred = squares.map((row, i) => row.map((square, j) => (means[i] + means[j] - square - overall) / 2));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(centred, { assumeSymmetric: true });
  const [x, y] = [...realEigenvalues.keys()]
    .sort((a, b) => realEigenvalues[b] - realEigenvalues[a])
    .slice(0, 2)
    .map((axis) =>
      eigenvectorMatrix.getColumn(axis).map((value) => value * Math.sqrt(Math.max(realEigenvalues[axis], 0))),
    );
  return distances.map((_, i) => ({ x: x[i], y: y[i] }));
}
