import { STATUS_CODES } from 'node:http';
import type { Readable } from 'node:stream';
import { LRUCache } from 'lru-cache/raw';
import { request, type Dispatcher } from 'undici';
import { addressOf, partsOf } from '../../engine/fragments.ts';
import { InputError, LimitError } from '../../engine/InputError.ts';
import { decompress } from '../decompress.ts';
import { MAX_PAGE_BYTES, tooLarge } from '../limits.ts';
import { parseContentType, type ContentType } from '../mediaTypes.ts';
import { readCapped } from '../readCapped.ts';
import { webAddress } from '../webAddress.ts';
import { allowedAddresses, checkForProxy } from './allowedAddresses.ts';
import { explainCut, explainFault, isMalformed, MalformedError } from './explainFault.ts';
import { guardedDispatcher } from './guardedDispatcher.ts';
import { hostOf, type Network } from './network.ts';
import { withMendedHead } from './withMendedHead.ts';

/** Also the name that robots.txt addresses us by. */
export const USER_AGENT = 'Siteloom/0.1 (a crawler run by one of its users; obeys robots.txt)';

/** RFC 9309 asks for at least five, and no working site needs more than a few. */
export const MAX_REDIRECTS = 10;

const TIMEOUT_SECONDS = 30;
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
/** A body that is not wanted is read and dropped if it is this short and quick, which keeps its connection. */
const DROPPED_BYTES = 64 * 1024;
const DROP_MS = 500;

export class TooSlowError extends LimitError {}

export interface FetchOptions {
  /** For one request: they are dropped at a redirect. Names are in lower case. */
  headers?: Record<string, string>;
  /** With one, the request is a POST. */
  body?: string | Uint8Array;
  /** Whether the body of an error is downloaded too. */
  readsErrors?: boolean;
  signal?: AbortSignal;
  /** A body of another type is not downloaded. */
  accepts?: (mediaType: string) => boolean;
  /** Holds both before and after decompression. */
  maxBytes?: number;
  /** For one request, from connecting to the last byte. */
  timeoutSeconds?: number;
}

export interface Fetched extends ContentType {
  url: string;
  status: number;
  ok: boolean;
  /** Empty unless the type is accepted, and the status is 2xx or errors are read. */
  bytes: Buffer;
  /** Where a redirect leads: absolute, with no anchor. */
  location?: string;
  /** By name in lower case. Of one that is repeated, the last. */
  headers: Record<string, string | undefined>;
  /** The Set-Cookie headers. */
  cookies: string[];
  /** From sending the request to the last byte of the answer. */
  milliseconds: number;
}

/**
 * The one client that every request goes through. A request that gets no whole answer throws an
 * `InputError` with the cause, which leaves it to the caller to name the address.
 */
export class Fetcher {
  readonly #agent: Dispatcher;
  /** For the few sites whose replies need mending. It takes a new connection for each request. */
  readonly #mendingAgent: Dispatcher;
  readonly #malformedOrigins = new LRUCache<string, true>({ max: 1000 });
  readonly #network: Network;
  readonly #isProxied: boolean;

  constructor(network: Network, proxy?: string) {
    this.#network = network;
    this.#isProxied = Boolean(proxy);
    this.#agent = guardedDispatcher(network, proxy);
    this.#mendingAgent = guardedDispatcher(network, proxy, withMendedHead);
  }

  /** Follows redirects, wherever the network allows. */
  get(url: string, options: Omit<FetchOptions, 'headers' | 'body'> = {}): Promise<Fetched> {
    return followRedirects(url, (hop) => this.getOnce(hop, options));
  }

