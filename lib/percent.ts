/** In percentage points. A share nearer than this to 0 or to 1 is written with "<" or ">". */
const FINEST = 0.001;

/**
 * A share from 0 to 1 as a percentage. Only 0 prints as "0%" and only 1 as "100%": within a point of either, it keeps
 * two digits of the distance, as in "0.42%" and "99.96%". `write` can put the rounded percentage in a locale's form.
 */
export function percent(share: number, decimals = 1, write = (points: number): string => `${points}%`): string {
  const points = 100 * share;
  const distance = Math.min(points, 100 - points);
  if (!(distance > 0 && distance < 1)) return write(Number(points.toFixed(decimals)));
  if (distance < FINEST) return points < 1 ? `<${write(FINEST)}` : `>${write(100 - FINEST)}`;
  return write(Number(points.toFixed(1 - Math.floor(Math.log10(distance)))));
}
