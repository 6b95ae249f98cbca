import { expect, it } from 'vitest';
import { importPages } from '../support/splitShop.ts';
import { crawlProject, encloseList, pagesOf } from '../support/team.ts';
import {
  button,
  columnHolding,
  downloadFrom,
  inBrowser,
  outlineOf,
  pickPage,
  pointOf,
  rowsOf,
  topic,
} from './browsing.ts';

inBrowser('an editor', (setting) => {
  it('gets a deleted rule back from the notice, with its file unchanged', async () => {
    const { projectId, pages } = await crawlProject(setting.owner, setting.site.origin);
    const ruleId = await encloseList(setting.owner, pages['/ferns/']);
    const { file } = await setting.owner.read('rule', ruleId, 'file');
    const page = await setting.open(`/overview?project=${projectId}`, setting.owner.email);

    await button(page, 'More for this rule').click();
    await page.getByRole('menuitem', { name: 'Delete the rule' }).click();
    await page.getByText('None yet.').waitFor();
    await button(page.getByRole('alert'), 'Undo').click();

    await button(page, 'More for this rule').click();
    expect(JSON.parse(await downloadFrom(page.getByRole('menuitem', { name: 'rule file' })))).toEqual(file);
  });

  it('removes the pages that a search found, and gets them back with Ctrl+Z', async () => {
    const { projectId } = await crawlProject(setting.owner, setting.site.origin);
    const page = await setting.open(`/pages?project=${projectId}`, setting.owner.email);
    const listed = page.getByRole('table', { name: 'Pages' }).getByRole('row');

    await page.getByLabel('Search pages').fill('dusk');
    await expect.poll(() => listed.count()).toBe(3);
    await page.getByLabel('Tick all listed pages').check();
    await button(page, 'Remove 3 pages').click();
    await page.getByText('No page matches').waitFor();

    await page.keyboard.press('ControlOrMeta+Z');
    await expect.poll(() => listed.count()).toBe(3);
  });

  it('adds and removes a training page, drills down and rolls up, and keeps all columns', async () => {
    const { projectId, pages } = await crawlProject(setting.owner, setting.site.origin);
    const ruleId = await encloseList(setting.owner, pages['/ferns/']);
    const page = await setting.open(`/workbench?project=${projectId}&rule=${ruleId}`, setting.owner.email);
    const rows = () => rowsOf(page, 'Spreadsheet');

    await button(page, 'Add a page').click();
    await pickPage(page, 'mosses');
    await expect.poll(rows).toHaveLength(8);
    await button(page, 'Stop training on mosses').click();
    await button(page, 'Add the page on the left').waitFor();
    await button(page, 'ferns').click();
    await columnHolding(page, 'Alder ferns');
    expect(await rows()).toHaveLength(4);

    const column = await columnHolding(page, 'Clay, 50');
    await button(page, `Split column ${column} into parts`).click();
    await expect.poll(async () => (await rows())[0]).toContain('50');
    await button(page, `Join column ${column} with its other parts`).click();
    await expect.poll(async () => (await rows())[0]).toContain('Clay, 50');

    const kept = () => page.getByRole('checkbox', { name: /^Keep column/, checked: true }).count();
    await page.getByLabel('Keep all columns').check();
    await expect.poll(kept).toBe((await rows())[0].length);
    await page.keyboard.press('ControlOrMeta+Z');
    await page.getByText(/^Undone: you have now unticked \d columns/).waitFor();
    expect(await kept()).toBe(0);
  });

  it('is shown the row of a record far down a long page', async () => {
    const items = Array.from({ length: 90 }, (_, id) => `<li><h2>Fern ${id}</h2><p>${id + 10} left</p></li>`);
    const html = `<title>Ferns</title><main><ul>${items.join('')}</ul></main>`;
    const projectId = await importPages(setting.owner, [{ url: 'https://example.org/', html }]);
    const ruleId = await encloseList(setting.owner, (await pagesOf(setting.owner, projectId))['/']);
    const page = await setting.open(`/workbench?project=${projectId}&rule=${ruleId}`, setting.owner.email);

    await page.locator('[data-mark=record]').first().waitFor();
    await page
      .getByLabel('The page', { exact: true })
      .evaluate((region) => region.scrollTo(0, region.scrollHeight));
    const lit = async () => {
      await page.mouse.move(...(await pointOf(page, 'li:last-child h2')), { steps: 2 });
      return page.locator('[data-pointed] [role=cell]').allTextContents();
    };
    await expect.poll(lit).toEqual(['Fern 89', '99 left']);
  });

  it('has the list on a page found with no selecting', async () => {
    const { projectId, pages } = await crawlProject(setting.owner, setting.site.origin);
    const page = await setting.open(
      `/workbench?project=${projectId}&page=${pages['/reeds/'].id}`,
      setting.owner.email,
    );
    await button(page, 'Find lists for me').click();
    await columnHolding(page, 'Alder reeds');
    await button(page, 'Run').click();
    await expect.poll(() => rowsOf(page, 'Records')).toHaveLength(12);
  });

  it('takes a whole page as one record, and reads the same value from the pages like it', async () => {
    const { projectId, pages } = await crawlProject(setting.owner, setting.site.origin);
    const page = await setting.open(
      `/workbench?project=${projectId}&page=${pages['/ferns/alder.html'].id}`,
      setting.owner.email,
    );
    await button(page, 'Use the whole page').click();
    await page.getByRole('row').filter({ hasText: 'It likes Clay.' }).getByRole('checkbox').check();
    await button(page, 'Run').click();
    await expect
      .poll(() => rowsOf(page, 'Records'))
      .toContainEqual(['It likes Chalk.', expect.any(String), 'Dusk reeds']);
  });

  it('moves a topic by keyboard, and is told in the server’s words when it cannot go there', async () => {
    const { projectId } = await crawlProject(setting.owner, setting.site.origin);
    const page = await setting.open(`/tree?project=${projectId}`, setting.owner.email);
    await topic(page, 'ferns').click();

    await page.keyboard.press('m');
    await pickPage(page, 'Alder ferns');
    await page.getByText('“ferns” cannot go under itself or one of its own subtopics.').waitFor();

    await page.keyboard.press('m');
    await pickPage(page, 'Dusk reeds');
    await expect
      .poll(async () => (await outlineOf(page)).join('\n'))
      .toContain('\n    Dusk reeds\n      ferns\n');
  });
});
