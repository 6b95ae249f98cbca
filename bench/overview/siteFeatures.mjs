// What is done to a whole site. Each function answers with milliseconds, and fails if the result is wrong.

import { equal, ok } from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { extract, findDatasets, inferHierarchy } from '../../apps/api/dist/engine/index.js';
import { settled } from '../../test/support/catalogue.ts';
import { createProject } from '../../test/support/team.ts';
import { screensOf, timeScreens } from '../browser/timeScreens.mjs';
import { sendFiles } from '../support/sendFiles.mjs';
import { deliveryFeatures } from './deliveryFeatures.mjs';
import { whileServing } from './shopOf.mjs';

const QUERY = `records(where: [{ slot: "price", lt: 50 }], orderBy: { slot: "name" }) { totalCount nodes { values topicPath } }`;

export function siteFeatures(bench, shop) {
  const { owner } = bench;
  const { products, pages, lines, siteFile, rule, upload, project, run, withRecords, read } = shop;
  const hasEveryPage = (rows) => equal(rows.length, pages.length);
  async function holdsEveryPage(projectId) {
    equal((await owner.read('project', projectId, 'pages { totalCount }')).pages.totalCount, pages.length);
  }
  async function crawl(projectId, url) {
    await owner.finish('startCrawl', { projectId, url, settings: { assets: false } });
    await holdsEveryPage(projectId);
  }
  const files = pages.map(({ url, html }) => {
    const { pathname, search } = new URL(url);
    return { path: posix.join('.', pathname, search.slice(1), 'index.html'), text: html };
  });
  const backUp = () => bench.siteloom('backup', 'all.backup');
  const linesAt = async (url) =>
    String(await bench.download(url))
      .trim()
      .split('\n');

  return {
    'Site: crawl it, with its tree': {
      graphql: () =>
        whileServing(pages, (url) =>
          bench.time(
            (projectId) => crawl(projectId, url),
            () => createProject(owner),
          ),
        ),
      command: () =>
        whileServing(pages, (url) => bench.time(async () => hasEveryPage(await bench.siteloom('tree', url)))),
    },
    'Site: crawl it again, unchanged': {
      graphql: () =>
        whileServing(pages, async (url) => {
          const projectId = await createProject(owner);
          await crawl(projectId, url);
          return bench.time(
            () => crawl(projectId, url),
            () => settled(owner, projectId),
          );
        }),
    },
    'Site: import a folder, with its tree': {
      graphql: () =>
        bench.time(
          async (projectId) => {
            const { id: jobId } = await owner.call('startUpload', { projectId, baseUrl: pages[0].url }, 'id');
            await sendFiles(owner, jobId, files);
            await owner.finish('finishUpload', { jobId });
            await holdsEveryPage(projectId);
          },
          () => createProject(owner),
        ),
      command() {
        for (const { path, text } of files) bench.save(`saved/${path}`, text);
        return bench.time(async () =>
          hasEveryPage(await bench.siteloom('tree', 'saved', '--base-url', pages[0].url)),
        );
      },
    },
    'Site: import one file, with its tree': {
      graphql: () => bench.time(upload),
    },
    'Site: infer the tree': {
      graphql: () => bench.time(({ projectId }) => owner.finish('inferHierarchy', { projectId }), project),
      command: () => bench.time(async () => hasEveryPage(await bench.siteloom('tree', siteFile))),
      library: () => bench.time(() => hasEveryPage(inferHierarchy(pages))),
    },
    'Site: compare the tree’s methods': {
      graphql: () => bench.time(({ projectId }) => owner.finish('compareMethods', { projectId }), project),
    },
    'Site: find its datasets': {
      graphql: () => bench.time(({ projectId }) => owner.finish('findDatasets', { projectId }), project),
      library: () => bench.time(() => ok(findDatasets(pages).length > 0)),
    },
    'Site: harvest it': {
      graphql: () =>
        bench.time(async () => {
          const projectId = await bench.upload(lines);
          await settled(owner, projectId);
          const { proposals } = await owner.read('project', projectId, 'proposals { rule { id } }');
          const ruleId = proposals[0].rule.id;
          await owner.call('acceptRule', { ruleId });
          await run({ ruleId });
        }),
      command: () =>
        bench.time(async () =>
          equal(
            JSON.parse((await bench.siteloom('harvest', siteFile, '--out', 'harvested'))[0]).rows,
            products,
          ),
        ),
    },
    'Site: run a rule': {
      graphql: () => bench.time(run, project),
      command() {
        const file = bench.save('rule.json', JSON.stringify(rule()));
        return bench.time(async () =>
          equal((await bench.siteloom('extract', file, siteFile)).length, products),
        );
      },
      library: () =>
        bench.time((taught) => equal(pages.flatMap((page) => extract(taught, page)).length, products), rule),
    },
    'Site: filter and sort its records': {
      graphql: () =>
        bench.time(
          async ({ ruleId }) => ok((await owner.read('rule', ruleId, QUERY)).records.nodes.length > 0),
          withRecords,
        ),
    },
    'Site: download its records': {
      graphql: () =>
        bench.time(
          async ({ records }) => equal((await linesAt(records.downloadUrl)).length, 1 + products),
          async () => owner.read('rule', (await withRecords()).ruleId, 'records { downloadUrl }'),
        ),
    },
    'Site: open the slowest screen': {
      browser: async () =>
        Math.max(...Object.values(await timeScreens(bench, screensOf(await withRecords())))),
    },
    'Site: move a topic with its subtree': {
      async graphql() {
        const { hierarchy } = await read('hierarchy { root { children { nodes { id } } } }');
        const [moved, ...parents] = hierarchy.root.children.nodes;
        return bench.time(() =>
          owner.call('moveTopic', { pageId: moved.id, parentPageId: parents.pop().id }),
        );
      },
    },
    'Site: export the tree': {
      graphql: () =>
        bench.time(
          async ({ hierarchy }) => hasEveryPage((await linesAt(hierarchy.downloadUrl)).slice(1)),
          () => read('hierarchy { downloadUrl }'),
        ),
    },
    'Site: export its pages': {
      graphql: () =>
        bench.time(
          ({ warcUrl }) => bench.download(warcUrl),
          () => read('warcUrl'),
        ),
    },
    'Site: export it as Markdown': {
      graphql: () =>
        bench.time(
          async ({ hierarchy }) => ok((await bench.download(hierarchy.root.exportUrl)).includes('llms.txt')),
          () => read('hierarchy { root { exportUrl } }'),
        ),
      command: () => bench.time(() => bench.siteloom('export', siteFile, '--out', randomUUID())),
    },
    'Site: audit it': {
      graphql: () => bench.time(({ projectId }) => owner.finish('auditSite', { projectId }), project),
      command: () => bench.time(() => bench.siteloom('audit', siteFile, '--out', randomUUID())),
    },
    ...deliveryFeatures(bench, shop),
    'Back up all of the above': {
      command: () => bench.time(backUp, withRecords),
    },
    'Restore that to an embedded database': {
      async command() {
        await withRecords().then(backUp);
        return bench.time(() =>
          bench.siteloomWith({ DATABASE_URL: '' }, 'restore', 'all.backup', '--data', randomUUID()),
        );
      },
    },
  };
}
