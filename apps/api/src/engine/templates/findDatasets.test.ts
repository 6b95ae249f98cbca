import { describe, expect, it } from 'vitest';
import { extract, findRecords } from '../extraction/index.ts';
import { findDatasets } from './findDatasets.ts';
import { productsOf, shopPages, STYLES } from './shops.fixture.ts';

const COUNT = 100;
const PRODUCTS = productsOf(COUNT);
const valuesIn = (rule, pages, header) =>
  pages.flatMap((page) => extract(rule, page)).map((row) => row[header]);

describe('findDatasets', () => {
  it.each(STYLES)(
    'joins the lists of a shop in %s markup to its products’ pages, without their related products',
    (style) => {
      const pages = shopPages(style, { products: COUNT, pricesInLists: false });
      const [{ name, count, preview, source, details }, ...others] = findDatasets(pages);
      expect([name, count, others.map((other) => other.name)]).toEqual(['Products', COUNT, ['Journal']]);
      expect(new Set(valuesIn(source.rule, pages, 'title'))).toEqual(
        new Set(PRODUCTS.map(({ name }) => name)),
      );
      expect(valuesIn(details.rule, pages, 'price')).toEqual(PRODUCTS.map(({ price }) => price));

      const { name: title, maker, price, weight, code, path } = PRODUCTS[0];
      const address = `https://shop.example${path}`;
      const description = expect.stringMatching(/(\w+ ){20}/);
      expect(
        Object.fromEntries(preview.headers.map((header, index) => [header, preview.rows[0][index]])),
      ).toMatchObject({
        title,
        link: address,
        image: `${address}.jpg`,
        price,
        availability: 'InStock',
        sku: code,
      });
      expect(preview.rows[0]).toHaveLength(9);
      expect(preview.rows[0]).toEqual(expect.arrayContaining([maker, description, weight]));
    },
  );

  it.each([8, 16])('takes no short list for a product, in a shop of %i', (products) => {
    for (const style of STYLES)
      expect(findDatasets(shopPages(style, { products }))[0].count, style).toBe(products);
  });

  it('takes the pages of a list for no products, though its items have no links', () => {
    const card = ({ name, price, maker }) =>
      `<li class="card"><h3>${name}</h3><span class="price">${price}</span><p>Made by ${maker}</p></li>`;
    const pages = [0, 1, 2].map((page) => ({
      url: `https://shop.example/app?page=${page + 1}`,
      html: `<title>App</title><main><ul>${PRODUCTS.slice(6 * page, 6 * page + 6)
        .map(card)
        .join('')}</ul></main>`,
    }));
    expect(findDatasets(pages).map(({ count }) => count)).toEqual([18]);
  });

  it('proposes the products’ own pages when no list leads to them', () => {
    const pages = shopPages('semantic').filter(({ template }) => template === 'product');
    expect(findDatasets(pages)).toMatchObject([
      { name: 'Products', count: 40, details: null, source: { rule: { records: { kind: 'page' } } } },
    ]);
  });

  it('proposes them besides when the lists show only half, so that none is lost', () => {
    const pages = shopPages('semantic', { products: 48 }).filter(({ url }) => !url.includes('?page='));
    const products = findDatasets(pages).filter(({ name }) => name.startsWith('Products'));
    expect(products.map(({ name, count }) => `${name}: ${count}`)).toEqual([
      'Products: 48',
      'Products in lists: 24',
    ]);
  });

  const productPages = () =>
    shopPages('semantic', { products: 12 }).filter(({ template }) => template === 'product');

  it.each([
    ['Movies', '/title/', '<meta property="og:type" content="video.movie">'],
    ['Jobs', '/seekers/jobs/', '<meta property="og:type" content="website">'],
  ])('calls pages with money and no price %s', (name, folder, meta) => {
    const pages = productPages().map(({ html }, number) => ({
      url: `https://a.example${folder}${number}`,
      html: meta + html.replace(/price/gi, 'pay'),
    }));
    expect(findDatasets(pages).map((dataset) => dataset.name)).toEqual([name]);
  });

  it('does not offer a directory’s pages again for the sake of plain pages that look like them', () => {
    const page = (path, title, rest = '') => ({
      url: `https://a.example/${path}`,
      html: `<main><h1 class="title">${title}</h1><p class="lead">All that there is to say of ${title}.</p>${rest}</main>`,
    });
    const firms = PRODUCTS.slice(0, 10).map(({ name, code, weight }, number) => ({
      entry: `<li class="firm"><a href="/firms/${number}">${name}</a> <i>${weight}</i></li>`,
      own: page(`firms/${number}`, name, `<p>Licence: ${code}</p><p>Staff: ${number + 3}</p>`),
    }));
    const list = { url: 'https://a.example/', html: `<ul>${firms.map(({ entry }) => entry).join('')}</ul>` };
    const pages = [list, ...firms.map(({ own }) => own), page('about', 'About us'), page('tour', 'The tour')];
    expect(findDatasets(pages).map(({ name, count }) => `${name}: ${count}`)).toEqual(['Firms: 10']);
  });

  it('leaves out a link that fills the basket', () => {
    let number = 0;
    const pages = shopPages('semantic', { products: 32 })
      .filter(({ template }) => template === 'list')
      .map(({ url, html }) => ({
        url,
        html: html.replace(
          /(?<="price">£[\d.]+<\/\w+>)/g,
          () => `<a href="?add-to-cart=${++number}">Add</a>`,
        ),
      }));
    const [{ preview }] = findDatasets(pages);
    expect([number, preview.rows[0].filter((cell) => cell.includes('add-to-cart'))]).toEqual([32, []]);
  });

  it('keeps a sentence whole, though all of them end alike', () => {
    const sentenceOn = (url) => `A thing for ${url.split('/').at(-1)} people, made in small batches.`;
    const pages = productPages().map(({ url, html }) => ({
      url,
      html: html.replace(/(?<="description"><p>)[^<]+/, sentenceOn(url)),
    }));
    expect(valuesIn(findDatasets(pages)[0].source.rule, pages, 'description')).toEqual(
      pages.map(({ url }) => sentenceOn(url)),
    );
  });

  it('proposes nothing that a known rule gives already', () => {
    const pages = shopPages('semantic');
    const [{ source, details }] = findDatasets(pages);
    expect(findDatasets(pages, { known: [source.rule, details.rule] }).map(({ name }) => name)).toEqual([
      'Journal',
    ]);
  });

  it('takes neither menus nor the sections of a manual for datasets', () => {
    const paragraph = (seed) =>
      `<p>${`Turn the valve ${seed} times and wait until the gauge is still. `.repeat(2 + (seed % 3))}</p>`;
    const sections = (page) =>
      [1, 2, 3, 4, 5, 6].map(
        (step) =>
          `<section id="s${step}"><h2>Step ${page}${'abcdef'[step - 1]} <a href="#s${step}">¶</a></h2>${paragraph(page + step)}</section>`,
      );
    const numbers = [1, 2, 3, 4, 5, 6, 7, 8];
    const menu = `<nav><ul>${numbers.map((page) => `<li><a href="/${page}">Chapter ${page}</a>`).join('')}</ul></nav>`;
    const pages = numbers.map((page) => ({
      url: `https://manual.example/${page}`,
      html: `<title>Chapter ${page}</title>${menu}<main><h1>Chapter ${page}</h1>${sections(page).join('')}</main>`,
    }));
    expect(findDatasets(pages)).toEqual([]);
  });

  it('finds nothing, and does not fail, in no pages or in empty ones', () => {
    expect(findDatasets([])).toEqual([]);
    expect(
      findDatasets([1, 2, 3, 4].map((page) => ({ url: `https://blank.example/${page}`, html: '' }))),
    ).toEqual([]);
  });
});

