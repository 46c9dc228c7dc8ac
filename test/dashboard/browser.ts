import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from 'playwright-core';
import { browserPath } from '../support/programs.js';

const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export const launchBrowser = () =>
  chromium.launch({ executablePath: browserPath, args: [...OFFLINE, '--disable-gpu'] });

/** A tab of its own. `faults` gathers what it logs as an error, which includes each breach of the security policy. */
export async function openTab(browser, url, options = {}, prepare = async (_page) => {}) {
  const context = await browser.newContext({ locale: 'en-GB', viewport: { width: 1280, height: 900 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  await prepare(page);
  await page.goto(url);
  return { page, faults };
}

/** Waits until nothing on the page is being loaded. */
export async function settled(page) {
  await page.locator('h1').waitFor();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
}

export async function visit(page, hash) {
  await page.evaluate(
    (target) =>
      new Promise((resolve) => {
        location.hash = target;
        requestAnimationFrame(() => setTimeout(resolve));
      }),
    hash,
  );
  await settled(page);
}

/** What axe finds in both colour schemes, and whether the page overflows a narrow phone. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate('"axe" in window'))) {
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  }
  const [found, wide] = [[], page.viewportSize()];
  for (const [colorScheme, viewport] of [
    ['dark', { width: 360, height: 740 }],
    ['light', wide],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    // Preloading would fetch the stylesheet a second time, for rules that are off by default.
    const { violations } = await page.evaluate('axe.run({ preload: false, resultTypes: ["violations"] })');
    found.push(...violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].html}`));
    if (await page.evaluate('document.documentElement.scrollWidth > innerWidth'))
      found.push(`${colorScheme}: too wide`);
  }
  return found;
}

/** Waits for a text to show. */
export const see = (within, text) => within.getByText(text).filter({ visible: true }).first().waitFor();

export const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

/** Presses a button, and then the same words in the question that it opens. */
export async function confirm(page, name) {
  await press(page, name);
  await press(page.getByRole('dialog'), name);
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

export const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export function sheetFile(name, rows) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
  const quoted = (cell) => `"${String(cell).replaceAll('"', '""')}"`;
  return textFile(name, lines.map((cells) => cells.map(quoted).join(',')).join('\n'));
}

/** Chooses files, and waits for the preview of the sheet among them. */
export async function chooseSheet(page, files) {
  const previewed = page.waitForResponse(
    (answer) => answer.request().method() === 'POST' && /previews\/./.test(answer.url()),
  );
  await page.locator('[type=file]').setInputFiles(files);
  await previewed;
  await settled(page);
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);

/** Changes the API's answers at `path` while `work` runs, for a state that is slow to reach for real. */
export async function withAnswer(page, path, change, work) {
  await page.route(`**/api/collections/${path}`, async (route) =>
    route.fulfill({ json: change(await (await route.fetch()).json()) }),
  );
  await work().finally(() => page.unrouteAll({ behavior: 'wait' }));
}
