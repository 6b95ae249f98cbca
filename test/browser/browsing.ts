// What the browser tests share: a server, a site to crawl, and people who each have a browser.

import fs from 'node:fs';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { borrowServer } from '../support/borrowServer.ts';
import { serveNursery } from '../support/nursery.ts';
import { hasPostgres, quickChromiumPath } from '../support/programs.ts';
import type { TestServer } from '../support/startServer.ts';
import { PASSWORD, type signUp } from '../support/team.ts';
import { lineTo } from './line.ts';

/** Chromium says this itself when it keeps a page from running a script or fetching from elsewhere, or lacks its font. */
const REFUSAL = /Blocked script execution|Content Security Policy|Failed to decode downloaded font/;

/** And this, when a request fails because a test has cut the line. */
const CUT_OFF = /net::ERR_|WebSocket connection to/;

/** Browsers trust loopback as they do HTTPS. This name they do not, and only a test's own line leads to it. */
export const LAN_ORIGIN = 'http://siteloom.test';

export interface Setting {
  server: TestServer;
  site: Awaited<ReturnType<typeof serveNursery>>;
  /** The first account, as a client of the API. */
  owner: Awaited<ReturnType<typeof signUp>>;
  /** Opens a path of the app in a browser of its own, and signs in there if given an email. */
  open: (path: string, email?: string) => Promise<Page>;
  /** The same at `LAN_ORIGIN`, which must be the server's public address, and over a line that can be cut. */
  openOverLine: (path: string, email: string) => Promise<[Page, Awaited<ReturnType<typeof lineTo>>]>;
}

/** Runs tests in Chromium. Each fails if the app writes anything to the console, or shows "undefined", "null" or "NaN". */
export function inBrowser(
  title: string,
  tests: (setting: Setting) => void,
  args?: string[],
  env?: Record<string, string>,
) {
  describe.skipIf(!quickChromiumPath)(title, () => {
    const setting = {} as Setting;
    const logged: string[] = [];
    let browser: Browser;
    let giveBack: () => Promise<void>;

    async function visit(page: Page, path: string, email: string | undefined, expected: RegExp[]) {
      page.on(
        'console',
        (message) => expected.some((words) => words.test(message.text())) || logged.push(message.text()),
      );
      await page.addInitScript(reportLeakedValues);
      page.on('pageerror', (error) => logged.push(error.message));
      const url = new URL(path, setting.server.origin);
      // The form costs a second load of the app. Elsewhere than on plain loopback, its cookie is worth testing.
      const isPlain = url.origin === setting.server.origin;
      if (email && isPlain) await getCookie(page, url.origin, email);
      await page.goto(url.href);
      if (email && !isPlain) await signIn(page, email);
      return page;
    }
    const viewport = { width: 1400, height: 850 };
    setting.open = async (path, email) =>
      visit(await browser.newPage({ viewport, ignoreHTTPSErrors: true }), path, email, [REFUSAL]);
    setting.openOverLine = async (path, email) => {
      const line = await lineTo(setting.server.origin);
      onTestFinished(() => line.close());
      const page = await browser.newPage({
        viewport,
        proxy: { server: line.address },
      });
      await visit(page, LAN_ORIGIN + path, email, [REFUSAL, CUT_OFF]);
      expect(await page.evaluate('isSecureContext')).toBe(false);
      return [page, line];
    };

    beforeAll(async () => {
      setting.site = await serveNursery();
      const loan = await borrowServer({ onPostgres: hasPostgres, args, env });
      ({ server: setting.server, owner: setting.owner, giveBack } = loan);
      browser = await chromium.launch({
        executablePath: quickChromiumPath,
        // A test's page is closed before optimised code would repay the making of it.
        args: ['--disable-software-rasterizer', '--js-flags=--no-opt --no-maglev --single-threaded-gc'],
      });
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(logged.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await browser.close();
      await giveBack().finally(setting.site.close);
    });
    tests(setting);
  });
}

/** Runs in the app's window. GraphiQL shows JSON, in which null is a value. */
function reportLeakedValues() {
  if (window !== top) return;
  const LABELS = ['aria-label', 'title', 'placeholder'];
  const check = (node: Node) => {
    const element = node instanceof Element ? node : node.parentElement;
    if (!element || element.closest('script, style, .graphiql-container')) return;
    const texts = node === element ? LABELS.map((name) => element.getAttribute(name)) : [node.nodeValue];
    for (const text of texts)
      if (/\b(undefined|null|NaN)\b/.test(text ?? '')) console.error(`Shown: ${text}`);
    node.childNodes.forEach(check);
  };
  new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records)
      (type === 'childList' ? addedNodes : [target]).forEach(check);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: LABELS });
}

