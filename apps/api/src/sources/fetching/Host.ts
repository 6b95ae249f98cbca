import { setTimeout as sleep } from 'node:timers/promises';

/** The limits that a request keeps to on its host. */
export interface Pace {
  /** It starts only while fewer than this many are under way, whoever made them. */
  concurrency: number;
  delayMs: number;
}

/** Where nodes agree on which of them may send requests to a host. `restMs` is how long it must be left alone. */
export interface HostLeases {
  leaseMs: number;
  /** Takes or renews the lease, or else gets in line for it. It never throws. */
  claim(host: string, restMs: number): Promise<{ held: boolean; wanted: boolean; restMs: number }>;
  /** Hands it to the next in line. It never throws. */
  release(host: string, restMs: number): Promise<void>;
}

const RENEWALS_IN_A_LEASE = 10;
const ASK_AGAIN_MS = 100;
/** The longest pause that a site can ask for, as with Retry-After. */
const LONGEST_REST_MS = 3_600_000;

interface Waiter extends Pace {
  admit(): void;
}

/** Lets requests through to one host, in the order that they come. */
export class Host {
  readonly #name: string;
  readonly #leases: HostLeases | undefined;
  readonly #closed: AbortSignal;
  readonly #waiting = new Set<Waiter>();
  #underWay = 0;
  #lastStart = -Infinity;
  #notBefore = 0;
  #heldUntil: number;
  #timer: NodeJS.Timeout | undefined;
  #leasing: Promise<void> | undefined;

  /** Without `leases`, no other node shares it. */
  constructor(name: string, closed: AbortSignal, leases?: HostLeases) {
    this.#name = name;
    this.#closed = closed;
    this.#leases = leases;
    this.#heldUntil = leases ? 0 : Infinity;
  }

  /** Whether it has no request, lease or pause, and so can be dropped from memory. */
  get isIdle(): boolean {
    return !this.#inUse && !this.#leasing && this.#restMs === 0;
  }

  /** Resolves once it holds no lease. */
  async released(): Promise<void> {
    await this.#leasing;
  }

  /** Holds back all requests that have not started. */
  rest(milliseconds: number): void {
    this.#notBefore = Math.max(this.#notBefore, performance.now() + Math.min(milliseconds, LONGEST_REST_MS));
  }

  async during<Result>(pace: Pace, signal: AbortSignal, request: () => Promise<Result>): Promise<Result> {
    await this.#turn(pace, signal);
    try {
      return await request();
    } finally {
      this.#underWay--;
      this.#admit();
    }
  }

  get #inUse(): boolean {
    return this.#underWay > 0 || this.#waiting.size > 0;
  }

  get #restMs(): number {
    return Math.max(this.#notBefore - performance.now(), 0);
  }

  #turn(pace: Pace, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(waiter);
        reject(signal.reason);
        this.#admit();
      };
      const waiter: Waiter = {
        ...pace,
        admit() {
          signal.removeEventListener('abort', leave);
          resolve();
        },
      };
      signal.addEventListener('abort', leave, { once: true });
      this.#waiting.add(waiter);
      this.#admit();
    });
  }

  #admit(): void {
    clearTimeout(this.#timer);
    if (this.#leases && this.#inUse && !this.#closed.aborted) {
      this.#leasing ??= this.#keepLease(this.#leases).finally(() => {
        this.#leasing = undefined;
        this.#admit();
      });
    }
    for (const waiter of this.#waiting) {
      const now = performance.now();
      if (now >= this.#heldUntil || this.#underWay >= waiter.concurrency) return;
      const wait = Math.max(this.#notBefore, this.#lastStart + waiter.delayMs) - now;
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#admit(), Math.min(wait, LONGEST_REST_MS));
        return;
      }
      this.#waiting.delete(waiter);
      this.#underWay++;
      this.#lastStart = now;
      this.rest(waiter.delayMs);
      waiter.admit();
    }
  }

  /** Holds the lease until the host is not in use, or until another node wants it and this one has had a turn. */
  async #keepLease(leases: HostLeases): Promise<void> {
    const since = performance.now();
    do {
      const asked = performance.now();
      const { held, wanted, restMs } = await leases.claim(this.#name, this.#restMs);
      if (restMs > this.#restMs + ASK_AGAIN_MS || this.#heldUntil === 0) this.rest(restMs);
      const givesWay = wanted && this.#lastStart > since;
      // Half of the lease is left for the last requests to end in.
      this.#heldUntil = held && !givesWay ? asked + leases.leaseMs / 2 : 0;
      if (givesWay && this.#underWay === 0) break;
      this.#admit();
      const pauseMs = this.#heldUntil ? leases.leaseMs / RENEWALS_IN_A_LEASE : ASK_AGAIN_MS;
      await sleep(pauseMs, undefined, { signal: this.#closed }).catch(() => {});
    } while (this.#inUse && !this.#closed.aborted);
    this.#heldUntil = 0;
    await leases.release(this.#name, this.#restMs);
  }
}
