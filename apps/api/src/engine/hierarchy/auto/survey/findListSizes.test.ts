import { expect, it } from 'vitest';
import { readSite } from '../../site/readSite.ts';
import { link, linkList, siteOf } from '../../sites.fixture.ts';
import { summarizePage } from '../../summary/summarizePage.ts';
import { SiteCounts } from './SiteCounts.ts';

it('counts the items on all the pages of a list, and hardly the menu that those repeat', () => {
  const items = (page) => ['a', 'b', 'c', 'd'].map((letter) => `/item-${page}${letter}`);
  const listPage = (page) =>
    `<title>Shop</title><nav>${linkList('/about', '/help')}</nav><main>${linkList(...items(page))}</main><p>${link('/2', '2')}${link('/3', '3')}</p>`;
  const leaves = ['/about', '/help', ...[1, 2, 3].flatMap(items)].map((path) => [path, path]);
  const pages = siteOf({
    '/': listPage(1),
    '/2': listPage(2),
    '/3': listPage(3),
    ...Object.fromEntries(leaves),
  });
  const [menu, list] = new SiteCounts(readSite(pages.map(summarizePage), undefined, [])).listSizes;
  expect(list).toBe(12);
  expect(menu).toBeLessThan(4);
});
