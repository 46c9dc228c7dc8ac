import type { JSX } from 'preact';
import { Problem } from '../../components/problem.js';
import { useAction } from '../../hooks/use-action.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { reportWords as t } from '../../i18n/report.js';

/** Prints a document from a frame of its own. The page's policy forbids a `<style>`, but not a sheet made by script. */
function printDocument(html: string): void {
  const [before, style, after] = html.split(/<\/?style>/);
  const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), { className: 'printing' }));
  const own = frame.contentWindow as Window & typeof globalThis;
  const sheet = new own.CSSStyleSheet();
  sheet.replaceSync(style);
  own.document.documentElement.replaceWith(
    new DOMParser().parseFromString(before + after, 'text/html').documentElement,
  );
  own.document.adoptedStyleSheets = [sheet];
  // The report's text must not stay in the page once it is printed.
  own.addEventListener('afterprint', () => frame.remove());
  own.print();
}

/** Prints the explanation that is fit to hand over, which is in the collection's language whatever the page's. */
export function PrintButton({ id }: { id: string }): JSX.Element {
  const { api } = useWorkspace();
  const { run, isBusy, error } = useAction();
  const print = async (): Promise<void> =>
    printDocument(await (await api.get('/reports/{id}/explanation', { params: { id }, query: {} })).text());
  return (
    <>
      <button type="button" aria-disabled={isBusy} onClick={() => run(print)}>
        {t.print}
      </button>
      <Problem error={error} />
    </>
  );
}
