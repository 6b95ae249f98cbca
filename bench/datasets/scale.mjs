// Times the search for datasets through the server, on the embedded database, beside the inference of the tree.
// Usage: npx tsx bench/datasets/scale.mjs PAGES FOLDER   (a new one, which is filled once and can be given again)
// It reads Linux's /proc.

import { readPageTask } from '../../apps/api/dist/workspace/pages/pageTasks.js';
import { shopPages } from '../../apps/api/src/engine/templates/shops.fixture.ts';
import { secondsOf } from '../support/figures.mjs';
import { processorMsOf } from '../support/processes.mjs';
import { withStoredPages } from '../support/withStoredPages.mjs';

const [size, dataFolder] = process.argv.slice(2);
// A list has six products.
const pages = () => shopPages('semantic', { products: Math.round((size * 6) / 7), pricesInLists: false });

await withStoredPages({ dataFolder, pages, read: readPageTask }, async ({ server, owner, projectId }) => {
  const { hierarchy } = await owner.read('project', projectId, 'hierarchy { method }');
  for (const job of hierarchy ? ['findDatasets'] : ['inferHierarchy', 'findDatasets']) {
    const before = processorMsOf(server.pid);
    const seconds = await secondsOf(() => owner.finish(job, { projectId }));
    const worked = (processorMsOf(server.pid) - before) / 1000;
    console.log(`${job}: ${seconds.toFixed(1)} s, ${worked.toFixed(1)} s of processor time`);
  }
  const found = 'pages { totalCount } proposals { count kind rule { name } }';
  console.log(JSON.stringify(await owner.read('project', projectId, found)));
});
