import { InputError } from '../../errors.js';
import type { PreparedCorpus } from '../features/corpus.js';
import { distanceBetween } from '../features/profile.js';
import { MIN_HEARINGS, OUTLIER_RULE, type Profiles, profilesOf } from './profiles.js';
import { scaleToPlane } from './scaling.js';

export interface Cohorts extends Pick<Profiles, 'terms' | 'threshold'> {
  /** `distance` is from the median profile; `x` and `y` are the place on the map. */
  hearings: (Profiles['hearings'][number] & { x: number; y: number; outlier: boolean })[];
  /** Between every two hearings, in the order of `hearings`. */
  distances: number[][];
  outliers: string[];
  rule: string;
}

/** The map takes time that grows with the cube of the number of hearings. */
const MAX_HEARINGS = 1000;

/** Section 4.3.2 of the DeCour paper. The paper picks outliers by eye from the plot; here a fixed rule picks them. */
export function findCohorts(corpus: PreparedCorpus): Cohorts {
  const groups = new Set(corpus.groups.filter(Boolean)).size;
  const profiles = groups <= MAX_HEARINGS && profilesOf(corpus);
  if (!profiles) {
    throw new InputError(
      `Cohorts need ${MIN_HEARINGS} to ${MAX_HEARINGS} groups, and there are ${groups}. ` +
        'Name the column of hearings with --group-column, or choose some with --where.',
    );
  }
  const { terms, threshold } = profiles;
  const distances = profiles.hearings.map((a) => profiles.hearings.map((b) => distanceBetween(a.profile, b.profile)));
  const places = scaleToPlane(distances);
  const hearings = profiles.hearings.map((each, i) => ({ ...each, ...places[i], outlier: each.distance > threshold }));
  const outliers = hearings.filter(({ outlier }) => outlier).map(({ group }) => group);
  return { outliers, rule: OUTLIER_RULE, threshold, hearings, distances, terms };
}
