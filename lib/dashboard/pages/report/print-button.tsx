import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Problem } from '../../components/problem.js';
import { useAction } from '../../hooks/use-action.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { reportWords as t } from '../../i18n/report.js';

/** Prints a document from a frame of its own. The page's policy forbids a `<style>`, but not a sheet made by script. */
function printDocument(html: string, holder: HTMLElement): void {
  const [before, style, after] = html.split(/<\/?style>/);
  const frame = document.createElement('iframe');
  holder.replaceChildren(frame);
  const own = frame.contentWindow as Window & typeof globalThis;
  const sheet = new own.CSSStyleSheet();
  sheet.replaceSync(style);
  own.document.documentElement.replaceWith(
    new DOMParser().parseFromString(before + after, 'text/html').documentElement,
  );
  own.document.adoptedStyleSheets = [sheet];
  own.addEventListener('afterprint', () => frame.remove());
  own.print();
}

/** Prints the explanation that is fit to hand over, which is in the collection's language whatever the page's. */
export function PrintButton({ id }: { id: string }): JSX.Element {
  const { api } = useWorkspace();
  const { run, isBusy, error } = useAction();
  const holder = useRef<HTMLSpanElement>(null);
  const print = async (): Promise<void> => {
    await api.post('/reports/{id}/prints', { params: { id } });
    printDocument(
      await (await api.get('/reports/{id}/explanation', { params: { id }, query: {} })).text(),
      holder.current as HTMLElement,
    );
  };
  return (
    <>
      <button type="button" aria-disabled={isBusy} onClick={() => run(print)}>
        {t.print}
      </button>
      <span ref={holder} class="printing" />
      <Problem error={error} />
    </>
  );
}
