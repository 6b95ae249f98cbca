import { isWebAddress } from '../../engine/isWebAddress.ts';
import { decodeText } from '../../sources/decodeText.ts';
import { fetchAsset, type Get } from '../../sources/fetching/fetchAsset.ts';
import { SiteSheets } from '../../sources/SiteSheets.ts';
import type { Reporter } from '../output/Reporter.ts';

const GONE = [404, 410];

/** Fetches a site's style sheets. It warns of one of the site's own that a browser would have had, and this has not. */
export function fetchedSheets(get: Get, starts: string[], reporter: Reporter): SiteSheets {
  const hosts = new Set(starts.map((url) => URL.parse(url)?.host));
  return new SiteSheets(async (address) => {
    if (!isWebAddress(address)) return undefined;
    let status = 0;
    const file = await fetchAsset(async (url, options) => {
      const fetched = await get(url, options);
      status = fetched.status;
      return fetched;
    }, address);
    if (!file && status !== 200 && !GONE.includes(status) && hosts.has(URL.parse(address)?.host))
      reporter.warn(`${address}: This style sheet could not be had, so values may hold text that it hides.`);
    return file && decodeText(file.bytes);
  });
}
