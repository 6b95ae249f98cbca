import { expect, it } from 'vitest';
import { link, linkList, parentsByPath, siteOf } from '../sites.fixture.ts';

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
const page = (title, body = '') => `<title>${title}</title><h1>${title}</h1>${body}`;

/** Three ranges of eight products. Every third product is on sale, and links to that tag as it does to its range. */
function shop(menu: string[]) {
  const products = range(24).map((n) => ({
    path: `/item/${n}`,
    range: `/range/${n % 3}`,
    isOnSale: n % 3 === n % 2,
  }));
  const framed = (title, body) => `<nav>${linkList('/', ...menu)}</nav>${page(title, body)}`;
  const grid = (some) => `<main>${linkList(...some.map(({ path }) => path))}</main>`;
  const tag = (path) => `<a rel="tag" href="${path}">${path}</a>`;
  const productPage = ({ path, range, isOnSale }) =>
    framed(
      path,
      `<div class="in">${tag(range)}</div><p class="tags">${isOnSale ? tag('/shop-tag/sale') : ''}</p>`,
    );
  return siteOf({
    '/': framed('Home', grid(products.slice(0, 3))),
    ...Object.fromEntries(menu.map((path) => [path, framed(path, '')])),
    ...Object.fromEntries(
      [0, 1, 2].map((n) => [
        `/range/${n}`,
        framed(`Range ${n}`, grid(products.filter(({ range }) => range === `/range/${n}`))),
      ]),
    ),
    '/shop-tag/sale': framed('Sale', grid(products.filter(({ isOnSale }) => isOnSale))),
    ...Object.fromEntries(products.map((product) => [product.path, productPage(product)])),
  });
}

it('puts products under their category and not their tag, and neither under a product', () => {
  const parents = parentsByPath(shop(['/range/0', '/range/1', '/range/2']));
  expect(range(24).map((n) => parents[`/item/${n}`])).toEqual(range(24).map((n) => `/range/${n % 3}`));
  expect([parents['/range/1'], parents['/shop-tag/sale']]).toEqual(['/', '/']);
});

it('puts what the whole site’s menu lists under the home page, and not under that menu’s first page', () => {
  const paths = range(20).map((n) => `/page-${n}`);
  const offers = range(200).map((n) => `/offers/${n}`);
  const footer = `<footer>${linkList(...paths)}</footer>`;
  const parents = parentsByPath(
    siteOf({
      '/': page('Home', linkList(...offers) + footer),
      ...Object.fromEntries([...paths, ...offers].map((path) => [path, page(path, footer)])),
    }),
  );
  expect(paths.filter((path) => parents[path] !== '/')).toEqual([]);
});

it('knows the later pages of a list by their addresses, whatever the links to them say', () => {
  const pathOf = (n) => (n === 1 ? '/news/' : `/news/page/${n}/`);
  const lists = range(4).map((n) => [
    pathOf(n),
    page('News', linkList(`/story/${n}`) + (n < 4 ? `<p><a href="${pathOf(n + 1)}">Älter</a></p>` : '')),
  ]);
  const stories = range(4).map((n) => [`/story/${n}`, page(`Story ${n}`)]);
  const parents = parentsByPath(
    siteOf({ '/': page('Home', link('/news/')), ...Object.fromEntries([...lists, ...stories]) }),
  );
  expect([...lists.slice(1), ...stories].map(([path]) => parents[path])).toEqual(Array(7).fill('/news/'));
});

it('keeps posts side by side that only “previous” and “next” lead to', () => {
  const steps = (n) =>
    `<div class="older">${n < 17 ? link(`/post-${n + 1}`) : ''}</div><div class="newer">${n > 1 ? link(`/post-${n - 1}`) : ''}</div>`;
  const posts = range(17).map((n) => [`/post-${n}`, page(`Day ${n}`, steps(n))]);
  const parents = parentsByPath(
    siteOf({
      '/': page('Home', link('/diary')),
      '/diary': page('Diary', linkList('/post-1', '/post-2', '/post-3', '/post-4')),
      ...Object.fromEntries(posts),
    }),
  );
  expect(posts.map(([path]) => parents[path])).toEqual(Array(17).fill('/diary'));
});
