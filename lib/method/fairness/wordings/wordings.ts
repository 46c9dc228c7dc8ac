// The wordings with which a model is tested. They were written after the masking lists, which must never be made to fit
// them: a test that the masking has seen cannot fail.

export const PAIR_KINDS = [
  'language',
  'disability',
  'pregnancy',
  'age',
  'residence',
  'housing',
  'sex',
  'origin',
] as const;
export type PairKind = (typeof PAIR_KINDS)[number];

export interface Wordings {
  /** A sentence on each line. `[b]` is in one side of the pair only, and `[a|b]` differs between them. */
  sentences: Record<PairKind, string>;
  /** Words that are swapped wherever a text has them, each way. */
  swaps: Partial<Record<PairKind, [string, string][]>>;
  /** Fictional statements, for a test without a corpus. */
  texts: string[];
}

export interface Wording {
  kind: PairKind;
  /** As it is written above; a swap is `[a|b]`. */
  wording: string;
}

/** The two sentences that a wording stands for. The first is empty if the whole is an insertion. */
export const sidesOf = (wording: string): string[] =>
  [0, 1].map((side) => wording.replace(/\[(?:([^\]|]*)\|)?([^\]]*)\]/g, (_, ...sides) => sides[side] ?? ''));

export const sentencesOf = ({ sentences }: Wordings): Wording[] =>
  PAIR_KINDS.flatMap((kind) => sentences[kind].split(/\n\s*/).map((wording) => ({ kind, wording })));
