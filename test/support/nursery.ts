// A small site for tests: a home page, three beds with four plants each, and a page for each plant.

import { once } from 'node:events';
import http from 'node:http';

export const BEDS = ['ferns', 'mosses', 'reeds'];

export const plantsIn = (bed: string) =>
  ['Alder', 'Brook', 'Copper', 'Dusk'].map((word, index) => ({
    path: `/${bed}/${word.toLowerCase()}.html`,
    name: `${word} ${bed}`,
    note: index % 2 ? null : `Hardy to minus ${index + bed.length}`,
    soil: ['Clay', 'Loam', 'Peat', 'Chalk'][index],
    height: String(10 * bed.length + index),
  }));

const layout = (title: string, body: string) =>
  `<!doctype html><html lang="en"><title>${title}</title><link rel="stylesheet" href="/site.css">` +
  `<nav><a href="/">Nursery</a> ${BEDS.map((bed) => `<a href="/${bed}/">${bed}</a>`).join(' ')}</nav>` +
  `<main><h1>${title}</h1>${body}</main></html>`;

const entry = ({ path, name, note, soil, height }) =>
  `<li><h2><a href="${path}">${name}</a></h2>${note ? `<p class="note">${note}</p>` : ''}<p class="needs">${soil}, ${height}</p></li>`;

export const NURSERY_PAGES = new Map([
  [
    '/',
    layout(
      'Nursery',
      '<p>Plants for shade. <a href="/gone.html">Old prices</a> <a href="/staff/">Staff</a></p>',
    ),
  ],
  ...BEDS.map((bed) => [`/${bed}/`, layout(bed, `<ul>${plantsIn(bed).map(entry).join('')}</ul>`)] as const),
  ...BEDS.flatMap(plantsIn).map(
    ({ path, name, soil }) => [path, layout(name, `<p>It likes ${soil}.</p>`)] as const,
  ),
]);

const FILES = {
  '/robots.txt': ['text/plain', 'User-agent: *\nDisallow: /staff/\n'],
  '/site.css': ['text/css', 'h1 { color: rgb(0, 100, 0); background: url(leaf.svg) no-repeat right }'],
  '/leaf.svg': [
    'image/svg+xml',
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="8"/></svg>',
  ],
};

/** Serves the site on loopback. `pages` can be edited meanwhile, and `before` can hold a request back. */
export async function serveNursery(before: (path: string) => unknown = () => {}) {
  const pages = new Map(NURSERY_PAGES);
  const requests: string[] = [];
  const server = http.createServer(async ({ url }, response) => {
    requests.push(url!);
    await before(url!);
    const [type, body] = FILES[url!] ?? ['text/html; charset=utf-8', pages.get(url!)];
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, pages, requests, close: () => server.close().closeAllConnections() };
}
