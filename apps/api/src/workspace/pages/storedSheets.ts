import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Transaction } from '../../database/openDatabase.ts';
import { decodeText } from '../../sources/decodeText.ts';
import { SiteSheets } from '../../sources/SiteSheets.ts';
import { versionAt } from './assets.ts';
import { idOf } from './idOf.ts';

const MAX_CACHED_CHARACTERS = 20_000_000;

/** By the id of the content, which is a hash of it. */
const texts = new LRUCache<string, string>({
  maxSize: MAX_CACHED_CHARACTERS,
  sizeCalculation: (css) => css.length + 1,
});

/** A project's style sheets, as they were for a page that was stored at that time. */
export function storedSheets(prisma: Transaction, projectId: string, time: Date): SiteSheets {
  // A saved file is the same whatever query its page adds to defeat caches.
  const idsOf = (address: string): string[] =>
    [address, address.split('?')[0]].map((url) => idOf(projectId, url));
  const contents = new DataLoader(async (addresses: readonly string[]) => {
    const versions = await prisma.assetVersion.findMany({
      where: { assetId: { in: addresses.flatMap(idsOf) }, mediaType: 'text/css' },
      orderBy: { lastSeenAt: 'asc' },
    });
    return addresses.map((address) =>
      idsOf(address)
        .flatMap(
          (id) =>
            versionAt(
              versions.filter(({ assetId }) => assetId === id),
              time,
            ) ?? [],
        )
        .at(0),
    );
  });
  return new SiteSheets(async (address) => {
    const id = (await contents.load(address))?.contentId;
    if (id === undefined) return undefined;
    const css =
      texts.get(id) ?? decodeText((await prisma.assetContent.findUniqueOrThrow({ where: { id } })).bytes);
    texts.set(id, css);
    return css;
  });
}
