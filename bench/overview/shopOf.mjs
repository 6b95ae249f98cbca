import { equal } from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { learn, typeSlot } from '../../apps/api/dist/engine/index.js';
import { productsOf, shopPages, shopRoutes } from '../../apps/api/src/engine/templates/shops.fixture.ts';
import { importRule, settled } from '../../test/support/catalogue.ts';
import { jsonLines, lazy } from './Bench.mjs';

export async function whileServing(pages, work) {
  const routes = shopRoutes(pages);
  const site = http.createServer(({ url }, response) =>
    response.writeHead(url in routes ? 200 : 404, { 'content-type': 'text/html' }).end(routes[url]),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work(`http://127.0.0.1:${site.address().port}/`);
  } finally {
    site.close().closeAllConnections();
  }
}

/** A made-up shop: its pages, a rule for them, and a project that has both. */
export function shopOf(bench, products) {
  const { owner } = bench;
  const pages = shopPages('themed', { products, pageSize: 24 });
  const lines = jsonLines(pages.map(({ url, html }) => ({ url, html })));
  const siteFile = bench.save('site.jsonl', lines);
  const rule = lazy(() => {
    const examples = productsOf(3).map(({ path, name, price, maker, code }) => ({
      _url: new URL(path, pages[0].url).href,
      name,
      price,
      maker,
      code,
    }));
    const taught = learn(
      examples,
      pages.filter(({ url }) => examples.some(({ _url }) => _url === url)),
    );
    return typeSlot(taught, taught.slots.find(({ name }) => name === 'price').id, 'money');
  });

  let imported;
  const upload = async () => (imported = await bench.upload(lines));
  const project = lazy(async () => {
    const projectId = imported ?? (await upload());
    await settled(owner, projectId);
    return { projectId, ruleId: await importRule(owner, projectId, rule()) };
  });
  async function run({ ruleId }) {
    await owner.finish('runRule', { ruleId });
    equal((await owner.read('rule', ruleId, 'run { recordCount }')).run.recordCount, products);
  }
  const withRecords = lazy(() => project().then(run).then(project));
  const read = async (selection) => owner.read('project', (await project()).projectId, selection);
  return { products, pages, lines, siteFile, rule, upload, project, run, withRecords, read };
}
