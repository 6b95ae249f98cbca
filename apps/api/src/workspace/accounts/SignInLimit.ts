import type pg from 'pg';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { LimitError } from '../../engine/InputError.ts';
import { perNode } from '../node/perNode.ts';

const ATTEMPTS_ON_AN_ACCOUNT = 10;
/** A whole office may have one address. */
const ATTEMPTS_FROM_AN_ADDRESS = 100;
const MINUTES = 5;

export interface Attempt {
  email: string;
  /** Where it comes from. */
  address: string;
}

/** Slows the guessing of passwords. The counts are in the database, so they hold across nodes and restarts. */
class SignInLimit {
  readonly #accounts: RateLimiterPostgres;
  readonly #addresses: RateLimiterPostgres;

  constructor(pool: pg.Pool) {
    const limiter = (keyPrefix: string, points: number): RateLimiterPostgres =>
      new RateLimiterPostgres({
        keyPrefix,
        points,
        duration: MINUTES * 60,
        tableName: 'SignInCount',
        tableCreated: true,
        storeType: 'pool',
        // The library uses named prepared statements, whose names collide on the embedded database.
        storeClient: { query: ({ text, values }: pg.QueryConfig) => pool.query(text, values) },
      });
    this.#accounts = limiter('account', ATTEMPTS_ON_AN_ACCOUNT);
    this.#addresses = limiter('address', ATTEMPTS_FROM_AN_ADDRESS);
  }

  /** Counts an attempt before checking it, so that parallel guesses gain nothing. A successful one is uncounted again. */
  async check({ email, address }: Attempt, isRight: () => Promise<boolean>): Promise<boolean> {
    await count(this.#addresses, address, 'from your address');
    await count(this.#accounts, email, `as ${email}`);
    if (!(await isRight())) return false;
    await this.#accounts.delete(email);
    await this.#addresses.reward(address);
    return true;
  }
}

async function count(limiter: RateLimiterPostgres, key: string, whose: string): Promise<void> {
  await limiter.consume(key).catch((cause: unknown) => {
    if (!(cause instanceof RateLimiterRes)) throw cause;
    throw new LimitError(`Too many attempts to sign in ${whose}. Try again in ${MINUTES} minutes.`);
  });
}

export const signInLimitOf = perNode(({ pool }) => new SignInLimit(pool));
