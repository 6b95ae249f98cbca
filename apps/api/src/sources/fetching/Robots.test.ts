import { describe, expect, it } from 'vitest';
import { crawlFrom } from '../crawling/crawl.fixture.ts';
import { linksTo, redirect, serveSite, status } from '../site.fixture.ts';
import { RobotsRules } from './RobotsRules.ts';

const allows = (text: string, path: string) => new RobotsRules(text).allows(`https://site.test${path}`);

describe('the rules of a robots.txt', () => {
  it.each([
    ['Disallow: /a\nAllow: /a/b', '/a/b/c', '/a/c'],
    ['Disallow: /\nDisallow: /a\nAllow: /a', '/a', '/b'],
    ['Disallow: /*.php$ # scripts', '/a.php?x', '/b/a.php'],
    ['disallow : /Shop', '/shop', '/Shop'],
    ['Disallow: /a?b=', '/a', '/a?b=1'],
    ['Disallow: /%7ejo', '/jo', '/~jo'],
    ['Disallow: /é', '/e', '/%c3%a9'],
    ['Disallow: /a%2Fb', '/a/b', '/a%2fb'],
    ['Disallow: /a%2A', '/ab', '/a*'],
    ['Disallow: /a$b', '/a', '/a$b'],
    ["Disallow: /*?q='", '/?q=a', "/?q='a'"],
    ['Disallow: /*[x]', '/x', '/?a[x]=1'],
    ['Disallow: /?to=https://a', '/?to=b', '/?to=https%3A%2F%2Fa'],
    ['Disallow: /?to=%2Fa', '/?to=a', '/?to=/a'],
    ['Disallow: //a', '/a', '//a'],
    ['Disallow: /', '/robots.txt', '/'],
  ])('%j allow %s and forbid %s', (rules, open, closed) => {
    expect([open, closed].map((path) => allows(`User-agent: *\n${rules}`, path))).toEqual([true, false]);
  });

  it('allow everything where the last group names us and has none', () => {
    expect(allows('User-agent: *\nDisallow: /\n\nUser-agent: siteloom', '/a')).toBe(true);
  });

  it('are those of all the groups that name us, whatever lines lie between', () => {
    const text = [
      'Disallow: /outside',
      'User-agent: *\rDisallow: /',
      'User-agent: SITELOOM\nSitemap: /map.xml\n\nUser-agent: other\nDisallow: /a',
      'User-agent: siteloom\nDisallow: /b',
    ].join('\r\n');
    expect(['/a', '/b', '/outside'].map((path) => allows(text, path))).toEqual([false, false, true]);
  });
});

describe('a crawl', () => {
  it('finds robots.txt behind redirects and a byte order mark, and obeys it for the target of a redirect', async () => {
    const { origin, requests } = await serveSite({
      '/robots.txt': redirect('/rules'),
      '/rules': `\uFEFFUser-agent: siteloom\n${'# filler\n'.repeat(56_000)}Disallow: /private`,
      '/': linksTo('/private/a', '/door'),
      '/door': status(302, { location: '/private/b' }),
    });
    expect((await crawlFrom(origin)).others).toEqual(
      ['/private/a', '/door'].map((path) => `SKIPPED ${path}: The site's robots.txt forbids it.`),
    );
    expect(requests).toEqual(['/robots.txt', '/rules', '/', '/door']);
  });

  it.each([status(401), status(403), redirect('/robots.txt')])(
    'takes a robots.txt that is not to be had for none',
    async (answer) => {
      const { origin } = await serveSite({ '/robots.txt': answer, '/': 'home' });
      expect((await crawlFrom(origin)).pages).toEqual(['/']);
    },
  );

  it.each([429, 503])('does not start while robots.txt answers %i', async (code) => {
    const { origin, requests } = await serveSite({ '*': status(code, { 'retry-after': '0' }) });
    await expect(crawlFrom(origin)).rejects.toThrow(
      `Until ${origin}/robots.txt can be read, no page may be crawled.`,
    );
    expect(new Set(requests)).toEqual(new Set(['/robots.txt']));
  });
});