  /** Makes one request, and gives a redirect back as it is. */
  async getOnce(url: string, options: FetchOptions = {}): Promise<Fetched> {
    const { signal, timeoutSeconds = TIMEOUT_SECONDS } = options;
    signal?.throwIfAborted();
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = setTimeout(abort, timeoutSeconds * 1000);
    signal?.addEventListener('abort', abort);
    try {
      return await this.#send(webAddress(url), { ...options, signal: stop.signal });
    } catch (error) {
      signal?.throwIfAborted();
      if (!stop.signal.aborted) throw explainFault(error, this.#isProxied);
      throw new TooSlowError(`The site took more than ${timeoutSeconds} seconds to answer.`);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }

  /** Throws if a request to `url` would now be refused. A name that leads nowhere passes: each request is checked too. */
  async checkAllowed(url: string): Promise<void> {
    try {
      await (this.#isProxied ? checkForProxy : allowedAddresses)(this.#network, hostOf(url));
    } catch (error) {
      if (error instanceof InputError) throw error;
    }
  }

  /** Ends all connections, and any request that is still under way. */
  async close(): Promise<void> {
    await Promise.all([this.#agent.destroy(), this.#mendingAgent.destroy()]);
  }

  async #request(url: string, options: FetchOptions): Promise<Dispatcher.ResponseData> {
    const { origin } = new URL(url);
    // What is posted must not be sent a second time.
    const mends = options.body !== undefined || this.#malformedOrigins.has(origin);
    try {
      return await request(url, {
        dispatcher: mends ? this.#mendingAgent : this.#agent,
        reset: mends || undefined,
        signal: options.signal,
        method: options.body === undefined ? 'GET' : 'POST',
        body: options.body,
        headers: {
          'user-agent': USER_AGENT,
          accept: 'text/html, */*;q=0.8',
          'accept-encoding': 'gzip, br',
          ...options.headers,
        },
      });
    } catch (error) {
      if (!isMalformed(error)) throw error;
      if (mends) throw new MalformedError(error);
      this.#malformedOrigins.set(origin, true);
      return this.#request(url, options);
    }
  }

  async #send(url: string, options: FetchOptions): Promise<Fetched> {
    const { accepts, readsErrors, maxBytes = MAX_PAGE_BYTES } = options;
    if (this.#isProxied) await checkForProxy(this.#network, hostOf(url));
    const start = performance.now();
    const { statusCode, body, ...response } = await this.#request(url, options);
    try {
      const headers = Object.fromEntries(
        Object.entries(response.headers).map(([name, value]) => [name, [value].flat().at(-1)]),
      );
      const type = parseContentType(headers['content-type']);
      const ok = statusCode >= 200 && statusCode < 300;
      const location = REDIRECT_STATUSES.has(statusCode) ? headers.location : undefined;
      const isRead = ok || (readsErrors && !location);
      const wanted = isRead && (accepts?.(type.mediaType) ?? true);
      if (!isRead)
        await body.dump({ limit: DROPPED_BYTES, signal: AbortSignal.timeout(DROP_MS) }).catch(() => {});
      return {
        url,
        status: statusCode,
        ok,
        ...type,
        bytes: wanted ? await readBody(body, headers['content-encoding'], maxBytes) : Buffer.alloc(0),
        location: location && targetOf(location, url),
        headers,
        cookies: [response.headers['set-cookie'] ?? []].flat(),
        milliseconds: Math.round(performance.now() - start),
      };
    } finally {
      // Dropping a body that was not read raises an error on it, which is of no interest.
      body.on('error', () => {}).destroy();
    }
  }
}

export class RedirectLoopError extends LimitError {
  constructor() {
    super(`It redirects more than ${MAX_REDIRECTS} times.`);
  }
}

export async function followRedirects(
  url: string,
  getOnce: (url: string) => Promise<Fetched>,
): Promise<Fetched> {
  let fetched = await getOnce(url);
  for (let redirects = 0; fetched.location; redirects++) {
    if (redirects === MAX_REDIRECTS) throw new RedirectLoopError();
    fetched = await getOnce(fetched.location);
  }
  return fetched;
}

export function describeStatus(status: number): string {
  return `The site answered ${status} (${STATUS_CODES[status] ?? 'an unknown status'}).`;
}

/** Header values arrive as Latin-1, and browsers read this one as UTF-8. They also carry a route along. */
function targetOf(location: string, url: string): string {
  const target = partsOf(webAddress(Buffer.from(location, 'latin1').toString(), url));
  return addressOf({ ...target, route: target.route || partsOf(url).route });
}

async function readBody(body: Readable, encoding: string | undefined, maxBytes: number): Promise<Buffer> {
  const bytes = await readCapped(body, maxBytes).catch((error: unknown) => {
    throw explainCut(error);
  });
  if (!bytes) throw new LimitError(tooLarge(maxBytes));
  return decompress(bytes, encoding?.toLowerCase() ?? '', maxBytes);
}
