import { expect, it } from 'vitest';
import { addMember, crawlProject } from '../support/team.ts';
import { importPages, importSplitShop, shopPage } from '../support/splitShop.ts';
import { button, downloadFrom, inBrowser, outlineOf, pickPage, topic } from './browsing.ts';

const showView = (page, name) => page.getByRole('tab', { name }).click();

inBrowser('a team that corrects a tree', (setting) => {
  async function openTree() {
    const { projectId, pages } = await crawlProject(setting.owner, setting.site.origin);
    const page = await setting.open(`/tree?project=${projectId}`, setting.owner.email);
    await topic(page, 'ferns').waitFor();
    return { projectId, pages, page };
  }

  it('finds, selects, moves and renames topics by keyboard alone, and exports the result', async () => {
    const { page } = await openTree();
    await page.keyboard.press('/');
    await page.keyboard.type('dusk');
    await page.getByText('3 topics found').waitFor();
    for (const key of ['Enter', 'Shift+End', 'm']) await page.keyboard.press(key);
    await pickPage(page, 'mosses');
    await page.getByText('You moved 3 pages under “mosses”.').waitFor();

    await page.keyboard.press('Escape');
    await expect
      .poll(async () => (await outlineOf(page)).filter((line) => line.includes('Dusk')))
      .toHaveLength(3);
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('F2');
    await page.getByRole('dialog').getByLabel('Name').fill('Evening');
    await page.keyboard.press('Enter');
    await topic(page, 'Evening')
      .getByTitle(/^6 pages below it/)
      .waitFor();
    await page.locator('[role=tree]:focus').waitFor();
    await page.keyboard.press('p');
    await topic(page, 'Evening').getByLabel('Placed by a person').waitFor();

    await button(page, 'Export').click();
    const outline = await downloadFrom(page.getByRole('menuitem', { name: 'Text outline' }));
    expect(outline).toMatch(/\n {2}Evening <.*(\n {4}.*)*\n {4}Dusk reeds </);
  });

  it('drags several topics at once, and says what is odd about their new place', async () => {
    const { page } = await openTree();
    await topic(page, 'ferns').getByTitle('Open').click();
    await topic(page, 'Alder ferns').click();
    await topic(page, 'Dusk ferns').click({ modifiers: ['ControlOrMeta'] });
    await topic(page, 'Dusk ferns').dragTo(topic(page, 'reeds'));
    await page.getByText('You moved 2 pages under “reeds”.').waitFor();
    await page.getByText('Its parent does not link to it').waitFor();
  });

  it('marks a page that no link reaches, and reads a long list of children as it is scrolled', async () => {
    const items = Array.from({ length: 250 }, (_, index) => `item-${index + 1}`);
    const pages = [
      shopPage('', ['all']),
      shopPage('lost'),
      shopPage('all', items),
      ...items.map((item) => shopPage(item)),
    ];
    const projectId = await importPages(setting.owner, pages);
    const page = await setting.open(`/tree?project=${projectId}`, setting.owner.email);
    await topic(page, 'lost').getByLabel('No link leads here from the home page').click();
    await page.getByText('No link leads here from the home page').waitFor();

    await topic(page, 'all').getByTitle('Open').click();
    await topic(page, 'item-1').click();
    await expect.poll(() => page.keyboard.press('End').then(() => outlineOf(page))).toContain('    item-250');
    expect(await page.getByRole('treeitem').count()).toBeLessThan(60);

    await page.getByLabel('Search the tree').fill('item-125');
    await page.getByText('1 topic found').waitFor();
    for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
    await expect.poll(() => outlineOf(page)).toContain('    item-126');
  });

  it('chooses a page in the picture, by pointer and by key, and colours it by template', async () => {
    const { page } = await openTree();
    await showView(page, 'Picture');
    const shownTitle = () => page.frameLocator('iframe').getByRole('heading', { level: 1 }).innerText();
    const picture = page.getByRole('application');
    await picture.click();
    await expect.poll(shownTitle).toBe('mosses');
    for (const key of ['ArrowDown', 'Enter', 'ArrowRight']) await picture.press(key);
    await expect.poll(shownTitle).toBe('Alder reeds');
    await picture.click({ position: { x: 20, y: 20 } });
    await expect.poll(shownTitle).toBe('reeds');

    await page.getByText('Template', { exact: true }).click();
    await page.getByText(/^\d+ pages like “Nursery”$/).waitFor();
  });

  it('reviews different pages at once, and scores the methods by the answers', async () => {
    const { projectId, page } = await openTree();
    await setting.owner.finish('inferHierarchy', { projectId, method: Symbol('BFS') });
    const editor = await addMember(setting.server, setting.owner, projectId, 'EDITOR');
    await editor.call('claimReview', { projectId }, 'id');
    await showView(page, 'Review');
    for (const [title, key] of [
      ['mosses', 's'],
      ['reeds', 'a'],
    ]) {
      await page
        .locator('[aria-label=Review][aria-busy=false]')
        .getByRole('heading', { name: title })
        .waitFor();
      await page.keyboard.press(key);
    }
    await page.getByText('You pinned “reeds” under “Nursery”.').waitFor();

    await showView(page, 'Compare');
    await button(page, 'Compare the methods').click();
    await expect.poll(() => page.getByText('1 of 1 right').count()).toBe(4);
  });

  it('is offered the moves that follow from a teammate’s correction, as one change', async () => {
    const { projectId, correct } = await importSplitShop(setting.owner);
    const page = await setting.open(`/tree?project=${projectId}`, setting.owner.email);
    await correct();
    await button(page, /^\d+ similar pages: move them too\?$/).click();
    await button(page, /^Move \d+ pages$/).click();
    await page.getByText(/^You moved \d+ pages under/).waitFor();
    await button(page, /similar pages/).waitFor({ state: 'detached' });
  });
});
