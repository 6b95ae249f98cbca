import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { crawlFrom } from '../crawling/crawl.fixture.ts';
import { linksTo, redirect, serveSite, status, type Handler } from '../site.fixture.ts';

const PATHS = Array.from({ length: 12 }, (_, index) => `/${index}`);
const inTurn =
  (...answers: Handler[]): Handler =>
  (response, request) =>
    (answers.length > 1 ? answers.shift()! : answers[0])(response, request);

describe('the pace of a crawl', () => {
  it('keeps to its number of requests at a time', async () => {
    let [underWay, most] = [0, 0];
    const { origin } = await serveSite({
      '/': linksTo(...PATHS),
      async '*'(response) {
        most = Math.max(most, ++underWay);
        await sleep(20);
        underWay--;
        response.end();
      },
    });
    expect((await crawlFrom(origin, { concurrency: 2 })).pages).toHaveLength(13);
    expect(most).toBeLessThanOrEqual(2);
  });

  it.each([
    ['a Crawl-delay', { '/robots.txt': 'User-agent: *\nCrawl-delay: 9999' }, ['/robots.txt']],
    ['a Retry-After', { '/0': status(429, { 'retry-after': '9999' }) }, ['/robots.txt', '/', '/0']],
  ])(
    'leaves the whole site alone during %s, and stops waiting on its signal',
    async (_, routes, expected) => {
      const { origin, requests } = await serveSite({ '/': linksTo(...PATHS), ...routes });
      const stop = new AbortController();
      const crawling = crawlFrom(origin, { concurrency: 1, signal: stop.signal });
      await expect.poll(() => requests).toEqual(expected);
      await sleep(300);
      stop.abort(new Error('Cancelled.'));
      await expect(crawling).rejects.toThrow('Cancelled.');
      expect(requests).toEqual(expected);
    },
  );

  it('tries again after a busy answer, a fault or a dropped connection, but not for ever', async () => {
    const { origin, requests } = await serveSite({
      '/': linksTo('/shy', '/busy'),
      '/shy': inTurn(status(502), (response) => response.destroy(), status(200)),
      '/busy': status(503, { 'retry-after': new Date(0).toUTCString() }),
    });
    expect(await crawlFrom(origin)).toMatchObject({
      pages: ['/', '/shy'],
      others: ['FAILED /busy: The site answered 503 (Service Unavailable).'],
    });
    expect(requests.filter((path) => path === '/busy')).toHaveLength(4);
  });
});

describe('the session of a crawl', () => {
  const echo: Handler = (response, { headers }) =>
    response.end([headers.cookie, headers.authorization, headers['x-key']].join('|'));
  const credentials = {
    cookies: 'Cookie: a=1; b=2',
    headers: [{ name: 'X-Key', value: 'k' }],
    username: 'jo',
    password: 'pw',
  };

  it('passes a bounce that sets a cookie', async () => {
    const { origin } = await serveSite({
      '/': (response, request) =>
        (request.headers.cookie ? status(200) : status(302, { location: '/check' }))(response, request),
      '/check': status(302, { location: '/', 'set-cookie': 'seen=1' }),
    });
    expect((await crawlFrom(origin)).pages).toEqual(['/']);
  });

  it('signs in, takes a renewed cookie, and does not sign out', async () => {
    const { origin, requests } = await serveSite({
      '/': status(200, { 'set-cookie': 'b=3' }, linksTo('/me', '/logout')),
      '/me': echo,
    });
    expect((await crawlFrom(origin, { credentials })).html['/me']).toBe('a=1; b=3|Basic am86cHc=|k');
    expect(requests).not.toContain('/logout');
  });

  it('sends nothing of it to another site: not after a redirect, nor for a sitemap or a further address', async () => {
    const heard: string[] = [];
    const other = await serveSite({
      '*'(response, { headers }) {
        heard.push(...['cookie', 'authorization', 'x-key'].filter((name) => name in headers));
        response.end();
      },
    });
    const { origin } = await serveSite({
      '/robots.txt': `Sitemap: ${other.origin}/map.xml`,
      '/': status(200, { 'set-cookie': 'c=1' }, linksTo('/out')),
      '/out': redirect(`${other.origin}/landing`),
    });
    await crawlFrom(origin, { credentials, sitemaps: true, moreUrls: [`${other.origin}/`] });
    expect(other.requests).toEqual(expect.arrayContaining(['/', '/landing', '/map.xml']));
    expect(heard).toEqual([]);
  });
});

describe('a proxy', () => {
  it('is given every request, with its key, and only for allowed addresses', async () => {
    const site = await serveSite({});
    const proxy = await serveSite({
      '*': (response, { headers }) =>
        status(200, { policy: 'x'.repeat(30_000) }, headers['proxy-authorization'])(response),
    });
    const options = { proxy: `http://key@127.0.0.1:${proxy.port}` };
    expect((await crawlFrom(site.origin, options)).html).toEqual({ '/': `Basic ${btoa('key:')}` });
    await expect(crawlFrom(site.origin, { ...options, network: '127.0.0.2/32' })).rejects.toThrow(
      '--network',
    );
    expect([proxy.requests, site.requests]).toEqual([[`${site.origin}/robots.txt`, `${site.origin}/`], []]);
  });
});
