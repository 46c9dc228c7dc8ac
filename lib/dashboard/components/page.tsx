import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

interface Props {
  /** The tab's title. The browser's history keeps it, so it never names a file or a case. */
  title: string;
  heading?: ComponentChildren;
  subtitle?: ComponentChildren;
  back?: { href: string; label: string };
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function focusHeading(): void {
  document.querySelector('h1')?.focus({ preventScroll: true });
}

export function Page({ title, heading = title, subtitle, back, actions, children }: Props): JSX.Element {
  useLayoutEffect(() => {
    document.title = `${title} · veripol`;
  }, [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // Each arrow key in the collection picker opens another page, and the picker must keep the focus.
    if (!(document.activeElement instanceof HTMLSelectElement)) focusHeading();
  }, []);
  return (
    <>
      {back && (
        <a class="back" href={back.href}>
          {back.label}
        </a>
      )}
      <div class="page-head">
        <div>
          <h1 tabIndex={-1}>{heading}</h1>
          {subtitle && <p class="muted">{subtitle}</p>}
        </div>
        {actions && <div class="actions">{actions}</div>}
      </div>
      {children}
    </>
  );
}
