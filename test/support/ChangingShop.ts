// A members' shop with a paginated list and a page for each item. It changes at random between crawls, and often fails during them.

import { once } from 'node:events';
import http from 'node:http';

const PER_PAGE = 5;
const WOODS = 'Alder Birch Cedar Ebony Hazel Larch Maple Olive Rowan Spruce Teak'.split(' ');
const THINGS = 'bench chair desk lamp shelf stool table'.split(' ');

const frame = (title: string, body: string, token: string) =>
  `<!doctype html><html lang="en-GB"><title>${title}</title><meta name="csrf-token" content="${token}">` +
  `<nav><a href="/">Home</a> <a href="/list?page=1">Shop</a></nav><main><h1>${title}</h1>${body}</main><footer>Timber Ltd</footer></html>`;

const LOOKS = [
  {
    list: (cards) => `<ul class="cards">${cards}</ul>`,
    card: ({ id, name, price }) =>
      `<li class="card"><h3><a href="/item/${id}">${name}</a></h3><span class="price">£${price}.00</span></li>`,
    item: ({ id, price, stock }) =>
      `<b class="price">£${price}.00</b><p class="stock">${stock} in stock</p><dl><dt>Code<dd class="code">T-${id}</dl>`,
  },
  {
    list: (cards) => `<section class="tiles">${cards}</section>`,
    card: ({ id, name, price }) =>
      `<div class="tile"><em class="cost">£${price}.00</em><h2><a href="/item/${id}">${name}</a></h2></div>`,
    item: ({ id, price, stock }) =>
      `<table class="facts"><tr><th>Item no.<td class="number">T-${id}<tr><th>Supply<td class="supply">${stock} in stock</table><em class="cost">£${price}.00</em>`,
  },
];

/** What a failing site sends in place of a page, as a status, a body and a place to go. */
const FAULTS = [
  () => [200, '<title>Fehler</title><h1>Keine Verbindung zur Datenbank</h1>'],
  (token) => [
    200,
    `<title>少々お待ちください</title><h1>確認中</h1><p>ブラウザを確認しています</p><p>${token}</p>`,
  ],
  (token) => [200, frame('Entretien', `<p>Revenez plus tard. ${token}</p>`, token)],
  (_, html) => [200, html.slice(0, html.indexOf('</h1>'))],
  () => [200, ''],
  () => [403, ''],
  () => [302, '', '/closed'],
];

/** What the address of a withdrawn item gives. */
const ENDS = [
  () => [404, ''],
  () => [302, '', '/list?page=1'],
  (token) => [200, frame('Nicht gefunden', '<p>Leider vergriffen.</p>', token)],
];

