import { setMaxListeners } from 'node:events';
import { siteOf } from '../addresses.ts';
import { Host, type HostLeases } from './Host.ts';

const MIN_TO_SWEEP = 100;

/** The hosts that a process is talking to. All its crawls share them, so that two press a site no harder than one. */
export class Hosts {
  readonly #hosts = new Map<string, Host>();
  readonly #leases: HostLeases | undefined;
  readonly #closed = new AbortController();
  #sweepAt = MIN_TO_SWEEP;

  constructor(leases?: HostLeases) {
    this.#leases = leases;
    // Each host that holds or awaits a lease listens.
    setMaxListeners(0, this.#closed.signal);
  }

  /** The result must be used at once, since idle hosts are dropped. */
  of(url: string): Host {
    if (this.#hosts.size > this.#sweepAt) this.#sweep();
    const name = siteOf(url);
    const host = this.#hosts.get(name) ?? new Host(name, this.#closed.signal, this.#leases);
    this.#hosts.set(name, host);
    return host;
  }

  /** Gives up its leases, so that another node need not wait for them to lapse. */
  async close(): Promise<void> {
    this.#closed.abort();
    await Promise.all([...this.#hosts.values()].map((host) => host.released()));
  }

  #sweep(): void {
    for (const [name, host] of this.#hosts) if (host.isIdle) this.#hosts.delete(name);
    this.#sweepAt = MIN_TO_SWEEP + 2 * this.#hosts.size;
  }
}