describe('a shop with a sale', () => {
  const amount = (text) =>
    `<span class="amount"><bdi><span class="sign">£</span>${text.slice(1)}</bdi></span>`;
  const oldPriceOf = (price) => (price.endsWith('3') || price.endsWith('7') ? `£1${price.slice(1)}` : null);
  const TAGS = {
    'del and ins': (now, old) => (old ? `<del>${amount(old)}</del> <ins>${amount(now)}</ins>` : amount(now)),
    'bare text': (now, old) => (old ? `${now} <s>${old}</s>` : now),
    classes: (now, old) =>
      `${old ? `<span class="price-old">${old}</span> Now ` : ''}<span class="price-now">${now}</span>`,
  };

  it.each(Object.keys(TAGS).flatMap((tag) => ['list', 'product'].map((kind) => [tag, kind])))(
    'has the price that is asked, and the old one beside it: %s, in a %s',
    (tag, kind) => {
      const pages = shopPages('semantic', { products: 32 })
        .filter(({ template }) => template === kind)
        .map(({ url, html }) => ({
          url,
          html: html.replace(/(?<="price">)£[\d.]+/g, (price) => TAGS[tag](price, oldPriceOf(price))),
        }));
      const [{ source }] = findDatasets(pages);
      const rows = pages.flatMap((page) => extract(source.rule, page));
      expect(rows.map((row) => [row.title, row.price, row.old_price]).sort()).toEqual(
        productsOf(32)
          .map(({ name, price }) => [name, price, oldPriceOf(price)])
          .sort(),
      );
      const cells = pages
        .flatMap((page) => findRecords(source.rule, page))
        .flatMap(({ cells }) => Object.values(cells));
      expect(cells.filter(({ value, confidence }) => /^£/.test(value) && confidence < 0.8)).toEqual([]);
    },
  );
});
