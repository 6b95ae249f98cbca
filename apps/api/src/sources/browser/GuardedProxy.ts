import { randomUUID } from 'node:crypto';
import type { LookupAddress, lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { RequestError, Server, type PrepareRequestFunctionOpts } from 'proxy-chain';
import { InputError } from '../../engine/InputError.ts';
import { allowedAddresses, checkForProxy } from '../fetching/allowedAddresses.ts';
import type { RenderOptions } from './RenderOptions.ts';

/** Bounds the memory for refusals, since a page's scripts can request any number of hosts. */
const MAX_REFUSALS = 1000;

/**
 * The browser's only way out. It connects to the very addresses that it has checked, so a name cannot resolve
 * one way for the check and another for the connection. Its password keeps out the machine's other users,
 * and the requests that Chromium makes on its own account.
 */
export class GuardedProxy {
  readonly login = { username: 'siteloom', password: randomUUID() };
  /** Why a host was not reached, by its name. */
  readonly refusals = new Map<string, string>();
  readonly #server: Server;

  constructor({ network, proxy }: Pick<RenderOptions, 'network' | 'proxy'>) {
    this.#server = new Server({
      host: '127.0.0.1',
      port: 0,
      prepareRequestFunction: async ({ password, hostname }: PrepareRequestFunctionOpts) => {
        if (password !== this.login.password) return { requestAuthentication: true };
        const host = hostname.replace(/^\[|\]$/g, '');
        try {
          if (!proxy) return { dnsLookup: answerWith(await allowedAddresses(network, host)) };
          await checkForProxy(network, host);
          return { upstreamProxyUrl: proxy };
        } catch (error) {
          throw this.#refuse(hostname, error);
        }
      },
    });
  }

  /** Starts the proxy, and answers with its address. */
  async listen(): Promise<string> {
    await this.#server.listen();
    return `http://127.0.0.1:${this.#server.port}`;
  }

  close(): Promise<void> {
    return this.#server.close(true);
  }

  #refuse(hostname: string, error: unknown): RequestError {
    if (!(error instanceof InputError)) return new RequestError('No host has that name.', 502);
    if (this.refusals.size === MAX_REFUSALS) this.refusals.clear();
    this.refusals.set(hostname, error.message);
    return new RequestError('That address is outside the allowed network.', 403);
  }
}

function answerWith(addresses: LookupAddress[]): typeof lookup {
  const answer: LookupFunction = (_host, { all }, callback) =>
    all ? callback(null, addresses) : callback(null, addresses[0].address, addresses[0].family);
  // proxy-chain asks for all the overloads of `dns.lookup`, and only hands it to a socket.
  return answer as typeof lookup;
}
