import { USUAL_SETTINGS, type CrawlSettings } from '../../sources/crawling/CrawlSettings.ts';
import { Web, type WebAccess } from '../../sources/crawling/Web.ts';
import { webAddress } from '../../sources/webAddress.ts';
import type { CrawlFlags } from './crawlFlags.ts';
import { credentialsOf } from './credentialsOf.ts';
import { networkFor } from './networkFor.ts';

export function settingsOf(flags: CrawlFlags): CrawlSettings {
  return { ...USUAL_SETTINGS, ...flags, delaySeconds: flags.delay ?? 0 };
}

/** Does work with access to the web as the options set it. `typed` are the addresses that the user gave, if any. */
export async function withAccess<Result>(
  typed: string[],
  flags: CrawlFlags,
  work: (access: WebAccess) => Promise<Result>,
): Promise<Result> {
  const credentials = typed.length > 0 ? credentialsOf(typed[0], flags) : undefined;
  const urls = typed.map((url) => webAddress(url));
  const web = new Web({ ...flags, network: networkFor(urls, flags) });
  const steps = flags.steps && urls.length > 0 ? { ...flags.steps, start: urls[0] } : undefined;
  try {
    return await web.withAccess(
      { settings: settingsOf(flags), credentials, steps, signal: flags.signal },
      work,
    );
  } finally {
    await web.close();
  }
}
