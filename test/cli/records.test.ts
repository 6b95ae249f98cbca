import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { warcResponse } from '../../apps/api/src/sources/files/warc.fixture.ts';
import { redirect, serveSite } from '../../apps/api/src/sources/site.fixture.ts';
import { BLACK, GREEN, listPage, SHOP, shopWithRule } from './shop.fixture.ts';
import { folderWith, jsonLines } from './siteloom.fixture.ts';

const BLACK_PAGE = listPage('Black', BLACK);

describe('siteloom learn and extract', () => {
  it('learn a rule from two rows, and apply it to a folder', async () => {
    const { rows, stderr } = await (
      await shopWithRule()
    ).run('extract rule.json shop --base-url https://tea.test');
    expect(rows()).toEqual([
      ...BLACK.map((tea) => ({ _url: 'https://tea.test/teas/black.html', ...tea })),
      ...GREEN.map((tea) => ({ _url: 'https://tea.test/teas/green.html', ...tea })),
    ]);
    expect(stderr).toBe('2 of 4 pages had no record that fits the rule.\n');
  });

  it('write a thing that two pages list once, with --distinct', async () => {
    const linked = (teas) => listPage('Tea', teas).replace(/<h2>(.+?)</g, '<h2><a href="/teas/$1">$1</a><');
    const shop = await shopWithRule({
      'black.html': linked(BLACK),
      'offers.html': linked([GREEN[0], BLACK[1], BLACK[2]]),
    });
    const { rows } = await shop.run('extract rule.json black.html offers.html --distinct');
    expect(rows().map(({ _url, ...tea }) => tea)).toEqual([...BLACK, GREEN[0]]);
  });

  it('read every kind of input, in the order given', async () => {
    const { origin } = await serveSite({ '/old': redirect('/new'), '/new': BLACK_PAGE });
    const shop = await shopWithRule({
      'a.jsonl.gz': gzipSync(jsonLines([{ url: 'https://tea.test/a', html: BLACK_PAGE }])),
      'b.warc': warcResponse('https://tea.test/b', '200 OK\r\nContent-Type: text/html', BLACK_PAGE),
      'c.php': BLACK_PAGE,
    });
    const input = jsonLines([{ url: 'https://tea.test/d', html: BLACK_PAGE }]);
    const { rows } = await shop.run(
      `extract rule.json a.jsonl.gz b.warc c.php - ${origin}/old --base-url https://tea.test`,
      { input },
    );
    const urls = [...['a', 'b', 'c.php', 'd'].map((path) => `https://tea.test/${path}`), `${origin}/new`];
    expect(rows()).toEqual(urls.flatMap((_url) => BLACK.map((tea) => ({ _url, ...tea }))));
  });

  it.each(['csv', 'xlsx', 'json'])('take their own %s output as examples', async (format) => {
    const shop = await shopWithRule();
    await shop.run(`extract rule.json shop/teas/black.html --with-text --out teas.${format}`);
    await shop.run(`learn teas.${format} shop/teas --out again.json`);
    const { rows } = await shop.run('extract again.json shop/teas/green.html');
    expect(rows()).toEqual(
      GREEN.map((tea) => ({ _url: expect.stringMatching(/^file:.*green\.html$/), ...tea })),
    );
  });

  it("find an example's page by its path, or by the address typed before a redirect", async () => {
    const { origin } = await serveSite({ '/old': redirect('/new'), '/new': BLACK_PAGE });
    const examples = [
      ...GREEN.slice(0, 2).map((tea) => ({ _url: 'teas/green.html', ...tea })),
      { _url: `${origin}/old`, ...BLACK[0] },
    ];
    const shop = folderWith({ ...SHOP, 'shop/examples.jsonl': jsonLines(examples) });
    await shop.run(`learn shop/examples.jsonl shop/teas/green.html ${origin}/old --out rule.json`);
    expect((await shop.run(`extract rule.json ${origin}/new`)).rows()).toMatchObject(BLACK);
  });

  it.each([
    ['name\nSmoked Pine', 'examples.csv, row 2: It has no "_url".'],
    ['_url,name\nred.html,Rooibos', 'examples.csv, row 2: red.html is not among the pages'],
    [
      '_url,name\nblack.html,Smoked Pine\nblack.html,Harbor Blend',
      'examples.csv, row 3: "Harbor Blend" is not on',
    ],
    ['_url,name\n', 'examples.csv holds no examples.'],
  ])('name the fault in %j, and leave the old rule', async (examples, message) => {
    const shop = folderWith({ ...SHOP, 'examples.csv': examples, 'rule.json': 'old' });
    const { status, stderr } = await shop.run('learn examples.csv shop/teas --out rule.json');
    expect(stderr).toContain(message);
    expect([status, shop.read('rule.json').toString()]).toEqual([1, 'old']);
  });

  it('refuse a rule file that is not one', async () => {
    const { status, stderr } = await folderWith(SHOP).run('extract shop/index.html shop');
    expect(status).toBe(1);
    expect(stderr).toContain('shop/index.html is not a rule. Make one');
  });

  it('report a bad or oversized page, go on with the others, and exit with 2', async () => {
    const page = jsonLines([{ url: 'https://tea.test/', html: BLACK_PAGE }]);
    const shop = await shopWithRule({ 'pages.jsonl': `${page}{"url":\n${'x'.repeat(50_000_001)}\n${page}` });
    const { status, rows, stderr } = await shop.run('extract rule.json pages.jsonl');
    expect(rows()).toMatchObject([...BLACK, ...BLACK]);
    expect(stderr).toContain('warning: pages.jsonl, line 2: It is not JSON.');
    expect(stderr).toContain('warning: pages.jsonl, line 3: It is larger than the limit of 50 MB.');
    expect(status).toBe(2);
  });

  it('load neither the server nor a library that they have no use for', async () => {
    const listLoaded = `process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')))`;
    const shop = await shopWithRule({ 'list.cjs': listLoaded });
    const { stderr } = await shop.run('extract rule.json shop/teas', {
      nodeOptions: ['--require', './list.cjs'],
    });
    expect(stderr).toContain('commander');
    expect(stderr).not.toMatch(/node_modules.(undici|pg|express|graphql|hucre|piscina|cli-progress)\b/);
  });
});

