import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { redirect, serveSite, status } from '../../apps/api/src/sources/site.fixture.ts';
import { cheeseShop } from '../support/cheeseShop.ts';
import { folderWith } from './siteloom.fixture.ts';

const LOCAL = '--network 127.0.0.0/8';
const rowsOf = (file: Buffer) =>
  String(file)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('siteloom export', () => {
  it('writes linked files along the tree, and keeps them when the site withholds a page', async () => {
    const routes = cheeseShop();
    const { origin } = await serveSite(routes);
    const { run, read, write, folder } = folderWith();
    const line = `export ${origin} --out site ${LOCAL}`;
    const files = () => fs.readdirSync(`${folder}/site`, { recursive: true }).sort();
    expect((await run(line)).status).toBe(0);
    expect(files()).toEqual([
      'export.json',
      'hard-cheeses',
      'hard-cheeses/cheddar.md',
      'hard-cheeses/comté.md',
      'hard-cheeses/index.md',
      'images',
      'images/brie.png',
      'index.md',
      'llms.txt',
      'old-offer.md',
      'redirects.csv',
      'sections.jsonl',
      'soft-cheeses',
      'soft-cheeses/brie.md',
      'soft-cheeses/index.md',
    ]);
    const brie = String(read('site/soft-cheeses/brie.md'));
    expect(brie).toContain(
      `---\ntitle: "Brie"\nurl: "${origin}/soft/brie"\ntopic: "Soft cheeses"\n---\n\n# Brie\n`,
    );
    expect(brie).toContain('[keep Cheddar](../hard-cheeses/cheddar.md#keeping-it)');
    expect(brie).toContain('![A wheel](../images/brie.png)');
    expect(String(read('site/redirects.csv'))).toContain(`${origin}/moved,hard-cheeses/comté.md`);
    expect(String(read('site/llms.txt'))).toContain(
      '## Soft cheeses\n\n- [Soft cheeses](soft-cheeses/index.md)',
    );
    expect(rowsOf(read('site/sections.jsonl'))).toContainEqual({
      url: `${origin}/hard/cheddar#care`,
      path: 'hard-cheeses/cheddar.md#keeping-it',
      title: 'Cheddar',
      topic: ['Hard cheeses'],
      headings: ['Keeping it'],
      text: 'Wrap it in waxed paper, and keep it in the coolest corner of the larder.',
    });

    routes['/soft/brie'] = status(403);
    expect(await run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining('/soft/brie') });
    expect(String(read('site/soft-cheeses/brie.md'))).toBe(brie);

    routes['/soft/brie'] = status(404);
    write('site/notes.md', 'Mine.');
    expect((await run(line)).status).toBe(0);
    expect(files().filter((name) => /soft|notes|images/.test(String(name)))).toEqual([
      'notes.md',
      'soft-cheeses.md',
    ]);

    write('site/index.md', 'Edited.');
    expect((await run(line)).stderr).toContain('index.md has been changed since it was written');
  });
});

describe('siteloom audit', () => {
  it('takes a link into a loop of redirects for a broken one', async () => {
    const { origin } = await serveSite({
      '/': '<title>Home</title><a href="/loop">On</a>',
      '/loop': redirect('/loop'),
    });
    const { run, read } = folderWith();
    await run(`audit ${origin} --out audit ${LOCAL}`);
    expect(rowsOf(read('audit/findings.jsonl'))).toMatchObject([
      { finding: 'broken-link', target: `${origin}/loop` },
    ]);
  });

  it('finds what is wrong, asks other sites only when told to, and says what is new or mended', async () => {
    const other = await serveSite({});
    const elsewhere = `${other.origin}/dairy`;
    const routes = cheeseShop(elsewhere);
    const { origin } = await serveSite(routes);
    const { run, read } = folderWith();
    const line = `audit ${origin} --out audit ${LOCAL}`;
    const findings = () =>
      rowsOf(read('audit/findings.jsonl')).map(({ finding, url, target, change }) =>
        [finding, url, target, change].filter(Boolean).join(' ').replaceAll(origin, ''),
      );
    expect((await run(line)).status).toBe(0);
    expect(findings()).toEqual([
      'broken-link /soft/brie /gone',
      'broken-link /hard/cheddar /gone',
      'broken-image /hard/comte /lost.png',
      'redirect-chain /hard/cheddar /moved',
      'orphan /offer',
      'not-in-sitemap /hard/comte',
    ]);
    expect(other.requests).toEqual([]);
    const pages = rowsOf(read('audit/pages.jsonl'));
    expect(pages.find(({ url }) => url === `${origin}/hard/cheddar`)).toMatchObject({
      status: 200,
      topic: 'Hard cheeses',
      depth: 2,
      clicks: 2,
      links_in: 2,
      title: 'Cheddar | The Cheese Room',
      h1: 'Cheddar',
      language: 'en',
      findings: 2,
    });
    expect(rowsOf(read('audit/links.jsonl'))).toContainEqual({
      source: `${origin}/hard/cheddar`,
      target: `${origin}/moved`,
      text: 'its French cousin',
      kind: 'link',
      status: 301,
      redirect: `${origin}/hard/comte`,
      final_status: 200,
    });
    expect(String(read('audit/report.html'))).toContain(`301 to ${origin}/moved-again and then by 302 to`);

    routes['/gone'] = redirect('/');
    await run(`${line} --check-external`);
    expect(findings().filter((finding) => /new|mended/.test(finding))).toEqual([
      `broken-link / ${elsewhere} new`,
      'broken-link /soft/brie /gone mended',
      'broken-link /hard/cheddar /gone mended',
    ]);
  });
});
