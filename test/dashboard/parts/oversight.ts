import { expect, test } from 'vitest';
import { eventually } from '../../support/stack.js';
import {
  accessibilityFaults,
  confirm,
  downloaded,
  focusedText,
  press,
  see,
  settled,
  visit,
  withAnswer,
} from '../browser.js';
import { addCase, addReports } from '../fixtures.js';

export function oversightTests(world) {
  const label = (collection, id, outcome) =>
    world.stack.post(`/collections/${collection}/reports/${id}/labels`, {
      outcome,
      grounds: 'evidence',
      scoreSeen: true,
    });

  test('the overview gives the pilot figure with its interval, and tells of dead letters', async () => {
    const { page, stack } = world;
    await label('overview', (await addReports(stack, 'overview')).id, 'false');
    await eventually(async () => (await stack.api('/collections/overview/overview')).flagged.confirmedFalse === 1);
    const withDeadLetters = (overview) => ({ ...overview, backlog: { waiting: 0, deadLetters: 3 } });
    await withAnswer(page, 'overview/overview', withDeadLetters, () => visit(page, '#/overview/overview'));
    await see(page, '1 of 1 followed up');
    // binom.test(1, 1) in R.
    await see(page, '95% interval: 2.5% to 100%');
    await see(page.getByRole('alert'), /collections: 3\..*veripol redrive/);
    await page.getByRole('link', { name: 'Reports: 5' }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("a case number gives the case's whole trail, to download, to print and on the command line", async () => {
    const { page, stack } = world;
    const { id } = await addCase(stack, 'cases', '88/27');
    await visit(page, `#/cases/reports/${id}`);
    const noted = page.waitForResponse(/prints$/);
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await noted;
    for (let read = 0; read < 50; read++) await stack.api(`/collections/cases/reports/${id}`);

    await visit(page, '#/cases/audit');
    await page.getByLabel('Case number').fill('88/27');
    await press(page, 'Search');
    await see(page, 'This is only one page');
    await settled(page);
    await page.evaluate(
      'window.print = () => { window.printed = [...document.querySelectorAll("td[data-heading=Action]")].map((cell) => cell.textContent) }',
    );
    await press(page, 'Print all');
    await expect
      .poll(() => page.evaluate('window.printed'))
      .toEqual([...Array(50).fill('Read'), 'Print', 'Read', 'Scored', 'Upload']);
    expect((await downloaded(page, 'Download all')).bytes.toString().trim().split('\n')).toHaveLength(55);
    expect(await stack.cli('audit', '88/27', '--collection', 'cases', '--person', 'LOCAL')).toHaveLength(52);
  });

  test('erasing asks first, and the audit then tells who did what', async () => {
    const { page, stack, faults } = world;
    const { id } = await addCase(stack, 'cases', '4/27');
    await stack.api(`/collections/cases/reports/${id}`);
    for (const outcome of ['true', 'false']) await label('cases', id, outcome);
    await visit(page, `#/cases/reports/${id}`);
    await press(page, 'Erase');
    expect(await focusedText(page)).toBe('Cancel');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
    expect(await stack.reports('cases', 'caseNumber=4/27')).toHaveLength(1);

    await confirm(page, 'Erase');

    await see(page, 'The case was erased');
    expect(await page.content()).not.toContain('iPhone');
    await page.reload();
    await see(page.getByRole('alert'), 'This does not exist, or it was erased.');
    expect(faults.splice(0)).toEqual([expect.stringContaining('404')]);

    await visit(page, '#/cases/audit');
    await page.getByLabel('Report or model id').fill(id);
    await page.getByLabel('Person').fill('local');
    await press(page, 'Search');
    const actions = () => page.locator('td[data-heading=Action]').allTextContents();
    await expect.poll(actions).toEqual(['Erasure', 'Read', ...Array(2).fill('Outcome recorded'), 'Read']);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Action').selectOption('Erasure');
    await expect.poll(actions).toEqual(['Erasure']);
  });
}
