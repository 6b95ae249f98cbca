// One made-up shop, in the markup of four kinds of site. Each page says which template printed it.

import type { Page } from '../Page.ts';

export const STYLES = ['semantic', 'themed', 'utility', 'tables'] as const;
export type Style = (typeof STYLES)[number];

export interface ShopPage extends Page {
  template: 'home' | 'list' | 'product' | 'journal' | 'article' | 'plain';
}

export interface Product {
  path: string;
  name: string;
  category: string;
  price: string;
  maker: string;
  weight: string;
  code: string;
}

const CATEGORIES = ['Kettles', 'Lamps', 'Rugs', 'Clocks'];
const MAKERS = ['Alder Works', 'Brine and Co', 'Cobble', 'Dunlin House', 'Ember Mill'];
const WORDS =
  `amber brisk copper dusky eager fern gentle hollow ivory jolly keen linen misty noble olive plain quiet
  russet slate tidy umber velvet willow`.split(/\s+/);
const ARTICLES = 6;

const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
const each = <T>(items: T[], write: (item: T, index: number) => string): string => items.map(write).join('');
const upTo = (count: number): number[] => [...Array(count).keys()];

function words(seed: number, count: number): string {
  const pick = (index: number): string =>
    WORDS[(Math.imul(seed * 31 + index + 1, 0x9e3779b1) >>> 9) % WORDS.length];
  return capital(upTo(count).map(pick).join(' '));
}

export function productsOf(count: number): Product[] {
  return upTo(count).map((index) => {
    const category = CATEGORIES[index % CATEGORIES.length];
    return {
      path: `/products/${index + 1}`,
      name: `${words(index, 2)} ${category.slice(0, -1).toLowerCase()} ${index + 1}`,
      category,
      price: `£${5 + ((index * 37) % 90)}.${10 + ((index * 13) % 90)}`,
      maker: MAKERS[index % MAKERS.length],
      weight: `${200 + ((index * 71) % 1800)} g`,
      code: `HW-${1000 + index * 7}`,
    };
  });
}

const UTILITIES = [
  'flex gap-2',
  'mt-4 grid',
  'text-sm text-gray-600',
  'px-4 py-2',
  'font-bold',
  'rounded border',
];

/** Writes an element that has a part to play, as the style would. */
function boxWriter(style: Style): (tag: string, part: string, content: string) => string {
  return (tag, part, content) => {
    if (style === 'semantic') return `<${tag} class="${part}">${content}</${tag}>`;
    if (style === 'themed')
      return `<${tag} class="th-${part} col-12"><span class="inner">${content}</span></${tag}>`;
    const pick = [...part].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    if (style === 'utility')
      return `<${tag} class="${UTILITIES[pick % UTILITIES.length]}">${content}</${tag}>`;
    const isBox = ['div', 'section', 'article', 'main'].includes(tag);
    return isBox ? `<table><tr><td>${content}</td></tr></table>` : `<${tag}>${content}</${tag}>`;
  };
}

