import { setTimeout as sleep } from 'node:timers/promises';
import type { LRUCache } from 'lru-cache/raw';
import type { CDPSession } from 'playwright-core';
import { partsOf } from '../../engine/fragments.ts';
import { LimitError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import { domainOf } from '../addresses.ts';
import { PASSWORD_IN_ADDRESS, spellingsOf } from '../fetching/Credentials.ts';
import { isPassing } from '../fetching/PoliteClient.ts';
import { FORBIDDEN } from '../fetching/Robots.ts';
import type { GuardedProxy } from './GuardedProxy.ts';
import { isPostback, mayChange, mayFollowPress, type PageRequest, type Press } from './mayFollowPress.ts';
import type { RenderOptions } from './RenderOptions.ts';
import { LONG_POLL_MS, RequestPacer, type TurnOptions } from './RequestPacer.ts';

const MAX_MEGABYTES = 100;
const MAX_REQUESTS = 2000;

const POLL_MS = 25;
/** How many of a page's replies of JSON are looked at, as the source of its list. */
const MAX_JSON_REPLIES = 20;

const DATA = new Set(['XHR', 'Fetch']);
const BRINGS_CONTENT = new Set(['Script', ...DATA]);
const CACHED = new Set(['Script', 'Stylesheet']);
const AWAITED = new Set([...BRINGS_CONTENT, 'Stylesheet', 'Document']);

/** Kinds of request that add no text to a page, and so are not sent. */
const NOT_LOADED = new Set([
  'Media',
  'Font',
  'Ping',
  'Prefetch',
  'Manifest',
  'TextTrack',
  'CSPViolationReport',
]);

/** Sent in place of every image. If images failed, pages would replace their addresses with a placeholder's. */
const BLANK_IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"/>';

export interface TrafficOptions extends RenderOptions, TurnOptions {
  guard: GuardedProxy;
  /** The scripts and style sheets that the tab's context has loaded before, and so has in its cache. */
  cached: LRUCache<string, true>;
  /** Ends the rendering of this page. */
  fail(error: Error): void;
}

interface Paused {
  requestId: string;
  /** Its id in the events of `Network`. */
  networkId?: string;
  frameId: string;
  resourceType: string;
  request: PageRequest & { headers: Record<string, string> };
}

/**
 * Decides on each request of one tab. It uses Chromium's own protocol, since Playwright would carry added
 * headers along a redirect to another host, and would offer the proxy's password to any site that asks for one.
 */
export class Traffic {
  /** Set once a button has been pressed. */
  press: Press | undefined;
  /** Where a script tried to send the tab, which stays on its page. */
  redirect: string | undefined;
  /** The same, after a press. */
  pressedTo: string | undefined;
  /** Whether a request for data has been kept back after a press, and whether one has failed. The presser resets them. */
  withheld = false;
  hasFailed = false;
  /** Whether the page has opened a WebSocket, whose messages cannot be checked as requests are. */
  hasSocket = false;
  /** The first script or data that the page's own site failed to give, for a cause that may pass. */
  setback: { url: string; status: number } | undefined;
  /** The first script or data of the page's own site that robots.txt kept from it. */
  forbidden: string | undefined;
  /** The status of the tab's document. */
  status = 200;
  /** Whether the last step has sent the tab to another document, and why it could not go where it was sent. */
  hasNavigated = false;
  obstacle: string | undefined;
  #isStepping = false;
  #password: { spellings: string[]; mayReceive(url: string): boolean } | undefined;
  readonly #session: CDPSession;
  readonly #page: Page;
  readonly #options: TrafficOptions;
  readonly #pacer: RequestPacer;
  readonly #startTimes = new Map<string, number>();
  readonly #known = new Set<string>();
  readonly #hosts = new Set<string>();
  /** By their ids, the requests for data that would be the same without a browser, and those of them that gave JSON. */
  readonly #repeatable = new Map<string, string>();
  readonly #jsonIds: string[] = [];
  #mainFrameId: string | undefined;
  #lastActive = 0;
  #requestCount = 0;
  #bytes = 0;

  constructor(session: CDPSession, page: Page, options: TrafficOptions) {
    this.#session = session;
    this.#page = page;
    this.#options = options;
    this.#pacer = new RequestPacer(options);
  }

  async start(): Promise<void> {
    // Answering fails when the tab has closed in the meantime.
    const session = this.#session;
    session.on('Fetch.requestPaused', (paused) => this.#answer(paused).catch(() => {}));
    session.on('Fetch.authRequired', ({ requestId, authChallenge }) =>
      this.#authenticate(requestId, authChallenge.source === 'Proxy').catch(() => {}),
    );
    session.on('Network.requestWillBeSent', ({ requestId, loaderId, type = '', request }) => {
      const hasToken = Object.keys(request.headers).some((name) => /auth|key|token/i.test(name));
      if (DATA.has(type) && request.method === 'GET' && !hasToken)
        this.#repeatable.set(requestId, request.url);
      // A web worker's script has no loader, and Chromium never reports that it has finished.
      if (loaderId && AWAITED.has(type)) this.#startTimes.set(requestId, this.#options.clock.now());
    });
    session.on(
      'Network.responseReceived',
      ({ requestId, type, frameId, response: { url, status, mimeType } }) => {
        if (type === 'Document' && frameId === this.#mainFrameId && status !== 204) this.status = status;
        if (status === 200 && mimeType.endsWith('json') && this.#repeatable.has(requestId))
          this.#jsonIds.push(requestId);
        if (status >= 400 && status !== 404 && (DATA.has(type) || type === 'Document') && this.#isOwn(url))
          this.hasFailed = true;
        if (isPassing(status) && this.#isOwnContent(type, url)) this.setback ??= { url, status };
      },
    );
    session.on('Network.loadingFinished', ({ requestId }) => this.#end(requestId));
    session.on('Network.loadingFailed', ({ requestId, type, errorText }) => {
      const isFault = !/BLOCKED|ABORTED/.test(errorText);
      if (isFault && DATA.has(type)) this.hasFailed = true;
      if (isFault && type === 'Document')
        this.obstacle ??= this.refusal ?? `The site gave no answer (${errorText}).`;
      this.#end(requestId);
    });
    session.on('Network.dataReceived', ({ dataLength }) => this.#count(dataLength));
    session.on('Network.webSocketCreated', () => (this.hasSocket = true));
    session.on('Network.webSocketFrameReceived', ({ response }) => this.#count(response.payloadData.length));
    await session.send('Network.enable');
    await session.send('Fetch.enable', { handleAuthRequests: true });
  }

  /** Waits until nothing has been loading for `quietMs`, or until it is late. */
  async quiet(quietMs: number): Promise<void> {
    const { clock, signal } = this.#options;
    this.#lastActive = clock.now();
    while (clock.now() < this.#lastActive + quietMs && !clock.isLate) {
      await sleep(POLL_MS, undefined, { signal });
      if (this.#isLoading) this.#lastActive = clock.now();
    }
  }

  /** Waits only if something is loading. */
  async idle(): Promise<void> {
    if (this.#isLoading) await this.quiet(2 * POLL_MS);
  }

  /** Someone has asked for what follows. So the tab may leave its page, and send what a press of ours may not. */
  beginStep(): void {
    this.#isStepping = true;
    this.hasNavigated = false;
    this.obstacle = this.redirect = undefined;
  }

  endSteps(): void {
    this.#isStepping = false;
  }

  /** From now on, other sites are sent nothing that could hold the password. */
  guardPassword(password: string, mayReceive: (url: string) => boolean): void {
    this.#password = { spellings: spellingsOf(password), mayReceive };
  }

  restartCounts(): void {
    this.#requestCount = this.#bytes = 0;
  }

  /** The replies of JSON that the page has had so far. */
  async jsonReplies(): Promise<{ url: string; body: string }[]> {
    const replies = this.#jsonIds.slice(0, MAX_JSON_REPLIES).map(async (requestId) => {
      // Chromium drops a large body, or one that the page never read.
      const reply = await this.#session.send('Network.getResponseBody', { requestId }).catch(() => undefined);
      const body = reply?.base64Encoded ? Buffer.from(reply.body, 'base64').toString() : reply?.body;
      return { url: this.#repeatable.get(requestId) ?? '', body: body ?? '' };
    });
    return Promise.all(replies);
  }

  get #isLoading(): boolean {
    const now = this.#options.clock.now();
    return [...this.#startTimes.values()].some((start) => now - start < LONG_POLL_MS);
  }

  /** Why a host that the page asked for was not reached, if one was not. */
  get refusal(): string | undefined {
    return [...this.#hosts].map((host) => this.#options.guard.refusals.get(host)).find(Boolean);
  }

  async #answer(paused: Paused): Promise<unknown> {
    const { requestId, frameId, resourceType, request } = paused;
    const turnsPage = this.press === 'turning' && isPostback(request) && this.#isOwn(request.url);
    const isStep = this.#isStepping && resourceType === 'Document' && frameId === this.#mainFrameId;
    if (resourceType === 'Document' && !turnsPage && !isStep)
      return this.#navigate(requestId, frameId, request);
    this.hasNavigated ||= isStep;
    // The tab's icon has no type of its own.
    if (
      resourceType === 'Image' ||
      (resourceType === 'Other' && request.headers.Accept?.startsWith('image/'))
    )
      return this.#fulfil(requestId, 'image/svg+xml', BLANK_IMAGE);
    if (this.#leaksPassword(resourceType, request) || !(await this.#admits(resourceType, request))) {
      if (isStep) {
        this.obstacle ??= FORBIDDEN;
        return this.#stay(requestId);
      }
      return this.#session.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    }
    await this.#waitForTurn(paused);
    const headers = new Headers(request.headers);
    const { cookie: _, ...login } = (await this.#options.headersFor?.(request.url)) ?? {};
    for (const [name, value] of Object.entries(login)) headers.set(name, value);
    return this.#session.send('Fetch.continueRequest', {
      requestId,
      headers: [...headers].map(([name, value]) => ({ name, value })),
    });
  }

  /** The page itself has been fetched already. */
  #navigate(requestId: string, frameId: string, { url, method }: PageRequest): Promise<unknown> {
    if (!this.#mainFrameId) {
      this.#mainFrameId = frameId;
      return this.#fulfil(requestId, 'text/html; charset=utf-8', this.#page.html);
    }
    if (frameId === this.#mainFrameId && url !== partsOf(this.#page.url).document) {
      if (!this.press) this.redirect ??= url;
      else if (method === 'GET' && this.press === 'turning') this.pressedTo ??= url;
    }
    if (frameId === this.#mainFrameId && method !== 'GET') this.withheld = true;
    return this.#stay(requestId);
  }

  /** "No content" leaves a tab, or a frame in it, as it is. */
  #stay(requestId: string): Promise<unknown> {
    return this.#session.send('Fetch.fulfillRequest', { requestId, responseCode: 204, body: '' });
  }

  /** A script can disguise it, so another site is sent no body at all, and is asked for no data. */
  #leaksPassword(resourceType: string, { url, method, postData = '' }: PageRequest): boolean {
    if (!this.#password) return false;
    const holds = (text: string): boolean =>
      this.#password?.spellings.some((spelling) => text.includes(spelling)) ?? false;
    const { search, origin } = new URL(url);
    if (this.#password.mayReceive(url)) {
      const isWritten =
        resourceType === 'Document' &&
        this.#password.spellings.some((spelling) => `${search}&`.includes(`=${spelling}&`));
      if (isWritten) this.obstacle ??= PASSWORD_IN_ADDRESS;
      return isWritten;
    }
    const isHeld = holds(url.slice(origin.length) + postData);
    if (isHeld && !CACHED.has(resourceType))
      this.obstacle ??= `The password is sent only to its own site, and not to ${origin}.`;
    return isHeld || method !== 'GET' || !(CACHED.has(resourceType) || resourceType === 'Document');
  }

  async #admits(resourceType: string, request: PageRequest): Promise<boolean> {
    const { protocol, hostname, origin, pathname } = new URL(request.url);
    if (!/^https?:$/.test(protocol) || NOT_LOADED.has(resourceType)) return false;
    if (++this.#requestCount > MAX_REQUESTS) return false;
    // Opening a route is as much as pressing its link.
    const mayAct = this.press
      ? resourceType !== 'Document' && !mayFollowPress(this.press, request, this.#known)
      : !this.#isStepping &&
        request.method !== 'GET' &&
        partsOf(this.#page.url).route !== '' &&
        mayChange(request);
    if (mayAct) {
      this.withheld ||= DATA.has(resourceType) && this.#isOwn(request.url);
      return false;
    }
    if (!this.press) this.#known.add(origin + pathname);
    this.#hosts.add(hostname);
    if ((await this.#options.allows?.(request.url).catch(() => true)) ?? true) return true;
    if (!this.#isOwnContent(resourceType, request.url)) return false;
    this.forbidden ??= request.url;
    this.hasFailed = true;
    return false;
  }

  /** Other sites' hosts are not paced: they get only a request or two for a page, as from any visitor. */
  async #waitForTurn({ networkId, resourceType, request: { url } }: Paused): Promise<void> {
    const { cached } = this.#options;
    if (!networkId || !AWAITED.has(resourceType) || !this.#isOwn(url) || cached.get(url)) return;
    await this.#pacer.take(networkId, url);
    if (CACHED.has(resourceType)) cached.set(url, true);
  }

  #isOwn(url: string): boolean {
    return domainOf(url) === domainOf(this.#page.url);
  }

  /** Failures on other sites' hosts are ignored, since they are mostly counters and advertisements. */
  #isOwnContent(resourceType: string, url: string): boolean {
    return BRINGS_CONTENT.has(resourceType) && this.#isOwn(url);
  }

  #fulfil(requestId: string, type: string, text: string): Promise<unknown> {
    return this.#session.send('Fetch.fulfillRequest', {
      requestId,
      responseCode: 200,
      responseHeaders: [{ name: 'content-type', value: type }],
      body: Buffer.from(text).toString('base64'),
    });
  }

  #authenticate(requestId: string, isProxy: boolean): Promise<unknown> {
    return this.#session.send('Fetch.continueWithAuth', {
      requestId,
      authChallengeResponse: isProxy
        ? { response: 'ProvideCredentials', ...this.#options.guard.login }
        : { response: 'CancelAuth' },
    });
  }

  #end(requestId: string): void {
    this.#pacer.end(requestId);
    if (this.#startTimes.delete(requestId)) this.#lastActive = this.#options.clock.now();
  }

  #count(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > MAX_MEGABYTES * 1_000_000) {
      this.#options.fail(new LimitError(`It loads more than the limit of ${MAX_MEGABYTES} MB.`));
    }
  }
}
