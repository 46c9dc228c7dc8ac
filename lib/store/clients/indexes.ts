/** Each global index, as `<partition>-<sort attribute>`. Its partition attribute is `<partition>Key`. */
export const INDEXES = [
  'all-byProbability',
  'all-byDate',
  'lane-byProbability',
  'lane-byDate',
  'station-byProbability',
  'station-byDate',
  'case-byDate',
  'change-byChange',
  'labelled-byDate',
  'subject-sk',
  'actor-sk',
] as const;
export type IndexName = (typeof INDEXES)[number];

export function keyAttributes(index?: IndexName): { partition: string; sort: string } {
  if (!index) return { partition: 'pk', sort: 'sk' };
  const [partition, sort] = index.split('-');
  return { partition: `${partition}Key`, sort };
}

/** Part of the stored format: after a change, queries would miss the items that are already stored. */
const SHARDS = [0, 1, 2, 3];

/** The partition, of those under `prefix`, that an item with this hexadecimal id belongs to. */
export function shardOf(prefix: string, id: string): string {
  return `${prefix}#${Number.parseInt(id[0], 16) % SHARDS.length}`;
}

export function everyShard(prefix: string): string[] {
  return SHARDS.map((shard) => `${prefix}#${shard}`);
}

/** Sorts after every character that a sort key holds. */
export const LAST = '~';
