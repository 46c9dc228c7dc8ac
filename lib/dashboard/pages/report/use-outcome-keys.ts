import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/**
 * A digit chooses that outcome, and Enter on its grounds records it. Digits work only from where the page puts the focus,
 * or within the form, so that they never get in the way of typing or of a screen reader's own keys.
 */
export function useOutcomeKeys(form: RefObject<HTMLFormElement>, isOn: boolean): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const [target, fields] = [event.target as HTMLElement, form.current];
      if (!fields || event.ctrlKey || event.metaKey || event.altKey) return;
      const isInForm = fields.contains(target);
      const radio = fields.querySelectorAll<HTMLInputElement>('[type=radio]')[Number(event.key) - 1];
      if (radio && (isInForm || target.matches('body, h1'))) {
        event.preventDefault();
        radio.click();
        // The grounds are asked for by the next render.
        queueMicrotask(() => (fields.querySelector('select') ?? radio).focus());
      } else if (event.key === 'Enter' && isInForm && target instanceof HTMLSelectElement && target.value) {
        event.preventDefault();
        fields.requestSubmit();
      }
    };
    if (isOn) addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [isOn]);
}
