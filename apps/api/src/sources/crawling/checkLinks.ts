import pMap from 'p-map';
import { acts, ACTS } from '../../engine/acts.ts';
import { chainFrom, isBrokenStatus, type Answer, type Answers } from '../../engine/audit/Answer.ts';
import type { SiteLinks } from '../../engine/audit/SiteLinks.ts';
import { InputError } from '../../engine/InputError.ts';
import { isWebAddress } from '../../engine/isWebAddress.ts';
import type { OnProgress } from '../../engine/Progress.ts';
import { namesOtherFile, siteOf } from '../addresses.ts';
import { describeStatus, MAX_REDIRECTS } from '../fetching/Fetcher.ts';
import { OutsideNetworkError } from '../fetching/network.ts';
import { ForbiddenError, type PoliteClient } from '../fetching/PoliteClient.ts';
import { UnreadRobotsError } from '../fetching/Robots.ts';
import type { CrawlSettings } from './CrawlSettings.ts';
import { plainAddress } from './plainAddress.ts';
import { Scope } from './Scope.ts';

/** The client still keeps to each host's pace. */
const CHECKS_AT_ONCE = 32;

export interface LinkCheck {
  client: PoliteClient;
  /** What the crawl excluded is not asked for here either. */
  settings: CrawlSettings;
  /** The sites whose images and files are checked, by `siteOf`. A crawl has asked for their pages. */
  sites: Set<string>;
  /** Which of the other addresses are checked too. */
  alsoChecks(url: string): boolean;
  onProgress: OnProgress;
}

/** Asks for the status of what pages link to and `answers` lacks, and adds it there. Nothing is downloaded. */
export async function checkLinks(
  { addresses, areImages }: SiteLinks,
  answers: Answers,
  { client, settings, sites, alsoChecks, onProgress }: LinkCheck,
): Promise<void> {
  const scope = new Scope([], { ...settings, include: [] });
  const isWanted = (url: string, isImage: boolean): boolean =>
    isWebAddress(url) &&
    !answers.has(url) &&
    (alsoChecks(url) || (sites.has(siteOf(url)) && (isImage || namesOtherFile(url)))) &&
    !scope.exclusionOf(url);
  const endOf = (address: number): string => chainFrom(addresses[address], answers).at(-1) ?? '';
  const wanted = [...addresses.keys()].filter((address) => isWanted(endOf(address), areImages[address]));
  let done = 0;
  async function check(address: number): Promise<void> {
    for (let hops = 0; hops <= MAX_REDIRECTS && isWanted(endOf(address), areImages[address]); hops++) {
      const url = endOf(address);
      answers.set(url, await ask(client, url));
    }
    onProgress({ stage: 'Checking links', done: ++done, total: wanted.length });
  }
  await pMap(wanted, check, { concurrency: CHECKS_AT_ONCE });
}

async function ask(client: PoliteClient, url: string): Promise<Answer> {
  if (acts(url, client.session.isSignedInAt(url))) return { status: null, cause: ACTS };
  try {
    const { status, location, ok } = await client.getOnce(url, { accepts: () => false });
    if (!location)
      return ok ? { status } : { status, cause: describeStatus(status), isBroken: isBrokenStatus(status) };
    // A site may redirect to the same address, in order to set a cookie or add a parameter.
    const redirect = plainAddress(location) ?? location;
    return redirect === url ? { status } : { status, redirect };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isUnasked = [ForbiddenError, OutsideNetworkError, UnreadRobotsError].some(
      (kind) => error instanceof kind,
    );
    return { status: null, cause: error.message, isBroken: !isUnasked };
  }
}
