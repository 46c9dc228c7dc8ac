import type { ComponentChildren, JSX } from 'preact';
import { translateSentence } from '../../method/report/words/model-sentences.js';

interface Props {
  tone?: 'info' | 'warning' | 'error';
  /** More about it, already in the page's language. */
  detail?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ tone = 'info', detail, children }: Props): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <div>{children}</div>
      <Detail text={detail} />
    </div>
  );
}

export function Detail({ text }: { text?: ComponentChildren }): JSX.Element | null {
  return text ? <p class="detail">{text}</p> : null;
}

/** A sentence from a model's file, which must be shown: translated if it is a known one, and otherwise marked as English. */
export function ServerText({ text }: { text: string }): JSX.Element {
  return <>{translateSentence(text) ?? <span lang="en">{text}</span>}</>;
}
