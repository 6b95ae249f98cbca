import { afterAll, beforeAll, expect, it } from 'vitest';
import { openBookshop } from '../support/bookshop.ts';
import { serveReceiver } from '../support/receiver.ts';
import { button, downloadFrom, goToTab, inBrowser } from './browsing.ts';
import { expectNoFaults } from './expectNoFaults.ts';

inBrowser('A table', (t) => {
  let shop, receiver;
  beforeAll(async () => {
    [shop, receiver] = await Promise.all([openBookshop(t.owner), serveReceiver()]);
    await t.owner.finish('runRule', { ruleId: shop.ruleId });
  });
  afterAll(() => [shop.site.close(), receiver.close()]);

  it('is watched in one step, and then shows what was delivered and how a price moved', async () => {
    const page = await t.open(`/records?project=${shop.projectId}`, t.owner.email);
    await button(page, 'Watch this table').click();
    await page.getByLabel('Post to').fill(`${receiver.origin}/hook`);
    await page.getByLabel('When', { exact: true }).selectOption('price falls');
    await page.getByLabel('Time zone').selectOption('Europe/Paris');
    await button(page, 'Start watching').click();
    const secret = await page.getByLabel('Signing secret').inputValue();
    await page.getByText('Books, when price fell').waitFor();

    shop.stock[0].price = '£11.00';
    shop.stock[1].price = '£9.00';
    shop.restock(shop.stock);
    await shop.recrawl();
    await page.getByText('1 changed. Amber Road: price £12.50 → £11.00.').waitFor();
    await button(page, 'Send again').click();
    await button(page, 'Send a test').click();
    await expect
      .poll(() => [...new Set(receiver.messages('/hook', secret).map(({ type }) => type))].sort())
      .toEqual(['records.changed', 'webhook.test']);
    await expectNoFaults(page);
    await page.keyboard.press('Escape');

    await button(page, '11.00 GBP').click();
    await page.getByText('History', { exact: true }).click();
    const history = page.getByRole('region', { name: 'History' });
    await history.getByText('price: £12.50 → £11.00').waitFor();
    const dots = await history.getByRole('img', { name: 'price over time' }).locator('circle').all();
    const [before, after] = await Promise.all(dots.map((dot) => dot.boundingBox()));
    expect([dots.length, after.x > before.x, after.y > before.y]).toEqual([2, true, true]);
    await expectNoFaults(page);
    const csv = await downloadFrom(history.getByRole('link', { name: 'Download history' }));
    expect(csv.match(/,(added|changed),/g)).toEqual([',added,', ',changed,']);

    // Saving the crawl's other settings keeps its schedule.
    await goToTab(page, 'Crawls');
    await button(page, 'Crawl settings').click();
    await page.getByRole('dialog').getByLabel('Page limit').fill('77');
    await button(page, 'Save').click();
    await page.getByText('up to 77 pages · every day at 02:00 (Europe/Paris)').waitFor();
  });
});
