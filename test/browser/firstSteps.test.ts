import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv/sync';
import { expect, it, onTestFinished } from 'vitest';
import { BEDS, plantsIn } from '../support/nursery.ts';
import { scratchFolder } from '../support/startServer.ts';
import {
  button,
  columnHolding,
  downloadFrom,
  goToTab,
  inBrowser,
  nameBox,
  nameColumn,
  outlineOf,
  pickPage,
  pointOf,
  rowsOf,
} from './browsing.ts';

inBrowser('a newcomer', (setting) => {
  it('sees the sample site’s records after one click, and its tree after another', async () => {
    const page = await setting.open('/', setting.owner.email);
    await button(page, 'Try the sample site').click();

    await expect.poll(async () => (await rowsOf(page, 'Records')).length).toBeGreaterThan(5);
    await goToTab(page, 'Tree');
    await expect.poll(async () => (await outlineOf(page)).length).toBeGreaterThan(3);

    await page.goBack();
    await page.getByRole('table', { name: 'Records' }).waitFor();
  });

  it('goes from a site’s address to a CSV file of its lists', async () => {
    const page = await setting.open('/', setting.owner.email);
    await page.getByLabel('Site address').fill(setting.site.origin);
    await button(page, 'Crawl the site').click();
    await page.getByRole('link', { name: '16 pages' }).waitFor();
    await button(page, 'Crawl again').waitFor();

    await goToTab(page, 'Workbench');
    await button(page, 'Another page').click();
    await pickPage(page, 'ferns');
    await page.mouse.click(...(await pointOf(page, 'li:first-child h2')));
    await page.keyboard.press('ArrowUp');
    await button(page, 'Wider').click();
    await button(page, /Make a table/).click();

    await nameColumn(page, 'Alder ferns', 'plant');
    await page.getByText('1 column kept').waitFor();
    // The click on the download button is what saves this name.
    await nameBox(page, await columnHolding(page, '50')).fill('height');

    const rows = parse(await downloadFrom(button(page, 'Download CSV')), { bom: true, columns: true });
    const plants = BEDS.flatMap(plantsIn).map(({ name, height }) => ({ plant: name, height }));
    expect(rows.toSorted((a, b) => a.height - b.height)).toEqual(
      plants.toSorted((a, b) => a.height - b.height),
    );
  });

  it('is told that what was pasted is no address, and gets no empty project for it', async () => {
    const count = async () => (await setting.owner.ask('{ projects { totalCount } }')).totalCount;
    const before = await count();
    const page = await setting.open('/', setting.owner.email);
    await page.getByLabel('Site address').fill('my shop');
    await button(page, 'Crawl the site').click();

    await page.getByText('“my shop” is not a web address.').waitFor();
    expect(await count()).toBe(before);
  });

  it('uploads a folder of saved pages, and sees them with their styles', async () => {
    const folder = scratchFolder();
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    fs.writeFileSync(
      path.join(folder, 'index.html'),
      '<title>Saved home</title><a href="fern.html">Fern</a>',
    );
    fs.writeFileSync(
      path.join(folder, 'fern.html'),
      '<title>Saved fern</title><link rel="stylesheet" href="look.css"><h1>Fern</h1>',
    );
    fs.writeFileSync(path.join(folder, 'look.css'), 'h1 { color: rgb(1, 2, 3) }');

    const page = await setting.open('/', setting.owner.email);
    await button(page, 'Start from saved pages').click();
    await page.getByLabel('Project name').fill('Saved');
    await button(page, 'Create project').click();
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Choose a folder').click(),
    ]);
    await chooser.setFiles(folder);

    await goToTab(page, 'Tree');
    await expect.poll(() => outlineOf(page)).toEqual(['Saved home', '  Saved fern']);
    await page.getByRole('tree').press('ArrowDown');
    const heading = page.frameLocator('iframe').getByRole('heading');
    await expect
      .poll(() => heading.evaluate((element) => getComputedStyle(element).color))
      .toBe('rgb(1, 2, 3)');
  });

  it('is told why signing in failed, and is a stranger again after signing out', async () => {
    const page = await setting.open('/', setting.owner.email);
    await button(page, 'Your account').click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();

    await page.getByLabel('Email').fill(setting.owner.email);
    await page.getByRole('textbox', { name: 'Password' }).fill('not the password');
    await button(page, 'Sign in').click();
    await expect.poll(() => page.locator('form').getByRole('alert').innerText()).toMatch(/password/);
  });
});
