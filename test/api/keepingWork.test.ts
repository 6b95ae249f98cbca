// Nothing that a person set or stored is changed, dropped or hidden without a word.

import { execFileSync } from 'node:child_process';
import { gunzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { linksTo, serveSite } from '../../apps/api/src/sources/site.fixture.ts';
import { folderWith } from '../cli/siteloom.fixture.ts';
import { onOneDatabase } from '../support/eachDatabase.ts';
import {
  crawlProject,
  createProject,
  encloseList,
  invite,
  pagesOf,
  signUp,
  slotHolding,
} from '../support/team.ts';

const NO_BROWSER = { render: Symbol('NEVER'), sitemaps: false };

onOneDatabase('PostgreSQL', (t) => {
  async function upload(files: Record<string, string | Uint8Array>, args = {}) {
    const projectId = args.projectId ?? (await createProject(t.owner));
    const given = Object.entries(files).map(([path, body]) => ({
      path,
      base64: Buffer.from(body).toString('base64'),
    }));
    return { projectId, ...(await t.owner.finish('uploadPages', { ...args, projectId, files: given })) };
  }

  async function assetsOf({ version }) {
    const view = await (await t.owner.get(version.viewUrl)).text();
    const paths = view.match(/\/files\/assets\/[\w?=-]+/g);
    return Promise.all(paths.map(async (path) => (await t.owner.get(path)).text()));
  }

  it('saves and undoes a rule’s settings whole, and keeps a split column’s name and comments in sight', async () => {
    const { projectId, pages } = await crawlProject(t.owner, t.site.origin);
    const ruleId = await encloseList(t.owner, pages['/ferns/']);
    const configure = (args) => t.owner.call('configureRule', { ruleId, urlPattern: '/ferns/*', ...args });
    const stored = () => t.owner.read('rule', ruleId, 'urlPattern locale');
    await expect(configure({ locale: 'no such' })).rejects.toThrow('is not a known locale');
    const { id: slotId } = await slotHolding(t.owner, ruleId, 'Clay, 50');
    // This one is refused only after the pattern has been written.
    await expect(configure({ keySlotIds: [slotId] })).rejects.toThrow('own ticked columns');
    expect(await stored()).toEqual({ urlPattern: null, locale: null });
    const { seq } = await configure({ locale: 'de' });
    expect(await stored()).toEqual({ urlPattern: '/ferns/*', locale: 'de' });
    await t.owner.call('undo', { projectId, seq });
    expect(await stored()).toEqual({ urlPattern: null, locale: null });

    await t.owner.call('commentOnSlot', { slotId, text: 'Two things?' });
    await t.owner.call('nameSlot', { slotId, name: 'needs' });
    await t.owner.call('drillDown', { slotId });
    await expect(t.owner.call('nameSlot', { slotId, name: 'hidden' })).rejects.toThrow(
      'CONFLICT: Owner has split this column into parts.',
    );
    await t.owner.finish('runRule', { ruleId });
    const { run } = await t.owner.read('rule', ruleId, 'run { columns { slotId header } }');
    expect(run.columns.map(({ header }) => header)).toEqual(['needs 1', 'needs 2']);
    const { threads } = await t.owner.read('project', projectId, 'threads { nodes { subject shownSlotId } }');
    expect(threads.nodes).toEqual([
      { subject: 'The column with “Clay, 50”', shownSlotId: run.columns[0].slotId },
    ]);
  });

  it('gives a running crawl its new delay, and leaves its next run where it was', async () => {
    // At its first delay, it would take over two minutes.
    const paths = [...'abcdefghijklmnopqrstuvwxyz'].flatMap((letter) => [
      `/${letter}`,
      `/${letter}s`,
      `/${letter}ed`,
    ]);
    const site = await serveSite({ '/': linksTo(...paths), '*': '<title>Leaf</title>' });
    const projectId = await createProject(t.owner);
    const settings = { ...NO_BROWSER, delaySeconds: 2, everyMinutes: 60 };
    const { id, crawl } = await t.owner.call(
      'startCrawl',
      { projectId, url: site.origin, settings },
      'id crawl { id nextAt }',
    );
    await expect.poll(() => site.requests).not.toEqual([]);
    const change = { crawlId: crawl.id, settings: { delaySeconds: 0, everyMinutes: 60 } };
    expect(await t.owner.call('updateCrawl', change, 'id nextAt')).toEqual(crawl);
    await expect.poll(async () => (await t.owner.read('job', id, 'state')).state).toBe('DONE');
    expect(site.requests).toEqual(expect.arrayContaining(paths));
  });

  it('says what an upload replaced or left hidden, and exports no image of a removed page alone', async () => {
    const { projectId } = await upload({
      '404.html': '<title>Lost</title><img src="logo.svg"><img src="lost.svg">',
      'apple.html': '<title>Apple</title><img src="logo.svg">',
      'logo.svg': '<svg id="shared"/>',
      'lost.svg': '<svg id="private"/>',
    });
    const pageIds = [(await pagesOf(t.owner, projectId, 'id'))['/404.html'].id];
    await t.owner.call('removePages', { pageIds });
    const { warcUrl } = await t.owner.read('project', projectId, 'warcUrl');
    const warc = String(gunzipSync(await (await t.owner.get(warcUrl)).arrayBuffer()));
    expect(warc.match(/<svg id="\w+"/g)).toEqual(['<svg id="shared"']);

    const other = { 'apple.html': '<title>Another site</title>' };
    await expect(upload(other, { projectId, keepEarlier: true })).rejects.toThrow(
      'The project has another page called apple.html. Say where this one was saved from, or choose to replace it.',
    );
    expect((await pagesOf(t.owner, projectId, 'title'))['/apple.html'].title).toBe('Apple');
    expect((await upload({ ...other, '404.html': '<title>Lost</title>' }, { projectId })).detail).toBe(
      'Stored 2 pages. 1 page replaced what the project had at the same address. 1 page had been removed, and will stay hidden until restored.',
    );
  });

  const MIRROR = {
    'shop.test/index.html':
      '<title>Shop</title><link rel="stylesheet" href="/style.css?ver=6.4"><img src="http://shop.test/logo.svg"><a href="item.php?id=1">One</a>',
    'shop.test/item.php?id=1': '<html><title>One</title><link rel="stylesheet" href="style.css%3Fver=6.4">',
    'shop.test/style.css?ver=6.4': 'h1 { color: teal }',
    'shop.test/app.js?ver=2': 'run()',
    'shop.test/logo.svg': '<svg/>',
  };
  const zipped = () =>
    zipSync(Object.fromEntries(Object.entries(MIRROR).map(([path, text]) => [path, Buffer.from(text)])));
  const tarred = () => execFileSync('tar', ['-czf', '-', '-C', folderWith(MIRROR).folder, '.']);

  it.each([
    ['a folder', () => MIRROR, undefined],
    ['a zip file with its address', () => ({ 'shop.zip': zipped() }), 'http://shop.test/'],
    ['a tar.gz file', () => ({ 'shop.tar.gz': tarred() }), undefined],
  ])('gives a wget mirror its addresses, styles and images, as %s', async (_, files, baseUrl) => {
    const { projectId, detail } = await upload(files(), { baseUrl });
    expect(detail).toBe('Stored 2 pages.');
    const pages = Object.values(await pagesOf(t.owner, projectId, 'version { viewUrl }'));
    expect(pages.map(({ url }) => url)).toEqual([
      'http://shop.test/index.html',
      'http://shop.test/item.php?id=1',
    ]);
    expect(await Promise.all(pages.map(assetsOf))).toEqual([
      ['h1 { color: teal }', '<svg/>'],
      ['h1 { color: teal }'],
    ]);
  });

  it('finds links that begin with / in a folder of any name, and refuses half an archive', async () => {
    const { projectId } = await upload({
      'Saved/index.html': '<img src="/logo.svg">',
      'Saved/logo.svg': '<svg/>',
    });
    expect(
      await assetsOf((await pagesOf(t.owner, projectId, 'version { viewUrl }'))['/Saved/index.html']),
    ).toEqual(['<svg/>']);
    for (const [name, bytes] of [
      ['a.zip', zipped()],
      ['a.tgz', tarred()],
    ])
      await expect(upload({ [name]: bytes.subarray(0, bytes.length / 2) })).rejects.toThrow(
        `${name} is cut short`,
      );
  });

  it('does not spend an invitation on someone whom it gives nothing', async () => {
    const projectId = await createProject(t.owner);
    const { code } = await invite(t.owner, projectId, 'EDITOR');
    expect(await t.owner.call('acceptInvitation', { invitation: code }, 'role')).toEqual({ role: 'OWNER' });
    const guest = await signUp(t.server, code, 'guest');
    expect(await guest.read('project', projectId, 'role')).toEqual({ role: 'EDITOR' });
  });
});
