// What the app does is what its screen showed, and what it could not do is told.

import { expect, it } from 'vitest';
import { serveSite } from '../../apps/api/src/sources/site.fixture.ts';
import {
  addMember,
  crawlProject,
  createProject,
  encloseList,
  importLongIndex,
  invite,
  pagesOf,
  slotHolding,
} from '../support/team.ts';
import { button, columnHolding, goToTab, inBrowser, nameBox, pickPage, rowsOf, topic } from './browsing.ts';

const says = (page, words) => page.getByRole('alert').filter({ hasText: words });

/** Holds back the requests of one operation, until the function that it gives is called. */
async function holdBack(page, operation: string) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/graphql', async (route) => {
    if (route.request().postData().includes(operation)) await released;
    await route.continue().catch(() => {});
  });
  return release;
}

inBrowser('The app', (t) => {
  const open = (path: string) => t.open(path, t.owner.email);
  const parentOf = async ({ id }) =>
    (await t.owner.read('page', id, 'topic { parent { id } }')).topic.parent.id;

  it('applies an answer in the review to the page that was asked about, or says who came first', async () => {
    const { projectId, pages } = await crawlProject(t.owner, t.site.origin);
    await t.owner.finish('inferHierarchy', { projectId, method: Symbol('BFS') });
    const { email } = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const teammate = await t.open(`/tree?project=${projectId}`, email);
    const page = await open(`/tree?project=${projectId}&view=review`);
    const asked = (name) =>
      page.locator('[aria-label=Review][aria-busy=false]').getByRole('heading', { name }).waitFor();

    await asked('ferns');
    const answer = await holdBack(page, 'MoveTopics');
    await page.keyboard.press('a');
    await page.keyboard.press('ControlOrMeta+Z');
    answer();
    await says(page, 'Undone').waitFor();
    await page.getByText('0 decided').waitFor();
    await asked('ferns');

    await page.keyboard.press('m');
    await topic(teammate, 'ferns').click();
    await teammate.keyboard.press('p');
    await page.locator('[aria-label=Review] h2', { hasText: 'mosses' }).waitFor();
    await pickPage(page, 'reeds');
    await says(page, /Placing “ferns”.*editor has just changed this/).waitFor();
    expect(await parentOf(pages['/mosses/'])).toBe(pages['/'].id);

    await asked('mosses');
    await topic(teammate, 'reeds').click();
    await teammate.keyboard.press('F2');
    await teammate.locator('input:focus').fill('Rushes');
    await teammate.keyboard.press('Enter');
    await button(teammate, /^Undo .*You last renamed “reeds” to “Rushes”/).waitFor();
    // The question stays as it was, while the log tells of the teammate's move.
    const freshen = await holdBack(page, 'ClaimReview');
    await topic(teammate, 'mosses').click();
    await teammate.keyboard.press('m');
    await pickPage(teammate, 'Rushes');
    await expect.poll(() => parentOf(pages['/mosses/'])).toBe(pages['/reeds/'].id);
    await page.keyboard.press('a');
    freshen();
    await says(page, /Placing “mosses”.*editor has just changed this/).waitFor();
    expect(await parentOf(pages['/mosses/'])).toBe(pages['/reeds/'].id);

    await topic(teammate, 'Rushes').click();
    await button(topic(teammate, 'Rushes'), 'More for this page').click();
    await teammate.getByRole('menuitem', { name: 'Put at the top of the tree' }).click();
    await expect.poll(() => teammate.getByRole('treeitem').first().getAttribute('aria-label')).toBe('Rushes');
  });

  it('leaves no ghost of a split column, asks before it deletes a comment, and keeps a refused reply', async () => {
    const { projectId, pages } = await crawlProject(t.owner, t.site.origin);
    const ruleId = await encloseList(t.owner, pages['/ferns/']);
    const teammate = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const { id: slotId } = await slotHolding(t.owner, ruleId, 'Clay, 50');
    await teammate.call('commentOnSlot', { slotId, text: 'Two things?' });
    const page = await open(`/workbench?project=${projectId}&rule=${ruleId}`);

    await nameBox(page, await columnHolding(page, 'Clay, 50')).click();
    await teammate.call('drillDown', { slotId });
    await columnHolding(page, '50');
    expect((await rowsOf(page, 'Spreadsheet'))[0]).not.toContain('');

    await button(page, /^1 comment on/).click();
    await button(page, 'Delete this comment').click();
    await page.getByText('editor’s comment goes for everyone.').waitFor();
    await button(page, 'Cancel').click();
    const send = await holdBack(page, 'Reply');
    await page.getByLabel('Reply').fill('Soil and height');
    await page.keyboard.press('Enter');
    const { threads } = await t.owner.read('project', projectId, 'threads { nodes { comments { id } } }');
    await teammate.call('deleteComment', { commentId: threads.nodes[0].comments[0].id });
    send();
    const refusal = says(page, /Replying about.*Soil and height/);
    await refusal.waitFor();
    await page.reload();
    await button(refusal, 'Dismiss').click();
    await refusal.waitFor({ state: 'detached' });
  });

  it('crawls as its form shows, and leaves no project behind a refused one', async () => {
    const cookies = [];
    const site = await serveSite({
      '/': (response, { headers }) => {
        cookies.push(headers.cookie);
        response.writeHead(200, { 'content-type': 'text/html' }).end('<title>Members</title>');
      },
    });
    const projectCount = async () => (await t.owner.ask('{ projects { totalCount } }')).totalCount;
    const before = await projectCount();
    const page = await open('/');
    await page.getByLabel('Site address').fill(site.origin);
    await button(page, 'Options').click();
    await page.getByLabel('Requests at a time').fill('99');
    await button(page, 'Crawl the site').click();
    await says(page, '“Requests at a time” can be at most 32.').waitFor();
    expect([await projectCount(), await page.getByLabel('Site address').inputValue()]).toEqual([
      before,
      site.origin,
    ]);

    const projectId = await createProject(t.owner);
    const settings = { render: Symbol('NEVER'), credentials: { cookies: 'key=sesame' }, everyMinutes: 60 };
    await t.owner.finish('startCrawl', { projectId, url: site.origin, maxPages: 5, settings });
    await page.goto(`${t.server.origin}/crawls?project=${projectId}`);
    await button(page, 'Crawl settings').click();
    await page.getByLabel('Page limit').fill('');
    await button(page, 'Save').click();
    await page.getByText('up to 10,000 pages · with a login · every hour').waitFor();

    cookies.length = 0;
    await button(page, 'New crawl').click();
    await page.getByLabel('Site address').fill(site.origin);
    await button(page, 'Options').click();
    await page.getByLabel('Run JavaScript').selectOption('Never');
    await button(page, 'Crawl the site').click();
    await says(page, 'This has been crawled before').waitFor();
    expect(cookies).toEqual([]);
    await button(page, 'Replace and crawl').click();
    await page.getByText(/up to 10,000 pages$/).waitFor();
    await expect.poll(() => cookies).toEqual([undefined]);

    await page.goto((await invite(t.owner, projectId, 'EDITOR')).url);
    await page.getByText('You are in Nursery already').waitFor();
  });

  it('ticks every match, restores removed pages, and gives up an upload whose window is left', async () => {
    const { projectId } = await importLongIndex(t.owner);
    const page = await open(`/pages?project=${projectId}&search=Entry`);
    await page.getByText('700 pages').waitFor();
    await page.getByLabel('Tick all listed pages').click();
    await button(page, 'Remove 700 pages').click();
    await button(page, '700 removed').click();
    await page.getByLabel('Tick Entry 001').click();
    await button(page, 'Restore 1 page').click();
    await expect.poll(async () => Object.keys(await pagesOf(t.owner, projectId, 'id'))).toEqual(['/', '/1']);

    await button(page, 'Back to the pages').click();
    await button(page, 'Add pages').click();
    await holdBack(page, 'AddFiles');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Choose files').click(),
    ]);
    await chooser.setFiles({ name: 'a.html', mimeType: 'text/html', buffer: Buffer.from('<p>') });
    await page.getByText('Sending 1 file').waitFor();
    await page.on('dialog', (dialog) => dialog.accept()).reload();
    const states = async () =>
      (await t.owner.read('project', projectId, 'jobs { nodes { state } }')).jobs.nodes;
    await expect.poll(states).toContainEqual({ state: 'CANCELLED' });
  });

  it('keeps a filter under a quick sort and in GraphiQL, renames and hides columns, and fits a phone', async () => {
    const projectId = await createProject(t.owner);
    await t.owner.finish('importSample', { projectId });
    const page = await open(`/records?project=${projectId}`);
    const highest = page.getByTitle(/^price from .* up to 4\.1/);
    await highest.waitFor();

    // Both clicks come before the screen is drawn again.
    await highest.evaluate((bar) => {
      bar.click();
      document.querySelector('[title="Sort by price"]').click();
    });
    await page.getByText('2 records').waitFor();
    await page.locator('svg', { hasText: 'Sorted upwards' }).waitFor({ state: 'attached' });

    await button(page, 'More for species').click();
    await page.getByRole('menuitem', { name: 'Rename…' }).click();
    await page.getByRole('dialog').getByLabel('Name').fill('latin');
    await page.keyboard.press('Enter');
    await button(page, 'More for latin').click();
    await page.getByRole('menuitem', { name: 'Hide' }).click();
    await button(page, 'latin').waitFor({ state: 'detached' });
    await button(page.getByRole('alert'), 'Undo').click();
    await button(page, 'More for latin').waitFor();

    await page.getByRole('link', { name: 'GraphQL' }).click();
    await expect
      .poll(() => page.getByRole('region', { name: 'Query Editor' }).innerText())
      .toMatch(/price: \{ lte: 4\.1, gte: [^]*price: ASC/);

    await page.setViewportSize({ width: 375, height: 700 });
    const expectWhole = async (...parts) => {
      for (const part of parts) {
        const { x, width } = await part.boundingBox();
        expect([x >= 0, x + width <= 375], String(part)).toEqual([true, true]);
      }
    };
    await goToTab(page, 'Records');
    await button(page, 'More for price').waitFor();
    await expectWhole(
      page.getByRole('link', { name: 'Records' }),
      button(page, 'More ways to download'),
      page.getByLabel('Search the records'),
    );
    await goToTab(page, 'Pages');
    await page.getByRole('table', { name: 'Pages' }).waitFor();
    await expectWhole(page.getByLabel('Search pages'));
    await goToTab(page, 'Tree');
    await page.getByRole('tree').waitFor();
    await button(page, 'History').click();
    const [tree, history] = await Promise.all(
      [page.getByRole('tree'), page.getByRole('complementary')].map((part) => part.boundingBox()),
    );
    expect(tree.width).toBe(375);
    expect(tree.height).toBeGreaterThan(120);
    expect(tree.y + tree.height).toBeLessThanOrEqual(history.y);

    await page.setViewportSize({ width: 1400, height: 850 });
    await page.getByRole('treeitem', { name: /^About/ }).click();
    await page.keyboard.press('m');
    await page.getByLabel('Search pages').fill('Herbs');
    await page.locator('[data-combobox-selected]').waitFor();
    await page.keyboard.press('Enter');
    await says(page, /You moved .* under “Herbs/).waitFor();
  });
});
