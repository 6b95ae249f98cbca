import { RateLimiterMemory } from 'rate-limiter-flexible';
import { LimitError } from '../../engine/InputError.ts';

const ATTEMPTS = 10;
const MINUTES = 5;

/** Slows the guessing of one account's password. */
export class SignInLimit {
  readonly #attempts = new RateLimiterMemory({ points: ATTEMPTS, duration: MINUTES * 60 });

  async countAttempt(email: string): Promise<void> {
    await this.#attempts.consume(email).catch(() => {
      throw new LimitError(`Too many attempts to sign in as ${email}. Try again in ${MINUTES} minutes.`);
    });
  }

  async forget(email: string): Promise<void> {
    await this.#attempts.delete(email);
  }
}
