import { openDatabase } from '../../apps/api/dist/database/openDatabase.js';
import { inBatches } from '../../apps/api/dist/engine/collections.js';
import { issueSignInToken } from '../../apps/api/dist/workspace/access/tokens.js';
import { idOf } from '../../apps/api/dist/workspace/pages/idOf.js';
import { storePages } from '../../apps/api/dist/workspace/pages/storePages.js';
import { startServer } from '../../test/support/startServer.ts';

const PAGES_AT_ONCE = 500;
const projectId = idOf('bench', 'shop');

async function fill(prisma, pages, read) {
  const user = { email: 'bench@example.org', name: 'Bench', passwordHash: '' };
  const members = { create: { role: 'OWNER', user: { create: user } } };
  await prisma.project.create({ data: { id: projectId, name: 'Shop', members } });
  for (const batch of inBatches(pages, PAGES_AT_ONCE)) {
    const arrivals = batch.map((page) => ({ url: page.url, reading: read(page) }));
    await storePages(prisma, projectId, arrivals, false);
  }
}

/**
 * Runs work with a server on an embedded database that has one project. A new folder is first filled with what `read`
 * makes of each of `pages()`, which is far quicker than crawling them.
 */
export async function withStoredPages({ dataFolder, pages, read }, work) {
  const { prisma, close } = await openDatabase({ dataFolder, onLost: console.error });
  if ((await prisma.project.count()) === 0) await fill(prisma, pages(), read);
  const token = await issueSignInToken(prisma, (await prisma.user.findFirstOrThrow()).id);
  await close();

  const server = await startServer({ data: dataFolder });
  try {
    return await work({ server, owner: server.as(token), projectId });
  } finally {
    await server.stop();
  }
}
