import type { JSX } from 'preact';
import { signed } from '../../i18n/format.js';
import { common } from '../i18n/common.js';
import { Bar } from './bar.js';
import { EFFECTS, type Effect, effectOf } from './effect.js';

interface Props {
  headings: Readonly<Record<Effect, string>>;
  weights: { name: string; remark?: string; weight: number }[];
}

/** `greatest` is the size of weight that fills a bar. */
export function Weights({ weights, greatest }: Pick<Props, 'weights'> & { greatest: number }): JSX.Element {
  return (
    <ul class="weights">
      {weights.map(({ name, remark, weight }, at) => (
        <li key={at}>
          <span>
            <bdi>{name}</bdi> {remark && <small>{remark}</small>}
          </span>
          <Bar share={Math.abs(weight) / greatest} tone={effectOf(weight)} />
          <span class="number">{signed(weight)}</span>
        </li>
      ))}
    </ul>
  );
}

/** Positive and negative weights side by side, on one scale. */
export function WeightList({ headings, weights }: Props): JSX.Element {
  const greatest = Math.max(...weights.map(({ weight }) => Math.abs(weight)));
  const side = (effect: Effect): JSX.Element => {
    const listed = weights.filter(({ weight }) => effectOf(weight) === effect);
    return (
      <div key={effect}>
        <h3>{headings[effect]}</h3>
        {listed.length === 0 && <p class="muted">{common.nothing}</p>}
        <Weights weights={listed} greatest={greatest} />
      </div>
    );
  };
  return <div class="columns sides">{EFFECTS.map(side)}</div>;
}
