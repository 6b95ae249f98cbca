import { AddressBook } from '../../../engine/hierarchy/site/AddressBook.ts';
import { plainAddress } from '../../../sources/crawling/plainAddress.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import type { RunPage } from './pagesOfRun.ts';

export interface LinkedPage extends RunPage {
  removed: boolean;
  goneAt: Date | null;
}

/** Gives a function that finds the project's page for a link, however that is spelt. */
export async function linkedPages({
  workspace,
  projectId,
}: RunningJob): Promise<(link: string) => LinkedPage | undefined> {
  // Of two spellings, the first is found: so those that are shown come first.
  const pages = await workspace.prisma.$queryRaw<(LinkedPage & { aliases: string[] })[]>`
    SELECT id AS "pageId", "versionId", url, position, coalesce(aliases, '{}') AS aliases, removed, "goneAt" FROM "Page"
    WHERE "projectId" = ${projectId}::uuid ORDER BY removed OR "goneAt" IS NOT NULL, position`;
  const book = new AddressBook(pages);
  const shownAt = new Map(
    pages
      .filter(({ removed, goneAt }) => !removed && !goneAt)
      .flatMap((page) => page.aliases.map((alias) => [alias, page])),
  );
  const find = (url: string): LinkedPage | undefined => shownAt.get(url) ?? pages[book.find(url)];
  return (link) => find(link) ?? find(plainAddress(link) ?? link);
}
