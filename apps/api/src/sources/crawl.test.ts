import { describe, expect, it, onTestFinished } from 'vitest';
import { linksOf, readDocument } from '../engine/html/index.ts';
import type { Page } from '../engine/Page.ts';
import { crawl } from './crawl.ts';
import { Fetcher } from './Fetcher.ts';
import { parseNetwork } from './network.ts';
import { linksTo, redirect, serveSite, status, type Handler } from './site.fixture.ts';

function start(
  url: string,
  { maxPages = 100, network = '127.0.0.0/8', signal = undefined as AbortSignal | undefined } = {},
) {
  const fetcher = new Fetcher(parseNetwork([network]));
  onTestFinished(() => fetcher.close());
  const read = (page: Page) => ({ links: linksOf(readDocument(page.html), page.url) });
  return crawl(url, { fetcher, maxPages, signal, read });
}

/** Each event as a short line, without the origin. */
async function log(url: string, options = {}) {
  const lines = [];
  for await (const event of start(url, options)) {
    if (event.kind === 'page') lines.push([event.page.url, ...event.aliases].join(' = '));
    else if (event.kind === 'alias') lines.push(`${event.url} -> ${event.target}`);
    else lines.push(`${event.kind} ${event.url}: ${event.cause}`);
  }
  return lines.map((line) => line.replaceAll(new URL(url).origin, ''));
}

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `/${index}`);

