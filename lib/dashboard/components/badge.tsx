import type { JSX } from 'preact';
import { priorities } from '../../documents/words/results.js';
import type { Priority } from '../../method/model/score-types.js';

export type Tone = 'strong' | 'mild' | 'plain' | 'info' | 'good';

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: string }): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

const TONES: Record<Priority, Tone> = { high: 'strong', medium: 'mild', low: 'plain', unrated: 'plain' };

export function PriorityBadge({ priority }: { priority: Priority }): JSX.Element {
  return <Badge tone={TONES[priority]}>{priorities[priority]}</Badge>;
}
