import { expect, it } from 'vitest';
import { linksTo, serveSite } from '../site.fixture.ts';
import { crawlFrom } from './crawl.fixture.ts';
import { REORDERS, TRAP } from './traps.ts';

/** Crawls a site that has a page at every address. */
async function crawlEndless(start: string, draw: (url: URL) => string, options = {}) {
  const { origin } = await serveSite({
    '/robots.txt': '',
    '*': (response, { url }) => response.end(draw(new URL(url!, origin))),
  });
  const { pages, others } = await crawlFrom(origin + start, { maxPages: 1000, ...options });
  return { pages, others, causes: [...new Set(others.map((line) => line.split(': ')[1]))] };
}

const next = (href: string) => `<a href="${href}">Next</a>`;
const numberOf = ({ searchParams }: URL) => Number(searchParams.get('page') ?? 1);

it('follows "next page" to its end whatever the depth, and stops when a page repeats', async () => {
  const draw = (url: URL) =>
    `<p>Lot ${1000 + Math.min(numberOf(url), 70)}</p>${next(`?page=${numberOf(url) + 1}`)}`;
  const { pages, others } = await crawlEndless('/lots', draw, { maxDepth: 1 });
  expect(pages).toHaveLength(70);
  expect(others).toEqual(['/lots?page=71 -> /lots?page=70']);
});

it('ends a list whose empty pages differ only in their number', async () => {
  const draw = (url: URL) => `<p>Nothing on page ${numberOf(url)}</p>${next(`?page=${numberOf(url) + 1}`)}`;
  const { pages, causes } = await crawlEndless('/lots?page=1', draw);
  expect([pages.length, causes]).toEqual([50, [TRAP.list]]);
});

it('ends a calendar both ways, after the months that have events', async () => {
  const { pages, causes } = await crawlEndless('/events/2020-06', ({ pathname }) => {
    if (!pathname.startsWith('/events/')) return 'A fair';
    const [year, month] = pathname.match(/\d+/g)!.map(Number);
    const day = (step: number) => new Date(Date.UTC(year, month - 1 + step, 15));
    const name = day(0).toLocaleString('en', { month: 'long', year: 'numeric' });
    const event = year === 2021 ? linksTo(`/fair-${'abcdefghijklm'[month]}`) : 'No events';
    return `<h1>${name}</h1>${event}${linksTo(...[-1, 1].map((step) => day(step).toISOString().slice(0, 7)))}`;
  });
  expect(pages.filter((path) => path.startsWith('/fair'))).toHaveLength(12);
  expect(pages.length).toBeLessThan(80);
  expect(causes).toEqual([TRAP.calendar]);
});

it('ends combinations of filters, having tried each filter', async () => {
  const names = [...'abcdefghijkl'];
  const { pages, causes } = await crawlEndless('/shop', ({ searchParams }) => {
    const chosen = [...searchParams.keys()];
    const queries = names.map((name) => [...new Set([...chosen, name])].sort().map((key) => `${key}=1`));
    return linksTo(...queries.map((query) => `/shop?${query.join('&')}`));
  });
  expect(pages).toEqual(expect.arrayContaining(names.map((name) => `/shop?${name}=1`)));
  expect([pages.length, causes]).toEqual([1 + 12 + 200, [TRAP.filters]]);
});

it('takes a list in one order, also where only its further pages name that', async () => {
  const { pages, causes } = await crawlEndless('/lots', (url) => {
    if (url.searchParams.get('order') === '7') return 'Your order';
    const further = linksTo('/lots?page=2&sort=new', '/lots?order=7');
    return `Lots at ${url.search} ${further} ${linksTo('/lots?sort=price', '/lots?page=1&order=name&dir=asc')}`;
  });
  expect(pages).toEqual(['/lots', '/lots?page=2&sort=new', '/lots?order=7']);
  expect(causes).toEqual([REORDERS]);
});

it('does not take many pages on one path for filters', async () => {
  const links = Array.from({ length: 250 }, (_, id) => `/index.php?view=item&id=${id}`);
  const draw = ({ searchParams }: URL) => `Item ${searchParams.get('id')} ${linksTo(...links)}`;
  expect((await crawlEndless(links[0], draw)).pages).toHaveLength(250);
});

it('ends relative links that lead ever deeper', async () => {
  const { pages, causes } = await crawlEndless('/', () => linksTo('more/'));
  expect([pages.at(-1), causes]).toEqual(['/more/more/more/', [TRAP.runaway]]);
});

it('ends a calendar whose pages say how long they took', async () => {
  let made = 0;
  const { pages, causes } = await crawlEndless('/events?year=2020', ({ searchParams }) => {
    return `<p>No events. Made in 0.0${++made} seconds.</p>${next(`?year=${Number(searchParams.get('year')) + 1}`)}`;
  });
  expect([pages.length, causes]).toEqual([50, [TRAP.calendar]]);
});

it('ends filters that are written in the path, having tried each filter and each pair', async () => {
  const names = [...'abcdefghijkl'];
  const { pages, causes } = await crawlEndless('/shop', ({ pathname }) => {
    const chosen = pathname.split('/').slice(2);
    return linksTo(...names.map((name) => `/shop/${[...new Set([...chosen, name])].sort().join('/')}`));
  });
  expect([pages.length, causes]).toEqual([1 + 12 + 66 + 200, [TRAP.filters]]);
});
