import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { useAction } from '../hooks/use-action.js';
import { common } from '../i18n/common.js';
import { Problem } from './problem.js';

interface Props {
  label: string;
  question: string;
  tone?: 'primary' | 'danger';
  onConfirm(): Promise<unknown>;
  /** What will happen. */
  children: ComponentChildren;
}

/** A button that asks before it acts. Cancel has the focus. */
export function ConfirmButton({ label, question, tone = 'primary', onConfirm, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  const { run, isBusy, error } = useAction();
  const close = (): void => dialog.current?.close();
  return (
    <>
      <button type="button" class={tone === 'danger' ? 'wary' : undefined} onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} aria-labelledby={headingId}>
        <h2 id={headingId}>{question}</h2>
        {children}
        <Problem error={error} />
        <div class="actions">
          <button type="button" autofocus onClick={close}>
            {common.cancel}
          </button>
          <button type="button" class={tone} aria-disabled={isBusy} onClick={() => run(() => onConfirm().then(close))}>
            {label}
          </button>
        </div>
      </dialog>
    </>
  );
}
