// What every printed document shares: one HTML page that has no scripts and loads nothing.
import type { ComponentChildren, JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { currentLocale } from '../../i18n/locale.js';

/** It is escaped like any text, so it cannot hold `<`, `&` or double quotes. */
const STYLE = `
  body { font: 15px/1.45 system-ui, sans-serif; color: #222; background: #fff; max-width: 58rem; margin: 2rem auto; padding: 0 1rem }
  h1 { font-size: 1.6em; overflow-wrap: anywhere }
  h2 { font-size: 1.2em; margin-top: 1.8em; border-bottom: 1px solid #bbb; break-after: avoid }
  h3 { font-size: 1em; margin: 1.3em 0 .4em; break-after: avoid }
  h2 + p { break-after: avoid }
  table { border-collapse: collapse; width: 100%; margin: 1em 0; font-size: .9em; font-variant-numeric: tabular-nums }
  tr, p, .sum { break-inside: avoid }
  td { white-space: nowrap }
  th, td { padding: .2em .5em; text-align: right; border-bottom: 1px solid #e4e4e4 }
  thead th { border-bottom-color: #777; vertical-align: bottom }
  th:first-child { text-align: left }
  th[scope=row] { font-weight: normal; overflow-wrap: anywhere }
  .words :is(th, td) { text-align: left; white-space: normal; vertical-align: top; overflow-wrap: break-word }
  .narrow { font-size: .8em }
  .narrow th[scope=row] { overflow-wrap: break-word; min-width: 4em }
  .sum tr:last-child * { font-weight: bold; border-top: 1px solid #777 }
  figure { margin: .6em 0; break-inside: avoid }
  figcaption, .small { font-size: .9em }
  dl { display: grid; grid-template-columns: max-content 1fr; gap: .1em 1.2em }
  dt { color: #555 }
  dd { margin: 0; overflow-wrap: anywhere }
  .pairs { display: grid; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); gap: 0 2rem; align-items: start }
  .alert { border-left: 4px solid #d55e00; padding: .4em .8em; background: #fdf1e8 }
  .blank { border: 1px dashed #555; padding: .4em .8em 2em }
  .quoted { white-space: pre-wrap; overflow-wrap: anywhere; break-inside: auto; border-left: 3px solid #bbb; padding-left: .8em }
  .quoted i { color: #6b6b6b }
  .sheet { table-layout: fixed; margin: 0; font-size: 1em }
  .running, .flow { padding: 0; text-align: left; white-space: normal }
  .running { font-size: .85em; color: #555; overflow-wrap: anywhere; padding-bottom: .8em; border: 0 }
  .flow { border: 0 }
  tr:has(.flow) { break-inside: auto }
  @page { margin: 16mm; @bottom-right { content: counter(page) ' / ' counter(pages); font: 8pt system-ui, sans-serif } }
  @media print { body { font-size: 9.5pt; margin: 0; max-width: none } .pairs { grid-template-columns: 1fr 1fr } }
`;

export const paragraph = (text: string): JSX.Element => <p>{text}</p>;

export const alert = (message: ComponentChildren): JSX.Element => <p class="alert">{message}</p>;

export const section = (title: string, remark: ComponentChildren, body: ComponentChildren): JSX.Element => (
  <section>
    <h2>{title}</h2>
    {remark && <p>{remark}</p>}
    {body}
  </section>
);

export const bullets = (items: ComponentChildren[]): JSX.Element => (
  <ul>
    {items.map((item, at) => (
      <li key={at}>{item}</li>
    ))}
  </ul>
);

/** Those with no value are left out. */
export const facts = (all: [string, string | false | null | undefined][]): JSX.Element => (
  <dl>
    {all.flatMap(([name, value]) => (value ? [<dt key={name}>{name}</dt>, <dd key={`${name}=`}>{value}</dd>] : []))}
  </dl>
);

/** The first cell of each row heads it. The kind `words` is for cells of text, `narrow` for many columns, and `sum` sets the last row off. */
export const grid = (
  headings: string[],
  rows: (string | number)[][],
  kind?: 'words' | 'sum' | 'narrow',
): JSX.Element => (
  <table class={kind}>
    <thead>
      <tr>
        {headings.map((heading, at) => (
          <th key={at} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([first, ...cells], row) => (
        <tr key={row}>
          <th scope="row">{first}</th>
          {cells.map((cell, at) => (
            <td key={at}>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

/** `running` stands at the top of every printed page. Only a table's head is repeated so by every browser. */
export function renderPage(title: string, running: string, body: ComponentChildren): string {
  const page = (
    <html lang={currentLocale()}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <table class="sheet" role="presentation">
          <thead>
            <tr>
              <td class="running">{running}</td>
            </tr>
          </thead>
          <tbody>
            <tr>
              <td class="flow">
                <main>
                  <h1>{title}</h1>
                  {body}
                </main>
              </td>
            </tr>
          </tbody>
        </table>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
