import type { ComponentChildren, JSX } from 'preact';

interface Props {
  title: string;
  remark?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, remark, class: kind = '', children }: Props): JSX.Element {
  return (
    <section class={`card ${kind}`}>
      <h2>{title}</h2>
      {remark && <p class="muted">{remark}</p>}
      {children}
    </section>
  );
}
