// ml-matrix keeps each row in an array of its own and checks every access; these run thousands of times a second.

/** The product of `length` values from `a` and from `b` of one array. */
function runProduct(values: Float64Array, a: number, b: number, length: number): number {
  let even = 0;
  let odd = 0;
  let k = 0;
  for (; k + 1 < length; k += 2) {
    even += values[a + k] * values[b + k];
    odd += values[a + k + 1] * values[b + k + 1];
  }
  return k < length ? even + odd + values[a + k] * values[b + k] : even + odd;
}

/**
 * Overwrites the lower triangle of a symmetric row-major matrix with its Cholesky factor. A column that the earlier
 * ones already explain gets an infinite pivot, which leaves it out of every solution.
 */
export function factorise(matrix: Float64Array, size: number): void {
  for (let i = 0; i < size; i++) {
    const row = i * size;
    for (let j = 0; j < i; j++) {
      matrix[row + j] = (matrix[row + j] - runProduct(matrix, row, j * size, j)) / matrix[j * size + j];
    }
    const pivot = matrix[row + i] - runProduct(matrix, row, row, i);
    matrix[row + i] = pivot > 1e-10 * matrix[row + i] ? Math.sqrt(pivot) : Number.POSITIVE_INFINITY;
  }
}

/** Overwrites `vector` with the solution of the factorised system. */
export function solve(factor: Float64Array, vector: Float64Array): void {
  const size = vector.length;
  for (let i = 0; i < size; i++) {
    let value = vector[i];
    for (let j = 0; j < i; j++) value -= factor[i * size + j] * vector[j];
    vector[i] = value / factor[i * size + i];
  }
  for (let i = size - 1; i >= 0; i--) {
    vector[i] /= factor[i * size + i];
    for (let j = 0; j < i; j++) vector[j] -= factor[i * size + j] * vector[i];
  }
}
