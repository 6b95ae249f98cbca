import { Prisma } from '../../database/generated/client.ts';
import type { Role } from '../../database/rows.ts';
import { perNode } from '../node/perNode.ts';
import type { Feature, Workspace } from '../node/Workspace.ts';
import { Refusal } from '../Refusal.ts';

/** Where to find the project of a thing that a request can name by its id. */
interface ThingTable {
  /** A table with the `id` and the `projectId` of the things. */
  table: string;
  /** For a thing whose id is not that of a row. */
  rowIdOf?(id: string): string;
}

declare module '../node/Workspace.ts' {
  interface Feature {
    /** Its kinds of thing, each by the word that arguments with their ids end in: `page` for `parentPageId`. */
    things?: Record<string, ThingTable>;
  }
}

export function thingTables(features: Feature[]): Map<string, ThingTable> {
  return new Map(features.flatMap(({ things = {} }) => Object.entries(things)));
}

const tablesOf = perNode(({ features }) => thingTables(features));

/** Some things of one kind that a request names. */
export interface Thing {
  kind: string;
  ids: string[];
}

export const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The same answer for what does not exist and for what is another team's. */
export function notFound(kind: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no such ${kind} in your projects.`);
}

/** For things whose `column` points to a row that has the project's id. */
export function heldIn(holder: string, table: string, column: string): ThingTable {
  return {
    table: `(SELECT held.id, holder."projectId" FROM "${table}" held JOIN "${holder}" holder ON holder.id = held."${column}")`,
  };
}

/** The one project of a user's that holds all of these, and their role in it. */
export async function projectOf(
  workspace: Workspace,
  userId: string,
  { kind, ids }: Thing,
): Promise<{ projectId: string; role: Role }> {
  const thing = tablesOf(workspace).get(kind);
  if (!thing) throw new Error(`No feature.ts declares things of the kind "${kind}".`);
  const rowIds = [...new Set(ids.map((id) => thing.rowIdOf?.(id) ?? id))];
  if (!rowIds.every((id) => UUID.test(id))) throw notFound(kind);
  const [found] = await workspace.prisma.$queryRaw<{ projectId: string; role: Role }[]>`
    SELECT "projectId", member.role::text FROM ${Prisma.raw(thing.table)} thing JOIN "Member" member USING ("projectId")
    WHERE thing.id = ANY (${rowIds}::uuid[]) AND member."userId" = ${userId}::uuid
    GROUP BY 1, 2 HAVING count(*) = ${rowIds.length}`;
  if (!found) throw notFound(kind);
  return found;
}
