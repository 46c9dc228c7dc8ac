import { indices } from '../features/sparse.js';

export type Numbers = ArrayLike<number>;

/** Rows from the lowest score to the highest, and where each run of equal scores ends. */
export interface Ranking {
  order: Int32Array;
  runEnds: number[];
}

export function rank(scores: Numbers): Ranking {
  const order = indices(scores.length).sort((a, b) => scores[a] - scores[b]);
  const runEnds: number[] = [];
  for (let i = 1; i <= order.length; i++) if (scores[order[i]] !== scores[order[i - 1]]) runEnds.push(i);
  return { order, runEnds };
}

/** The AUC when each row counts `weights[row]` times. It is NaN unless both classes are present. */
export function weightedAuc({ order, runEnds }: Ranking, labels: Numbers, weights: Int32Array): number {
  let [area, deceptive, truthful, i] = [0, 0, 0, 0];
  for (const end of runEnds) {
    let deceptiveHere = 0;
    let allHere = 0;
    for (; i < end; i++) {
      deceptiveHere += weights[order[i]] * labels[order[i]];
      allHere += weights[order[i]];
    }
    area += deceptiveHere * (truthful + (allHere - deceptiveHere) / 2);
    deceptive += deceptiveHere;
    truthful += allHere - deceptiveHere;
  }
  return area / (deceptive * truthful);
}

/** The chance that a false statement scores above a true one; ties count half. */
export const auc = (labels: Numbers, scores: Numbers): number =>
  weightedAuc(rank(scores), labels, new Int32Array(labels.length).fill(1));

/** For each run of equal scores, from the lowest: its rows, and how many rows of each class lie below and in it. */
export function* runs(
  labels: Numbers,
  scores: Numbers,
): Generator<{ rows: Int32Array; below: [number, number]; here: [number, number] }> {
  const { order, runEnds } = rank(scores);
  let below: [number, number] = [0, 0];
  for (const end of runEnds) {
    const rows = order.subarray(below[0] + below[1], end);
    const deceptive = rows.reduce((total, row) => total + labels[row], 0);
    yield { rows, below, here: [rows.length - deceptive, deceptive] };
    below = [below[0] + rows.length - deceptive, below[1] + deceptive];
  }
}

export interface RocPoint {
  falsePositiveRate: number;
  sensitivity: number;
}

/** Points closer than this along the curve are dropped, which leaves about 200 at most. */
const ROC_STEP = 0.01;

export function rocCurve(labels: Uint8Array, scores: Numbers): RocPoint[] {
  const deceptive = labels.reduce((total, label) => total + label, 0);
  const points: RocPoint[] = [];
  let last = Number.POSITIVE_INFINITY;
  for (const { below } of runs(labels, scores)) {
    const [falsePositiveRate, sensitivity] = [1 - below[0] / (labels.length - deceptive), 1 - below[1] / deceptive];
    if (last - falsePositiveRate - sensitivity < ROC_STEP) continue;
    points.push({ falsePositiveRate, sensitivity });
    last = falsePositiveRate + sensitivity;
  }
  return [...points, { falsePositiveRate: 0, sensitivity: 0 }].reverse();
}
