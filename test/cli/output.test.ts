import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { GREEN, listPage, SHOP, shopWithRule } from './shop.fixture.ts';
import { folderWith, jsonLines } from './siteloom.fixture.ts';

const PAGE_LINE = jsonLines([{ url: 'https://tea.test/', html: listPage('Green', GREEN) }]);

describe("a command's output", () => {
  it('takes its format from the ending of --out, and keeps the permissions and links of what it replaces', async () => {
    const shop = folderWith({ ...SHOP, 'real.csv': 'old' });
    fs.chmodSync(path.join(shop.folder, 'real.csv'), 0o600);
    fs.symlinkSync('real.csv', path.join(shop.folder, 'link.csv'));
    await shop.run('tree shop/about.html --base-url https://tea.test --out link.csv');
    expect(shop.read('real.csv').toString()).toBe(
      '\uFEFFurl,parent,title,confidence,level 1\r\nhttps://tea.test/about.html,,About,,About\r\n',
    );
    expect(fs.statSync(path.join(shop.folder, 'real.csv')).mode & 0o777).toBe(0o600);
  });

  it('leaves the old file, and no other, after an error', async () => {
    const long = listPage('Long', [...GREEN, { name: 'Tea '.repeat(9000), price: '£1.00' }]);
    const shop = await shopWithRule({ 'shop/teas/long.html': long, 'teas.xlsx': 'old' });
    const before = shop.list();
    const { status, stderr } = await shop.run('extract rule.json shop/teas --out teas.xlsx');
    expect(stderr).toContain('An xlsx file holds at most 32,767 characters in a cell');
    expect([status, shop.read('teas.xlsx').toString(), shop.list()]).toEqual([1, 'old', before]);
  });

  it('leaves the old file, and no other, after Ctrl+C', async () => {
    const shop = await shopWithRule({ 'teas.csv': 'old' });
    const before = shop.list();
    const child = shop.start('extract rule.json - --out teas.csv');
    child.stdin.write(PAGE_LINE);
    await expect.poll(shop.list).toHaveLength(before.length + 1);
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
    expect([shop.read('teas.csv').toString(), shop.list()]).toEqual(['old', before]);
  });

  it.each([
    ['shop/about.html', 'shop/about.html is one of the files to read. Give another name to write to.'],
    ['shop', '"shop" is a folder. Give the name of a file to write.'],
    ['nowhere/tree.csv', 'The folder of nowhere/tree.csv does not exist. Check its spelling.'],
  ])('does not go to %s', async (out, message) => {
    expect(await folderWith(SHOP).run(`tree shop --out ${out}`)).toMatchObject({
      status: 1,
      stderr: `error: ${message}\n`,
    });
  });

  it('ends quietly when its reader has had enough', async () => {
    const shop = folderWith({ 'pages.jsonl': PAGE_LINE.repeat(5000) });
    const child = shop.start('discover pages.jsonl --save found.json');
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
    expect(shop.list()).toContain('found.json');
  });

  it("never passes a site's control characters to the terminal", async () => {
    const pages = [
      { url: 'https://tea.test/', html: '<title>a\x1b[2Jb</title>' },
      { url: '\x1b[2J', html: '' },
    ];
    const { stdout, stderr } = await folderWith().run('tree - --format table', { input: jsonLines(pages) });
    expect(stdout).toContain('a\uFFFD[2Jb');
    expect(stderr).toContain('"\uFFFD[2J" is not an absolute address');
  });

  it.each(['discover', 'learn', 'extract', 'tree'])('has help for %s, with examples', async (command) => {
    expect((await folderWith().run(`${command} --help`)).stdout).toContain(
      `Examples:\n  siteloom ${command} `,
    );
  });
});
