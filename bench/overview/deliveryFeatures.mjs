// How a site's data reaches programs and agents. Each function answers with milliseconds, and fails if the result is wrong.

import { equal, ok } from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { harvest, read } from '../../apps/api/dist/fetch.js';
import { agentOverHttp, agentOverStdio } from '../../test/support/agents.ts';
import { importRule, settled } from '../../test/support/catalogue.ts';
import { serveReceiver } from '../../test/support/receiver.ts';
import { createProject } from '../../test/support/team.ts';
import { jsonLines } from './Bench.mjs';
import { uploadLines } from '../support/uploadLines.mjs';
import { whileServing } from './shopOf.mjs';

const CHEAP = { where: [{ column: 'price', test: 'lt', value: 50 }], order_by: 'price' };

export function deliveryFeatures(bench, { products, pages, lines, siteFile, rule, run, withRecords }) {
  const { owner, server } = bench;
  const productPath = new URL(pages.find(({ template }) => template === 'product').url).pathname.slice(1);
  const onSite = (work, prepare) =>
    whileServing(pages, (url) => bench.time((given) => work(url, given), prepare));
  const ofRule = (selection) => async () => owner.read('rule', (await withRecords()).ruleId, selection);

  /** Times a query by an agent, once `datasetOf` has given its dataset's id. */
  async function timeAgent(agent, datasetOf) {
    try {
      const dataset = await datasetOf();
      return await bench.time(async () =>
        ok((await agent.call('get_records', { dataset, ...CHEAP })).total > 0),
      );
    } finally {
      await agent.client.close();
    }
  }

  return {
    'Site: from its address to its rows': {
      graphql: () =>
        onSite(
          async (url, projectId) => {
            const asked = { url, projectId, waitSeconds: 600, settings: { assets: false } };
            const { datasets } = await owner.call('harvest', asked, 'datasets { records { totalCount } }');
            equal(datasets[0].records.totalCount, products);
          },
          () => createProject(owner),
        ),
      library: () => onSite(async (url) => equal((await harvest(url)).datasets[0].rows.length, products)),
    },
    'Site: read one page at its address': {
      graphql: () =>
        onSite(
          async (url) =>
            equal((await owner.call('readPage', { url: url + productPath }, 'kind')).kind, 'PRODUCT'),
          withRecords,
        ),
      command: () =>
        onSite(async (url) =>
          equal(JSON.parse(await bench.siteloom('read', url + productPath)).kind, 'product'),
        ),
      library: () => onSite(async (url) => equal((await read(url + productPath)).kind, 'product')),
    },
    'Site: its records as Parquet': {
      graphql: () =>
        bench.time(
          ({ records }) => bench.download(records.downloadUrl),
          ofRule('records { downloadUrl(format: PARQUET) }'),
        ),
      command() {
        const file = bench.save('rule.json', JSON.stringify(rule()));
        return bench.time(() => bench.siteloom('extract', file, siteFile, '--out', 'records.parquet'));
      },
    },
    'Site: download its changes': {
      graphql: () =>
        bench.time(
          async ({ changesUrl }) =>
            equal(
              String(await bench.download(changesUrl))
                .trim()
                .split('\n').length,
              1 + products,
            ),
          ofRule('changesUrl'),
        ),
    },
    'Site: from every price’s change to a webhook': {
      async graphql() {
        const [projectId, receiver] = await Promise.all([bench.upload(lines), serveReceiver()]);
        try {
          const ruleId = await importRule(owner, projectId, rule());
          await run({ ruleId });
          await settled(owner, projectId);
          const { secret } = await owner.call('createWebhook', { projectId, url: receiver.origin }, 'secret');
          let round = 0;
          return await bench.time(
            async (changed) => {
              await uploadLines(owner, projectId, changed);
              while (receiver.requests.length < round) await sleep(5);
              equal(receiver.messages('/', secret).at(-1).data.counts.changed, products);
            },
            () => {
              round++;
              return jsonLines(
                pages.map(({ url, html }) => ({ url, html: html.replaceAll('£', `£${round}`) })),
              );
            },
          );
        } finally {
          receiver.close();
        }
      },
    },
    'Site: an agent’s query': {
      async graphql() {
        const { token } = await owner.call('createApiToken', { name: 'Agent' }, 'token');
        return timeAgent(
          await agentOverHttp({ origin: server.origin, token }),
          async () => (await withRecords()).ruleId,
        );
      },
      command: () =>
        whileServing(pages, async (url) => {
          const agent = await agentOverStdio(['--network', '127.0.0.0/8']);
          return timeAgent(agent, async () => {
            let found;
            do found = await agent.call('find_datasets', { url, max_pages: pages.length });
            while (found.state === 'running');
            return found.site_data.datasets[0].id;
          });
        }),
    },
  };
}
