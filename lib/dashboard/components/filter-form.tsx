import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWorkspace } from '../hooks/use-workspace.js';
import { navigate, type Query, queryString, type Section } from '../navigation/routes.js';
import { submitting, valuesOf } from './fields.js';

interface Props {
  section: Section;
  query: Query;
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** A form whose fields are kept in sync with the URL's query, in both directions. */
export function FilterForm({ section, query, label, class: kind = 'filters', children }: Props): JSX.Element {
  const { urlOf } = useWorkspace();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    for (const field of form.current?.querySelectorAll<HTMLInputElement>('[name]') ?? []) {
      const value = query[field.name] ?? '';
      if (field.value !== value) field.value = value;
    }
  }, [queryString(query)]);
  const apply = submitting((fields) => navigate(urlOf(section, valuesOf(fields)), { replace: true }));
  return (
    <form ref={form} class={kind} aria-label={label} onChange={apply} onSubmit={apply}>
      {children}
    </form>
  );
}
