import { type TabStore, tabStore } from './tab-store.js';

/** Time enough for another tab to answer. */
const ANSWER_MS = 250;

type Message<T> = { kind: 'ask' | 'forget' } | { kind: 'answer'; value: T };

interface SharedStore<T> extends TabStore<T> {
  /** If this tab has no value, takes that of another which is open. */
  borrow(): Promise<void>;
  /** Has every other tab forget its value and load again. */
  endElsewhere(): void;
}

/** A value that the open tabs of this site share. It is gone once the last of them is closed. */
export function sharedStore<T>(name: string): SharedStore<T> {
  const store = tabStore<T>(name);
  const channel = new BroadcastChannel(`veripol.${name}`);
  const send = (message: Message<T>): void => channel.postMessage(message);
  let onAnswer: ((value: T) => void) | undefined;
  channel.onmessage = ({ data }: MessageEvent<Message<T>>) => {
    const value = store.get();
    if (data.kind === 'answer') onAnswer?.(data.value);
    else if (value && data.kind === 'ask') send({ kind: 'answer', value });
    else if (value) {
      sessionStorage.clear();
      location.reload();
    }
  };
  return {
    ...store,
    async borrow() {
      if (store.get()) return;
      const value = await new Promise<T | undefined>((resolve) => {
        onAnswer = resolve;
        setTimeout(resolve, ANSWER_MS);
        send({ kind: 'ask' });
      });
      if (value) store.set(value);
    },
    endElsewhere: () => send({ kind: 'forget' }),
  };
}
