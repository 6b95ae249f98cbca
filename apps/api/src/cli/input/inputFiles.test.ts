import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { listFiles } from './listFiles.ts';
import { readExamples } from './readExamples.ts';

function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'siteloom-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

it('lists the pages that wget and browsers save, and not their frames, copies or scripts', () => {
  const pages = ['index.html', 'about', 'list.php', 'list.php@page=2', 'press_files/2024.html'];
  const others = ['index_files/advert.html', 'index.html.orig', 'list.php@page=2.orig'];
  const folder = folderWith({
    ...Object.fromEntries([...pages, ...others].map((name) => [name, '<!-- Saved -->\n<!DOCTYPE html><p>'])),
    LICENSE: 'MIT',
    'app.js@v=2': 'write("<html>")',
  });
  for (const name of ['loop', 'loop.txt']) symlinkSync(name, join(folder, name));
  expect(listFiles(folder).files.map(({ path }) => relative(folder, path))).toEqual(pages);
});

it.each([
  ['_URL,_topic,price,price_currency,price_text,_flags\na.html,Teas,3.2,GBP,£3.20,', { price: '£3.20' }],
  ['_url,link,link_text\na.html,/tea,Tea', { link: '/tea', link_text: 'Tea' }],
])('takes what the page shows from the examples %j', async (table, values) => {
  const [row] = await readExamples(join(folderWith({ 'a.csv': table }), 'a.csv'));
  expect([row.reference, row.values]).toEqual(['a.html', values]);
});
