import { expect, it, vi } from 'vitest';
import { linksTo, serveSite, type Handler } from '../site.fixture.ts';
import { crawlFrom } from './crawl.fixture.ts';

const clock = vi.hoisted(() => ({ onLongWait() {} }));

// A minute's waiting takes a moment.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original<typeof import('node:timers/promises')>();
  function setTimeout(milliseconds: number, value: unknown, options: object) {
    if (milliseconds >= 5000) clock.onLongWait();
    return timers.setTimeout(milliseconds / 100, value, options);
  }
  return { ...timers, setTimeout };
});

const PATHS = Array.from({ length: 40 }, (_, index) => `/${index}`);

/** It drops every connection from its fifth page on, until it has been waited for so many times. */
async function crawlSiteDownFor(waits: number) {
  let [answered, waited] = [0, 0];
  clock.onLongWait = () => void waited++;
  const page: Handler = (response, { url }) =>
    ++answered > 4 && waited < waits
      ? response.destroy()
      : response.end(linksTo(...PATHS, `#from${url.slice(1)}`));
  const { origin, requests } = await serveSite({ '/robots.txt': '', '*': page });
  return { ...(await crawlFrom(origin, { concurrency: 1 })), requests };
}

it('loses no page to a site that goes down in the middle of a crawl, and comes back', async () => {
  const { pages, others } = await crawlSiteDownFor(2);
  expect([pages.toSorted(), others]).toEqual([['/', ...PATHS].sort(), []]);
});

it('keeps what it has of a site that stays down, and does not ask for the rest', async () => {
  const { pages, others, requests } = await crawlSiteDownFor(Infinity);
  expect(pages).toEqual(['/', '/0', '/1', '/2']);
  expect(others).toHaveLength(37);
  expect(others.at(-1)).toBe('FAILED /39: It was not tried, since the site had stopped answering.');
  expect(requests).not.toContain('/10');
});
