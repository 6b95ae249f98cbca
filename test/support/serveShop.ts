import { shopPages, shopRoutes } from '../../apps/api/src/engine/templates/shops.fixture.ts';
import { serveNursery } from './nursery.ts';

/** Serves a made-up shop on loopback. Its `pages` can be edited meanwhile, and `before` can hold a request back. */
export async function serveShop(products: number, before?: (path: string) => unknown) {
  const site = await serveNursery(before);
  site.pages.clear();
  for (const [path, html] of Object.entries(
    shopRoutes(shopPages('themed', { products, origin: site.origin })),
  ))
    site.pages.set(path, html);
  return site;
}
