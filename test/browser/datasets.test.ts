import { parse } from 'csv/sync';
import { expect, it } from 'vitest';
import { productsOf, shopPages, shopRoutes } from '../../apps/api/src/engine/templates/shops.fixture.ts';
import { serveSite } from '../../apps/api/src/sources/site.fixture.ts';
import { button, downloadFrom, inBrowser, rowsOf } from './browsing.ts';

const COUNT = 32;
const PAPERS_WORDS =
  /\b(?:enclos\w+|slots?|signatures?|encodings?|drill\w*|align\w+|hierarch\w+|infer\w*|wrappers?|mining)\b/i;

inBrowser('someone who wants a shop’s products', (setting) => {
  async function pasteAddress() {
    const { origin } = await serveSite(
      shopRoutes(shopPages('semantic', { products: COUNT, pricesInLists: false })),
    );
    const page = await setting.open('/', setting.owner.email);
    await page.getByLabel('Site address').fill(origin);
    // One wait spans a crawl, a tree and a search. The test's own limit bounds it.
    page.setDefaultTimeout(0);
    return page;
  }
  const card = (page, name) => page.getByRole('article', { name, exact: true });

  it('has them in a spreadsheet, with the prices from their own pages, three clicks after pasting its address', async () => {
    const page = await pasteAddress();
    const read = [await page.locator('body').innerText()];
    await button(page, 'Crawl the site').click();

    await card(page, 'Products').getByRole('columnheader', { name: 'price' }).waitFor();
    expect(await card(page, 'Products').innerText()).toMatch(new RegExp(`${COUNT} rows`, 'i'));
    read.push(await page.locator('body').innerText());
    await button(card(page, 'Products'), 'Get this table').click();

    await expect.poll(async () => (await rowsOf(page, 'Records')).length).toBeGreaterThan(5);
    read.push(await page.locator('body').innerText());
    const rows = parse(await downloadFrom(button(page, 'Download CSV')), { bom: true, columns: true });

    expect(rows.map(({ title, price }) => [title, Number(price)]).sort()).toEqual(
      productsOf(COUNT)
        .map(({ name, price }) => [name, Number(price.slice(1))])
        .sort(),
    );
    expect(read.join('\n')).not.toMatch(PAPERS_WORDS);
  });

  it('turns one dataset down, and looks at another in the workbench before keeping it', async () => {
    const page = await pasteAddress();
    await button(page, 'Crawl the site').click();
    await button(card(page, 'Journal'), 'Not wanted').click();
    await card(page, 'Journal').waitFor({ state: 'detached' });

    await card(page, 'Products').getByRole('link', { name: 'Open in the workbench' }).click();
    await page.getByRole('table', { name: 'Spreadsheet' }).getByText(productsOf(1)[0].name).first().waitFor();
    await button(page, 'Keep this one').click();
    expect(
      parse(await downloadFrom(button(page, 'Download CSV')), { bom: true, columns: true }),
    ).toHaveLength(COUNT);
  });
});
