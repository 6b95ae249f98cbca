import { expect, it, onTestFinished } from 'vitest';
import { redirect, serveSite } from '../../apps/api/src/sources/site.fixture.ts';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { NURSERY_PAGES, serveNursery } from '../support/nursery.ts';
import { crawlProject, createProject, pagesOf } from '../support/team.ts';

const file = (path, content) => ({ path, base64: Buffer.from(content).toString('base64') });

onOneDatabase('the embedded database', (t) => {
  async function ownSite(before?) {
    const site = await serveNursery(before);
    onTestFinished(site.close);
    return site;
  }

  it('crawls a site as its robots.txt allows, and lists what it could not get', async () => {
    const site = await ownSite();
    const projectId = await createProject(t.owner);
    const job = await t.owner.finish('startCrawl', { projectId, url: site.origin });

    expect(job.detail).toBe('Stored 16 pages, and could not get 1. Left 1 link that robots.txt forbids.');
    const pages = await pagesOf(t.owner, projectId);
    expect(new Map(Object.entries(pages).map(([path, { html }]) => [path, html]))).toEqual(NURSERY_PAGES);
    expect(site.requests).not.toContain('/staff/');
    expect((await t.owner.read('job', job.id, 'failures { nodes { url cause } }')).failures.nodes).toEqual([
      { url: `${site.origin}/gone.html`, cause: 'The site answered 404 (Not Found).' },
    ]);
  });

  it('says that it stopped at its limit, and starts once for one opId', async () => {
    const crawl = { projectId: await createProject(t.owner), url: t.site.origin, maxPages: 3, opId: 'once' };
    const job = await t.owner.finish('startCrawl', crawl);
    expect(job.detail).toBe('Stored 3 pages. It stopped at its limit of pages, with more to visit.');
    expect(await t.owner.call('startCrawl', crawl, 'id state')).toEqual({ id: job.id, state: 'DONE' });
  });

  it('streams a crawl’s progress, and on a cancel keeps the pages that it has', async () => {
    const site = await ownSite((path) => (path.endsWith('.html') ? new Promise(() => {}) : undefined));
    const projectId = await createProject(t.owner);
    const { id: jobId } = await t.owner.call('startCrawl', { projectId, url: site.origin }, 'id');
    const seen = t.owner.collect('projectJobs', { projectId }, 'state stage done total');
    await expect.poll(() => seen.at(-1)).toMatchObject({ state: 'RUNNING', stage: 'Crawling', done: 4 });

    await expect.poll(async () => Object.keys(await pagesOf(t.owner, projectId))).toHaveLength(4);
    expect(await t.owner.call('cancelJob', { jobId }, 'state')).toEqual({ state: 'CANCELLED' });
    await expect.poll(() => seen.at(-1)).toMatchObject({ state: 'CANCELLED', stage: null });
    await expect.poll(async () => (await t.owner.read('project', projectId, 'seq')).seq).toBe(1);
    expect(Object.keys(await pagesOf(t.owner, projectId))).toEqual(['/', '/ferns/', '/mosses/', '/reeds/']);
  });

  it('fails a crawl that cannot start, with the cause', async () => {
    const projectId = await createProject(t.owner);
    const url = `${t.site.origin}/staff/`;
    await expect(t.owner.finish('startCrawl', { projectId, url })).rejects.toThrow(
      /^FAILED: .*robots.txt forbids it/,
    );
    await expect(t.owner.finish('startCrawl', { projectId, url: 'ftp://x' })).rejects.toThrow(
      /^BAD_USER_INPUT: .*not a web address/,
    );
  });

  it('keeps a page’s id when it is crawled again, and makes a version only if it differs', async () => {
    const site = await ownSite();
    const { projectId } = await crawlProject(t.owner, site.origin);
    const before = await pagesOf(t.owner, projectId, 'id version { id }');
    site.pages.set('/ferns/dusk.html', site.pages.get('/ferns/dusk.html').replace('It likes', 'It needs'));
    await t.owner.finish('startCrawl', { projectId, url: site.origin });

    const after = await pagesOf(t.owner, projectId, 'id version { id }');
    expect(Object.values(after).map(({ id }) => id)).toEqual(Object.values(before).map(({ id }) => id));
    expect(Object.keys(after).filter((path) => after[path].version.id !== before[path].version.id)).toEqual([
      '/ferns/dusk.html',
    ]);
  });

  it('reads a page with no rule, and says where each value stands', async () => {
    const html =
      '<h1>Oak Stool</h1><p><s>£60.00</s> <b>£45.00</b></p><p>Weight: 3 kg</p><button>Add to basket</button>';
    const { origin } = await serveSite({ '/': '<a href="/stool">Stool</a>', '/stool': html });
    const { pages } = await crawlProject(t.owner, origin);
    const readingOf = async (args: string) =>
      (
        await t.owner.read(
          'page',
          pages['/stool'].id,
          `reading${args} { kind fields { name value currency span { start end } } }`,
        )
      ).reading;

    const span = { start: html.indexOf('<b>'), end: html.indexOf('</p>') };
    expect(await readingOf('')).toMatchObject({
      kind: 'PRODUCT',
      fields: expect.arrayContaining([{ name: 'price', value: 45, currency: 'GBP', span }]),
    });
    expect(await readingOf('(kind: OTHER, fields: ["Weight", "price"])')).toMatchObject({
      kind: 'OTHER',
      fields: [
        { name: 'Weight', value: '3 kg' },
        { name: 'price', value: null },
      ],
    });
    await expect(readingOf('(fields: [""])')).rejects.toThrow(/^BAD_USER_INPUT: .*cannot be blank/);
  });

  it('keeps one page when a later crawl meets it at another address', async () => {
    const home = '<a href="/index.html">Home</a> <a href="/a">A</a>';
    const routes = { '/': home, '/index.html': home, '/a': '<p>A', '/b': '<p>A, moved' };
    const { origin } = await serveSite(routes);
    const { projectId } = await crawlProject(t.owner, origin);
    const crawlFrom = async (path) => {
      await t.owner.finish('startCrawl', { projectId, url: origin + path });
      return Object.keys(await pagesOf(t.owner, projectId));
    };
    expect(await crawlFrom('/index.html')).toEqual(['/', '/a']);
    routes['/a'] = redirect('/b');
    expect(await crawlFrom('/')).toEqual(['/', '/b']);
    routes['/a'] = '<p>A, back again';
    expect(await crawlFrom('/')).toEqual(['/', '/a', '/b']);

    Object.assign(routes, { '/': redirect('/index.html') });
    expect(await crawlFrom('/')).toEqual(['/a', '/b', '/index.html']);
    const { hierarchy } = await t.owner.read(
      'project',
      projectId,
      'hierarchy { root { childCount page { url } } }',
    );
    expect(hierarchy.root).toEqual({ childCount: 2, page: { url: `${origin}/index.html` } });
  });

  it('pages through and searches its pages', async () => {
    const { projectId } = await crawlProject(t.owner, t.site.origin);
    const list = async (args) =>
      (
        await t.owner.read(
          'project',
          projectId,
          `pages(${args}) { totalCount nodes { title } pageInfo { hasNextPage endCursor } }`,
        )
      ).pages;
    const first = await list('first: 10');
    const rest = await list(`first: 10, after: "${first.pageInfo.endCursor}"`);
    expect([first, rest].map(({ nodes, pageInfo }) => [nodes.length, pageInfo.hasNextPage])).toEqual([
      [10, true],
      [6, false],
    ]);
    expect((await list('search: "COPPER"')).totalCount).toBe(3);
    expect((await list('search: "%"')).totalCount).toBe(0);
    await expect(list('first: 1001')).rejects.toThrow('LIMIT: "first" can be at most 1000.');
  });

  it('shows a page with its styles and images, each fetched once by the server', async () => {
    const site = await ownSite();
    const { pages } = await crawlProject(t.owner, site.origin);
    const assetIn = async (response) => t.owner.get(/\/files\/assets\/[\w-]+/.exec(await response.text())[0]);
    for (const path of ['/', '/ferns/']) {
      const view = await t.owner.get(
        (await t.owner.read('page', pages[path].id, 'version { viewUrl }')).version.viewUrl,
      );
      expect(view.headers.get('content-security-policy')).toMatch(
        /^default-src 'none'.*sandbox allow-same-origin$/,
      );
      const image = await assetIn(await assetIn(view));
      expect(image.headers.get('content-security-policy')).toContain('sandbox');
      expect(await image.text()).toContain('<circle');
    }
    expect(site.requests.filter((path) => /\.(css|svg)$/.test(path))).toEqual(['/site.css', '/leaf.svg']);
  });

  it('stores an uploaded folder with its home page on top, whatever bytes it holds, and fetches nothing', async () => {
    const site = await ownSite();
    const projectId = await createProject(t.owner);
    const files = [
      file('a/old.html', Buffer.from('<meta charset="windows-1252"><title>Caf\xe9\0</title>', 'latin1')),
      file(
        'index.html',
        `<link rel="stylesheet" href="own.css?v=2"><img src="${site.origin}/leaf.svg"><a href="a/old.html">Old</a>`,
      ),
      file('own.css', 'p { color: teal }'),
      file('broken.jsonl', 'not json'),
    ];
    const job = await t.owner.finish('uploadPages', { projectId, files });
    expect(job.detail).toBe('Stored 2 pages, and could not read 1.');

    const pages = await pagesOf(
      t.owner,
      projectId,
      'title version { viewUrl } topic { parent { page { url } } }',
    );
    expect(pages['/a/old.html']).toMatchObject({
      title: 'Café',
      topic: { parent: { page: { url: 'file:///index.html' } } },
    });
    const view = await (await t.owner.get(pages['/index.html'].version.viewUrl)).text();
    const assets = view
      .match(/\/files\/assets\/[\w-]+/g)
      .map(async (path) => (await t.owner.get(path)).text());
    expect(await Promise.all(assets)).toEqual(['p { color: teal }', '']);
    expect(site.requests).toEqual([]);
  });

  it('refuses an upload that holds no page', async () => {
    const upload = { projectId: await createProject(t.owner), files: [file('app.js', 'x')] };
    await expect(t.owner.finish('uploadPages', upload)).rejects.toThrow(
      'FAILED: None of these files is a page.',
    );
  });

  it('gives records and a tree from the sample site in one job', async () => {
    const projectId = await createProject(t.owner);
    const { rules } = await t.owner.finish('importSample', { projectId });
    const { records, unsurePages } = await t.owner.read(
      'rule',
      rules[0].id,
      'records { nodes { values } } unsurePages { confidence }',
    );
    expect(unsurePages).toEqual([]);
    expect(records.nodes.map(({ values }) => values)).toContainEqual({
      name: 'Ferry Dill',
      species: 'Anethum graveolens',
      note: null,
      price: 2.6,
      seeds: 300,
    });
    const pages = await pagesOf(t.owner, projectId, 'topic { parent { page { url } } }');
    expect(pages['/herbs/index.html'].topic.parent.page.url).toBe('https://sample.example/index.html');
  });
});
