import { unzipSync } from 'fflate';
import fs from 'node:fs';
import { expect, it } from 'vitest';
import { serveSite, status } from '../../apps/api/src/sources/site.fixture.ts';
import { cheeseShop } from '../support/cheeseShop.ts';
import { crawlProject, createProject } from '../support/team.ts';
import { PASSWORD, serveTimberYard } from '../support/timberYard.ts';
import { button, downloadFrom, goToTab, inBrowser, pointOf } from './browsing.ts';
import { expectNoFaults } from './expectNoFaults.ts';

inBrowser('A site', (t) => {
  it('is signed in to and searched by pointing at its pages', async () => {
    const { origin } = await serveTimberYard();
    const projectId = await createProject(t.owner);
    await expect(t.owner.finish('startCrawl', { projectId, url: origin })).rejects.toThrow('login');
    const page = await t.open(`/crawls?project=${projectId}`, t.owner.email);
    const form = page.getByRole('region', { name: 'New step' });
    async function add(selector, answer?) {
      await button(page, 'Its controls').waitFor();
      await page.mouse.click(...(await pointOf(page, selector)));
      await answer?.();
      await button(form, 'Add and try it').click();
      await form.waitFor({ state: 'detached' });
    }

    await page.getByRole('link', { name: 'Sign in by its form' }).click();
    await add('[name=user]', () => form.getByLabel('Fill “Name” with').fill('ann'));
    await add('[name=secret]', () => form.getByLabel('Password on the site').fill(PASSWORD));
    await add('button');
    await page.frameLocator('iframe').getByText('Timber').waitFor();
    await page.getByRole('tab', { name: 'Reaching the data' }).click();
    await add('[name=wood]', () => form.getByLabel('Fill “Wood” with').fill('oak\nash\n'));
    await add('select');
    await add('button');
    await page.frameLocator('iframe').getByText('oak lot 1 at N').waitFor();
    const lines = () => page.getByRole('list', { name: 'Steps' }).getByRole('listitem').allInnerTexts();
    expect((await lines()).slice(1)).toEqual([
      '1. Fill “Wood” with each of 2 values: oak, ash',
      '2. In “Yard”, choose each option',
      '3. Press “Find”',
    ]);
    await expectNoFaults(page);
    await button(page, 'Remove step 3').click();
    await expect.poll(lines).toHaveLength(3);
    await button(page, /^Undo/).click();
    await expect.poll(lines).toHaveLength(4);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('wörd');

    await button(page, 'Crawl with them').click();
    await page
      .getByText(/^Stored \d+ pages/)
      .first()
      .waitFor();
    const { pages } = await t.owner.read('project', projectId, 'pages { nodes { html } }');
    expect(JSON.stringify(pages).match(/(oak|ash) lot/g)).toHaveLength(16);
  });

  it('is audited by topic, and taken away as Markdown', async () => {
    const routes = cheeseShop();
    const { origin } = await serveSite(routes);
    const { projectId } = await crawlProject(t.owner, origin);
    const page = await t.open(`/audit?project=${projectId}`, t.owner.email);
    await button(page, 'Audit the site').click();
    await page.getByText('6 findings', { exact: true }).waitFor();
    const lines = () => page.getByRole('main').getByRole('listitem').allInnerTexts();
    await expect
      .poll(lines)
      .toEqual([expect.stringContaining('/soft/brie'), expect.stringContaining('/hard/cheddar')]);
    await expectNoFaults(page);

    await page.getByRole('application').press('ArrowRight');
    await page.getByText('In Soft cheeses').waitFor();
    await expect.poll(lines).toHaveLength(1);
    await button(page, 'Download').click();
    const csv = await downloadFrom(page.getByRole('menuitem', { name: 'Findings as CSV' }));
    expect(csv.trim().split('\n')).toHaveLength(2);
    await button(page, 'Comment on the finding on /soft/brie').click();
    await page.getByLabel('Write a comment').fill('Sold out for good');
    await page.keyboard.press('Enter');
    await button(page, '1 comment on the finding on /soft/brie').waitFor();

    routes['/brie.png'] = status(404);
    await t.owner.finish('startCrawl', {
      projectId,
      url: `${origin}/`,
      settings: { render: Symbol('NEVER') },
    });
    await page.getByText('New', { exact: true }).click();
    await expect.poll(lines).toEqual([expect.stringContaining('/brie.png')]);
    await page.getByRole('radiogroup').getByText('Pages').click();
    await page.getByRole('cell', { name: 'Brie | The Cheese Room' }).waitFor();
    await expectNoFaults(page);

    await goToTab(page, 'Tree');
    await button(page, 'Export').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: 'The whole site' }).click(),
    ]);
    expect(Object.keys(unzipSync(fs.readFileSync(await download.path())))).toContain('soft-cheeses/brie.md');
  });
});
