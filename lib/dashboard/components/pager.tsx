import type { JSX } from 'preact';
import { useWorkspace } from '../hooks/use-workspace.js';
import { common } from '../i18n/common.js';
import type { Query, Section } from '../navigation/routes.js';
import { focusHeading } from './page.js';

/** The API's cursors only go forward, so each one's predecessor is remembered here, until a reload. */
const cursorBefore = new Map<string, string | undefined>();

interface Props {
  section: Section;
  query: Query;
  nextCursor: string | null;
}

export function Pager({ section, query, nextCursor }: Props): JSX.Element | null {
  const { urlOf } = useWorkspace();
  const { cursor } = query;
  if (!cursor && !nextCursor) return null;
  const link = (words: string, to: string | undefined, onFollow?: () => void): JSX.Element => (
    <a
      class="button"
      href={urlOf(section, { ...query, cursor: to })}
      onClick={() => {
        onFollow?.();
        focusHeading();
        scrollTo(0, 0);
      }}
    >
      {words}
    </a>
  );
  const before = cursor && cursorBefore.get(cursor);
  return (
    <nav class="pager" aria-label={common.pages}>
      {cursor && link(common.firstPage, undefined)}
      {before && link(common.previousPage, before)}
      {nextCursor && link(common.nextPage, nextCursor, () => cursorBefore.set(nextCursor, cursor))}
    </nav>
  );
}
