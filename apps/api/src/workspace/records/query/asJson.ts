import type { Prisma } from '../../../database/generated/client.ts';
import type { Transaction } from '../../../database/openDatabase.ts';

/** A query's rows, sent as one JSON text, which is several times quicker to take in than a value at a time. */
export async function asJson<Row>(prisma: Transaction, query: Prisma.Sql): Promise<Row[]> {
  const [{ json }] = await prisma.$queryRaw<{ json: string }[]>`
    SELECT array_to_json(ARRAY(SELECT sent FROM (${query}) sent))::text AS json`;
  return JSON.parse(json);
}
