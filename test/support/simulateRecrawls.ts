// A paginated shop that changes at random between crawls, and often fails during them. The server crawls it for real.

import { once } from 'node:events';
import http from 'node:http';
import { learn } from '../../apps/api/src/engine/index.ts';
import type { Client } from './Client.ts';
import { createProject } from './team.ts';

const PER_PAGE = 5;
const WOODS = 'Alder Birch Cedar Ebony Hazel Larch Maple Olive Rowan Spruce Teak'.split(' ');
const THINGS = 'bench chair desk lamp shelf stool table'.split(' ');
const OVERRIDE = 9999;

const frame = (title: string, body: string, token: string) =>
  `<!doctype html><html lang="en-GB"><title>${title}</title><meta name="csrf-token" content="${token}">` +
  `<nav><a href="/">Home</a> <a href="/list?page=1">Shop</a></nav><main><h1>${title}</h1>${body}</main><footer>Timber Ltd</footer></html>`;

const card = ({ id, name, price }) =>
  `<li class="card"><h3><a href="/item/${id}">${name}</a></h3><span class="price">£${price}.00</span></li>`;

/** What a failing site sends in place of a page, as a status, a body and a place to go. */
const FAULTS = [
  () => [200, '<title>Fehler</title><h1>Keine Verbindung zur Datenbank</h1>'],
  (token) => [200, `<title>少々お待ちください</title><h1>確認中</h1><p>${token}</p>`],
  (token) => [200, frame('Entretien', `<p>Revenez plus tard. ${token}</p>`, token)],
  (_, html) => [200, html.slice(0, html.indexOf('</h1>'))],
  () => [200, ''],
  () => [403, ''],
  () => [302, '', '/closed'],
];

