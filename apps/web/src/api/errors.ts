import { CombinedGraphQLErrors, ServerError } from '@apollo/client';

/** The `extensions.code` of a refusal by the server. */
export function codeOf(error: unknown): unknown {
  return CombinedGraphQLErrors.is(error) ? error.errors[0]?.extensions?.code : undefined;
}

/** What to tell the person: the server's own words, where it said any. */
export function messageOf(error: unknown): string {
  if (CombinedGraphQLErrors.is(error)) return error.errors[0]?.message ?? error.message;
  if (ServerError.is(error)) return `The server answered with status ${error.statusCode}. Try again.`;
  // This is how fetch reports a network failure, in words that differ from browser to browser.
  if (error instanceof TypeError) return 'The server cannot be reached. Check your connection and try again.';
  return error instanceof Error ? error.message : String(error);
}
