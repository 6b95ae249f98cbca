import { afterAll, beforeAll, expect, it } from 'vitest';
import { openBookshop, SECOND_LOOK } from '../support/bookshop.ts';
import { button, downloadFrom, goToTab, inBrowser, rowsOf } from './browsing.ts';

inBrowser('The records', (t) => {
  let shop;
  beforeAll(async () => {
    shop = await openBookshop(t.owner);
    await t.owner.finish('runRule', { ruleId: shop.ruleId });
  });
  afterAll(() => shop.site.close());

  const open = () => t.open(`/records?project=${shop.projectId}`, t.owner.email);
  const initials = async (page) => (await rowsOf(page, 'Records')).map(([title]) => title?.[0]).join('');

  it('are sorted, filtered, downloaded, traced to their page and overridden', async () => {
    const page = await open();
    await button(page, 'price').click();
    await expect.poll(() => initials(page)).toBe('ÉEAGCF=');
    await button(page, 'Filter by price').click();
    await page.getByLabel('Up to').fill('13');
    await button(page, 'Filter').click();
    await expect.poll(() => initials(page)).toBe('ÉEA');
    await page.getByLabel('Search the records').fill('reis');
    await expect.poll(() => initials(page)).toBe('EA');
    await goToTab(page, 'Pages');
    await page.waitForURL(/\/pages/);
    await goToTab(page, 'Records');
    await expect.poll(() => initials(page)).toBe('EA');
    const csv = await downloadFrom(button(page, 'Download CSV'));
    expect(
      csv
        .trim()
        .split('\r\n')
        .map((line) => line.split(',').slice(1, 3).join()),
    ).toEqual(['_topic,title', 'Travel,East of Here', 'Fiction,Amber Road']);

    await button(page, '12.50 GBP').click();
    const lit = await page.locator('[data-mark=value]').boundingBox();
    const price = await page.frameLocator('iframe').getByText('£12.50').boundingBox();
    expect(Math.abs(lit.y - price.y)).toBeLessThan(price.height / 2);
    const value = page.getByRole('complementary').getByLabel('price');
    await value.fill('cheap');
    await value.press('Enter');
    await page.getByRole('alert').getByText('“cheap”').waitFor();
    await value.fill('£2');
    await value.press('Enter');
    await expect.poll(() => initials(page)).toBe('AE');
  });

  it('show what a crawl changed, and can be narrowed', async () => {
    const page = await open();
    await expect.poll(() => initials(page)).toBe('AÉC=EFG');
    shop.stock[5].price = '£29.00';
    shop.restock(shop.stock.slice(0, -1));
    await shop.recrawl();
    await button(page, /^1 changed, 1 removed/).click();
    await page.getByRole('cell', { name: '31.2 → 29' }).waitFor();
    const headers = await page.getByRole('dialog').getByRole('columnheader').allInnerTexts();
    expect(headers.slice(1, 4)).toEqual(['Change', 'title', 'price']);
    await button(page, /^Show only what is new since run/).click();
    // The first has been overridden since.
    await expect.poll(() => initials(page)).toBe('AF');
    await button(page, /^Remove the filter/).click();

    await button(page, 'Settings').click();
    await page.getByLabel('Only pages at').fill('/travel/*');
    await button(page, 'Save and run').click();
    await expect.poll(() => initials(page)).toBe('EF');
  });

  it('are kept when the layout changes, until the repair is accepted', async () => {
    const page = await open();
    shop.restock(shop.stock, SECOND_LOOK);
    await shop.recrawl();
    await page.getByRole('table', { name: 'The repair' }).waitFor();
    await expect.poll(() => initials(page)).toBe('EF');
    await button(page, 'Repair and run').click();
    await expect.poll(() => initials(page)).toBe('EFG');
  });

  it('can be queried in GraphiQL, which opens on a working query and loads nothing from elsewhere', async () => {
    const page = await open();
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.getByRole('link', { name: 'GraphQL' }).click();
    await page.getByLabel('Query Editor').getByText('orderBy').waitFor();
    await button(page, /Execute query/).click();
    await page.getByLabel('Result Window').getByText('East of Here').waitFor();
    expect([...origins].filter((origin) => origin !== 'null')).toEqual([t.server.origin]);
  });

  it('come from a rule file that was downloaded', async () => {
    const page = await t.open(`/overview?project=${shop.projectId}`, t.owner.email);
    await button(page, 'More for this rule').first().click();
    const file = JSON.parse(
      await downloadFrom(page.getByRole('menuitem', { name: 'Download the rule file' })),
    );
    const buffer = Buffer.from(JSON.stringify({ ...file, name: 'Copy' }));
    await page
      .getByLabel('Rule file', { exact: true })
      .setInputFiles({ name: 'copy.json', mimeType: 'application/json', buffer });
    await page.getByRole('listitem').filter({ hasText: 'Not run yet' }).getByText('5 columns').waitFor();
  });
});
