import type { KnownPage, Past } from '../../sources/crawling/PageJudge.ts';
import type { Actor } from '../node/Workspace.ts';
import { idOf } from '../pages/idOf.ts';
import { loadSources, unpackSource } from '../pages/loadVersions.ts';
import { findLossTask, type PackedCrawledPage } from './crawlTasks.ts';

/** What a project's addresses gave before: its stored pages. */
export function storedPast({ workspace: { prisma, engine }, projectId }: Actor): Past<PackedCrawledPage> {
  return {
    loginAdvice: 'Enter it again under “Crawl settings”, or with updateCrawl. The stored pages are kept.',
    async recall(urls) {
      const pages = await prisma.page.findMany({
        where: { id: { in: urls.map((url) => idOf(projectId, url)) }, removed: false },
        select: { id: true, url: true, versionId: true, note: true, doubt: true, doubtedSince: true },
      });
      return new Map(
        pages.map((stored): [string, KnownPage<PackedCrawledPage>] => [
          stored.url,
          {
            lastedMs: (cause) => lastedMsOf(stored, cause),
            async lossIn({ url, reading, note }, fit) {
              if (idOf(stored.id, reading.digest) === stored.versionId) return undefined;
              const [before] = await loadSources(prisma, [stored.versionId]);
              const now = { url, html: await unpackSource(reading.source) };
              return engine.run(findLossTask, {
                before,
                now,
                fit,
                isIncomplete: !!note && note !== stored.note,
              });
            },
          },
        ]),
      );
    },
  };
}

/** For how long a page has been doubted for this cause. Null if it is not. */
export function lastedMsOf(
  { doubt, doubtedSince }: { doubt: string | null; doubtedSince: Date | null },
  cause: string | null,
): number | null {
  return doubtedSince && doubt === cause ? Date.now() - doubtedSince.getTime() : null;
}
