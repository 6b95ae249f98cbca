import { beforeAll, expect, it } from 'vitest';
import { addMember, crawlProject, encloseList, slotHolding } from '../support/team.ts';
import { button, columnHolding, goToTab, inBrowser, pointOf, signIn, topic } from './browsing.ts';
import { expectNoFaults } from './expectNoFaults.ts';

inBrowser('the screens', (setting) => {
  let projectId, ruleId, path;
  beforeAll(async () => {
    const project = await crawlProject(setting.owner, setting.site.origin);
    projectId = project.projectId;
    ruleId = await encloseList(setting.owner, project.pages['/ferns/']);
    path = `/workbench?project=${projectId}&rule=${ruleId}`;
  });

  it('light a cell’s place in the page and the reverse, and draw what is optional in a row', async () => {
    const page = await setting.open(path, setting.owner.email);
    const lit = page.locator('[role=cell][data-lit]');
    const [, y] = await pointOf(page, 'li:nth-child(3) .note');

    await page.getByRole('cell', { name: 'Hardy to minus 7' }).hover();
    const place = await page.locator('[data-mark=value]').boundingBox();
    expect(Math.abs(place.y + place.height / 2 - y)).toBeLessThan(3);
    expect(await lit.count()).toBe(0);

    await page.mouse.move(place.x + 10, y);
    await expect.poll(() => lit.allTextContents()).toEqual(['Hardy to minus 7']);
    await page.mouse.move(...(await pointOf(page, 'li:nth-child(2) a')));
    await expect.poll(() => lit.allTextContents()).toEqual(['Brook ferns']);
    await page.mouse.move(...(await pointOf(page, 'h1')));
    await lit.waitFor({ state: 'detached' });

    const pattern = button(page, /^Row pattern/);
    expect(await pattern.textContent()).toBe('Row patternheadingtexttext');
    expect(await pattern.getByLabel('Optional').allTextContents()).toEqual(['text']);
  });

  it('let a cell be corrected with the keyboard alone, and list the keys', async () => {
    const page = await setting.open(path, setting.owner.email);
    const column = await columnHolding(page, 'Clay, 50');
    await pointOf(page, 'h1');
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const focusedText = () => page.locator(':focus').textContent();

    await page.getByRole('table').focus();
    await press('ArrowDown', 'ArrowDown', ...Array(column - 1).fill('ArrowRight'));
    expect(await focusedText()).toBe('Loam, 51');
    await page.locator('[data-mark=value]').waitFor();

    await press('Enter');
    await page.locator('[aria-label="The page"]:focus').waitFor();
    await press('Enter', 'ArrowDown', 'ArrowRight', 'Tab');
    expect(await page.locator('input:focus').inputValue()).toBe('Loam, 51');
    await page.keyboard.type('Loam\n');
    await page.getByRole('cell').getByLabel('Corrected').waitFor();
    expect(await focusedText()).toBe('Loam');

    await press('?');
    await page.getByRole('dialog').getByText('Go from cell to cell').waitFor();
  });

  it('have nothing that axe finds serious, in either theme, with a teammate and the panels there', async () => {
    const { email } = await addMember(setting.server, setting.owner, projectId, 'EDITOR');
    const [page, teammate] = await Promise.all(
      [setting.owner.email, email].map((who) => setting.open(path, who)),
    );
    await teammate.getByLabel('Name of column 1', { exact: true }).focus();
    await page.getByLabel('Selected by editor').waitFor();

    await button(page, 'History').click();
    await page.getByText('added the rule').waitFor();
    await expectNoFaults(page);

    await goToTab(page, 'Tree');
    await topic(page, 'reeds').click();
    await page.keyboard.press('c');
    await page.getByLabel('Write a comment').fill('Grasses?');
    await page.keyboard.press('Enter');
    await page.getByRole('article').waitFor();
    await expectNoFaults(page);
  });

  it('have nothing that axe finds serious anywhere else', async () => {
    const { owner } = setting;
    await owner.call('nameSlot', {
      slotId: (await slotHolding(owner, ruleId, 'Alder ferns')).id,
      name: 'plant',
    });
    await Promise.all([owner.finish('runRule', { ruleId }), owner.finish('compareMethods', { projectId })]);
    const page = await setting.open('/');
    const checkOnceShown = async (selector) => {
      await page.locator(selector).first().waitFor();
      await expectNoFaults(page);
    };
    await checkOnceShown('form');
    await signIn(page, owner.email);
    await checkOnceShown('main a[href^="/overview"]');

    await page.getByRole('link', { name: 'Nursery' }).first().click();
    await page.getByLabel('Rule name').first().waitFor();
    await button(page, 'Nursery').click();
    await checkOnceShown('[role=menu]');
    await page.keyboard.press('Escape');
    for (const [tab, selector] of [
      ['Crawls', '[role=tabpanel] a'],
      ['Pages', '[role=row]'],
    ]) {
      await goToTab(page, tab);
      await checkOnceShown(selector);
    }
    await goToTab(page, 'Tree');
    for (const [view, selector] of [
      ['Picture', 'canvas'],
      ['Review', 'text=0 decided'],
      ['Compare', 'text=Compare again'],
    ]) {
      await page.getByRole('tab', { name: view }).click();
      await checkOnceShown(selector);
    }
    await goToTab(page, 'Records');
    await checkOnceShown('[aria-label=Records] [role=cell]');
    await page.getByRole('link', { name: 'GraphQL' }).click();
    await checkOnceShown('.CodeMirror-line');
  });

  it('let a page be found and shown with the keyboard alone, and keep the search for Back', async () => {
    const page = await setting.open(`/pages?project=${projectId}`, setting.owner.email);
    const list = page.getByRole('table', { name: 'Pages' });
    await list.waitFor();
    for (const key of ['Tab', 'Enter', 'Tab', 'Tab']) await page.keyboard.press(key);
    await page.keyboard.type('copper');
    await expect.poll(() => list.getByRole('row').count()).toBe(3);
    const second = await list.getByRole('row').nth(1).locator('[title]').getAttribute('title');

    await list.focus();
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter', 'ArrowLeft', 'Space'])
      await page.keyboard.press(key);
    await button(page, 'Remove 1 page').waitFor();
    await page.getByRole('link', { name: 'Open in the workbench' }).press('Enter');
    await button(page, 'Another page').waitFor();
    expect(await page.getByTitle(second).count()).toBe(1);

    await page.goBack();
    expect(await page.getByLabel('Search pages').inputValue()).toBe('copper');
  });
});
