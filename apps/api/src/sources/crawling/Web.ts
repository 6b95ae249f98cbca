import { setMaxListeners } from 'node:events';
import { InputError } from '../../engine/InputError.ts';
import type { Steps } from '../../engine/steps/Step.ts';
import { loginOf, Rendering } from '../browser/Rendering.ts';
import type { CrawlSettings } from './CrawlSettings.ts';
import type { Credentials } from '../fetching/Credentials.ts';
import { Fetcher } from '../fetching/Fetcher.ts';
import type { HostLeases } from '../fetching/Host.ts';
import { Hosts } from '../fetching/Hosts.ts';
import type { Network } from '../fetching/network.ts';
import { PoliteClient } from '../fetching/PoliteClient.ts';
import { States } from '../reaching/States.ts';

export interface WebSettings {
  network: Network;
  /** The address of an outbound proxy. */
  proxy?: string;
  /** By default, Chromium is looked for on PATH. */
  browser?: string;
}

export interface AccessOptions {
  settings: Pick<CrawlSettings, 'concurrency' | 'delaySeconds' | 'render' | 'maxPages'>;
  credentials?: Credentials;
  /** With the address that they begin at. */
  steps?: Steps & { start: string };
  signal?: AbortSignal;
}

/** The HTTP client and the browser of one crawl. They share its cookies and its copies of robots.txt. */
export interface WebAccess {
  client: PoliteClient;
  rendering: Rendering;
  states: States;
  /** Aborted when the work that `withAccess` was given has ended, however it ended. */
  signal: AbortSignal;
}

/** All of a process's requests to sites go through this. */
export class Web {
  readonly fetcher: Fetcher;
  readonly #settings: WebSettings;
  readonly #hosts: Hosts;

  constructor(settings: WebSettings, leases?: HostLeases) {
    this.fetcher = new Fetcher(settings.network, settings.proxy);
    this.#settings = settings;
    this.#hosts = new Hosts(leases);
  }

  /** No request and no browser outlives `work`. */
  async withAccess<Result>(
    options: AccessOptions,
    work: (access: WebAccess) => Promise<Result>,
  ): Promise<Result> {
    const { end, ...access } = await this.open(options);
    return work(access).finally(end);
  }

  async open({
    settings,
    credentials,
    steps,
    signal: stopped,
  }: AccessOptions): Promise<WebAccess & { end: () => Promise<void> }> {
    const hasSteps = steps !== undefined && steps.login.length + steps.main.length > 0;
    const { Stepper } = hasSteps ? await import('../reaching/steps/Stepper.ts') : {};
    const { network, proxy, browser } = this.#settings;
    const ended = new AbortController();
    const signal = AbortSignal.any([ended.signal, ...(stopped ? [stopped] : [])]);
    // Each request that is under way or waiting listens.
    setMaxListeners(0, signal);
    const client = new PoliteClient({
      ...settings,
      fetcher: this.fetcher,
      hosts: this.#hosts,
      credentials,
      signal,
    });
    const rendering = new Rendering({
      mode: settings.render,
      maxPages: settings.maxPages,
      network,
      proxy,
      browserPath: browser,
      ...loginOf(client.session),
      allows: (url) => client.robots.allows(url),
      inTurn: (url, over, request) => client.inTurn(url, over, request),
    });
    const stepper = Stepper && steps && new Stepper({ client, rendering, signal, steps, start: steps.start });
    const end = (): Promise<void> => {
      ended.abort(new InputError('The crawl had ended.'));
      return rendering.close();
    };
    return { client, rendering, states: new States(rendering, client.get, signal, stepper), signal, end };
  }

  async close(): Promise<void> {
    await Promise.all([this.fetcher.close(), this.#hosts.close()]);
  }
}