/** Crawls so many times, and counts what went wrong with the records. A false alarm is a sound page that was doubted. */
export async function simulateRecrawls(owner: Client, { seed, crawls }: { seed: number; crawls: number }) {
  let state = seed;
  const below = (count: number) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * count);
  let [lastId, tokens] = [0, 0];
  const newItem = () => {
    const id = ++lastId;
    return { id, name: `${WOODS[id % 11]} ${THINGS[id % 7]} ${id}`, price: 10 + below(90) };
  };
  const items = Array.from({ length: 4 * PER_PAGE }, newItem);
  let faults = new Map<string, (typeof FAULTS)[number]>();

  const pathsNow = () => [
    ...Array.from({ length: Math.ceil(items.length / PER_PAGE) }, (_, index) => `/list?page=${index + 1}`),
    ...items.map(({ id }) => `/item/${id}`),
  ];
  function pageAt(path: string, token = '') {
    if (path === '/') return frame('Welcome', '<p>Made of wood.</p>', token);
    if (path === '/closed') return '<title>Cerrado</title><p>Volvemos pronto.</p>';
    if (!pathsNow().includes(path)) return undefined;
    const number = Number(/\d+/.exec(path));
    const item = path.startsWith('/item') && items.find(({ id }) => id === number);
    if (item) return frame(item.name, `<b>£${item.price}.00</b><dl><dt>Code<dd>T-${item.id}</dl>`, token);
    const next = number * PER_PAGE < items.length ? `<a href="/list?page=${number + 1}">Next</a>` : '';
    const cards = items.slice((number - 1) * PER_PAGE, number * PER_PAGE).map(card);
    return frame(`Shop, page ${number}`, `<ul>${cards.join('')}</ul>${next}`, token);
  }
  const site = http.createServer(({ url }, response) => {
    const token = String(++tokens).padStart(32, 'f');
    const html = pageAt(url!, token);
    const [status, body, location] = faults.get(url!)?.(token, html) ?? [html ? 200 : 404, html];
    response.writeHead(status, { 'content-type': 'text/html', ...(location && { location }) }).end(body);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${site.address().port}`;

  const projectId = await createProject(owner);
  const crawl = () =>
    owner.finish('startCrawl', {
      projectId,
      url: `${origin}/`,
      settings: { render: Symbol('NEVER'), sitemaps: false },
    });
  await crawl();
  const training = pathsNow()
    .slice(0, 2)
    .map((path) => ({ url: origin + path, html: pageAt(path) }));
  const examples = items.slice(0, 2).map(({ id, name, price }) => {
    return { _url: training[0].url, name, link: `${origin}/item/${id}`, price: `£${price}.00` };
  });
  const importing = await owner.ask(
    'mutation ($projectId: ID!, $file: JSON!) { importRule(projectId: $projectId, file: $file) { id } }',
    { projectId, file: learn(examples, training) },
  );
  const ruleId = (await owner.updatesOf(importing.id)).at(-1).rules[0].id;
  await owner.finish('runRule', { ruleId });
  const read = async () => {
    const { records } = await owner.read('rule', ruleId, 'records(first: 200) { nodes { id values } }');
    return records.nodes.map(({ id, values: { name, price } }) => {
      return { id, name, price: Number(/\d+/.exec(String(price))?.[0]) };
    });
  };
  let rows = await read();
  const marked = rows[2 * PER_PAGE];
  await owner.call('overrideValue', { recordId: marked.id, slot: 'price', texts: [`£${OVERRIDE}.00`] });

  const wrong = { falseRemovals: 0, blankedCells: 0, doubledRows: 0, movedOverrides: 0, lateChanges: 0 };
  const counts = { faults: 0, falseAlarms: 0 };
  /** For each withdrawn item, how many sound crawls there have been since. */
  const withdrawn = new Map<string, number>();
  for (let round = 0; round < crawls; round++) {
    for (let count = below(4); count > 0; count--) items[below(items.length)].price = 10 + below(90);
    for (let count = below(items.length < 6 * PER_PAGE ? 3 : 1); count > 0; count--)
      items.splice(below(items.length), 0, newItem());
    for (let count = below(items.length > 3 * PER_PAGE ? 3 : 1); count > 0; count--) {
      const index = below(items.length);
      if (items[index].name !== marked.name) withdrawn.set(items.splice(index, 1)[0].name, 0);
    }
    const paths = pathsNow();
    const failing = below(2) ? paths.filter((path) => below(path.startsWith('/list') ? 2 : 8) === 0) : [];
    faults = new Map(failing.map((path) => [path, FAULTS[below(FAULTS.length)]]));
    counts.faults += faults.size;

    const { id: jobId } = await crawl();
    const { jobs } = await owner.read('project', projectId, 'jobs(first: 5) { nodes { id kind } }');
    await owner.updatesOf(jobs.nodes.find(({ kind }) => kind === 'RUN_RULE').id);
    const job = await owner.read('job', jobId, 'crawl { addresses(list: FAILED) { nodes { url } } }');
    const doubted = job.crawl.addresses.nodes.map(({ url }) => url.slice(origin.length));
    counts.falseAlarms += doubted.filter((path) => paths.includes(path) && !faults.has(path)).length;

    const before = rows;
    rows = await read();
    const shown = new Map(rows.map((row) => [row.name, row]));
    wrong.falseRemovals += before.filter(({ name }) => !shown.has(name) && !withdrawn.has(name)).length;
    wrong.blankedCells += rows.filter(({ name, price }) => !name || !price).length;
    wrong.doubledRows += rows.length - shown.size;
    wrong.movedOverrides += rows.filter(
      (row) => (row.price === OVERRIDE) !== (row.name === marked.name),
    ).length;
    if (faults.size > 0) continue;
    const stale = items.filter(({ name, price }) => name !== marked.name && shown.get(name)?.price !== price);
    wrong.lateChanges += stale.length;
    for (const [name, count] of withdrawn) {
      withdrawn.set(name, count + 1);
      if (count > 0 && shown.has(name)) wrong.lateChanges++;
    }
  }
  site.close().closeAllConnections();
  return { wrong, ...counts };
}