describe('siteloom discover', () => {
  it('finds the list with no examples, and saves a rule that gives the same rows', async () => {
    const shop = folderWith(SHOP);
    const found = await shop.run('discover shop/teas --with-text --save rule.json');
    expect(found.rows().map((row) => row._text)).toEqual(
      [...BLACK, ...GREEN].map(({ name, price }) => `${name} ${price}`),
    );
    expect((await shop.run('extract rule.json shop/teas --with-text')).stdout).toBe(found.stdout);
  });

  it('says so when there is no list, and then writes no file', async () => {
    const shop = folderWith(SHOP);
    const shown = await shop.run('discover shop/about.html --format json');
    expect(shown).toMatchObject({
      status: 0,
      stdout: '[]\n',
      stderr: expect.stringContaining('No list of records was found.'),
    });
    expect((await shop.run('discover shop/about.html --out teas.csv')).status).toBe(1);
    expect(shop.list()).toEqual(['shop']);
  });

  it('follows a redirect from the host typed to another private one only with --network', async () => {
    const inner = await serveSite({ '/': BLACK_PAGE });
    const { port } = await serveSite({ '/': redirect(inner.origin) });
    const { run } = folderWith();
    expect((await run(`discover http://localhost:${port}/`)).stderr).toContain('add --network 127.0.0.1/32.');
    expect((await run(`discover http://localhost:${port}/ --network 127.0.0.1/32`)).rows()).toHaveLength(3);
  });
});
