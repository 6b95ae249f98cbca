import { storable } from '../../database/storable.ts';

/** A client's choice of session, for the `where` of a query. None is every session. */
export function sessionFilter({ session }: { session?: string | null }): string | undefined {
  return typeof session === 'string' ? storable(session) : undefined;
}