export class ChangingShop {
  origin = '';
  items;
  /** Those on a page of their own that a script fills. */
  offers;
  /** The names of the items that have gone. */
  readonly withdrawn = new Set<string>();
  /** The addresses that fail in this round. */
  faults = new Map<string, (typeof FAULTS)[number]>();
  /** The login lasts for so many more requests. */
  loginLeft = Infinity;
  /** Whether a request has been sent to sign in. */
  hasRefused = false;
  look = 0;
  #login = 1;
  #hasSessionIds = false;
  #state: number;
  #lastId = 0;
  #requests = 0;
  readonly #server = http.createServer((request, response) => {
    const [status, body, location] = this.#answer(request);
    response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...(location && { location }) });
    response.end(body);
  });

  constructor(seed: number, hasScripts: boolean) {
    this.#state = seed;
    this.items = Array.from({ length: 4 * PER_PAGE }, () => this.#newItem());
    this.offers = Array.from({ length: hasScripts ? PER_PAGE : 0 }, () => this.#newItem());
  }

  get all() {
    return [...this.items, ...this.offers];
  }

  get cookies() {
    return `member=${this.#login}`;
  }

  /** The addresses that should give a page. */
  get paths() {
    const pageCount = Math.ceil(this.items.length / PER_PAGE);
    return [
      ...Array.from({ length: pageCount }, (_, index) => `/list?page=${index + 1}`),
      ...this.all.map(({ id }) => `/item/${id}`),
      ...(this.offers.length > 0 ? ['/offers'] : []),
    ];
  }

  async open() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  renewLogin() {
    this.#login++;
    [this.loginLeft, this.hasRefused] = [Infinity, false];
  }

  /** One round in `rarity` has a redesign, and as many a lost login. The item called `kept` is never withdrawn. */
  change(kept: string, rarity: number) {
    const { items, all } = this;
    const repeat = (most: number, act: () => void) => Array.from({ length: this.#below(most + 1) }, act);
    repeat(3, () => (all[this.#below(all.length)].price = 10 + this.#below(90)));
    repeat(3, () => (all[this.#below(all.length)].stock = this.#below(40)));
    repeat(items.length < 6 * PER_PAGE ? 2 : 0, () =>
      items.splice(this.#below(items.length), 0, this.#newItem()),
    );
    repeat(items.length > 3 * PER_PAGE ? 2 : 0, () => {
      const index = this.#below(items.length);
      if (items[index].name !== kept) this.withdrawn.add(items.splice(index, 1)[0].name);
    });
    if (this.#below(rarity) === 0) this.look = 1 - this.look;
    if (this.#below(rarity) === 0) this.loginLeft = this.#below(2) * this.#below(items.length);
    this.#hasSessionIds = this.#below(5) === 0;
    const failing = this.#below(2)
      ? this.paths.filter((path) => this.#below(path.startsWith('/item') ? 8 : 2) === 0)
      : [];
    this.faults = new Map(failing.map((path) => [path, FAULTS[this.#below(FAULTS.length)]]));
  }

  pageAt(path: string, token = '') {
    const { list, card, item: describe } = LOOKS[this.look];
    if (path === '/')
      return frame(
        'Welcome',
        `<p>Made of wood.</p>${this.offers.length > 0 ? '<a href="/offers">Offers</a>' : ''}`,
        token,
      );
    if (!this.paths.includes(path)) return undefined;
    if (path === '/offers') {
      const script = `fetch('/offers/cards').then((r) => r.text()).then((cards) => (shelf.innerHTML = cards))`;
      return frame('Offers', `<div id="shelf"></div><script>${script}</script>`, token);
    }
    const number = Number(/\d+/.exec(path));
    const item = path.startsWith('/item') && this.all.find(({ id }) => id === number);
    if (item) return frame(item.name, describe(item), token);
    const next = number * PER_PAGE < this.items.length ? `<a href="/list?page=${number + 1}">Next</a>` : '';
    const cards = this.items.slice((number - 1) * PER_PAGE, number * PER_PAGE).map(card);
    return frame(`Shop, page ${number}`, list(cards.join('')) + next, token);
  }

  #answer({ url, headers }) {
    const fresh = String(++this.#requests).padStart(32, 'f');
    const [, path, session = fresh] = /^(.*?)(?:[?&]besuch=(\w+))?$/.exec(url)!;
    if (path === '/robots.txt' || path === '/favicon.ico') return [404, ''];
    if (path === '/closed') return [200, '<title>Cerrado</title><p>Volvemos pronto.</p>'];
    if (path.startsWith('/enter'))
      return [200, frame('Entrer', '<form><input name="nom"><input type="password"></form>', fresh)];
    if (path === '/offers/cards') {
      const { list, card } = LOOKS[this.look];
      return this.faults.has('/offers') ? [500, ''] : [200, list(this.offers.map(card).join(''))];
    }
    if (headers.cookie !== this.cookies || this.loginLeft-- <= 0) {
      this.hasRefused = true;
      return [302, '', `/enter?then=${encodeURIComponent(path)}`];
    }
    const page = this.pageAt(path, fresh);
    if (!page) return ENDS[Number(/\d+/.exec(path)) % ENDS.length](fresh);
    const withId = (_, link) => `href="${link}${link.includes('?') ? '&amp;' : '?'}besuch=${session}"`;
    const html = this.#hasSessionIds ? page.replace(/href="([^"]*)"/g, withId) : page;
    return (path !== '/offers' && this.faults.get(path)?.(fresh, html)) || [200, html];
  }

  #below(count: number) {
    this.#state = (this.#state * 48271) % 2147483647;
    return Math.floor((this.#state / 2147483647) * count);
  }

  #newItem() {
    const id = ++this.#lastId;
    return {
      id,
      name: `${WOODS[id % 11]} ${THINGS[id % 7]} ${id}`,
      price: 10 + this.#below(90),
      stock: this.#below(40),
    };
  }
}
