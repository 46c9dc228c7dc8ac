// ml-matrix keeps each row in an array of its own and checks every access; these run thousands of times a second.

/** The product of `length` values from place `a` of one array and place `b` of another. */
function runProduct(first: Float64Array, a: number, second: Float64Array, b: number, length: number): number {
  let even = 0;
  let odd = 0;
  let k = 0;
  for (; k + 1 < length; k += 2) {
    even += first[a + k] * second[b + k];
    odd += first[a + k + 1] * second[b + k + 1];
  }
  return k < length ? even + odd + first[a + k] * second[b + k] : even + odd;
}

/**
 * Overwrites the lower triangle of a symmetric row-major matrix with its Cholesky factor. A column that the earlier
 * ones already explain gets an infinite pivot, which leaves it out of every solution.
 */
export function factorise(matrix: Float64Array, size: number): void {
  for (let i = 0; i < size; i++) {
    const row = i * size;
    for (let j = 0; j < i; j++) {
      matrix[row + j] = (matrix[row + j] - runProduct(matrix, row, matrix, j * size, j)) / matrix[j * size + j];
    }
    const pivot = matrix[row + i] - runProduct(matrix, row, matrix, row, i);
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

/** The lower triangle of the inverse of the matrix that was factorised. */
export function invert(factor: Float64Array, size: number): Float64Array {
  // Row j of `columns` is column j of the factor's inverse, so that every product below runs along two rows.
  const columns = new Float64Array(size * size);
  for (let j = 0; j < size; j++) {
    columns[j * size + j] = 1 / factor[j * size + j];
    for (let i = j + 1; i < size; i++) {
      columns[j * size + i] = -runProduct(factor, i * size + j, columns, j * size + j, i - j) / factor[i * size + i];
    }
  }
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++)
      inverse[i * size + j] = runProduct(columns, i * size + i, columns, j * size + i, size - i);
  }
  return inverse;
}
