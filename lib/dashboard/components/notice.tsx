import type { ComponentChildren, JSX } from 'preact';
import { translateSentence } from '../i18n/model-sentences.js';

interface Props {
  tone?: 'info' | 'warning' | 'error';
  /** The server's message, which is in English. */
  detail?: string;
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

/** The server's message, shown below the translated one. */
export function Detail({ text }: { text?: string }): JSX.Element | null {
  return text ? (
    <p class="detail">
      <ServerText text={text} />
    </p>
  ) : null;
}

/** Translated if the sentence is a known one, and otherwise marked as English. */
export function ServerText({ text }: { text: string }): JSX.Element {
  return <>{translateSentence(text) ?? <span lang="en">{text}</span>}</>;
}