async function getCookie(page: Page, origin: string, email: string) {
  const query = `mutation { signIn(email: "${email}", password: "${PASSWORD}") { __typename } }`;
  const response = await page.request.post(`${origin}/graphql`, { headers: { origin }, data: { query } });
  expect((await response.json()).errors).toBeUndefined();
}

export async function signIn(page: Page, email: string) {
  await page.getByLabel('Email').fill(email);
  await page.getByRole('textbox', { name: 'Password' }).fill(PASSWORD);
  await Promise.all([page.waitForEvent('load'), button(page, 'Sign in').click()]);
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const goToTab = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name }).click();

/** Finds a page by its title in the open dialog. */
export async function pickPage(page: Page, title: string) {
  await page.getByRole('dialog').getByLabel('Search pages').fill(title);
  await page
    .getByRole('option')
    .filter({ has: page.getByText(title, { exact: true }) })
    .click();
}

/** Where the middle of an element of the shown page is on the screen. */
export async function pointOf(page: Page, selector: string) {
  await page.locator('[aria-label="The page"][aria-busy=false]').waitFor();
  const box = (await page.frameLocator('iframe').locator(selector).boundingBox())!;
  return [box.x + box.width / 2, box.y + box.height / 2] as const;
}

export async function dragAcross(page: Page, from: string, to: string) {
  await page.mouse.move(...(await pointOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, to)), { steps: 5 });
  await page.mouse.up();
}

/** The texts of the rows in view, cell by cell. */
export function rowsOf(page: Page, table: 'Spreadsheet' | 'Records') {
  const rows = page.getByRole('table', { name: table }).getByRole('rowgroup').getByRole('row');
  return rows.evaluateAll((all) =>
    all.map((row) => [...row.querySelectorAll('[role=cell]')].map((cell) => cell.textContent)),
  );
}

/** The number, from 1, of the spreadsheet's column that holds a value in its first row. */
export async function columnHolding(page: Page, value: string) {
  const sheet = page.getByRole('table', { name: 'Spreadsheet' });
  await sheet.getByRole('cell', { name: value, exact: true }).first().waitFor();
  return (await rowsOf(page, 'Spreadsheet'))[0].indexOf(value) + 1;
}

export const nameBox = (page: Page, column: number) =>
  page.getByLabel(`Name of column ${column}`, { exact: true });

export async function nameColumn(page: Page, value: string, name: string) {
  const box = nameBox(page, await columnHolding(page, value));
  await box.fill(name);
  await box.press('Enter');
}

/** The text of the file that a click downloads. */
export async function downloadFrom(target: Locator) {
  const [download] = await Promise.all([target.page().waitForEvent('download'), target.click()]);
  return fs.readFileSync(await download.path(), 'utf8');
}

export const topic = (page: Page, name: string) => page.getByRole('treeitem', { name, exact: true });

/** The lines of the outline that are in view, indented by their depth. */
export function outlineOf(page: Page) {
  return page
    .getByRole('treeitem')
    .evaluateAll((items) => items.map((item) => '  '.repeat(item.ariaLevel - 1) + item.ariaLabel));
}
