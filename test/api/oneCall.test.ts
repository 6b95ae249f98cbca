import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { harvest, InputError, read } from '../../apps/api/dist/fetch.js';
import { productsOf } from '../../apps/api/src/engine/templates/shops.fixture.ts';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { serveShop } from '../support/serveShop.ts';

const PRODUCTS = productsOf(16);
const PRICES = Object.fromEntries(PRODUCTS.map(({ name, price }) => [name, Number(price.slice(1))]));
const pricesIn = (rows) => Object.fromEntries(rows.map(({ title, price }) => [title, price]));

let shop;
beforeAll(async () => {
  shop = await serveShop(PRODUCTS.length);
  shop.pages.set(
    '/stool',
    '<link rel="stylesheet" href="/site.css"><title>Stool</title><main><h1>Stool</h1><p>It has three legs.</p></main>',
  );
});
afterAll(() => shop.close());

onOneDatabase('PostgreSQL', (t) => {
  const JOB = 'id state detail error project { id name } datasets { name records { nodes { id values } } }';
  const call = (args: object) =>
    t.owner.call('harvest', { url: shop.origin, settings: { render: Symbol('NEVER') }, ...args }, JOB);
  const projectCount = async () => (await t.owner.ask('{ projects { totalCount } }')).totalCount;

  it('goes from an address to its records in one mutation, and again to the same ids', async () => {
    const first = await call({});
    expect(first).toMatchObject({ state: 'DONE', project: { name: new URL(shop.origin).host } });
    const records = first.datasets[0].records.nodes;
    expect(pricesIn(records.map(({ values }) => values))).toEqual(PRICES);
    expect((await call({ maxAgeSeconds: 600 })).id).toBe(first.id);

    const [{ name, price }] = PRODUCTS;
    const before = new Map(shop.pages);
    for (const [path, html] of before) shop.pages.set(path, html.replaceAll(price, '£1.25'));
    onTestFinished(() => before.forEach((html, path) => shop.pages.set(path, html)));
    const second = await call({});
    const again = second.datasets[0].records.nodes;
    expect(pricesIn(again.map(({ values }) => values))).toEqual({ ...PRICES, [name]: 1.25 });
    expect([second.project.id, second.datasets.length, again.map(({ id }) => id)]).toEqual([
      first.project.id,
      first.datasets.length,
      records.map(({ id }) => id),
    ]);
  });

  it('does not lower the limit of a crawl that has a schedule', async () => {
    const { id } = (await call({ maxAgeSeconds: 600 })).project;
    const [{ id: crawlId }] = (await t.owner.read('project', id, 'rules { crawls { id } }')).rules.flatMap(
      ({ crawls }) => crawls,
    );
    await t.owner.call('updateCrawl', { crawlId, settings: { everyMinutes: 600 } }, 'id');
    await expect(call({ maxPages: 2 })).rejects.toThrow('CONFLICT');
    expect((await call({})).state).toBe('DONE');
  });

  it('gives no datasets before it is done, joins a harvest under way, and cancels its crawl with it', async () => {
    const stalled = await serveShop(4, () => new Promise(() => {}));
    onTestFinished(stalled.close);
    const job = await call({ url: stalled.origin, waitSeconds: 0 });
    expect(job.datasets).toBeNull();
    expect((await call({ url: stalled.origin, waitSeconds: 0 })).id).toBe(job.id);
    await expect.poll(() => t.owner.read('job', job.id, 'stage')).toEqual({ stage: 'Crawling' });
    await t.owner.call('cancelJob', { jobId: job.id }, 'id');
    await expect
      .poll(
        async () => (await t.owner.read('project', job.project.id, 'jobs { nodes { state } }')).jobs.nodes,
      )
      .toEqual([{ state: 'CANCELLED' }, { state: 'CANCELLED' }]);
  });

  it('fails with the crawl’s cause, and leaves no project when it is refused', async () => {
    expect(await call({ url: `${shop.origin}/missing` })).toMatchObject({
      state: 'FAILED',
      error: expect.stringContaining('The site answered 404'),
      datasets: null,
    });
    const count = await projectCount();
    await expect(call({ url: `${shop.origin}/other`, maxPages: 0 })).rejects.toThrow(
      '"maxPages" must be at least 1',
    );
    await expect(call({ url: 'shop' })).rejects.toThrow('"shop" is not a web address');
    expect(await projectCount()).toBe(count);
  });

  it('reads one page, as robots.txt allows', async () => {
    const readPage = (path: string, fields?: string[]) =>
      t.owner.call(
        'readPage',
        { url: shop.origin + path, fields },
        'url kind fields { name value currency }',
      );
    expect(await readPage(PRODUCTS[1].path, ['title', 'price'])).toEqual({
      url: shop.origin + PRODUCTS[1].path,
      kind: 'PRODUCT',
      fields: [
        { name: 'title', value: PRODUCTS[1].name, currency: null },
        { name: 'price', value: PRICES[PRODUCTS[1].name], currency: 'GBP' },
      ],
    });
    shop.requests.length = 0;
    await readPage('/stool');
    await expect(readPage('/staff/')).rejects.toThrow('robots.txt');
    await expect(readPage('/leaf.svg')).rejects.toThrow('not a page');
    expect(shop.requests.filter((path) => path !== '/robots.txt')).toEqual([
      '/stool',
      '/site.css',
      '/leaf.svg',
    ]);
  });
});

describe('siteloom/fetch', () => {
  it('harvests a site, and says when that is only a part of it', async () => {
    const { datasets, tree, complete } = await harvest(shop.origin, { render: 'never', maxPages: undefined });
    expect([pricesIn(datasets[0].rows), datasets[0].kind, complete]).toEqual([PRICES, 'product', true]);
    expect(tree.find(({ url }) => url === shop.origin + PRODUCTS[0].path).parent).toBe(
      `${shop.origin}/kettles`,
    );

    const part = await harvest(shop.origin, { render: 'never', maxPages: 2 });
    expect([part.complete, part.warnings.at(-1), process.exitCode]).toEqual([
      false,
      expect.stringContaining('The crawl stopped at 2 pages'),
      undefined,
    ]);
  });

  it('reads a page', async () => {
    expect(await read(`${shop.origin}/stool`, { fields: ['title', 'markdown'] })).toEqual({
      _url: `${shop.origin}/stool`,
      kind: 'other',
      title: 'Stool',
      markdown: 'It has three legs.',
    });
  });

  it('takes no file, no misspelt option, and with a network no address outside it', async () => {
    shop.requests.length = 0;
    for (const call of [read, harvest]) {
      await expect(call('sample/site/index.html')).rejects.toThrow(InputError);
      await expect(call(shop.origin, { netwrok: [] })).rejects.toThrow('Unrecognized key: "netwrok"');
      await expect(call(shop.origin, { network: ['public'] })).rejects.toThrow('outside the allowed network');
    }
    await expect(harvest(shop.origin, { signal: AbortSignal.abort() })).rejects.toThrow('aborted');
    expect(shop.requests).toEqual([]);
  });
});
