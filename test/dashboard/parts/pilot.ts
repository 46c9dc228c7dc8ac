import { expect, test } from 'vitest';
import { eventually, exampleRows, jsonLines } from '../../support/stack.js';
import { accessibilityFaults, openTab, press, see, settled, visit } from '../browser.js';

const TO_REVIEW = '#/pilot/reports?queue=review&outcome=pending';

export function pilotTests(world) {
  test('two people work through one blind list, and the overview compares its groups', async () => {
    const { page, stack, browser } = world;
    const cli = (...args) => stack.cli(...args, '--collection', 'pilot');
    const uploaded = await cli('upload', jsonLines(exampleRows.slice(0, 12).map(({ text }) => ({ text }))), '--wait');
    expect(uploaded).toMatchObject(Array(12).fill({ status: 'scored', hidden: true, probability: null }));

    const colleague = await openTab(browser, `${stack.url}/#token=${stack.token}`, { locale: 'es-ES' });
    await settled(colleague.page);
    await Promise.all([page, colleague.page].map((each) => visit(each, TO_REVIEW)));
    await see(page, 'Followed up: 0 of 4.');
    await see(colleague.page, 'Con seguimiento: 0 de 4.');
    const links = (each) =>
      each.locator('a.name').evaluateAll((all) => all.map(({ id }) => id.slice('report-'.length)));
    const listed = await cli('reports', 'list', '--to-review');
    expect(await links(page)).toEqual(listed.map(({ id }) => id));
    expect(await links(colleague.page)).toEqual(await links(page));
    expect(await page.locator('table').innerText()).not.toMatch(/%|High|Low|lot|rank/);
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.locator('a.name').first().click();
    await see(page, 'Hidden until its outcome is in');
    expect(await page.locator('mark').count()).toBe(0);
    await page.getByLabel('Found false').check();
    await page.getByLabel('Grounds').selectOption('evidence');
    await press(page, 'Record');
    await see(page, /Chosen by rank|Drawn by lot/);
    await see(page, 'score not seen');
    await see(page.locator('.score-card'), /%/);

    for (const { id } of listed.slice(1)) await cli('reports', 'label', id, 'true', '--grounds', 'evidence');
    expect(await cli('reports', 'show', listed[1].id)).toMatchObject([{ labels: [{ scoreSeen: false }] }]);
    await visit(page, TO_REVIEW);
    await see(page, 'Nothing is left to review today.');

    await eventually(async () => {
      const [{ pilot }] = await cli('overview');
      return pilot.ranked.followedUp === 2 && pilot.drawn.followedUp === 2;
    });
    await visit(page, '#/pilot/overview');
    await see(page, 'It is too early to tell.');
    await see(page, /Further outcomes needed.*about \d+/);
    await see(page, '1 of 2 followed up');
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('neither the change feed nor scoring a text at once gives a reviewer a hidden score', async () => {
    const { stack } = world;
    const [{ id }] = await stack.cli(
      'upload',
      jsonLines([{ text: exampleRows[20].text }]),
      '--collection',
      'pilot',
      '--wait',
    );
    const fed = await eventually(async () =>
      (await stack.api('/collections/pilot/changes')).items.find((item) => item.id === id),
    );
    expect(fed).toMatchObject({ hidden: true, probability: null, modelProbability: null, priority: 'unrated' });

    const [{ token }] = await stack.cli('users', 'add', 'rita', '--role', 'reviewer', '--collection', 'pilot');
    const score = (as) =>
      stack.request('/collections/pilot/score', { method: 'POST', body: { text: exampleRows[20].text }, as });
    expect([(await score(token)).status, (await score(stack.token)).status]).toEqual([409, 200]);
  });
}
