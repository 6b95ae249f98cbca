import { expect, it } from 'vitest';
import { serveSite } from '../../apps/api/src/sources/site.fixture.ts';
import { folderWith } from './siteloom.fixture.ts';

const NAMES = ['Anvil', 'Bellows', 'Crucible', 'Drift', 'Fuller', 'Hardy'];
const CSS = '.stocked .no, .empty .yes { display: none }';
const stockOf = (i) => (i % 3 ? 'Ready' : 'Waiting');
const cards = NAMES.map(
  (name, i) => `<li><h2>${name}</h2><p>$${i + 10}.00</p>
    <div class="${i % 3 ? 'stocked' : 'empty'}"><b class="yes">Ready</b><b class="no">Waiting</b></div></li>`,
);
const pageWith = (href) => `<!doctype html><link rel="stylesheet" href="${href}"><ul>${cards.join('')}</ul>`;
const css = (text) => (response) => response.setHeader('content-type', 'text/css').end(text);
const stockIn = (rows) => rows.map((row) => Object.values(row).find((value) => /Ready|Waiting/.test(value)));
const STOCK = NAMES.map((_, i) => stockOf(i));

it.each([
  [
    'a mirror by wget',
    { 'm/forge.example/a/index.html': pageWith('/s.css?v=3'), 'm/forge.example/s.css?v=3': CSS },
  ],
  ['a page that a browser saved', { 'm/a.html': pageWith('./a_files/s.css'), 'm/a_files/s.css': CSS }],
])('reads the style sheets of %s', async (_, files) => {
  const { rows } = await folderWith(files).run('discover m');
  expect(stockIn(rows())).toEqual(STOCK);
});

it('fetches a site’s sheets once for a harvest, and finds them again in its archive', async () => {
  let asked = 0;
  const { origin } = await serveSite({
    '/': `${pageWith('/s.css')}<a href="/about">About</a>`,
    '/about': '<link rel="stylesheet" href="/s.css"><h1>About the forge</h1>',
    '/s.css': (response) => (asked++, css('@import "more.css";')(response)),
    '/more.css': css(CSS),
  });
  const { run, read } = folderWith();
  const harvested = async (line) => {
    const [{ file }] = (await run(line)).rows();
    return stockIn(
      String(read(file))
        .trim()
        .split('\n')
        .map((row) => JSON.parse(row)),
    );
  };
  expect(await harvested(`harvest ${origin} --out a --format jsonl --network 127.0.0.0/8`)).toEqual(STOCK);
  expect(asked).toBe(1);
  await run(`tree ${origin} --warc site.warc --network 127.0.0.0/8`);
  expect(await harvested('harvest site.warc --out b --format jsonl')).toEqual(STOCK);
});

it('says when one of the site’s sheets could not be had', async () => {
  const { origin } = await serveSite({
    '/': pageWith('/s.css'),
    '/s.css': (response) => response.writeHead(403).end(),
  });
  const { stderr } = await folderWith().run(`discover ${origin}/ --network 127.0.0.0/8`);
  expect(stderr).toContain(`${origin}/s.css: This style sheet could not be had`);
});
