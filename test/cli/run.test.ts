import { describe, expect, it } from 'vitest';
import { productsOf, shopPages, shopRoutes } from '../../apps/api/src/engine/templates/shops.fixture.ts';
import { redirect, serveSite } from '../../apps/api/src/sources/site.fixture.ts';
import { folderWith, jsonLines } from './siteloom.fixture.ts';

const SHOP = shopPages('semantic', { products: 24, pricesInLists: false });

describe('siteloom run', () => {
  it('repeats the crawl, the join and the columns, and keeps the tables when a page stops giving rows', async () => {
    const routes = shopRoutes(SHOP);
    const { origin, requests } = await serveSite(routes);
    const { run, read } = folderWith();
    const options = '--exclude /journal --no-sitemaps --cookies member=k3y --network 127.0.0.0/8';
    await run(`harvest ${origin} --out shop --format csv ${options}`);
    const [table, asked] = [String(read('shop/products.csv')), requests.splice(0).sort()];
    expect(String(read('shop/harvest.json'))).not.toContain('k3y');
    expect((await run('run shop')).stderr).toContain(
      'shop was harvested with a login, which is never saved.',
    );

    const [{ code }] = productsOf(1);
    routes['/products/1'] = routes['/products/1'].replaceAll(code, 'NEW-1');
    const again = await run('run shop --cookies member=k3y');
    expect([again.status, requests.sort()]).toEqual([0, asked]);
    const changed = table.replaceAll(code, 'NEW-1');
    expect(changed).not.toBe(table);
    expect(String(read('shop/products.csv'))).toBe(changed);

    routes['/products/2'] = routes['/products/2'].replace(/<h1.*(?=<footer)/s, '<p>Revenez plus tard.</p>');
    expect(await run('run shop --cookies member=k3y')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${origin}/products/2: It gave rows last time, and now gives none.`),
    });
    expect(String(read('shop/products.csv'))).toBe(changed);
    expect((await run('run shop --cookies member=k3y --force')).status).toBe(0);
    expect(String(read('shop/products.csv'))).not.toBe(changed);
  });

  it('keeps a row for each product whose page now leads home, and replaces nothing unasked', async () => {
    const routes = shopRoutes(SHOP);
    const { origin } = await serveSite(routes);
    const { run } = folderWith();
    await run(`harvest ${origin} --out shop --exclude /journal --network 127.0.0.0/8`);
    for (const number of [2, 3, 4]) routes[`/products/${number}`] = redirect('/');
    expect(await run('run shop')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${origin}/products/3: It gave rows last time`),
    });
    expect((await run('run shop --force')).rows()[0].rows).toBe(24);
  });

  it('asks once for the input of a harvest by 0.1.0, and keeps its columns', async () => {
    const { run, read, write } = folderWith({ 'shop.jsonl': jsonLines(SHOP) });
    await run('harvest shop.jsonl --out shop');
    const table = String(read('shop/products.jsonl'));
    const { pages, tree, datasets, files } = JSON.parse(read('shop/harvest.json'));
    const [{ name, rows, rule, details }] = datasets;
    expect(details.repeatedSlotIds).not.toEqual([]);
    const old = {
      name,
      rows,
      table: 'products.jsonl',
      rule,
      details: { link: details.link, rule: details.rule },
    };
    write('shop/harvest.json', JSON.stringify({ pages, tree, datasets: [old], files }));

    expect((await run('run shop')).stderr).toContain('shop does not say what its input was');
    for (const line of ['run shop shop.jsonl', 'run shop'])
      expect([(await run(line)).status, String(read('shop/products.jsonl'))]).toEqual([0, table]);
  });

  it.each([
    [{}, 'shop holds no harvest.'],
    [{ settings: { inputs: [], maxPages: 'all' } }, 'harvest.json, at settings.maxPages: '],
    [
      { datasets: [{ name: 'A', rows: 1, table: '../a.csv', rule: 'a' }] },
      'Give the name of a file in this folder.',
    ],
  ])('refuses %j in words', async (index, message) => {
    const files = Object.keys(index).length
      ? { 'shop/harvest.json': JSON.stringify({ ...index, files: [] }) }
      : {};
    expect(await folderWith(files).run('run shop')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  });
});
