import { expect, it } from 'vitest';
import { linksTo, redirect, serveSite, status } from '../../apps/api/src/sources/site.fixture.ts';
import { folderWith } from '../cli/siteloom.fixture.ts';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { QUIRKY_PAGES, serveQuirkySite } from '../support/quirkySite.ts';
import { createProject, pagesOf } from '../support/team.ts';

const pathOf = (url) => url.replace(/^http:..[^/]*/, '');
const withoutCalendar = (nodes) =>
  nodes
    .map(({ url }) => pathOf(url))
    .filter((path) => !path.startsWith('/calendar'))
    .sort();

it('gets the pages of a quirky site on the command line', async () => {
  const { origin } = await serveQuirkySite();
  const folder = folderWith();
  const { rows, stderr } = await folder.run(
    `tree ${origin} --method bfs --network 127.0.0.0/8 --report left`,
  );
  expect(withoutCalendar(rows())).toEqual(QUIRKY_PAGES);
  expect(stderr).toContain('2 links into endless calendars, lists or filters');
  expect(stderr).toContain(`/broken: The site answered 404 (Not Found). It is linked from ${origin}/`);
  expect(
    String(folder.read('left'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual({
    url: `${origin}/report.pdf`,
    list: 'FILE',
    cause: 'It is a file, not a page.',
    target: null,
    foundOn: `${origin}/`,
  });
});

onOneDatabase('the embedded database', (t) => {
  async function start(url, settings = {}) {
    const projectId = await createProject(t.owner);
    const job = await t.owner.call('startCrawl', { projectId, url, settings }, 'id crawl { id }');
    const read = (selection) => t.owner.read('crawl', job.crawl.id, selection);
    return {
      projectId,
      jobId: job.id,
      crawlId: job.crawl.id,
      read,
      ended: async () => (await t.owner.updatesOf(job.id)).at(-1),
      fetched: async () => (await read('counts { fetched }')).counts.fetched,
    };
  }

  it('gets the pages of a quirky site, and says what it left and why', async () => {
    const crawl = await start((await serveQuirkySite()).origin);
    expect((await crawl.ended()).detail).toBe(
      'Stored 68 pages, and could not get 3. Left 2 links that robots.txt forbids, 2 links into endless calendars, lists or filters and 2 files of another type.',
    );
    const { pages } = await t.owner.read('project', crawl.projectId, 'pages { nodes { url title } }');
    expect(withoutCalendar(pages.nodes)).toEqual(QUIRKY_PAGES);
    expect(pages.nodes.map(({ title }) => title)).toContain('Café');

    const { addresses } = await crawl.read(
      'addresses(list: FAILED) { nodes { url cause referrers { url } } }',
    );
    const failures = addresses.nodes.map(({ url, cause, referrers }) => [
      pathOf(url),
      cause,
      withoutCalendar(referrers),
    ]);
    expect(failures.sort()).toEqual([
      ['/bomb', 'It is larger than the limit of 50 MB.', ['/']],
      ['/broken', 'The site answered 404 (Not Found).', ['/', '/plain']],
      ['/loop', 'Its redirects never reach a page.', ['/']],
    ]);
  });

  it('drops its requests on a pause or a cancel, and goes on where it was', async () => {
    let hanging = 0;
    const routes = {
      '/': linksTo('/a', '/slow'),
      '/a': 'a',
      '/slow'(response) {
        hanging++;
        response.on('close', () => hanging--);
      },
    };
    const { origin, requests } = await serveSite(routes);
    const { crawlId, jobId, fetched, read } = await start(origin);
    await expect.poll(async () => [await fetched(), hanging]).toEqual([2, 1]);
    expect(await t.owner.call('pauseCrawl', { crawlId }, 'state')).toEqual({ state: 'PAUSED' });
    await expect.poll(() => hanging).toBe(0);
    await expect(t.owner.call('crawlAgain', { crawlId }, 'id')).rejects.toThrow(
      'CONFLICT: This crawl is paused.',
    );

    expect(await t.owner.call('resumeCrawl', { crawlId }, 'id')).toEqual({ id: jobId });
    await expect.poll(() => hanging).toBe(1);
    await t.owner.call('cancelJob', { jobId }, 'id');
    await expect.poll(() => hanging).toBe(0);
    expect(await read('counts { fetched queued }')).toEqual({ counts: { fetched: 2, queued: 2 } });

    routes['/slow'] = 'At last';
    expect((await t.owner.finish('resumeCrawl', { crawlId })).detail).toBe('Stored 3 pages.');
    expect(requests.filter((path) => ['/', '/a'].includes(path))).toEqual(['/', '/a']);
  });

  it('retries only its failures, and follows what they lead to', async () => {
    const routes = { '/': linksTo('/a'), '/a': status(403), '/b': 'b' };
    const { origin, requests } = await serveSite(routes);
    const { crawlId, ended } = await start(origin, { sitemaps: false });
    await ended();
    routes['/a'] = linksTo('/b');
    requests.length = 0;
    expect((await t.owner.finish('retryCrawl', { crawlId })).detail).toBe('Stored 3 pages.');
    expect(requests).toEqual(['/robots.txt', '/a', '/b']);
  });

  it('asks conditionally, and takes a page for gone only while its site is up', async () => {
    const sent = [];
    const tagged =
      (html) =>
      (response, { url, headers }) => {
        const isSame = headers['if-none-match'] === '"1"';
        if (!isSame) sent.push(url);
        response.writeHead(isSame ? 304 : 200, { etag: '"1"' }).end(html);
      };
    const up = { '/': tagged(linksTo('/a', '/b')), '/a': tagged(linksTo('/c')), '/b': 'b', '/c': 'c' };
    const routes = { ...up };
    const { crawlId, projectId, ended } = await start((await serveSite(routes)).origin);
    await ended();
    const pages = () => pagesOf(t.owner, projectId, 'goneAt version { id }');
    const before = await pages();

    for (const path in routes) routes[path] = status(404);
    await expect(t.owner.finish('crawlAgain', { crawlId })).rejects.toThrow(
      '(Not Found). The pages stored before are kept.',
    );
    expect(await pages()).toEqual(before);

    Object.assign(routes, up, { '/b': status(410) });
    await t.owner.finish('crawlAgain', { crawlId });
    expect(await pages()).toEqual({ ...before, '/b': { ...before['/b'], goneAt: expect.any(String) } });
    expect(sent).toEqual(['/', '/a']);
  });

  it('keeps up with pages that only a sitemap lists, and keeps them while all lead to one', async () => {
    const listing = (...paths) =>
      `<urlset>${paths.map((path) => `<url><loc>${path}</loc></url>`).join('')}</urlset>`;
    const routes = { '/': 'home', '/sitemap.xml': listing('/a', '/b'), '/a': 'a', '/b': 'b', '/c': 'c' };
    const { crawlId, projectId, ended } = await start((await serveSite(routes)).origin);
    await ended();
    const crawlAgain = async () => (await t.owner.finish('crawlAgain', { crawlId })).detail;
    expect(await crawlAgain()).toBe('Stored 3 pages.');
    routes['/sitemap.xml'] = listing('/b', '/c');
    expect(await crawlAgain()).toBe('Stored 4 pages.');

    for (const path in routes) routes[path] = redirect('/closed');
    routes['/closed'] = 'Closed for repairs';
    expect(await crawlAgain()).toBe('Stored 1 page.');
    expect(Object.keys(await pagesOf(t.owner, projectId))).toEqual(['/', '/a', '/b', '/c', '/closed']);
  });

  it('takes a redesign of pages that share a title, and half of a list being sold, for new versions', async () => {
    const lots = { '/a': 'Alder', '/b': 'Birch', '/c': 'Cedar', '/d': 'Ebony', '/e': 'Hazel' };
    const shop = (title) =>
      Object.fromEntries(
        Object.entries(lots).map(([path, wood]) => [
          path,
          `<title>${title}</title>A plank of ${wood}, planed`,
        ]),
      );
    const routes = shop('Timber');
    const { origin } = await serveSite(routes);
    const [url, ...moreUrls] = Object.keys(lots).map((path) => origin + path);
    const projectId = await createProject(t.owner);
    const options = { scope: Symbol('LIST'), settings: { render: Symbol('NEVER') } };
    const job = await t.owner.finish('startCrawl', { projectId, url, moreUrls, ...options });
    const { crawl } = await t.owner.read('job', job.id, 'crawl { id }');
    const titlesAfter = async (changed) => {
      Object.assign(routes, changed);
      await t.owner.finish('crawlAgain', { crawlId: crawl.id });
      const pages = await pagesOf(t.owner, projectId, 'title');
      return ['/b', '/c', '/d', '/e'].map((path) => pages[path].title);
    };

    expect(await titlesAfter(shop('Lumber'))).toEqual(Array(4).fill('Lumber'));
    const sold = '<title>Sold</title>';
    expect(await titlesAfter({ '/a': status(404), '/c': sold, '/e': sold })).toEqual([
      'Lumber',
      'Sold',
      'Lumber',
      'Sold',
    ]);
  });

  it('crawls a topic’s subtree, and its new pages, and no other', async () => {
    const routes = { '/': linksTo('/a/', '/b/'), '/a/': linksTo('/a/1', '/b/'), '*': 'leaf' };
    const { origin, requests } = await serveSite(routes);
    const { projectId, ended } = await start(origin);
    await ended();
    routes['/a/'] += linksTo('/a/2');
    requests.length = 0;
    const pageId = (await pagesOf(t.owner, projectId))['/a/'].id;
    const job = await t.owner.finish('crawlTopic', { pageId, settings: { sitemaps: false } });
    expect(requests.sort()).toEqual(['/a/', '/a/1', '/a/2', '/robots.txt']);
    expect((await t.owner.read('job', job.id, 'crawl { counts { fetched skipped } }')).crawl.counts).toEqual({
      fetched: 3,
      skipped: 0,
    });
  });
});
