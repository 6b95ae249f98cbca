import { expect, it } from 'vitest';
import { readSiteCrawl } from './readCrawlFields.ts';

const read = (entered, scope = 'SITE') => readSiteCrawl((name) => entered[name] ?? '', scope);

it('reads a list as it is pasted, with blank lines and without https://', () => {
  expect(read({ url: ' a.test/1\r\n\r\nhttp://b.test/2 \n' }, 'LIST')).toMatchObject({
    url: 'https://a.test/1',
    moreUrls: ['http://b.test/2'],
  });
});

it.each([
  'Address\nhttps://a.test/1\nhttps://a.test/2,3',
  'Name\tAddress\nDill\thttps://a.test/1\t4.50\nSea kale\ta.test/2,3\t',
  '\uFEFF"url";"name"\r\n"https://a.test/1";"Dill"\r\n"https://a.test/2,3";"Kale"\r\n;',
  'Seeds\nurl,name\nhttps://a.test/1,Dill\n"https://a.test/2,3",Sea kale',
  'price\turl\n8.99\ta.test/1\n12:30\ta.test/2,3',
  'url|name\nhttps://a.test/1|Dill\n# https://a.test/old\nhttps://a.test/2,3|Kale',
  'https://a.test/1, https://a.test/2,3',
  '[\n"https:\\/\\/a.test\\/1",\n"https://a.test/2\\u002c3"\n]',
  '1. https://a.test/1,\n2. <https://a.test/2,3>',
])('finds the addresses in %j', (url) => {
  expect(read({ url }, 'LIST')).toMatchObject({ url: 'https://a.test/1', moreUrls: ['https://a.test/2,3'] });
});

it.each([
  'https://a.test/1,Dill\nhttps://a.test/2,Sea kale',
  'https://a.test/1;Dill;4.50\nhttps://a.test/2;',
  'a.test/1,Dill\na.test/2,"kale, curly"',
])('takes the names off the rows of %j, which has no heading', (url) => {
  expect(read({ url }, 'LIST')).toMatchObject({ url: 'https://a.test/1', moreUrls: ['https://a.test/2'] });
});

it('asks where a comma may be part of every address, and takes either answer', () => {
  const rows = ['https://a.test/1,5', 'https://a.test/2,dill'];
  const firstOf = (lines) => read({ url: lines.join('\n') }, 'LIST').url;
  expect(() => firstOf(rows)).toThrow('Is “https://a.test/1,5” one address?');
  expect(firstOf(rows.map((row) => `"${row}"`))).toBe('https://a.test/1,5');
  expect(firstOf(['url,name', ...rows])).toBe('https://a.test/1');
});

it('asks where only some rows seem to have a name, and takes either answer', () => {
  const firstOf = (url) => read({ url: `${url}\nhttps://a.test/2` }, 'LIST').url;
  expect(() => firstOf('https://a.test/1,Dill')).toThrow('Is “https://a.test/1,Dill” one address?');
  expect(firstOf('"https://a.test/1,Dill"')).toBe('https://a.test/1,Dill');
  expect(firstOf('url,name\nhttps://a.test/1,Dill')).toBe('https://a.test/1');
});

it('names a line of a list that is no address', () => {
  expect(() => read({ url: 'a.test\nDill' }, 'LIST')).toThrow('“Dill” is not a web address.');
  expect(() => read({ url: 'https://a.test/1 on sale' }, 'LIST')).toThrow('has a space. Write it as %20');
});

it('tells a depth of 0 from none, and sends no login that was not typed', () => {
  expect(read({ url: 'a.test', maxDepth: '0', maxPages: '12,000' })).toMatchObject({
    maxDepth: 0,
    maxPages: 12000,
    settings: { concurrency: 4, everyMinutes: null, credentials: null },
  });
});

it('splits a header at its first colon, and does not show a line that has none', () => {
  expect(read({ url: 'a.test', headers: 'X-Key: a:b' }).settings.credentials.headers).toEqual([
    { name: 'X-Key', value: 'a:b' },
  ]);
  expect(() => read({ url: 'a.test', headers: 'A: b\nsecret' })).toThrow(
    'Header 2 needs a name and a value, as in “Authorization: Bearer …”.',
  );
});
