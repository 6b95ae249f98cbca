import fs from 'node:fs';
import { parse } from 'csv/sync';
import { describe, expect, it } from 'vitest';
import { productsOf, shopPages, shopRoutes } from '../../apps/api/src/engine/templates/shops.fixture.ts';
import { serveSite, status } from '../../apps/api/src/sources/site.fixture.ts';
import { folderWith, jsonLines } from './siteloom.fixture.ts';

const COUNT = 32;
const SHOP = shopPages('semantic', { products: COUNT, pricesInLists: false });
const csvRows = (bytes) => parse(bytes, { bom: true, columns: true });

describe('siteloom harvest', () => {
  it('crawls a shop into a table for each dataset, with rules that `extract` takes, and the tree', async () => {
    const { origin } = await serveSite(shopRoutes(SHOP));
    const { run, read, folder } = folderWith();
    const { rows, status, stderr } = await run(
      `harvest ${origin} --out shop --format csv --network 127.0.0.0/8`,
    );
    expect([status, stderr]).toEqual([0, '']);
    expect(rows()).toEqual([
      { dataset: 'Products', rows: COUNT, file: 'shop/products.csv' },
      { dataset: 'Journal', rows: 6, file: 'shop/journal.csv' },
    ]);
    expect(
      csvRows(read('shop/products.csv'))
        .map((row) => [row.title, row.price_text, row.sku, row._topic])
        .sort(),
    ).toEqual(
      productsOf(COUNT)
        .map(({ name, price, code, category }) => [name, price, code, category])
        .sort(),
    );
    expect(csvRows(read('shop/tree.csv'))).toHaveLength(SHOP.length);

    const index = JSON.parse(read('shop/harvest.json'));
    expect([...index.files, 'harvest.json'].sort()).toEqual(fs.readdirSync(`${folder}/shop`).sort());
    const extracted = await run(`extract shop/${index.datasets[0].details.rule} -`, {
      input: jsonLines(SHOP),
    });
    expect(extracted.rows().map((row) => row.price_text)).toEqual(
      productsOf(COUNT).map(({ price }) => price),
    );
  });

  it('never replaces a good harvest, tree or table with a worse one and status 0', async () => {
    const routes = shopRoutes(SHOP);
    const { origin } = await serveSite(routes);
    const { run, read } = folderWith();
    const good = new Map([
      ['shop/products.jsonl', `harvest ${origin} --out shop`],
      ['tree.txt', `tree ${origin} --method bfs --out tree.txt`],
      ['page.jsonl', `read ${origin}/products/1 --out page.jsonl`],
    ]);
    const runAll = (lines) => Promise.all([...lines].map((line) => run(`${line} --network 127.0.0.0/8`)));
    await runAll(good.values());
    const before = [...good.keys()].map(read);
    const refusal = { status: 1, stderr: expect.stringContaining('is left as it was') };

    routes['/products/3'] = status(403);
    expect(await runAll(['run shop', `tree ${origin} --method bfs`])).toMatchObject([refusal, { status: 2 }]);

    routes['/'] = routes['/products/1'] = '<title>Back soon</title><p>We are closed.';
    const lines = [...good.values(), `extract shop/products.rule.json ${origin} --out shop/products.jsonl`];
    expect(await runAll(lines)).toMatchObject(lines.map(() => refusal));
    expect([...good.keys()].map(read)).toEqual(before);
  });

  it('joins links that carry tracking parameters, and replaces its own files but no one else’s', async () => {
    const tracked = SHOP.map(({ url, html }) => ({
      url,
      html: html.replace(/(href="\/products\/\d+)"/g, '$1?utm_source=list"'),
    }));
    const { run, read } = folderWith({ 'shop.jsonl': jsonLines(tracked), 'out/products.csv': 'mine' });
    for (const _ of [1, 2]) {
      const { rows } = await run('harvest shop.jsonl --out out --format csv');
      expect(rows().map(({ file }) => file)).toEqual(['out/products-2.csv', 'out/journal.csv']);
    }
    expect(String(read('out/products.csv'))).toBe('mine');
    expect(csvRows(read('out/products-2.csv')).filter(({ price }) => price)).toHaveLength(COUNT);
  });

  it('reads a listed product whose page is unlike the others', async () => {
    const odd = (html) => html.replace('class="summary"', 'class="bundle"');
    const pages = shopPages('semantic', { products: 200, pricesInLists: false }).map(({ url, html }) => ({
      url,
      html: url.endsWith('/products/50') ? odd(html) : html,
    }));
    const { run, read } = folderWith({ 'shop.jsonl': jsonLines(pages) });
    await run('harvest shop.jsonl --out out --format csv');
    const { name, price } = productsOf(50)[49];
    expect(csvRows(read('out/products.csv')).find(({ title }) => title === name).price_text).toBe(price);
  });

  it('writes the tree, and says what to try, when a site has no dataset', async () => {
    const { run, read } = folderWith({ 'site/index.html': '<title>Home</title><p>Closed for the winter.' });
    const { status, stdout, stderr } = await run('harvest site --out out');
    expect([status, stdout]).toEqual([0, '']);
    expect(stderr).toContain('No dataset was found in 1 page.');
    expect(JSON.parse(read('out/tree.jsonl')).title).toBe('Home');
  });

  it.each([
    ['page.html', 'page.html is a file. Give --out the name of a folder.'],
    ['other', 'harvest.json was not written by a harvest.'],
  ])('refuses --out %s in words', async (out, message) => {
    const { run } = folderWith({ 'page.html': '<p>Tea', 'other/harvest.json': '["apples"]' });
    const { status, stderr } = await run(`harvest page.html --out ${out}`);
    expect(status).toBe(1);
    expect(stderr).toContain(message);
  });
});
