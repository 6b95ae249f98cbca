import { InputError } from '../../engine/InputError.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

export function inDays(days: number, mostDays = days): Date {
  if (days < 1 || days > mostDays) throw new InputError(`"days" must be from 1 to ${mostDays}.`);
  return new Date(Date.now() + days * DAY_MS);
}
