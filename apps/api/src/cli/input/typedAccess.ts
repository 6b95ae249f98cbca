import { loginOf, Rendering } from '../../sources/browser/Rendering.ts';
import { USUAL_SETTINGS } from '../../sources/crawling/CrawlSettings.ts';
import { Fetcher, followRedirects, type Fetched, type FetchOptions } from '../../sources/fetching/Fetcher.ts';
import { Session } from '../../sources/fetching/Session.ts';
import { States } from '../../sources/reaching/States.ts';
import { webAddress } from '../../sources/webAddress.ts';
import type { Reporter } from '../output/Reporter.ts';
import { credentialsOf } from './credentialsOf.ts';
import type { InputOptions } from './Inputs.ts';
import { networkFor } from './networkFor.ts';

export interface Access {
  /** Follows redirects. */
  get: (url: string, options: FetchOptions) => Promise<Fetched>;
  session: Session;
  states: States;
}

/** What a command that does not crawl gets its addresses with. It is closed when the command ends. */
export async function typedAccess(
  addresses: string[],
  flags: InputOptions,
  reporter: Reporter,
): Promise<Access> {
  const { proxy, browser, steps, render = USUAL_SETTINGS.render } = flags;
  const maxPages = flags.alone ? 1 : (flags.maxPages ?? USUAL_SETTINGS.maxPages);
  const network = networkFor(addresses, flags);
  const credentials = addresses.length > 0 ? credentialsOf(addresses[0], flags) : undefined;
  if (steps && addresses.length > 0) {
    const web = new (await import('../../sources/crawling/Web.ts')).Web({ network, proxy, browser });
    const { client, states, end } = await web.open({
      settings: { ...USUAL_SETTINGS, render, maxPages },
      credentials,
      steps: { ...steps, start: webAddress(addresses[0]) },
    });
    reporter.closeAtEnd(() => end().then(() => web.close()));
    return { get: client.get, session: client.session, states };
  }

  const fetcher = new Fetcher(network, proxy);
  const session = new Session(credentials);
  const rendering = new Rendering({
    mode: render,
    maxPages,
    network,
    proxy,
    browserPath: browser,
    ...loginOf(session),
  });
  const get: Access['get'] = (address, options) =>
    followRedirects(address, async (url) => {
      const fetched = await fetcher.getOnce(url, { ...options, headers: session.headersFor(url) });
      session.remember(fetched);
      return fetched;
    });
  reporter.closeAtEnd(() => fetcher.close());
  reporter.closeAtEnd(() => rendering.close());
  return { get, session, states: new States(rendering, get) };
}
