import { expect, test } from 'vitest';
import { chooseSheet, openTab, see, settled, textFile, visit } from '../browser.js';

export function languageTests(world) {
  const pageIn = async (locale, hash) => {
    const { page } = await openTab(world.browser, `${world.stack.url}/#token=${world.stack.token}`, { locale });
    await settled(page);
    await visit(page, hash);
    return page;
  };
  const detail = (page) => page.getByRole('alert').locator('.detail').textContent();

  test('bad rows are worded in Spanish, and a long list says how many more there are', async () => {
    const page = await pageIn('es-ES', '#/wording/batches');
    const bad = Array.from({ length: 25 }, (_, at) => `texto ${at},quizá ${at}`);
    await chooseSheet(page, textFile('mala.csv', ['text,label', 'uno,false', ',true', ...bad].join('\n')));
    const rows = Array.from({ length: 19 }, (_, at) => at + 4).join(', ');
    expect((await detail(page)).split('\n')).toEqual([
      'No se ha leído nada. Corrija estas filas y vuelva a intentarlo:',
      'fila 3: el texto está vacío',
      `filas ${rows}: la etiqueta no se entiende; se esperaba falso, verdadero o incierto`,
      'y 6 más',
    ]);
  });

  test('an English page names no command-line option', async () => {
    const { page } = world;
    await visit(page, '#/wording/batches');
    await chooseSheet(page, textFile('a.csv', 'text,label\nuno,1\ndos,0\n'));
    expect(await detail(page)).toBe('The labels could be read either way. Say in the preview which value means false.');
    await chooseSheet(page, textFile('b.csv', 'text,colour\nuno,red\ndos,blue\n'));
    await see(page.getByRole('alert'), 'No column was found for “Label”');
    expect(await detail(page)).not.toContain('--');
  });

  test('a rejected file, and the audit, are worded in Italian', async () => {
    const { stack } = world;
    await stack.put('incoming/wording/rotto.csv', 'text,station\n"mai chiuso,Centro\n');
    const [{ id, message, why }] = await stack.settled('wording', 1);
    expect([message, why]).toEqual([
      'A quotation mark in row 2 is never closed. Close or double it.',
      [{ code: 'open-quote', values: { row: 2 } }],
    ]);
    const page = await pageIn('it-IT', `#/wording/reports/${id}`);
    await see(page.locator('.score-card'), 'Nella riga 2 ci sono virgolette non chiuse.');
    await visit(page, '#/wording/reports?priority=high');
    await visit(page, '#/wording/audit?action=list');
    await see(page.getByRole('table'), /Priorità: Alta/i);
  });

  test("an API error is worded from its code, and one without a code shows only the page's headline", async () => {
    const page = await pageIn('es-ES', '#/wording/reports/nothing');
    expect(await page.getByRole('alert').textContent()).not.toMatch(/There is|report/);
    await visit(page, '#/wording/models');
    await page.route('**/wording/rescore', (route) =>
      route.continue({ url: route.request().url().replace('/wording/', '/unscored/') }),
    );
    await page.getByRole('button', { name: 'Volver a puntuar' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Volver a puntuar' }).click();
    expect(await detail(page)).toMatch(/^No hay ningún modelo en uso/);
  });
}
