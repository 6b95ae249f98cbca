// Generated pages of an invented shop, with the bulk that real ones have: a menu, scripts and many attributes.

import { times } from '../support/times.mjs';

const WORDS = 'amber field guide harbour lantern map north orchard river salt stone tide winter'.split(' ');

const lines = (count, draw) => times(count, draw).join('\n');
const words = (seed, count) =>
  Array.from(
    { length: count },
    (_, i) => WORDS[(seed * 7 + i * i + Math.floor(seed / (i + 2))) % WORDS.length],
  ).join(' ');

export function product(id) {
  return {
    title: `${words(id, 4)} ${id}`,
    maker: `${words(id + 3, 2)} works`,
    price: `$${(id % 90) + 9}.50`,
  };
}

function layout(path, body) {
  const item = (i) =>
    `<li class="menu-item"><a href="/c/${i}?from=menu" data-track="menu-${i}">${words(i, 2)}</a></li>`;
  const script = lines(300, (i) => `window.settings['key${i}'] = { on: ${i % 2}, label: "${words(i, 4)}" };`);
  const html = `<!doctype html><html><head><title>Shop</title><script>${script}</script></head>
    <body><nav><ul>${lines(350, item)}</ul></nav><main>${body}</main><footer>${words(1, 30)}</footer></body></html>`;
  return { url: `https://shop.example/${path}`, html };
}

export function detailPage(id, reviews = 100) {
  const { title, maker, price } = product(id);
  const review = (i) => `<div class="review"><b>${words(id + i, 2)}</b><p>${words(id * i, 60)}</p></div>`;
  const facts = `<table><tr><th>Maker</th><td class="maker">${maker}</td></tr><tr><th>Code</th><td>${id}</td></tr></table>`;
  return layout(`p/${id}`, `<h1>${title}</h1><p class="price">${price}</p>${facts}${lines(reviews, review)}`);
}

export function listPage(first, count = 100) {
  const card = (i) => {
    const { title, maker, price } = product(first + i);
    return `<div class="card"><a href="/p/${first + i}"><img src="/img/${first + i}.jpg" alt=""></a>
      <h3>${title}</h3><p class="maker">${maker}</p><p class="price">${price}</p><p>${words(first + i, 40)}</p></div>`;
  };
  return layout(`list/${first}`, lines(count, card));
}
