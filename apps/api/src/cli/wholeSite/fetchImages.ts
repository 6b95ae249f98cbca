import pMap from 'p-map';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import { MAX_ASSET_TOTAL_BYTES, MAX_ASSETS } from '../../sources/assetTypes.ts';
import { fetchAsset } from '../../sources/fetching/fetchAsset.ts';
import { withAccess } from '../input/withAccess.ts';
import type { Gathering } from './gatherSite.ts';

/** The client still keeps to each host's pace. */
const FILES_AT_ONCE = 8;

/** Gives `onAsset` each of the images that can be fetched, up to the limits of a crawl. */
export function fetchImages(urls: string[], { inputs, flags, reporter, onAsset }: Gathering): Promise<void> {
  const wanted = urls.filter(isWebAddress).slice(0, MAX_ASSETS);
  let [done, bytes] = [0, 0];
  return withAccess(inputs.paths, flags, async ({ client }) => {
    async function fetchOne(url: string): Promise<void> {
      const file = bytes < MAX_ASSET_TOTAL_BYTES ? await fetchAsset(client.get, url) : undefined;
      bytes += file?.bytes.length ?? 0;
      if (file) await onAsset?.(file);
      reporter.progress({ stage: 'Fetching images', done: ++done, total: wanted.length });
    }
    await pMap(wanted, fetchOne, { concurrency: FILES_AT_ONCE });
  });
}
