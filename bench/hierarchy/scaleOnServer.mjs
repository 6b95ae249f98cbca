// Times the tree of the made-up shop through the server, on the embedded database. It reads Linux's /proc.
// Usage: npx tsx bench/hierarchy/scaleOnServer.mjs FOLDER   (a new one, which is filled once and can be given again)

import { idOf } from '../../apps/api/dist/workspace/pages/idOf.js';
import { readPageTask } from '../../apps/api/dist/workspace/pages/pageTasks.js';
import { secondsOf } from '../support/figures.mjs';
import { childrenOf, megabytesOf, processorMsOf } from '../support/processes.mjs';
import { times } from '../support/times.mjs';
import { withStoredPages } from '../support/withStoredPages.mjs';
import { htmlOf, PAGES, urlOf } from './madeUpShop.mjs';

const ROWS = 'totalCount nodes { id name title pinned confidence childCount page { url title } }';

const shop = {
  dataFolder: process.argv[2],
  pages: () => times(PAGES, (page) => ({ page, url: urlOf(page) })),
  // What a crawl would have stored, but for the pages' source, which nothing here reads.
  read: ({ page, url }) => ({ ...readPageTask({ url, html: htmlOf(page) }), source: new Uint8Array() }),
};

function stepsOf({ owner, projectId }) {
  const pageId = (page) => idOf(projectId, urlOf(page));
  const ofTree = (fields) => owner.read('project', projectId, `hierarchy { ${fields} }`);
  const ofTopic = (page, fields) => owner.read('page', pageId(page), `topic { ${fields} }`);
  const move = (pages, parent) =>
    owner.call('moveTopics', { pageIds: pages.map(pageId), parentPageIds: [pageId(parent)] });
  const undo = () => owner.call('undo', { projectId });
  const leaves = times(1000, (index) => 90_000 + index);
  return {
    'infer and store': () => owner.finish('inferHierarchy', { projectId }),
    'open a topic': () => ofTopic(30, `children { ${ROWS} }`),
    'explain a topic': () => ofTopic(9000, 'reasons unlinked ancestors { id } candidates { topic { id } }'),
    '100 pages under the root': () => ofTopic(0, `descendants { ${ROWS} }`),
    search: () => ofTree(`topics(search: "item 9999") { ${ROWS} }`),
    'claim a review': () => owner.call('claimReview', { projectId }, 'id'),
    'move 8,421 pages in one subtree': () => move([1], 49_000),
    'undo that': undo,
    'move 1,000 pages': () => move(leaves, 2),
    'undo those': undo,
    picture: () => ofTree('picture { ids depths labels confidences pinned templates }'),
    'export CSV': async () => (await owner.get(`/files/trees/${projectId}?format=csv`)).text(),
  };
}

await withStoredPages(shop, async (setting) => {
  const server = setting.server.pid;
  const [database] = childrenOf(server);
  const results = {};
  for (const [name, step] of Object.entries(stepsOf(setting))) {
    const before = [server, database].map(processorMsOf);
    const seconds = await secondsOf(step);
    const [both, ofDatabase] = [server, database].map((pid, index) => processorMsOf(pid) - before[index]);
    results[name] = {
      ms: Math.round(1000 * seconds),
      'server CPU ms': both - ofDatabase,
      'database CPU ms': ofDatabase,
      'server peak MB': megabytesOf(server, { peak: true }),
      'database peak MB': megabytesOf(database, { peak: true }),
    };
  }
  console.table(results);
});