/** Lists have no prices if `pricesInLists` is off, so that only the products' own pages give them. */
export function shopPages(
  style: Style,
  { products: count = 40, origin = 'https://shop.example', pricesInLists = true, pageSize = 6 } = {},
): ShopPage[] {
  const box = boxWriter(style);
  const products = productsOf(count);
  const link = (path: string, text: string): string => `<a href="${path}">${text}</a>`;
  const listPath = (category: string, page = 0): string =>
    `/${category.toLowerCase()}${page > 0 ? `?page=${page + 1}` : ''}`;
  const menu = [...CATEGORIES, 'Journal', 'About', 'Delivery', 'Terms'];
  const header = box(
    'header',
    'masthead',
    box(
      'ul',
      'menu',
      each(menu, (name) => `<li>${link(listPath(name), name)}</li>`),
    ),
  );
  const notices = each(WORDS, (word, index) =>
    box('div', `notice-${word}`, box('p', `small-${word}`, words(index, 4))),
  );
  const page = (
    template: ShopPage['template'],
    path: string,
    title: string,
    trail: string[],
    main: string,
  ): ShopPage => {
    const steps = [link('/', 'Home'), ...trail.map((name) => link(listPath(name), name)), title];
    const crumbs = `<nav aria-label="Breadcrumb"><ol>${each(steps, (step) => `<li>${step}</li>`)}</ol></nav>`;
    const body =
      header + box('main', 'content', (path === '/' ? '' : crumbs) + main) + box('footer', 'footer', notices);
    const head = `<meta charset="utf-8"><title>${path === '/' ? '' : `${title} | `}Hearth Wares</title>`;
    return {
      template,
      url: origin + path,
      html: `<!doctype html><html lang="en-GB"><head>${head}</head><body>${body}</body></html>`,
    };
  };
  const cards = (shown: Product[]): string =>
    box(
      'ul',
      'products',
      each(shown, ({ path, name, price, maker }) =>
        box(
          'li',
          'product-card',
          `<img src="${path}.jpg" alt="">` +
            box('h3', 'name', link(path, name)) +
            box('p', 'maker', maker) +
            (pricesInLists ? box('p', 'price', price) : '') +
            '<button>Add to basket</button>',
        ),
      ),
    );
  const prose = (seed: number, paragraphs: number): string =>
    each(upTo(paragraphs), (index) => `<p>${words(seed + index * 50, 25 + ((seed + index * 7) % 30))}.</p>`);

  const lists = CATEGORIES.flatMap((category) => {
    const own = products.filter((product) => product.category === category);
    const numbers = upTo(Math.ceil(own.length / pageSize));
    return numbers.map((number) => {
      const pager = each(
        numbers.slice(Math.max(0, number - 2), number + 3),
        (other) => `<li>${link(listPath(category, other), `${other + 1}`)}</li>`,
      );
      const shown = cards(own.slice(number * pageSize, (number + 1) * pageSize));
      const main =
        box('h1', 'heading', category) + box('div', 'catalogue', shown + box('ul', 'pager', pager));
      return page(
        'list',
        listPath(category, number),
        number > 0 ? `${category}, page ${number + 1}` : category,
        [],
        main,
      );
    });
  });
  const details = products.map(({ path, name, category, price, maker, weight, code }, index) => {
    const facts = Object.entries({ Maker: maker, Weight: weight, Code: code });
    const review = (number: number): string =>
      box(
        'div',
        'review',
        box('h4', 'reviewer', words(index + number, 1)) + box('p', 'verdict', words(index * 3 + number, 12)),
      );
    const summary =
      box('h1', 'product-title', name) +
      box('p', 'price', price) +
      (index % 7 === 3
        ? box('p', 'sold-out', 'Sold out')
        : box('form', 'basket', '<button>Add to basket</button>')) +
      box('div', 'description', prose(index, 1)) +
      `<table>${each(facts, ([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`)}</table>`;
    const related = upTo(3).map((step) => products[(index + 4 * (step + 1)) % count]);
    return page(
      'product',
      path,
      name,
      [category],
      box('article', 'product', `<img src="${path}.jpg" alt="">${box('div', 'summary', summary)}`) +
        (index % 3 === 0
          ? box('section', 'reviews', `<h2>Reviews</h2>${each(upTo(1 + (index % 4)), review)}`)
          : '') +
        (index % 5 === 4 ? '' : box('section', 'related', `<h2>You may also like</h2>${cards(related)}`)),
    );
  });
  const posts = upTo(ARTICLES).map((index) => ({
    path: `/journal/${index + 1}`,
    title: words(index + 900, 5),
    date: `${3 + index * 4} March 2024`,
  }));
  const articles = posts.map(({ path, title, date }, index) =>
    page(
      'article',
      path,
      title,
      ['Journal'],
      box(
        'article',
        'post',
        box(
          'header',
          'post-header',
          box('h1', 'post-title', title) + box('p', 'date', date) + box('p', 'author', words(index + 70, 2)),
        ) + box('div', 'post-body', prose(index + 300, 3 + (index % 3))),
      ),
    ),
  );
  const teasers = each(posts, ({ path, title, date }, index) =>
    box(
      'article',
      'teaser',
      box('h2', 'title', link(path, title)) +
        box('p', 'date', date) +
        box('p', 'excerpt', words(index + 300, 14)),
    ),
  );
  return [
    page(
      'home',
      '/',
      'Home',
      [],
      box('section', 'hero', `<h1>Things for the house</h1>${prose(1, 1)}`) +
        box('section', 'featured', cards(products.slice(0, 3))),
    ),
    ...lists,
    ...details,
    page(
      'journal',
      '/journal',
      'Journal',
      [],
      box('h1', 'heading', 'Journal') + box('div', 'posts', teasers),
    ),
    ...articles,
    ...['About', 'Delivery', 'Terms'].map((title, index) =>
      page(
        'plain',
        listPath(title),
        title,
        [],
        box('h1', 'heading', title) + box('div', 'prose', prose(index + 600, 2 + index)),
      ),
    ),
  ];
}

/** The pages by their paths, to serve. */
export function shopRoutes(pages: Page[]): Record<string, string> {
  return Object.fromEntries(pages.map(({ url, html }) => [url.slice(new URL(url).origin.length), html]));
}

/** The pages of a shop, with each product declared in two sizes. The large one costs £2 more, and is sold out. */
export function withSizes(pages) {
  const products = productsOf(pages.length);
  return pages.map((page) => {
    const product = products.find(({ path }) => page.url.endsWith(path));
    if (!product) return page;
    const hasVariant = ['Small', 'Large'].map((name, size) => ({
      '@type': 'Product',
      name,
      sku: `${product.code}-${name[0]}`,
      offers: {
        price: (Number(product.price.slice(1)) + 2 * size).toFixed(2),
        priceCurrency: 'GBP',
        availability: size ? 'OutOfStock' : 'InStock',
      },
    }));
    const json = JSON.stringify({ '@type': 'ProductGroup', name: product.name, hasVariant });
    return { ...page, html: `${page.html}<script type="application/ld+json">${json}</script>` };
  });
}