describe('crawl', () => {
  it('goes breadth first, fetches each page once, and goes on after a broken link', async () => {
    const { origin, requests } = await serveSite({
      '/': linksTo('/a#top', '/a#end', '/gone', '/b'),
      '/a': linksTo('/a/deep', '/'),
      '/b': linksTo('/a'),
      '/a/deep': 'deep',
    });
    expect(await log(origin)).toEqual([
      '/',
      '/a',
      'failure /gone: The site answered 404 (Not Found).',
      '/b',
      '/a/deep',
    ]);
    expect(requests.toSorted()).toEqual(['/', '/a', '/a/deep', '/b', '/gone', '/robots.txt']);
  });

  it('makes aliases of redirects, whether they are met before or after their page', async () => {
    const { origin, requests } = await serveSite({
      '/start': redirect('/'),
      '/': linksTo('/early', '/a', '/late', '/chain'),
      '/early': redirect('/a'),
      '/a': 'a',
      '/late': redirect('/early'),
      '/chain': redirect('/link'),
      '/link': redirect('/b'),
      '/b': 'b',
    });
    expect(await log(`${origin}/start`)).toEqual([
      '/ = /start',
      '/a = /early',
      '/late -> /a',
      '/b = /chain = /link',
    ]);
    expect(new Set(requests).size).toBe(requests.length);
  });

  it('takes a folder and its index.html for one page only if their content is the same', async () => {
    const home = linksTo('/index.html', '/a/', '/a/index.html');
    const { origin } = await serveSite({
      '/': home,
      '/index.html': home,
      '/a/': 'one',
      '/a/index.html': 'two',
    });
    expect(await log(origin)).toEqual(['/', '/index.html -> /', '/a/', '/a/index.html']);
  });

  it('follows neither a link nor a redirect to another site', async () => {
    const other = await serveSite({ '/': 'other' });
    const { origin } = await serveSite({
      '/': linksTo(other.origin, '/out'),
      '/out': redirect(other.origin),
    });
    const cause = `It redirects to ${other.origin}/, which is on another site.`;
    expect(await log(origin)).toEqual(['/', `skip /out: ${cause}`]);
    await expect(log(`${origin}/out`)).rejects.toThrow(`The crawl cannot start at ${origin}/out. ${cause}`);
    expect(other.requests).toEqual([]);
  });

  it('ends redirects that loop or go on for ever', async () => {
    const { origin } = await serveSite({
      '/': linksTo('/a', '/x'),
      '/robots.txt': '',
      '/a': redirect('/b'),
      '/b': redirect('/a'),
      '*': (response, request) => redirect(`${request.url}x`)(response, request),
    });
    expect(await log(origin)).toEqual([
      '/',
      'failure /b: Its redirects never reach a page.',
      `failure /${'x'.repeat(11)}: Its redirects never reach a page.`,
    ]);
  });

  it('obeys robots.txt, also for the target of a redirect', async () => {
    const { origin, requests } = await serveSite({
      '/robots.txt': '\uFEFFUser-agent: siteloom\nDisallow: /private\n\nUser-agent: *\nDisallow: /',
      '/': linksTo('/private/a', '/door'),
      '/door': redirect('/private/b'),
    });
    expect(await log(origin)).toEqual([
      '/',
      "skip /private/a: The site's robots.txt forbids it.",
      "skip /private/b: The site's robots.txt forbids it.",
    ]);
    expect(requests).toEqual(['/robots.txt', '/', '/door']);
  });

  it('does not start while robots.txt gives a server error', async () => {
    const { origin, requests } = await serveSite({ '/robots.txt': status(500), '/': 'home' });
    await expect(log(origin)).rejects.toThrow(
      `Until ${origin}/robots.txt can be read, no page may be crawled.`,
    );
    expect(requests).toEqual(['/robots.txt']);
  });

  it('names the setting when the network does not allow the site', async () => {
    const { origin } = await serveSite({});
    await expect(log(origin, { network: 'public' })).rejects.toThrow('add --network 127.0.0.1/32.');
  });

  it('waits out a Crawl-delay, and stops waiting on its signal', async () => {
    const { origin, requests } = await serveSite({
      '/robots.txt': 'User-agent: *\nCrawl-delay: 9999999',
      '/': linksTo('/a'),
    });
    await expect(log(origin, { signal: AbortSignal.timeout(1000) })).rejects.toThrow(
      'aborted due to timeout',
    );
    expect(requests).not.toContain('/a');
  });

  it('tries again when the site is busy, but not for ever', async () => {
    const answers = [status(429, { 'retry-after': '0' }), status(503), status(200)];
    const { origin, requests } = await serveSite({
      '/': linksTo('/shy', '/busy'),
      '/shy': (response, request) => answers.shift()!(response, request),
      '/busy': status(503, { 'retry-after': new Date(0).toUTCString() }),
    });
    expect(await log(origin)).toEqual([
      '/',
      '/shy',
      'failure /busy: The site answered 503 (Service Unavailable).',
    ]);
    expect(requests.filter((path) => path === '/busy')).toHaveLength(4);
  });

  it('downloads no other kind of file', async () => {
    const endless: Handler = (response) =>
      response.writeHead(200, { 'content-type': 'video/mp4' }).write('…');
    const { origin, requests } = await serveSite({ '/': linksTo('/a.pdf', '/film'), '/film': endless });
    expect(await log(origin)).toEqual([
      '/',
      'skip /a.pdf: It is a file, not a page.',
      'skip /film: It is video/mp4, not a page.',
    ]);
    expect(requests).not.toContain('/a.pdf');
  });

  it('asks for no more pages than it may give', async () => {
    const { origin, requests } = await serveSite({ '*': linksTo(...numbered(50)) });
    expect(await log(origin, { maxPages: 3 })).toEqual(['/', '/0', '/1']);
    expect(requests).toHaveLength(4);
  });

  it('stays only a few requests ahead of its reader', async () => {
    const { origin, requests } = await serveSite({ '*': linksTo(...numbered(50)) });
    const events = start(origin);
    await events.next();
    expect((await events.next()).value).toMatchObject({ kind: 'page', queued: 49 });
    await expect.poll(() => requests).toHaveLength(8);
    await events.return(undefined);
    expect(requests).toHaveLength(8);
  });

  it('stops on its signal while a request hangs', async () => {
    const stop = new AbortController();
    const { origin } = await serveSite({
      '/': linksTo('/a'),
      '/a': () => stop.abort(new Error('Cancelled.')),
    });
    await expect(log(origin, { signal: stop.signal })).rejects.toThrow('Cancelled.');
  });
});
