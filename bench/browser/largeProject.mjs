import { once } from 'node:events';
import http from 'node:http';
import { settled } from '../../test/support/catalogue.ts';
import { withRecords } from '../records/withRecords.mjs';
import { times } from '../support/times.mjs';
import { uploadLines } from '../support/uploadLines.mjs';

const INDEXES = 100;

const TRAIL = '<nav aria-label="Breadcrumb"><a href="/">Shop</a> <a href="/shelf-0/">Shelf 0</a></nav>';

/** One in ten says that it is on the first shelf, which so has many children, and on which the methods differ. */
const productPage = (id) => ({
  url: `https://shop.example/p/${id}`,
  html: `<title>Product ${id}</title>${id % 10 ? '' : TRAIL}<h1>Product ${id}</h1><p>Code ${id * 7}</p>`,
});

/** Crawls the indexes of an archive, and stops with so many addresses in its queue. */
async function crawlIndexes(owner, projectId, addressCount) {
  const archive = http.createServer(({ url }, response) => {
    const paths =
      url === '/'
        ? times(INDEXES, (index) => `/index-${index}/`)
        : times(addressCount / INDEXES, (entry) => `${url}entry-${entry}`);
    const links = paths.map((path) => `<li><a href="${path}">${path}</a>`).join('');
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<title>Archive ${url}</title><ul>${links}</ul>`);
  });
  await once(archive.listen(0, '127.0.0.1'), 'listening');
  try {
    const url = `http://127.0.0.1:${archive.address().port}/`;
    await owner.finish('startCrawl', {
      projectId,
      url,
      maxPages: 1 + INDEXES,
      settings: { render: Symbol('NEVER') },
    });
  } finally {
    archive.close().closeAllConnections();
  }
}

/** A catalogue with a page and a record for each product, a crawl, a tree whose methods are compared, an audit, and no job running. */
export async function largeProject(owner, productCount) {
  const { projectId, ruleId } = await withRecords(owner, productCount);
  await crawlIndexes(owner, projectId, productCount);
  await uploadLines(
    owner,
    projectId,
    times(productCount, (id) => JSON.stringify(productPage(id))).join('\n'),
  );
  await owner.finish('compareMethods', { projectId });
  await owner.finish('auditSite', { projectId });
  await settled(owner, projectId);
  return { projectId, ruleId };
}
