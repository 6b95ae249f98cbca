import { withRecords } from '../records/withRecords.mjs';
import { uploadLines } from '../support/uploadLines.mjs';

const productPage = (_, id) => ({
  url: `https://shop.example/p/${id}`,
  html: `<title>Product ${id}</title><nav><a href="/">Shop</a></nav><h1>Product ${id}</h1><p>Code ${id * 7}</p>`,
});

/** A catalogue with a page and a record for each product, its tree, and no job left running. */
export async function largeProject(owner, productCount) {
  const { projectId, ruleId } = await withRecords(owner, productCount);
  const lines = Array.from({ length: productCount }, productPage).map((page) => JSON.stringify(page));
  await uploadLines(owner, projectId, lines.join('\n'));

  const { jobs } = await owner.read('project', projectId, 'jobs { nodes { id } }');
  for (const { id } of jobs.nodes) await owner.updatesOf(id);
  return { projectId, ruleId };
}
