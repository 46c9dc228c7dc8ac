import type { ComponentChildren, JSX } from 'preact';

export type Fact = [name: string, value: ComponentChildren];

/** Named values. One that is absent is left out. */
export function Facts({ facts, look = 'list' }: { facts: Fact[]; look?: 'list' | 'tiles' }): JSX.Element {
  return (
    <dl class={`facts-${look}`}>
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
