import { CombinedGraphQLErrors, ServerError } from '@apollo/client';

/** One of the `extensions` of a refusal by the server. */
export function detailOf(error: unknown, name: string): unknown {
  return CombinedGraphQLErrors.is(error) ? error.errors[0]?.extensions?.[name] : undefined;
}

export function codeOf(error: unknown): unknown {
  return detailOf(error, 'code');
}

/** The change that a refused undo or redo was about. */
export function seqOf(error: unknown): number | undefined {
  const seq = detailOf(error, 'seq');
  return typeof seq === 'number' ? seq : undefined;
}

/** What a proxy answers while the server behind it is away. */
const GATEWAY_STATUSES = [502, 503, 504];

export class OutOfReach extends Error {}

/** Whether a request got no answer from the server itself, and so may or may not have been carried out. */
export function isOutOfReach(error: unknown): boolean {
  if (ServerError.is(error)) return GATEWAY_STATUSES.includes(error.statusCode);
  // A TypeError is how fetch reports a network failure, in words that differ from browser to browser.
  return error instanceof OutOfReach || error instanceof TypeError;
}

/** What to tell the person: the server's own words, where it said any. */
export function messageOf(error: unknown): string {
  if (CombinedGraphQLErrors.is(error)) return error.errors[0]?.message ?? error.message;
  if (isOutOfReach(error)) return 'The server cannot be reached. Check your connection and try again.';
  if (ServerError.is(error)) return `The server answered with status ${error.statusCode}. Try again.`;
  return error instanceof Error ? error.message : String(error);
}
