import type { PreparedCorpus } from '../features/corpus.js';
import { frequentNgrams, MAX_NGRAM_LENGTH } from '../features/frequent-ngrams.js';
import { distanceBetween, type TypicalProfile } from '../features/profile.js';
import { addLine, indices } from '../features/sparse.js';
import { termCounts } from '../features/term-counts.js';
import { groupBy } from './attributes.js';

export const MIN_HEARINGS = 5;

export const OUTLIER_RULE =
  "An outlier's distance from the median profile is more than 3 interquartile ranges above the upper quartile.";

export interface Profiles extends TypicalProfile {
  hearings: { group: string; rows: number; profile: number[]; distance: number }[];
}

function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  return sorted[Math.floor(place)] + (place % 1) * (sorted[Math.ceil(place)] - sorted[Math.floor(place)]);
}

/**
 * Each group's mean count of the corpus's most frequent n-grams, or undefined if there are too few groups to compare.
 * The paper makes one list of n-grams per class; a single list keeps the labels out of the choice of outliers.
 */
export function profilesOf(corpus: PreparedCorpus): Profiles | undefined {
  const groups = [...groupBy(corpus.groups.map((group) => group ?? ''))].filter(([group]) => group !== '');
  if (groups.length < MIN_HEARINGS) return undefined;
  groups.sort(([a], [b]) => (a < b ? -1 : 1));
  const families = (['lemma', 'tag'] as const).map((channel) => ({
    channel,
    counts: termCounts(corpus, channel, MAX_NGRAM_LENGTH),
    chosen: frequentNgrams(corpus, channel, [indices(corpus.labels.length)]),
  }));
  const profiles = groups.map(([, rows]) =>
    families.flatMap(({ counts, chosen }) => {
      const totals = new Float64Array(counts.width);
      for (const row of rows) addLine(counts, row, 1, totals);
      return chosen.map((term) => totals[term] / rows.length);
    }),
  );
  const centre = profiles[0].map((_, term) =>
    quantile(
      profiles.map((profile) => profile[term]),
      0.5,
    ),
  );
  const distances = profiles.map((profile) => distanceBetween(profile, centre));
  const [lower, upper] = [quantile(distances, 0.25), quantile(distances, 0.75)];
  return {
    terms: families.flatMap(({ channel, counts, chosen }) =>
      chosen.map((term) => ({ channel, term: counts.nameOf(term) })),
    ),
    centre,
    threshold: upper + 3 * (upper - lower),
    hearings: groups.map(([group, rows], i) => ({
      group,
      rows: rows.length,
      profile: profiles[i],
      distance: distances[i],
    })),
  };
}
