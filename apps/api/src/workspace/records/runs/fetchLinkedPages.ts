import { isWebAddress } from '../../../engine/isWebAddress.ts';
import { plainAddress } from '../../../sources/crawling/plainAddress.ts';
import { siteOf } from '../../../sources/addresses.ts';
import { fetchPages } from '../../crawls/fetchPages.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { inferTree, lastSettings } from '../../topics/inference/inferTree.ts';
import { linkedPages } from './linkedPages.ts';

/**
 * Fetches the linked pages that the project lacks, and with `refresh` also those that no crawl of it reaches.
 * Only sites that it has crawled are asked, so uploaded pages cause no request.
 */
export async function fetchLinkedPages(
  job: RunningJob,
  links: string[],
  { refresh }: { refresh?: boolean },
): Promise<void> {
  const { workspace, projectId } = job;
  const { prisma } = workspace;
  const crawls = await prisma.crawl.findMany({ where: { projectId }, select: { id: true, url: true } });
  if (crawls.length === 0) return;
  const sites = new Set(crawls.map(({ url }) => siteOf(url)));

  const find = await linkedPages(job);
  const reached = await prisma.address.findMany({
    where: {
      crawlId: { in: crawls.map(({ id }) => id) },
      state: { in: ['FETCHED', 'ALIAS', 'FAILED', 'FILE'] },
    },
    select: { url: true },
  });
  const addresses = new Set(
    links.flatMap((link) => {
      const page = find(link);
      if (!page) return plainAddress(link) ?? [];
      return refresh && !page.removed ? page.url : [];
    }),
  );
  for (const { url } of reached) addresses.delete(url);
  const wanted = [...addresses].filter((url) => isWebAddress(url) && sites.has(siteOf(url)));
  if (wanted.length === 0) return;

  const countPages = (): Promise<number> => prisma.page.count({ where: { projectId } });
  const had = await countPages();
  await fetchPages(job, wanted);
  // A record's topic comes from its page's place in the tree.
  if ((await countPages()) > had) await job.write(await inferTree(job, await lastSettings(job)));
}
