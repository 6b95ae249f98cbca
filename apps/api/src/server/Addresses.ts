import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
import os from 'node:os';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** The addresses that the server answers to. */
export class Addresses {
  /** Where it listens, as an origin that can be opened. */
  readonly listening: string;
  /** Where people reach it. */
  readonly public: string;
  /** The other origins whose pages may call it, with a token. */
  readonly named: string[];
  readonly #hostNames: string[];

  constructor(host: string, port: number, publicUrl?: string, allowedOrigins: string[] = []) {
    const everywhere = EVERY_INTERFACE.includes(host);
    const shown = everywhere ? lanAddress() : host;
    this.listening = new URL(`http://${isIPv6(shown) ? `[${shown}]` : shown}:${port}`).origin;
    this.public = publicUrl ? new URL(publicUrl).origin : this.listening;
    this.named = allowedOrigins.filter((origin) => origin !== this.public);
    const machineNames = everywhere ? [os.hostname(), `${os.hostname()}.local`] : [];
    const names = ['localhost', host, new URL(this.public).hostname, ...machineNames];
    this.#hostNames = names.map((name) => name.toLowerCase());
  }

  /** Why a request must be turned away, if it must: another site's page may have made a browser send it. */
  refusalOf({ headers: { host = '', origin } }: IncomingMessage): string | undefined {
    const hostName = URL.parse(`http://${host}`)?.hostname ?? '';
    // DNS rebinding needs a host name, so any numeric address is safe to accept.
    if (!isIP(hostName.replace(/^\[|\]$/g, '')) && !this.#hostNames.includes(hostName)) {
      return 'This server does not answer to that host name. Start it with --public-url set to the address that you use.';
    }
    if (origin !== undefined && ![this.public, `http://${host}`, ...this.named].includes(origin)) {
      return 'Requests from other sites are refused. If this is the server’s own address, give it as --public-url. To let another call the API, give it as --allow-origin.';
    }
    return undefined;
  }
}

function lanAddress(): string {
  const interfaces = Object.values(os.networkInterfaces()).flat();
  return interfaces.find((found) => found?.family === 'IPv4' && !found.internal)?.address ?? '127.0.0.1';
}
