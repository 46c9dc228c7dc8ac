// Leave-one-out inverts thousands of matrices, and ml-matrix's arrays of rows make element access the bottleneck. These
// routines work on flat row-major arrays, in tiles of 4 by 4.

const TILE = 4;

/**
 * Subtracts from `target[i + r][j + c]` the dot product of `left[i + r]` and `right[j + c]` over columns `from` to
 * `to`.
 */
function subtractTile(
  target: Float64Array,
  left: Float64Array,
  right: Float64Array,
  size: number,
  i: number,
  j: number,
  from: number,
  to: number,
): void {
  // biome-ignore format: the sums are laid out as the tile is
  let s00 = 0, s01 = 0, s02 = 0, s03 = 0,
      s10 = 0, s11 = 0, s12 = 0, s13 = 0,
      s20 = 0, s21 = 0, s22 = 0, s23 = 0,
      s30 = 0, s31 = 0, s32 = 0, s33 = 0;
  // biome-ignore format: as above
  for (let a = i * size + from, b = j * size + from, end = i * size + to; a < end; a++, b++) {
    const a0 = left[a], a1 = left[a + size], a2 = left[a + 2 * size], a3 = left[a + 3 * size];
    const b0 = right[b], b1 = right[b + size], b2 = right[b + 2 * size], b3 = right[b + 3 * size];
    s00 += a0 * b0; s01 += a0 * b1; s02 += a0 * b2; s03 += a0 * b3;
    s10 += a1 * b0; s11 += a1 * b1; s12 += a1 * b2; s13 += a1 * b3;
    s20 += a2 * b0; s21 += a2 * b1; s22 += a2 * b2; s23 += a2 * b3;
    s30 += a3 * b0; s31 += a3 * b1; s32 += a3 * b2; s33 += a3 * b3;
  }
  subtractFour(target, i * size + j, s00, s01, s02, s03);
  subtractFour(target, (i + 1) * size + j, s10, s11, s12, s13);
  subtractFour(target, (i + 2) * size + j, s20, s21, s22, s23);
  subtractFour(target, (i + 3) * size + j, s30, s31, s32, s33);
}

function subtractFour(target: Float64Array, at: number, a: number, b: number, c: number, d: number): void {
  target[at] -= a;
  target[at + 1] -= b;
  target[at + 2] -= c;
  target[at + 3] -= d;
}

/** The size of matrix to allocate for so many variables. The rows and columns beyond them stay zero. */
export const paddedSize = (variables: number): number => TILE * Math.ceil(variables / TILE);

/**
 * Overwrites the lower triangle of a symmetric matrix with its Cholesky factor. A column that is linearly dependent on
 * earlier ones gets an infinite pivot, which leaves it out of every solution.
 */
export function factorise(matrix: Float64Array, size: number): void {
  const diagonal = new Float64Array(size).map((_, i) => matrix[i * size + i]);
  for (let top = 0; top < size; top += TILE) {
    for (let left = 0; left <= top; left += TILE) {
      subtractTile(matrix, matrix, matrix, size, top, left, 0, left);
      for (let i = top; i < top + TILE; i++) {
        for (let j = left; j < left + TILE && j <= i; j++) {
          let value = matrix[i * size + j];
          for (let k = left; k < j; k++) value -= matrix[i * size + k] * matrix[j * size + k];
          if (j < i) matrix[i * size + j] = value / matrix[j * size + j];
          else matrix[i * size + i] = value > 1e-10 * diagonal[i] ? Math.sqrt(value) : Number.POSITIVE_INFINITY;
        }
      }
    }
  }
}

/** Overwrites `vector` with the solution of the factorised system. */
export function solve(factor: Float64Array, size: number, vector: Float64Array): void {
  for (let i = 0; i < vector.length; i++) {
    let value = vector[i];
    for (let j = 0; j < i; j++) value -= factor[i * size + j] * vector[j];
    vector[i] = value / factor[i * size + i];
  }
  for (let i = vector.length - 1; i >= 0; i--) {
    vector[i] /= factor[i * size + i];
    for (let j = 0; j < i; j++) vector[j] -= factor[i * size + j] * vector[i];
  }
}

/** The transpose of the factor's inverse. */
function invertFactor(factor: Float64Array, size: number): Float64Array {
  const upper = new Float64Array(size * size);
  for (let top = 0; top < size; top += TILE) {
    for (let i = top; i < top + TILE; i++) upper[i * size + i] = 1;
    for (let left = top; left < size; left += TILE) {
      subtractTile(upper, upper, factor, size, top, left, top, left);
      for (let i = top; i < top + TILE; i++) {
        for (let j = left; j < left + TILE; j++) {
          let value = upper[i * size + j];
          for (let k = left; k < j; k++) value -= upper[i * size + k] * factor[j * size + k];
          upper[i * size + j] = value / factor[j * size + j];
        }
      }
    }
  }
  return upper;
}

/** The lower triangle of the inverse of the matrix that was factorised. */
export function invert(factor: Float64Array, size: number): Float64Array {
  const upper = invertFactor(factor, size);
  const inverse = new Float64Array(size * size);
  for (let top = 0; top < size; top += TILE) {
    for (let left = 0; left <= top; left += TILE) subtractTile(inverse, upper, upper, size, top, left, top, size);
  }
  for (let k = 0; k < inverse.length; k++) inverse[k] = -inverse[k];
  return inverse;
}
