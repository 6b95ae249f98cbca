import { expect, it } from 'vitest';
import { linksTo, serveSite } from '../site.fixture.ts';
import { crawlFrom } from './crawl.fixture.ts';

const token = (number: number) => String(number).padStart(32, 'a');

async function pagesOf(draw: (query: URLSearchParams, fresh: string) => string) {
  const { origin, requests } = await serveSite({
    '/robots.txt': '',
    '*': (response, { url }) =>
      response.end(url!.split('?')[0] + draw(new URL(url!, origin).searchParams, token(requests.length))),
  });
  return (await crawlFrom(origin)).pages;
}

it('drops a parameter that is another on each visit, whatever its name', async () => {
  const pages = await pagesOf((query, fresh) => {
    const visit = `besuch=${query.get('besuch') ?? fresh}`;
    return query.get('n') + linksTo(`/a?${visit}`, `/b?${visit}&amp;n=1`, `/b?n=2&amp;${visit}`);
  });
  expect(pages).toEqual(['/', '/a', '/b?n=1', '/b?n=2']);
});

it('drops a short one that is another in each link', async () => {
  let count = 0;
  const pages = await pagesOf(() => linksTo(...['/a', '/b'].map((path) => `${path}?t=a${1e7 + count++}`)));
  expect(pages).toEqual(['/', '/a', '/b']);
});

it.each([
  ['ids', [`/story?sid=${token(1)}`, `/story?sid=${token(2)}`]],
  ['a constant', [`/a?shop=${token(1)}`, `/b?shop=${token(1)}`]],
])('keeps %s that only look like one', async (_, paths) => {
  expect(await pagesOf((query) => `${query} ${linksTo(...paths)}`)).toEqual(['/', ...paths]);
});
