import { expect, it } from 'vitest';
import { lossesSince } from './lossesSince.ts';

const TREE = [
  { url: '/', title: 'Home' },
  { url: '/tea', title: 'Tea (3)', parent: '/' },
  ...['Sencha', 'Assam', 'Oolong'].map((title) => ({ url: `/${title}`, title, parent: '/tea' })),
];
const WITHOUT_TEAS = { '/Sencha': undefined, '/Assam': undefined, '/Oolong': undefined };

it.each([
  ['nothing has changed', {}, []],
  ['a page has a new name', { '/tea': 'Infusions' }, []],
  ['most pages are withdrawn', { ...WITHOUT_TEAS, '/tea': 'Tea (0)' }, []],
  ['a list is a notice', { ...WITHOUT_TEAS, '/tea': 'Wartung' }, ['/tea']],
  [
    'three pages are one notice',
    { '/Sencha': 'Nr 1', '/Assam': 'Nr 2', '/Oolong': 'Nr 3' },
    Object.keys(WITHOUT_TEAS),
  ],
  ['only a home page is left', { ...WITHOUT_TEAS, '/tea': undefined }, ['/']],
])('doubts the right pages when %s', (_, changes, doubted) => {
  const now = { ...Object.fromEntries(TREE.map(({ url, title }) => [url, title])), ...changes };
  const titles = new Map(Object.entries(now).flatMap(([url, title]) => (title ? [[url, title]] : [])));
  const losses = lossesSince(TREE, { start: '/', titles, isMissed: (url) => !titles.has(url) });
  expect(losses.map(([url]) => url)).toEqual(doubted);
});
