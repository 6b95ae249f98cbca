// Serves a made-up magazine on loopback, and prints its address. Usage: node site.mjs PAGES [SECTIONS [MENU]]
// With its usual 71 sections, a page has about 50 KB, 780 elements and 90 to 100 links.

import { Buffer } from 'node:buffer';
import http from 'node:http';
import { times } from '../support/times.mjs';

const [PAGES, SECTIONS_A_PAGE = 71, MENU_LINKS = 70] = process.argv.slice(2).map(Number);

let seed = 1;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const pick = (list, skew = 1) => list[Math.floor(random() ** skew * list.length)];

const SYLLABLES = 'an ber cor da el fin gra hol is jun ka lom mer no or pel qui ros sta tur ul ven'.split(
  ' ',
);
const WORDS = times(5000, () => times(1 + Math.floor(random() * 3), () => pick(SYLLABLES)).join(''));
const words = (count) => times(count, () => pick(WORDS, 3)).join(' ');

const TITLES = times(1009, () => words(4));
const titleOf = (page) => `${TITLES[page % TITLES.length]} ${page}`;
const pathOf = (page) => (page === 0 ? '/' : `/story/${page}`);
const list = (name, pages) =>
  `<ul class="${name}">${pages.map((page) => `<li class="${name}-item"><a href="${pathOf(page)}">${titleOf(page)}</a></li>`).join('\n')}</ul>`;

const SCRIPT = times(60, (index) => `window.settings.key${index} = "${words(4)}";`).join('\n');
const MENU = list(
  'menu',
  times(MENU_LINKS, (index) => index % PAGES),
);
const SECTIONS = times(2003, () =>
  Buffer.from(
    `<section class="part"><div class="head"><h2>${words(4)}</h2><span class="by">${words(2)}</span></div>
    <p>${words(30)} <em>${words(2)}</em> ${words(15)}</p><p class="aside"><b>${words(2)}</b> ${words(12)}</p></section>\n`,
  ),
);

function htmlOf(page) {
  const children = times(10, (index) => 10 * page + index + 1).filter((child) => child < PAGES);
  const related = times(20, (index) => (page * 31 + index * 7919) % PAGES);
  return Buffer.concat([
    Buffer.from(
      `<!doctype html><html lang="en"><head><title>${titleOf(page)}</title><script>${SCRIPT}</script></head>
      <body><nav>${MENU}</nav><main><h1>${titleOf(page)}</h1>${list('children', children)}`,
    ),
    ...times(SECTIONS_A_PAGE, (index) => SECTIONS[(page * 67 + index * (1 + (page % 97))) % SECTIONS.length]),
    Buffer.from(`</main><aside>${list('related', related)}</aside></body></html>`),
  ]);
}

const server = http.createServer(({ url }, response) => {
  const page = url === '/' ? 0 : Number(/^\/story\/(\d+)$/.exec(url)?.[1]);
  if (page < PAGES) response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(htmlOf(page));
  else response.writeHead(404).end();
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
