// A snapshot keeps a part of a session's document as it stands, under the number of the change that its transaction is
// about to make. So the part's state at any point is its first snapshot after that point, or else its state now.

import { Prisma } from '../../database/generated/client.ts';

export const INTO_SNAPSHOTS = Prisma.sql`INSERT INTO "Snapshot" ("projectId", seq, session, part, state)`;

/** A table of `part` and `state`: the parts that have changed since a point, as they were at it. */
export function statesAt(projectId: string, session: string, seq: number): Prisma.Sql {
  return Prisma.sql`(
    SELECT DISTINCT ON (part) part, state FROM "Snapshot"
    WHERE "projectId" = ${projectId}::uuid AND session = ${session} AND seq > ${seq} ORDER BY part, seq)`;
}
